# A pbem game. It holds every secret: players must not read on.
format: 1
name: loft
settings:
  seats: 6
  language: en
  timezone: Asia/Taipei
  turn: 86400
  recess: 3600
  digest: 14400
  quiet: ['02:00', '03:00']
  days_off: [sunday]
  bots: 0
  setup: null
  keep_order: false
  open_whispers: true
seed: 8c987668acb57515de5807364dde070a
people:
- name: 小明
  address: ming@example.test
  kind: player
  secret: d21f5f5ed62f4a233a0e501a2298ca2e
  language: en
  timezone: Asia/Taipei
  seat: 1
  counter: 4
  wrote: true
  ptt: hao123
  told: 80
  welcomed: true
  mails: 19
  heard: {since: '2027-01-04T04:00:00Z', count: 2}
  fruitless: {}
  doubtful: {}
  last_text: h7ua7vgq
- name: 阿華
  address: hua@example.test
  kind: player
  secret: 8e90675674ec5b094f2df91ee1b124f9
  language: en
  timezone: Asia/Taipei
  seat: 2
  counter: 6
  wrote: true
  told: 80
  welcomed: true
  mails: 19
  heard: {since: '2027-01-04T04:00:00Z', count: 2}
  fruitless: {}
  doubtful: {}
  last_text: 2g7qo4s4
- name: Bob
  address: bob@example.test
  kind: player
  secret: b59eb63edcfcd780e5e2611bfc5d300a
  language: en
  timezone: Asia/Taipei
  seat: 3
  counter: 6
  wrote: true
  extensions: 1
  told: 80
  welcomed: true
  mails: 19
  heard: {since: '2027-01-04T04:00:00Z', count: 3}
  fruitless: {}
  doubtful: {}
  last_text: 2p4uxcc3
- name: Mary Ann
  address: mary@example.test
  kind: player
  secret: e57cd5e1ef6d6452afd425e7ffad9a5e
  language: en
  timezone: Asia/Taipei
  seat: 4
  counter: 2
  wrote: true
  told: 80
  welcomed: true
  mails: 19
  heard: {since: '2027-01-04T04:00:00Z', count: 1}
  fruitless: {}
  doubtful: {}
  last_text: kx3vx7m7
- name: 小芳
  address: fang@example.test
  kind: player
  secret: 8cc7a9db6a09e015affffbe8d9c4d14e
  language: en
  timezone: Asia/Taipei
  seat: 5
  counter: 6
  wrote: true
  told: 80
  welcomed: true
  mails: 19
  heard: {since: '2027-01-04T04:00:00Z', count: 1}
  fruitless: {}
  doubtful: {}
  last_text: cq7gbyhz
