# A pbem game. It holds every secret: players must not read on.
format: 1
name: porch-2
settings:
  seats: 4
  language: en
  timezone: Asia/Taipei
  turn: 86400
  recess: 0
  digest: 14400
  quiet: null
  days_off: []
  bots: 0
  setup: null
  keep_order: false
  open_whispers: false
seed: 6fc13882ec4240b529ba446a4d898144
people:
- {name: 小芳, address: fang@example.test, kind: player, secret: cc6d1f32e2310e2fe7f86fdf6af54ec0, language: en,
  timezone: Asia/Taipei, seat: 3, told: 9, welcomed: true, mails: 1}
- {name: Dev, address: dev@example.test, kind: player, secret: 97bcbd86e384eaf569efd4384ad56104, language: en,
  timezone: Asia/Taipei, seat: 4, told: 9, welcomed: true, mails: 1}
- {name: 大雄, address: xiong@example.test, kind: player, secret: 82b7487be5b21fa564c02ebf6a2750d6, language: en,
  timezone: Asia/Taipei, seat: 2, told: 9, welcomed: true, mails: 1}
- {name: Gus, address: '', kind: player, secret: 80b6af1b01e548df3c4b91ffdf1bb1dc, language: en, timezone: Asia/Taipei,
  seat: 1, counter: 1}
cards:
  stand_in: true
  time_cards: [0, 1, 1, 2, 2]
  roles:
    officer:
      name: {zh-TW: 警官, en: Officer}
      faction: law
      ability: kill
      wins_if:
      - facts: [ritual_failed]
        but_not: [killed_non_cultist]
      from_round: 2
    detective:
      name: {zh-TW: 偵探, en: Detective}
      faction: law
      ability: check_faction
      wins_if:
      - facts: [ritual_failed]
        but_not: [sacrifice_died]
    priest:
      name: {zh-TW: 祭司, en: Priest}
      faction: cult
      ability: kill
      wins_if:
      - facts: [ritual_succeeded]
      from_round: 2
      uses: null
      wakes: true
    believer:
      name: {zh-TW: 信徒, en: Believer}
      faction: cult
      ability: peek_marks
      wins_if:
      - facts: [ritual_succeeded]
      wakes: true
    fanatic:
      name: {zh-TW: 狂信者, en: Fanatic}
      faction: cult
      ability: kill
      wins_if:
      - facts: [ritual_succeeded]
      from_round: 2
      wakes: true
    prophet:
      name: {zh-TW: 預言家, en: Prophet}
      faction: civilian
      ability: predict
      wins_if:
      - facts: [prediction_right]
    apostate:
      name: {zh-TW: 叛教者, en: Apostate}
      faction: civilian
      ability: peek_marks
      wins_if:
      - facts: [ritual_failed, survived]
      wakes: true
    seeker:
      name: {zh-TW: 尋死者, en: Seeker}
      faction: civilian
      ability: swap_marks
      wins_if:
      - facts: [held_sacrifice]
        but_not: [survived]
    reporter:
      name: {zh-TW: 記者, en: Reporter}
      faction: civilian
      ability: peek_marks
      wins_if:
      - facts: [ritual_succeeded, survived]
    avenger:
      name: {zh-TW: 復仇者, en: Avenger}
      faction: civilian
      ability: kill
      wins_if:
      - facts: [priest_died]
      - facts: [killed_cultist]
      from_round: 2
    thief:
      name: {zh-TW: 竊賊, en: Thief}
      faction: civilian
      ability: swap_marks
      wins_if:
      - facts: [most_marks]
clocks:
  1: {}
follows: porch
log:
- ["2027-01-04T04:00:00Z",{"event":"seated","names":["Gus","大雄","小芳","Dev"]}]
- ["2027-01-04T04:00:00Z",{"event":"dealt","deal":{"setup":"4","roles":["priest","apostate","reporter","officer"],"sacrifice":"A","time_cards":[2,1,0,2,1],"middle":["seeker","prophet","avenger","thief"]},"salt":"6403f91b849c5808a22984c85b38905d"}]
- ["2027-01-04T04:00:00Z",{"event":"began","setup":"4","hands":["ABC","DEF","GHI","JKL"],"middle":4,"seal":"7eb3ed0cf5c71388e7f4504bc72de614137730e70430edbf24d6bd1837033270"}]
- ["2027-01-04T04:00:00Z",{"event":"got_role","seat":1,"role":"priest"}]
- ["2027-01-04T04:00:00Z",{"event":"got_role","seat":2,"role":"apostate"}]
- ["2027-01-04T04:00:00Z",{"event":"got_role","seat":3,"role":"reporter"}]
- ["2027-01-04T04:00:00Z",{"event":"got_role","seat":4,"role":"officer"}]
- ["2027-01-04T04:00:00Z",{"event":"round_began","number":1,"starter":1,"symbols":2,"last":false}]
- ["2027-01-04T04:00:00Z",{"event":"asked","decision":"turn","seats":[1]}]
items: 9
