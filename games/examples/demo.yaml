# A pbem game. It holds every secret: players must not read on.
format: 1
name: demo
settings:
  seats: 7
  language: zh-TW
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
seed: 8271060e10d228efd2d9c0626c09d543
people:
- name: 小明
  address: player1@example.test
  kind: player
  secret: 80afd8b58e2f3dd69836b6701ea93b52
  language: zh-TW
  timezone: Asia/Taipei
  seat: 2
  counter: 12
  wrote: true
  told: 112
  welcomed: true
  mails: 24
  heard: {since: '2026-12-26T19:12:54Z', count: 2}
  fruitless: {}
  doubtful: {}
  last_text: wumq6qg3
- name: 阿華
  address: player2@example.test
  kind: player
  secret: ad92184df2dba495410fdbce30481fe9
  language: zh-TW
  timezone: Asia/Taipei
  seat: 4
  counter: 8
  wrote: true
  told: 112
  welcomed: true
  mails: 25
  heard: {since: '2026-12-27T05:21:54Z', count: 1}
  fruitless: {}
  doubtful: {}
  last_text: vsa6btjn
- name: 美玲
  address: player3@example.test
  kind: player
  secret: 5b44225d18d373fcda197cf7937a5c43
  language: zh-TW
  timezone: Asia/Taipei
  seat: 7
  counter: 10
  wrote: true
  told: 112
  welcomed: true
  mails: 25
  heard: {since: '2026-12-26T11:54:54Z', count: 1}
  fruitless: {}
  doubtful: {}
  last_text: xp7vsb4n
- name: 志豪
  address: player4@example.test
  kind: player
  secret: ab3db24adfa05702be0da61b0d94b799
  language: zh-TW
  timezone: Asia/Taipei
  seat: 5
  counter: 8
  wrote: true
  told: 112
  welcomed: true
  mails: 25
  heard: {since: '2026-12-27T04:57:54Z', count: 1}
  fruitless: {}
  doubtful: {}
  last_text: zqgiufao
- name: 雅婷
  address: player5@example.test
  kind: player
  secret: b0c86bc737290e9d5bf8b03cc6bd4bba
  language: zh-TW
  timezone: Asia/Taipei
  seat: 1
  counter: 10
  wrote: true
  told: 112
  welcomed: true
  mails: 26
  heard: {since: '2026-12-26T23:56:54Z', count: 1}
  fruitless: {}
  doubtful: {}
  last_text: xgparifg
- name: 大雄
  address: player6@example.test
  kind: player
  secret: 7d97c360cff3649fa7f2dc9a053954f7
  language: zh-TW
  timezone: Asia/Taipei
  seat: 6
  counter: 4
  wrote: true
  told: 112
  welcomed: true
  mails: 24
  heard: {since: '2026-12-26T04:09:54Z', count: 1}
  fruitless: {}
  doubtful: {}
  last_text: tc55btdu
