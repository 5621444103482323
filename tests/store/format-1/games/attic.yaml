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
seed: a5d249744e84343d9a0c3e0715ee2792
people:
- name: 小明
  address: ming@example.test
  kind: player
  secret: 89eb165812c4874c4932e70925d8e6ef
  language: en
  timezone: Asia/Taipei
  seat: 1
  counter: 2
  wrote: true
  told: 13
  welcomed: true
  notes:
  - {kind: refused.not_now_turn_closed}
  answering: <22@player.example.test>
  mails: 2
  heard: {since: '2027-01-04T04:00:00Z', count: 2}
  fruitless: {since: '2027-01-04T04:00:00Z', count: 1}
  doubtful: {}
  last_text: g2hzv27v
- name: 阿華
  address: hua@example.test
  kind: player
  secret: 07520c738e114cbfcb219a348bf0c0bf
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
  secret: b8e86055183e2a5791a12e2600120559
  language: en
  timezone: Asia/Taipei
  seat: 3
  queue:
    declare:
      move: {move: declare, answer: truth}
      living: 4
    turn:
      move: {move: check, target: 1}
      living: 4
  wrote: true
  told: 13
  welcomed: true
  pages: [transcript]
  answering: <24@player.example.test>
  mails: 3
  heard: {since: '2027-01-04T04:00:00Z', count: 2}
  fruitless: {}
  doubtful: {}
  last_text: 5h2iecvf
- name: Mary Ann
  address: mary@example.test
  kind: gone
  secret: 6676cd7b9394a8de5109e63731a07e1d
  language: en
  timezone: Asia/Taipei
  seat: 4
  wrote: true
  told: 13
  welcomed: true
  notes:
  - {kind: left}
  answering: <23@player.example.test>
  mails: 2
  heard: {since: '2027-01-04T04:00:00Z', count: 1}
  fruitless: {}
  doubtful: {}
  last_text: yigwxlz2
- name: ''
  address: host@example.test
  kind: host
  secret: 1ee391d2bdea90434c459a58cd069eb4
  language: en
  timezone: Asia/Taipei
  only_needed: true
  gets_post: true
  told: 9
  welcomed: true
  mails: 1
  heard: {}
  fruitless: {}
  doubtful: {}
- name: Zoe
  address: zoe@example.test
  kind: reserve
  secret: 9b0733f9a750f2e969064b0ce283816b
  language: en
  timezone: Asia/Taipei
  wrote: true
  only_needed: true
  told: 9
  welcomed: true
  notes:
  - kind: seat_offered
    details: {name: Mary Ann}
  mails: 2
  heard: {since: '2027-01-04T04:00:00Z', count: 1}
  fruitless: {}
  doubtful: {}
  last_text: tqxtotjp
- name: ''
  address: obi@example.test
  kind: gone
  secret: 7bd372ecdc50eb26a95a88ba86465c0d
  language: en
  timezone: Asia/Taipei
  wrote: true
  told: 14
  welcomed: true
  mails: 2
  heard: {since: '2027-01-04T04:00:00Z', count: 1}
  fruitless: {}
  doubtful: {}
  last_text: wqsr5ci3
- name: Pat
  address: pat@example.test
  kind: applicant
  secret: be0ab62b6d120e89e70705ccd40049fc
  language: en
  timezone: Asia/Taipei
  wants: play
  told: 9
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
offers:
  4: {started: '2027-01-04T04:00:00Z', deadline: '2027-01-04T16:00:00Z'}
log:
- ["2027-01-04T04:00:00Z",{"event":"seated","names":["小明","阿華","Bob","Mary Ann"],"fixed":true}]
- ["2027-01-04T04:00:00Z",{"event":"dealt","deal":{"setup":"4","roles":["prophet","priest","officer","thief"],"sacrifice":"H","time_cards":[1,2,0,1,2],"middle":["seeker","reporter","avenger","apostate"]},"salt":"209cd618b71c3bb81210093c94f5308c"}]
- ["2027-01-04T04:00:00Z",{"event":"began","setup":"4","hands":["ABC","DEF","GHI","JKL"],"middle":4,"seal":"6a61bd109240e29607a7922e5095bc2692705682e7afd8693cd31ba14874b68c"}]
- ["2027-01-04T04:00:00Z",{"event":"got_role","seat":1,"role":"prophet"}]
- ["2027-01-04T04:00:00Z",{"event":"got_role","seat":2,"role":"priest"}]
- ["2027-01-04T04:00:00Z",{"event":"got_role","seat":3,"role":"officer"}]
- ["2027-01-04T04:00:00Z",{"event":"got_role","seat":4,"role":"thief"}]
- ["2027-01-04T04:00:00Z",{"event":"round_began","number":1,"starter":1,"symbols":1,"last":false}]
- ["2027-01-04T04:00:00Z",{"event":"asked","decision":"turn","seats":[1]}]
- ["2027-01-04T04:00:00Z",{"event":"said","name":"Bob","text":"早安"}]
- ["2027-01-04T04:00:00Z",{"event":"took","seat":1,"target":3,"mark":"H"}]
- ["2027-01-04T04:00:00Z",{"event":"saw","seat":1,"marks":"H","sacrifice":"H"}]
- ["2027-01-04T04:00:00Z",{"event":"asked","decision":"turn","seats":[2]}]
- ["2027-01-04T04:00:00Z",{"event":"vacated","seat":4,"why":"resigned"}]
handled:
- "c8e6e51d0174de877bce29f7"
- "b88371e81f1ef089f51f6f19"
- "60a13fc1677b1d0ddd440b2e"
- "a64df026a7f6373f19f8d8ea"
- "a4afd291c64160de51d7d6c4"
- "1e12d23d3e5908107261b00a"
- "642a57575839f1863e43fca5"
- "fe49aaba7baf45a67691459e"
- "d74ef12537adcff144d1264b"
- "3ff6d0038b59f8030976c75d"
items: 24
