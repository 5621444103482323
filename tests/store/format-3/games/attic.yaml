# A pbem game. It holds every secret: players must not read on.
format: 3
game:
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
    board: ''
    bot_talk: true
    mail: digest
    start: null
  seed: 720df05ea2bd6d831167eb5c9dceb66b
  cards:
    stand_in: true
    time_cards: [0, 1, 1, 2, 2]
    house_rules: {}
  clocks:
    1: {started: '2027-01-04T07:05:00Z', deadline: '2027-01-05T07:05:00Z', remind_at: '2027-01-05T01:05:00Z',
      prompted: true, answered: true}
bookmarks: {}
contacts: {salt: 6cca30170620ec8bb9f96fe93962391b}
game.cards.roles:
- ["officer",{"name":{"zh-TW":"警官","en":"Officer"},"faction":"law","ability":"kill","wins_if":[{"facts":["ritual_failed"],"but_not":["killed_non_cultist"]}],"from_round":2}]
- ["detective",{"name":{"zh-TW":"偵探","en":"Detective"},"faction":"law","ability":"check_faction","wins_if":[{"facts":["ritual_failed"],"but_not":["sacrifice_died"]}]}]
- ["priest",{"name":{"zh-TW":"祭司","en":"Priest"},"faction":"cult","ability":"kill","wins_if":[{"facts":["ritual_succeeded"]}],"from_round":2,"uses":null,"wakes":true}]
- ["believer",{"name":{"zh-TW":"信徒","en":"Believer"},"faction":"cult","ability":"peek_marks","wins_if":[{"facts":["ritual_succeeded"]}],"wakes":true}]
- ["fanatic",{"name":{"zh-TW":"狂信者","en":"Fanatic"},"faction":"cult","ability":"kill","wins_if":[{"facts":["ritual_succeeded"]}],"from_round":2,"wakes":true}]
- ["prophet",{"name":{"zh-TW":"預言家","en":"Prophet"},"faction":"civilian","ability":"predict","wins_if":[{"facts":["prediction_right"]}]}]
- ["apostate",{"name":{"zh-TW":"叛教者","en":"Apostate"},"faction":"civilian","ability":"peek_marks","wins_if":[{"facts":["ritual_failed","survived"]}],"wakes":true}]
- ["seeker",{"name":{"zh-TW":"尋死者","en":"Seeker"},"faction":"civilian","ability":"swap_marks","wins_if":[{"facts":["held_sacrifice"],"but_not":["survived"]}]}]
- ["reporter",{"name":{"zh-TW":"記者","en":"Reporter"},"faction":"civilian","ability":"peek_marks","wins_if":[{"facts":["ritual_succeeded","survived"]}]}]
- ["avenger",{"name":{"zh-TW":"復仇者","en":"Avenger"},"faction":"civilian","ability":"kill","wins_if":[{"facts":["priest_died"]},{"facts":["killed_cultist"]}],"from_round":2}]
- ["thief",{"name":{"zh-TW":"竊賊","en":"Thief"},"faction":"civilian","ability":"swap_marks","wins_if":[{"facts":["most_marks"]}]}]
bookmarks.members:
- [1,{"told":11,"welcomed":true,"sent":4,"sent_at":"2027-01-04T07:05:00Z","latest":[{"token":"0036kpom25bcqtxlv7orbvwn","told":9,"welcomed":true,"answers":[{"notice":{"notice":"secret","key":"noted","kind":"receipt"}}]},{"token":"0036kpom25bcqtjac3rbfo2j","told":9,"welcomed":true,"pages":["status"]},{"token":"0036kpom25bcqtuag22ef2j3","told":11,"welcomed":true,"answers":[{"notice":{"notice":"open","key":"asked","kind":"question"}}]}]}]
- [2,{"told":11,"welcomed":true,"sent":4,"sent_at":"2027-01-04T07:05:00Z","latest":[{"token":"0036kpomo65yy5qaqqf254bg","told":9,"welcomed":true,"answers":[{"notice":{"notice":"open","key":"asked","kind":"question"}}]},{"token":"0036kpomo65yy52wh62sqzy7","told":9,"welcomed":true,"answers":[{"notice":{"notice":"open","key":"learned","kind":"receipt"},"quiet":true},{"notice":{"notice":"open","key":"said","kind":"remark"}}]},{"token":"0036kpomo65yy5fclku4hxxv","told":10,"welcomed":true,"answers":[{"notice":{"notice":"open","key":"said","kind":"remark"}}]}]}]
- [3,{"told":9,"welcomed":true,"sent":1,"sent_at":"2027-01-04T07:05:00Z","latest":[{"token":"0036kpomzj44m64ssd6pociq","told":0,"welcomed":false}]}]
- [4,{"told":9,"welcomed":true,"sent":1,"sent_at":"2027-01-04T07:05:00Z","latest":[{"token":"0036kpomne6eqxciy4cofrms","told":0,"welcomed":false}]}]
contacts.members:
- [1,{"address":"ming@example.test","secret":"gxd5bkl4gkakvhyfuavmgvpc","meters":{"heard":{"since":"2027-01-04T07:05:00Z","count":3},"fruitless":{"since":"2027-01-04T07:05:00Z","count":1}},"last_text":"b5h7azie","boilerplate":{"sightings":[{"lines":["842cfe0d5b","c9c4981cba"]}]}}]
- [2,{"address":"hua@example.test","secret":"syrf2julxm57uoqnpkjxn2dn","meters":{"heard":{"since":"2027-01-04T07:05:00Z","count":3},"fruitless":{"since":"2027-01-04T07:05:00Z","count":1}},"last_text":"c4k556yh","boilerplate":{"learned":["264f68be9d","5e8a7e28fe"]}}]
- [3,{"address":"bob@example.test","secret":"25vyk4ncteq3jeipx5d4fn3n"}]
- [4,{"address":"mary@example.test","secret":"3pobkmcwxhlllwxtlu4ulwe5"}]
game.members:
- {"id":1,"person":"3bqh3zowcrhk","name":"小明","place":{"kind":"player","notes":["Bob blinked twice"]},"preferences":{"language":"en","timezone":"Asia/Taipei"},"seat":1,"counter":2,"fresh_from":1,"pending":{"question":{"doubt":"soon","orders":[{"move":"check","target":3}]},"counter":2,"plays_at":"2027-01-04T07:35:00Z"},"wrote":true}
- {"id":2,"person":"hnc3fhbuu2jg","name":"阿華","place":{"kind":"player"},"preferences":{"language":"en","timezone":"Asia/Taipei"},"seat":2,"counter":1,"wrote":true}
- {"id":3,"person":"gueiqqgwk3fg","name":"Bob","place":{"kind":"player"},"preferences":{"language":"en","timezone":"Asia/Taipei"},"seat":3}
- {"id":4,"person":"cqv6k7pytjne","name":"Mary Ann","place":{"kind":"player"},"preferences":{"language":"en","timezone":"Asia/Taipei"},"seat":4}
game.log:
- ["2027-01-04T07:05:00Z",{"event":"seated","names":["小明","阿華","Bob","Mary Ann"],"fixed":true}]
- ["2027-01-04T07:05:00Z",{"event":"dealt","deal":{"setup":"4","roles":["prophet","priest","officer","thief"],"sacrifice":"H","time_cards":[1,2,0,1,2],"middle":["seeker","reporter","avenger","apostate"]},"salt":"4fae2f43bf6712c3c96d1b551972f786"}]
- ["2027-01-04T07:05:00Z",{"event":"began","setup":"4","hands":["ABC","DEF","GHI","JKL"],"middle":4,"seal":"6004db80d2669d4e0490ddb94fbf296565eb704bb9663d60350f5bece336e32f"}]
- ["2027-01-04T07:05:00Z",{"event":"got_role","seat":1,"role":"prophet"}]
- ["2027-01-04T07:05:00Z",{"event":"got_role","seat":2,"role":"priest"}]
- ["2027-01-04T07:05:00Z",{"event":"got_role","seat":3,"role":"officer"}]
- ["2027-01-04T07:05:00Z",{"event":"got_role","seat":4,"role":"thief"}]
- ["2027-01-04T07:05:00Z",{"event":"round_began","number":1,"starter":1,"symbols":1,"last":false}]
- ["2027-01-04T07:05:00Z",{"event":"asked","decision":"turn","seats":[1]}]
- ["2027-01-04T07:05:00Z",{"event":"said","name":"阿華","text":"one"}]
- ["2027-01-04T07:05:00Z",{"event":"said","name":"阿華","text":"two"}]
contacts.handled:
- "ad762ac14f28eeacbfb6488b"
- "13794e1d4a4fff2b78c4e30c"
- "eca3a4dd61fae34373a2b3a9"
- "6bc6535524e7d4081c8c831c"
- "b7fe2334081f46c0f8e6d95e"
- "61d36c22540b4a13637298ff"
items: 40
