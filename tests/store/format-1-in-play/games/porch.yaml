# A pbem game. It holds every secret: players must not read on.
format: 1
name: porch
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
seed: a87edca4da1cac2bd16ed132960fe0b9
people:
- name: 小芳
  address: fang@example.test
  kind: player
  secret: 1c0d981d1fd1c285c3cf6627cdfee9e8
  language: en
  timezone: Asia/Taipei
  seat: 1
  counter: 2
  wrote: true
  told: 14
  welcomed: true
  mails: 4
  heard: {since: '2027-01-04T04:00:00Z', count: 1}
  fruitless: {}
  doubtful: {}
  last_text: exqzj6hp
- name: Dev
  address: dev@example.test
  kind: player
  secret: 61740defacd720fc2f8f77c8f183853a
  language: en
  timezone: Asia/Taipei
  seat: 2
  counter: 2
  wrote: true
  told: 14
  welcomed: true
  mails: 4
  heard: {since: '2027-01-04T04:00:00Z', count: 1}
  fruitless: {}
  doubtful: {}
  last_text: rjykzdbq
- name: 大雄
  address: xiong@example.test
  kind: player
  secret: e5ce714de6e6d08e8ad85a1875aaf9ce
  language: en
  timezone: Asia/Taipei
  seat: 3
  told: 14
  welcomed: true
  mails: 4
  heard: {}
  fruitless: {}
  doubtful: {}
- name: Gus
  address: ''
  kind: player
  secret: 06077a3cda08d317cdd9a7f803f36608
  language: en
  timezone: Asia/Taipei
  seat: 4
  told: 13
  welcomed: true
  mails: 3
  heard: {}
  fruitless: {}
  doubtful: {}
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
log:
- ["2027-01-04T04:00:00Z",{"event":"seated","names":["小芳","Dev","大雄","Gus"],"fixed":true}]
- ["2027-01-04T04:00:00Z",{"event":"dealt","deal":{"setup":"4","roles":["prophet","priest","officer","thief"],"sacrifice":"H","time_cards":[1,2,0,1,2],"middle":["seeker","reporter","avenger","apostate"]},"salt":"9720c6da0e09888c1a2c9cf91aa23701"}]
- ["2027-01-04T04:00:00Z",{"event":"began","setup":"4","hands":["ABC","DEF","GHI","JKL"],"middle":4,"seal":"57dc901fe2730918bee425760d7a0a64508b5391c29cc96bacd67023d084c407"}]
- ["2027-01-04T04:00:00Z",{"event":"got_role","seat":1,"role":"prophet"}]
- ["2027-01-04T04:00:00Z",{"event":"got_role","seat":2,"role":"priest"}]
- ["2027-01-04T04:00:00Z",{"event":"got_role","seat":3,"role":"officer"}]
- ["2027-01-04T04:00:00Z",{"event":"got_role","seat":4,"role":"thief"}]
- ["2027-01-04T04:00:00Z",{"event":"round_began","number":1,"starter":1,"symbols":1,"last":false}]
- ["2027-01-04T04:00:00Z",{"event":"asked","decision":"turn","seats":[1]}]
- ["2027-01-04T04:00:00Z",{"event":"died","seat":1,"killer":1,"role":"prophet","marks":"ABC","sacrifice":null}]
- ["2027-01-04T04:00:00Z",{"event":"asked","decision":"turn","seats":[2]}]
- ["2027-01-04T04:00:00Z",{"event":"died","seat":2,"killer":2,"role":"priest","marks":"DEF","sacrifice":null}]
- ["2027-01-04T04:00:00Z",{"event":"ended","ritual":"failed","cause":"priest_died","winners":[3],"deal":{"setup":"4","roles":["prophet","priest","officer","thief"],"sacrifice":"H","time_cards":[1,2,0,1,2],"middle":["seeker","reporter","avenger","apostate"]},"salt":"9720c6da0e09888c1a2c9cf91aa23701"}]
- ["2027-01-04T04:00:00Z",{"event":"rematch","game":"porch-2"}]
handled:
- "31f52f3ef14af5d4b1c812d8"
- "f5a6233a0615a9d126b45efa"
items: 16