- name: Dev
  address: dev@example.test
  kind: gone
  secret: 0ee8d036df98c3ada8ac8a8b3a2b79ae
  language: en
  timezone: Asia/Taipei
  seat: 6
  counter: 3
  told: 55
  welcomed: true
  mails: 13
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
- ["2027-01-04T04:00:00Z",{"event":"seated","names":["小明","阿華","Bob","Mary Ann","小芳","Dev"],"fixed":true}]
- ["2027-01-04T04:00:00Z",{"event":"dealt","deal":{"setup":"6B","roles":["prophet","priest","officer","thief","detective","believer"],"sacrifice":"H","time_cards":[1,2,0,1,2],"middle":["seeker","reporter","avenger","apostate"]},"salt":"d2754e59299c2c57c39fef0ff19986f7"}]
- ["2027-01-04T04:00:00Z",{"event":"began","setup":"6B","hands":["ABC","DEF","GHI","JKL","MNO","PQR"],"middle":4,"seal":"b364681bf73a21b06b5272322275a3d6be8ed3f13fc414fa154f60be2dfbba31"}]
- ["2027-01-04T04:00:00Z",{"event":"got_role","seat":1,"role":"prophet"}]
- ["2027-01-04T04:00:00Z",{"event":"got_role","seat":2,"role":"priest"}]
- ["2027-01-04T04:00:00Z",{"event":"got_role","seat":3,"role":"officer"}]
- ["2027-01-04T04:00:00Z",{"event":"got_role","seat":4,"role":"thief"}]
- ["2027-01-04T04:00:00Z",{"event":"got_role","seat":5,"role":"detective"}]
- ["2027-01-04T04:00:00Z",{"event":"got_role","seat":6,"role":"believer"}]
- ["2027-01-04T04:00:00Z",{"event":"woke","seat":2,"others":[6]}]
- ["2027-01-04T04:00:00Z",{"event":"woke","seat":6,"others":[2]}]
- ["2027-01-04T04:00:00Z",{"event":"round_began","number":1,"starter":1,"symbols":1,"last":false}]
- ["2027-01-04T04:00:00Z",{"event":"asked","decision":"turn","seats":[1]}]
- ["2027-01-04T04:00:00Z",{"event":"whispered","seat":1,"target":2}]
- ["2027-01-04T04:00:00Z",{"event":"whisper_text","seat":1,"target":2,"text":"兩行\nof text"}]
- ["2027-01-04T04:00:00Z",{"event":"asked","decision":"turn","seats":[2]}]
- ["2027-01-04T04:00:00Z",{"event":"checked","seat":2,"target":3}]
- ["2027-01-04T04:00:00Z",{"event":"saw","seat":2,"marks":"GHI","sacrifice":"H"}]
- ["2027-01-04T04:00:00Z",{"event":"saw","seat":3,"marks":"DEF","sacrifice":null}]
- ["2027-01-04T04:00:00Z",{"event":"asked","decision":"declare","seats":[2,3]}]
- ["2027-01-04T04:00:00Z",{"event":"answered","seat":2,"said":false}]
- ["2027-01-04T04:00:00Z",{"event":"answered","seat":3,"said":false}]
- ["2027-01-04T04:00:00Z",{"event":"declared","seat":2,"target":3,"said":false}]
- ["2027-01-04T04:00:00Z",{"event":"declared","seat":3,"target":2,"said":false}]
- ["2027-01-04T04:00:00Z",{"event":"asked","decision":"turn","seats":[3]}]
- ["2027-01-04T04:00:00Z",{"event":"extended","seat":3,"seconds":86400}]
- ["2027-01-04T04:00:00Z",{"event":"gave","seat":3,"target":1,"mark":"G"}]
- ["2027-01-04T04:00:00Z",{"event":"saw","seat":1,"marks":"G","sacrifice":null}]
- ["2027-01-04T04:00:00Z",{"event":"asked","decision":"turn","seats":[4]}]
- ["2027-01-04T04:00:00Z",{"event":"used","seat":4,"role":"thief","ability":"swap_marks","target":1}]
- ["2027-01-04T04:00:00Z",{"event":"swapped","seat":4,"target":1,"gave":"JKL","got":"ABCG"}]
- ["2027-01-04T04:00:00Z",{"event":"saw","seat":4,"marks":"ABCG","sacrifice":null}]
- ["2027-01-04T04:00:00Z",{"event":"saw","seat":1,"marks":"JKL","sacrifice":null}]
- ["2027-01-04T04:00:00Z",{"event":"asked","decision":"turn","seats":[5]}]
- ["2027-01-04T04:00:00Z",{"event":"used","seat":5,"role":"detective","ability":"check_faction","target":2}]
- ["2027-01-04T04:00:00Z",{"event":"learnt","seat":5,"target":2,"faction":"cult"}]
- ["2027-01-04T04:00:00Z",{"event":"asked","decision":"turn","seats":[6]}]
- ["2027-01-04T04:00:00Z",{"event":"pushed","user":"hao123","name":"小明","text":"我先說，我不是祭司，真的不是，你們要相信我 ♥功"}]
- ["2027-01-04T04:00:00Z",{"event":"host_did","what":"skip"}]
- ["2027-01-04T04:00:00Z",{"event":"skipped","seat":6}]
- ["2027-01-04T04:00:00Z",{"event":"round_ended","number":1,"civilian":"seeker"}]
- ["2027-01-04T04:00:00Z",{"event":"asked","decision":"starter","seats":[5]}]
- ["2027-01-04T04:00:00Z",{"event":"recess_began","until":"2027-01-04T05:00:00Z"}]
- ["2027-01-04T04:00:00Z",{"event":"recess_ended"}]
- ["2027-01-04T04:00:00Z",{"event":"undone","decisions":7}]
- ["2027-01-04T04:00:00Z",{"event":"paused"}]
- ["2027-01-04T04:00:00Z",{"event":"resumed"}]
- ["2027-01-04T04:00:00Z",{"event":"announced","text":"hello"}]
- ["2027-01-04T04:00:00Z",{"event":"vacated","seat":6,"why":"host"}]
- ["2027-01-04T04:00:00Z",{"event":"replaced","seat":6,"by":null}]
- ["2027-01-04T04:00:00Z",{"event":"used","seat":6,"role":"believer","ability":"peek_marks","target":4}]
- ["2027-01-04T04:00:00Z",{"event":"saw","seat":6,"marks":"ABCG","sacrifice":null}]
- ["2027-01-04T04:00:00Z",{"event":"round_ended","number":1,"civilian":"seeker"}]
- ["2027-01-04T04:00:00Z",{"event":"asked","decision":"starter","seats":[6]}]
- ["2027-01-04T04:00:00Z",{"event":"recess_began","until":"2027-01-04T05:00:00Z"}]
- ["2027-01-04T04:00:00Z",{"event":"resumed"}]
- ["2027-01-04T04:00:00Z",{"event":"recess_ended"}]
- ["2027-01-04T04:00:00Z",{"event":"starter_picked","seat":6,"target":6}]
- ["2027-01-04T04:00:00Z",{"event":"round_began","number":2,"starter":6,"symbols":2,"last":false}]
- ["2027-01-04T04:00:00Z",{"event":"asked","decision":"turn","seats":[6]}]
- ["2027-01-04T04:00:00Z",{"event":"checked","seat":6,"target":5}]
- ["2027-01-04T04:00:00Z",{"event":"saw","seat":6,"marks":"MNO","sacrifice":null}]
- ["2027-01-04T04:00:00Z",{"event":"saw","seat":5,"marks":"PQR","sacrifice":null}]
- ["2027-01-04T04:00:00Z",{"event":"asked","decision":"declare","seats":[6,5]}]
- ["2027-01-04T04:00:00Z",{"event":"answered","seat":6,"said":false}]
- ["2027-01-04T04:00:00Z",{"event":"host_did","what":"skip"}]
- ["2027-01-04T04:00:00Z",{"event":"answered","seat":5,"said":null}]
- ["2027-01-04T04:00:00Z",{"event":"declared","seat":6,"target":5,"said":false}]
- ["2027-01-04T04:00:00Z",{"event":"declared","seat":5,"target":6,"said":null}]
- ["2027-01-04T04:00:00Z",{"event":"asked","decision":"turn","seats":[1]}]
- ["2027-01-04T04:00:00Z",{"event":"used","seat":1,"role":"prophet","ability":"predict","prediction":"failed"}]
- ["2027-01-04T04:00:00Z",{"event":"asked","decision":"turn","seats":[2]}]
- ["2027-01-04T04:00:00Z",{"event":"took","seat":2,"target":4,"mark":"A"}]
- ["2027-01-04T04:00:00Z",{"event":"saw","seat":2,"marks":"A","sacrifice":null}]
- ["2027-01-04T04:00:00Z",{"event":"asked","decision":"turn","seats":[3]}]
- ["2027-01-04T04:00:00Z",{"event":"used","seat":3,"role":"officer","ability":"kill","target":2}]
- ["2027-01-04T04:00:00Z",{"event":"died","seat":2,"killer":3,"role":"priest","marks":"ADEF","sacrifice":null}]
- ["2027-01-04T04:00:00Z",{"event":"ended","ritual":"failed","cause":"priest_died","winners":[1,3,5],"deal":{"setup":"6B","roles":["prophet","priest","officer","thief","detective","believer"],"sacrifice":"H","time_cards":[1,2,0,1,2],"middle":["seeker","reporter","avenger","apostate"]},"salt":"d2754e59299c2c57c39fef0ff19986f7"}]
- ["2027-01-04T04:00:00Z",{"event":"whispers_opened","whispers":[{"event":"whisper_text","seat":1,"target":2,"text":"兩行\nof text"}]}]
- ["2027-01-04T04:00:00Z",{"event":"rematch","game":"loft-2"}]
pushes:
- "bbe80885a5142cf6"
- "222f56395b4d28a1"
handled:
- "bd9386afd7758d79b5ff4671"
- "a8c6941f89cdf212e28b7965"
- "db171a49d3ddb99507b91fa4"
- "4bf4b2a9276e1046e5d0e484"
- "9bf02a4ec9ef97835d4e13f4"
- "1fd7a7f49c338e0272dada01"
- "01a83826e9df9f4d87ec9f7e"
- "99684115cf450e1dab267548"
- "5c4516e05add22b8214acab6"
items: 91
