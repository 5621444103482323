# A pbem game. It holds every secret: players must not read on.
format: 1
name: lobby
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
seed: d57e08a9d30fca3fd2d11e5d955f0b56
people:
- name: ''
  address: host@example.test
  kind: host
  secret: 96d6b8a644bf61922cccce424e0663ed
  language: en
  timezone: Asia/Taipei
  only_needed: true
  told: 5
  welcomed: true
  mails: 2
  heard: {}
  fruitless: {}
  doubtful: {}
- name: Yana
  address: yan@example.test
  kind: gone
  secret: 065a2f9e5a3437f4677600e187d2bd23
  language: en
  timezone: Asia/Taipei
  wrote: true
  told: 4
  welcomed: true
  mails: 4
  heard: {since: '2027-01-04T04:00:00Z', count: 3}
  fruitless: {}
  doubtful: {}
  last_text: srgiym3r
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
- ["2027-01-04T04:00:00Z",{"event":"opened","seats":4}]
- ["2027-01-04T04:00:00Z",{"event":"joined","name":"Yan"}]
- ["2027-01-04T04:00:00Z",{"event":"renamed","name":"Yan","to":"Yana"}]
- ["2027-01-04T04:00:00Z",{"event":"left","name":"Yana"}]
- ["2027-01-04T04:00:00Z",{"event":"aborted"}]
handled:
- "bb4daa3765ac4403d55ac8d5"
- "ed0fbdf535ff843364f2f639"
- "e00e154c3c56be14de297373"
- "dc6f7918a7e1b02585f012f2"
items: 9
