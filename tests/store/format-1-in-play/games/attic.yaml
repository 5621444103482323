# A pbem game. It holds every secret: players must not read on.
format: 1
name: attic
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
seed: 9e319d24b42fb5f0a6db9e955eee5780
people:
- name: 小明
  address: ming@example.test
  kind: player
  secret: d728e82172b4e6b800da96c0cad21a21
  language: en
  timezone: Asia/Taipei
  seat: 1
  counter: 2
  wrote: true
  told: 13
  welcomed: true
  notes:
  - {kind: refused.not_now_turn_closed}
  answering: <9@player.example.test>
  mails: 2
  heard: {since: '2027-01-04T04:00:00Z', count: 2}
  fruitless: {since: '2027-01-04T04:00:00Z', count: 1}
  doubtful: {}
  last_text: z2w5cvih
- name: 阿華
  address: hua@example.test
  kind: player
  secret: 7f2bd1103fae23f18cd705f0b4078df3
  language: en
  timezone: Asia/Taipei
  seat: 2
  counter: 1
  told: 13
  welcomed: true
  mails: 2
  heard: {}
  fruitless: {}
  doubtful: {}
- name: Bob
  address: bob@example.test
  kind: player
  secret: 7ab8b0c7f338bdef0431675479142787
  language: en
  timezone: Asia/Taipei
  seat: 3
  queue:
    turn:
      move: {move: check, target: 1}
      living: 4
  wrote: true
  told: 13
  welcomed: true
  notes:
  - kind: secret.queued
    details: {order: check 小明}
  answering: <10@player.example.test>
  mails: 3
  heard: {since: '2027-01-04T04:00:00Z', count: 2}
  fruitless: {}
  doubtful: {}
  last_text: 3pokba4y
- name: Mary Ann
  address: mary@example.test
  kind: player
  secret: 3744e4ad852f307f64be54845f88bfff
  language: en
  timezone: Asia/Taipei
  seat: 4
  wrote: true
  told: 13
  welcomed: true
  mails: 3
  heard: {since: '2027-01-04T04:00:00Z', count: 1}
  fruitless: {}
  doubtful: {}
  last_text: tybrquuw
- name: ''
  address: host@example.test
  kind: host
  secret: 742b511d6115c6befcf5921728d508fd
  language: en
  timezone: Asia/Taipei
  only_needed: true
  told: 9
  welcomed: true
  mails: 1
  heard: {}
  fruitless: {}
  doubtful: {}
- name: ''
  address: obi@example.test
  kind: gone
  secret: 5d7932022c5751c2fa112a0aeef85d6c
  language: en
  timezone: Asia/Taipei
  wrote: true
  told: 13
  welcomed: true
  mails: 2
  heard: {since: '2027-01-04T04:00:00Z', count: 1}
  fruitless: {}
  doubtful: {}
  last_text: a24p63xx
- name: Mary Ann
  address: new@example.test
  kind: applicant
  secret: 33e90a570f3cc00cde7f446dba9bfee9
  language: en
  timezone: Asia/Taipei
  wants: move
  moving_from: mary@example.test
  told: 13
  welcomed: true
  mails: 1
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
clocks:
  2: {started: '2027-01-04T04:00:00Z', deadline: '2027-01-05T04:00:00Z', remind_at: '2027-01-04T22:00:00Z',
    prompted: true}
log:
- ["2027-01-04T04:00:00Z",{"event":"seated","names":["小明","阿華","Bob","Mary Ann"],"fixed":true}]
- ["2027-01-04T04:00:00Z",{"event":"dealt","deal":{"setup":"4","roles":["prophet","priest","officer","thief"],"sacrifice":"H","time_cards":[1,2,0,1,2],"middle":["seeker","reporter","avenger","apostate"]},"salt":"cd4c17877944ef889aafdba5ca9296c5"}]
- ["2027-01-04T04:00:00Z",{"event":"began","setup":"4","hands":["ABC","DEF","GHI","JKL"],"middle":4,"seal":"4322a7383b8e6453041d34b00740eb64ef8b50a2a37106d66493d5b3f5263435"}]
- ["2027-01-04T04:00:00Z",{"event":"got_role","seat":1,"role":"prophet"}]
- ["2027-01-04T04:00:00Z",{"event":"got_role","seat":2,"role":"priest"}]
- ["2027-01-04T04:00:00Z",{"event":"got_role","seat":3,"role":"officer"}]
- ["2027-01-04T04:00:00Z",{"event":"got_role","seat":4,"role":"thief"}]
- ["2027-01-04T04:00:00Z",{"event":"round_began","number":1,"starter":1,"symbols":1,"last":false}]
- ["2027-01-04T04:00:00Z",{"event":"asked","decision":"turn","seats":[1]}]
- ["2027-01-04T04:00:00Z",{"event":"said","name":"Bob","text":"only once"}]
- ["2027-01-04T04:00:00Z",{"event":"took","seat":1,"target":3,"mark":"H"}]
- ["2027-01-04T04:00:00Z",{"event":"saw","seat":1,"marks":"H","sacrifice":"H"}]
- ["2027-01-04T04:00:00Z",{"event":"asked","decision":"turn","seats":[2]}]
handled:
- "257003d58fab4fb250cf043b"
- "c2467f097976a9ff956927e6"
- "87012f95b962873f3293438d"
- "481d305f10905a71bae0605b"
- "192cc60baf3f67f0795ad2ea"
- "d0853735775197307e79fda2"
- "a152e034da04bbe9a0e1f667"
items: 20