- name: 小芳
  address: player7@example.test
  kind: player
  secret: 8921e6271f058a8b77ea5ee27d5452f4
  language: zh-TW
  timezone: Asia/Taipei
  seat: 3
  counter: 8
  wrote: true
  told: 112
  welcomed: true
  mails: 26
  heard: {since: '2026-12-26T22:32:54Z', count: 1}
  fruitless: {}
  doubtful: {}
  last_text: lhevq5pf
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
- ["2026-12-25T08:55:54Z",{"event":"seated","names":["雅婷","小明","小芳","阿華","志豪","大雄","美玲"]}]
- ["2026-12-25T08:55:54Z",{"event":"dealt","deal":{"setup":"7","roles":["avenger","thief","officer","priest","fanatic","detective","reporter"],"sacrifice":"B","time_cards":[2,1,0,2,1],"middle":["apostate","prophet","seeker"]},"salt":"a178280e455323a3bbfa88dac94212b4"}]
- ["2026-12-25T08:55:54Z",{"event":"began","setup":"7","hands":["AB","CD","EF","GH","IJ","KL","MN"],"middle":3,"seal":"33beef86932eb4534377af609ca3d49250e427aa47e4fa43830081ac7bf43cf8"}]
- ["2026-12-25T08:55:54Z",{"event":"got_role","seat":1,"role":"avenger"}]
- ["2026-12-25T08:55:54Z",{"event":"got_role","seat":2,"role":"thief"}]
- ["2026-12-25T08:55:54Z",{"event":"got_role","seat":3,"role":"officer"}]
- ["2026-12-25T08:55:54Z",{"event":"got_role","seat":4,"role":"priest"}]
- ["2026-12-25T08:55:54Z",{"event":"got_role","seat":5,"role":"fanatic"}]
- ["2026-12-25T08:55:54Z",{"event":"got_role","seat":6,"role":"detective"}]
- ["2026-12-25T08:55:54Z",{"event":"got_role","seat":7,"role":"reporter"}]
- ["2026-12-25T08:55:54Z",{"event":"woke","seat":4,"others":[5]}]
- ["2026-12-25T08:55:54Z",{"event":"woke","seat":5,"others":[4]}]
- ["2026-12-25T08:55:54Z",{"event":"round_began","number":1,"starter":1,"symbols":2,"last":false}]
- ["2026-12-25T08:55:54Z",{"event":"asked","decision":"turn","seats":[1]}]
- ["2026-12-25T11:28:54Z",{"event":"checked","seat":1,"target":6}]
- ["2026-12-25T11:28:54Z",{"event":"saw","seat":1,"marks":"KL","sacrifice":null}]
- ["2026-12-25T11:28:54Z",{"event":"saw","seat":6,"marks":"AB","sacrifice":"B"}]
- ["2026-12-25T11:28:54Z",{"event":"asked","decision":"declare","seats":[1,6]}]
- ["2026-12-25T12:18:54Z",{"event":"answered","seat":1,"said":false}]
- ["2026-12-25T12:34:54Z",{"event":"answered","seat":6,"said":false}]
- ["2026-12-25T12:34:54Z",{"event":"declared","seat":1,"target":6,"said":false}]
- ["2026-12-25T12:34:54Z",{"event":"declared","seat":6,"target":1,"said":false}]
- ["2026-12-25T12:34:54Z",{"event":"asked","decision":"turn","seats":[2]}]
- ["2026-12-25T13:35:54Z",{"event":"took","seat":2,"target":1,"mark":"B"}]
- ["2026-12-25T13:35:54Z",{"event":"saw","seat":2,"marks":"B","sacrifice":"B"}]
- ["2026-12-25T13:35:54Z",{"event":"asked","decision":"turn","seats":[3]}]
- ["2026-12-25T15:03:54Z",{"event":"checked","seat":3,"target":2}]
- ["2026-12-25T15:03:54Z",{"event":"saw","seat":3,"marks":"BCD","sacrifice":"B"}]
- ["2026-12-25T15:03:54Z",{"event":"saw","seat":2,"marks":"EF","sacrifice":null}]
- ["2026-12-25T15:03:54Z",{"event":"asked","decision":"declare","seats":[3,2]}]
- ["2026-12-25T15:03:54Z",{"event":"said","name":"小芳","text":"先講，我什麼都不知道 XD"}]
- ["2026-12-25T16:25:54Z",{"event":"answered","seat":3,"said":false}]
- ["2026-12-25T16:25:54Z",{"event":"said","name":"小芳","text":"我是好人，真的不要查我"}]
- ["2026-12-25T16:40:54Z",{"event":"answered","seat":2,"said":false}]
- ["2026-12-25T16:40:54Z",{"event":"declared","seat":3,"target":2,"said":false}]
- ["2026-12-25T16:40:54Z",{"event":"declared","seat":2,"target":3,"said":false}]
- ["2026-12-25T16:40:54Z",{"event":"asked","decision":"turn","seats":[4]}]
- ["2026-12-25T17:26:54Z",{"event":"checked","seat":4,"target":7}]
- ["2026-12-25T17:26:54Z",{"event":"saw","seat":4,"marks":"MN","sacrifice":null}]
- ["2026-12-25T17:26:54Z",{"event":"saw","seat":7,"marks":"GH","sacrifice":null}]
- ["2026-12-25T17:26:54Z",{"event":"asked","decision":"declare","seats":[4,7]}]
- ["2026-12-25T17:26:54Z",{"event":"said","name":"阿華","text":"剛剛那個宣告怪怪的喔"}]
- ["2026-12-25T20:21:54Z",{"event":"answered","seat":4,"said":false}]
- ["2026-12-25T21:04:54Z",{"event":"answered","seat":7,"said":false}]
- ["2026-12-25T21:04:54Z",{"event":"declared","seat":4,"target":7,"said":false}]
- ["2026-12-25T21:04:54Z",{"event":"declared","seat":7,"target":4,"said":false}]
- ["2026-12-25T21:04:54Z",{"event":"asked","decision":"turn","seats":[5]}]
- ["2026-12-25T23:39:54Z",{"event":"checked","seat":5,"target":2}]
- ["2026-12-25T23:39:54Z",{"event":"saw","seat":5,"marks":"BCD","sacrifice":"B"}]
- ["2026-12-25T23:39:54Z",{"event":"saw","seat":2,"marks":"IJ","sacrifice":null}]
- ["2026-12-25T23:39:54Z",{"event":"asked","decision":"declare","seats":[5,2]}]
- ["2026-12-26T00:47:54Z",{"event":"answered","seat":5,"said":true}]
- ["2026-12-26T01:26:54Z",{"event":"answered","seat":2,"said":false}]
- ["2026-12-26T01:26:54Z",{"event":"declared","seat":5,"target":2,"said":true}]
- ["2026-12-26T01:26:54Z",{"event":"declared","seat":2,"target":5,"said":false}]
- ["2026-12-26T01:26:54Z",{"event":"asked","decision":"turn","seats":[6]}]
- ["2026-12-26T04:09:54Z",{"event":"used","seat":6,"role":"detective","ability":"check_faction","target":5}]
- ["2026-12-26T04:09:54Z",{"event":"learnt","seat":6,"target":5,"faction":"cult"}]
- ["2026-12-26T04:09:54Z",{"event":"asked","decision":"turn","seats":[7]}]
- ["2026-12-26T04:09:54Z",{"event":"said","name":"大雄","text":"祭司要不要自己出來投案？"}]
- ["2026-12-26T04:33:54Z",{"event":"used","seat":7,"role":"reporter","ability":"peek_marks","target":2}]
- ["2026-12-26T04:33:54Z",{"event":"saw","seat":7,"marks":"BCD","sacrifice":"B"}]
- ["2026-12-26T04:33:54Z",{"event":"round_ended","number":1,"civilian":"apostate"}]
- ["2026-12-26T04:33:54Z",{"event":"asked","decision":"starter","seats":[7]}]
- ["2026-12-26T06:45:54Z",{"event":"starter_picked","seat":7,"target":7}]
- ["2026-12-26T06:45:54Z",{"event":"round_began","number":2,"starter":7,"symbols":1,"last":false}]
- ["2026-12-26T06:45:54Z",{"event":"asked","decision":"turn","seats":[7]}]
- ["2026-12-26T06:45:54Z",{"event":"said","name":"美玲","text":"大家冷靜，時間還很多"}]
- ["2026-12-26T10:01:54Z",{"event":"checked","seat":7,"target":2}]
- ["2026-12-26T10:01:54Z",{"event":"saw","seat":7,"marks":"BCD","sacrifice":"B"}]
- ["2026-12-26T10:01:54Z",{"event":"saw","seat":2,"marks":"MN","sacrifice":null}]
- ["2026-12-26T10:01:54Z",{"event":"asked","decision":"declare","seats":[7,2]}]
- ["2026-12-26T11:54:54Z",{"event":"answered","seat":7,"said":true}]
- ["2026-12-26T14:40:54Z",{"event":"answered","seat":2,"said":false}]
- ["2026-12-26T14:40:54Z",{"event":"declared","seat":7,"target":2,"said":true}]
- ["2026-12-26T14:40:54Z",{"event":"declared","seat":2,"target":7,"said":false}]
- ["2026-12-26T14:40:54Z",{"event":"asked","decision":"turn","seats":[1]}]
- ["2026-12-26T14:40:54Z",{"event":"said","name":"小明","text":"有人已經開始心虛了吧"}]
- ["2026-12-26T17:31:54Z",{"event":"checked","seat":1,"target":2}]
- ["2026-12-26T17:31:54Z",{"event":"saw","seat":1,"marks":"BCD","sacrifice":"B"}]
- ["2026-12-26T17:31:54Z",{"event":"saw","seat":2,"marks":"A","sacrifice":null}]
- ["2026-12-26T17:31:54Z",{"event":"asked","decision":"declare","seats":[1,2]}]
- ["2026-12-26T18:50:54Z",{"event":"answered","seat":1,"said":true}]
- ["2026-12-26T19:12:54Z",{"event":"answered","seat":2,"said":false}]
- ["2026-12-26T19:12:54Z",{"event":"declared","seat":1,"target":2,"said":true}]
- ["2026-12-26T19:12:54Z",{"event":"declared","seat":2,"target":1,"said":false}]
- ["2026-12-26T19:12:54Z",{"event":"asked","decision":"turn","seats":[2]}]
- ["2026-12-26T19:39:54Z",{"event":"gave","seat":2,"target":1,"mark":"B"}]
- ["2026-12-26T19:39:54Z",{"event":"saw","seat":1,"marks":"B","sacrifice":"B"}]
- ["2026-12-26T19:39:54Z",{"event":"asked","decision":"turn","seats":[3]}]
- ["2026-12-26T20:00:54Z",{"event":"checked","seat":3,"target":1}]
- ["2026-12-26T20:00:54Z",{"event":"saw","seat":3,"marks":"AB","sacrifice":"B"}]
- ["2026-12-26T20:00:54Z",{"event":"saw","seat":1,"marks":"EF","sacrifice":null}]
- ["2026-12-26T20:00:54Z",{"event":"asked","decision":"declare","seats":[3,1]}]
- ["2026-12-26T22:32:54Z",{"event":"answered","seat":3,"said":false}]
- ["2026-12-26T23:56:54Z",{"event":"answered","seat":1,"said":false}]
- ["2026-12-26T23:56:54Z",{"event":"declared","seat":3,"target":1,"said":false}]
- ["2026-12-26T23:56:54Z",{"event":"declared","seat":1,"target":3,"said":false}]
- ["2026-12-26T23:56:54Z",{"event":"asked","decision":"turn","seats":[4]}]
- ["2026-12-27T00:26:54Z",{"event":"used","seat":4,"role":"priest","ability":"kill","target":2}]
- ["2026-12-27T00:26:54Z",{"event":"died","seat":2,"killer":4,"role":"thief","marks":"CD","sacrifice":null}]
- ["2026-12-27T00:26:54Z",{"event":"asked","decision":"turn","seats":[5]}]
- ["2026-12-27T02:25:54Z",{"event":"used","seat":5,"role":"fanatic","ability":"kill","target":6}]
- ["2026-12-27T02:25:54Z",{"event":"died","seat":6,"killer":5,"role":"detective","marks":"KL","sacrifice":null}]
- ["2026-12-27T02:25:54Z",{"event":"round_ended","number":2,"civilian":"prophet"}]
- ["2026-12-27T02:25:54Z",{"event":"asked","decision":"starter","seats":[5]}]
- ["2026-12-27T04:57:54Z",{"event":"starter_picked","seat":5,"target":4}]
- ["2026-12-27T04:57:54Z",{"event":"round_began","number":3,"starter":4,"symbols":0,"last":false}]
- ["2026-12-27T04:57:54Z",{"event":"asked","decision":"turn","seats":[4]}]
- ["2026-12-27T05:21:54Z",{"event":"used","seat":4,"role":"priest","ability":"kill","target":1}]
- ["2026-12-27T05:21:54Z",{"event":"died","seat":1,"killer":4,"role":"avenger","marks":"AB","sacrifice":"B"}]
- ["2026-12-27T05:21:54Z",{"event":"ended","ritual":"succeeded","cause":"sacrificed","winners":[4,5,7],"deal":{"setup":"7","roles":["avenger","thief","officer","priest","fanatic","detective","reporter"],"sacrifice":"B","time_cards":[2,1,0,2,1],"middle":["apostate","prophet","seeker"]},"salt":"a178280e455323a3bbfa88dac94212b4"}]
handled:
- "4f1fc1a956d24621ee6bd121"
- "c0aa3877f39f501b881c4cca"
- "921bb9ad1d9aabedf2ab11e7"
- "3a5f9a001ce063980fec3d78"
- "40d256c63c4ec8aceea22a60"
- "d1a092d74b73c18a9585984a"
- "c2be79cf97a1e25980606db7"
- "c1adfbe68849c5000687c340"
- "dba028ca232d5e62143eb3c6"
- "67ec4aa1edeb702e26e2ab11"
- "1961ac034925647c8d970f61"
- "8cc74f412ce30dfe8242d26a"
- "523c55867c8f319a069e0d0d"
- "13bef4bda51b4bb1663cf1bf"
- "2cc2fd24216bae829a677ca2"
- "d03c5ff85f38649de4117b0c"
- "80e08444b6fe7637e7f837ae"
- "1ce931aef81f425520b2548e"
- "55ef8dfdfcb855d7de6e2136"
- "326faaea74f99b8b6f5ab329"
- "7c391fcfd5b4349aa332b04d"
- "74a490b8fe081871108b6d56"
- "d624d154b97ba0c3b94b006d"
- "6006a7717986553b76dcc31d"
- "ba686d19471aafb5bd2b3a96"
- "43cd16ec1247465ad2e96e79"
- "3b2f4a0e73e3d5e05026ee45"
- "3b0b075e9dff0a4bd7187def"
- "186fd0c55e3a14ceb337e5cc"
- "76f74879f4bdf4f69de907b2"
items: 142
