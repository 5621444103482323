# A pbem game. It holds every secret: players must not read on.
format: 3
game:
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
    board: ''
    bot_talk: true
    mail: all
    start: null
  seed: 0a9a97f4b7f9f2d2c1e6b30772d2247d
  cards:
    stand_in: true
    time_cards: [0, 1, 1, 2, 2]
    house_rules: {}
  another_by: '2027-01-05T04:00:00Z'
bookmarks: {}
contacts: {salt: 4d4745b104f59b54ca1f00f8dcbd5a78}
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
- [1,{"told":29,"welcomed":true,"sent":8,"sent_at":"2027-01-04T04:00:00Z","latest":[{"token":"00fne6lcabam3g3c7xse6jyn","told":22,"welcomed":true},{"token":"012pha7pvsi5af6y5ljkxbku","told":25,"welcomed":true},{"token":"012pha7pvsi5afgpotow4yn7","told":28,"welcomed":true}]}]
- [2,{"told":29,"welcomed":true,"sent":8,"sent_at":"2027-01-04T04:00:00Z","latest":[{"token":"00fne6lciki3iryztpz3vryz","told":22,"welcomed":true},{"token":"012pha7ptjowzdlrxoxunsfe","told":25,"welcomed":true,"answers":[{"notice":{"notice":"open","key":"done","details":{"order":"kill Bob"}}}]},{"token":"012pha7ptjowzdvm5qm4y447","told":28,"welcomed":true}]}]
- [3,{"told":29,"welcomed":true,"sent":8,"sent_at":"2027-01-04T04:00:00Z","latest":[{"token":"00fne6lcx3pvel7ufegsz2ar","told":22,"welcomed":true},{"token":"012pha7plnvmq3wsr55t2wqx","told":25,"welcomed":true},{"token":"012pha7plnvmq3pgh6fdue66","told":28,"welcomed":true,"answers":[{"notice":{"notice":"open","key":"wants_another","kind":"receipt"}}]}]}]
- [4,{"told":29,"welcomed":true,"sent":8,"sent_at":"2027-01-04T04:00:00Z","latest":[{"token":"00fne6lc7ybgv3qgnrkycofn","told":22,"welcomed":true,"answers":[{"notice":{"notice":"open","key":"done","details":{"order":"starter 阿華"}}}]},{"token":"012pha7ptp63tubzq5w7juww","told":25,"welcomed":true},{"token":"012pha7ptp63tuvjqhfuhfht","told":28,"welcomed":true}]}]
contacts.members:
- [1,{"address":"ming@example.test","secret":"sqpegsrvxj4r26chn72ck3if","meters":{"heard":{"since":"2027-01-04T04:00:00Z","count":1}},"last_text":"q254ae7k"}]
- [2,{"address":"hua@example.test","secret":"bu42utkqwz6j4ifdz63i32r5","meters":{"heard":{"since":"2027-01-04T04:00:00Z","count":2}},"last_text":"ptefksrz"}]
- [3,{"address":"bob@example.test","secret":"26jl3klgler7islooaf2e7fv","meters":{"heard":{"since":"2027-01-04T04:00:00Z","count":2}},"last_text":"4tio2ldz"}]
- [4,{"address":"mary@example.test","secret":"s7pnqmbpg2kaeeypzxui2psj","meters":{"heard":{"since":"2027-01-04T04:00:00Z","count":2}},"last_text":"6wswbw7j"}]
game.members:
- {"id":1,"person":"s4e2dzlg2xfv","name":"小明","place":{"kind":"player"},"preferences":{"language":"en","timezone":"Asia/Taipei"},"seat":1,"counter":2,"fresh_from":2,"wrote":true}
- {"id":2,"person":"baqy3kcddf7b","name":"阿華","place":{"kind":"player"},"preferences":{"language":"en","timezone":"Asia/Taipei"},"seat":2,"counter":4,"fresh_from":4,"wrote":true}
- {"id":3,"person":"yxg7e4dzncos","name":"Bob","place":{"kind":"player","wants_another":true},"preferences":{"language":"en","timezone":"Asia/Taipei"},"seat":3,"counter":2,"fresh_from":2,"wrote":true}
- {"id":4,"person":"q3afqfhaxndl","name":"Mary Ann","place":{"kind":"player"},"preferences":{"language":"en","timezone":"Asia/Taipei"},"seat":4,"counter":4,"fresh_from":4,"wrote":true}
game.log:
- ["2027-01-04T04:00:00Z",{"event":"seated","names":["小明","阿華","Bob","Mary Ann"],"fixed":true}]
- ["2027-01-04T04:00:00Z",{"event":"dealt","deal":{"setup":"4","roles":["prophet","priest","officer","thief"],"sacrifice":"H","time_cards":[1,2,0,1,2],"middle":["seeker","reporter","avenger","apostate"]},"salt":"822ec4602bf1a32dc287d52ddbc0e4df"}]
- ["2027-01-04T04:00:00Z",{"event":"began","setup":"4","hands":["ABC","DEF","GHI","JKL"],"middle":4,"seal":"eac4495598bf94ac92d81006c5c3112431258df6f4f086770abb350fced89b0b"}]
- ["2027-01-04T04:00:00Z",{"event":"got_role","seat":1,"role":"prophet"}]
- ["2027-01-04T04:00:00Z",{"event":"got_role","seat":2,"role":"priest"}]
- ["2027-01-04T04:00:00Z",{"event":"got_role","seat":3,"role":"officer"}]
- ["2027-01-04T04:00:00Z",{"event":"got_role","seat":4,"role":"thief"}]
- ["2027-01-04T04:00:00Z",{"event":"round_began","number":1,"starter":1,"symbols":1,"last":false}]
- ["2027-01-04T04:00:00Z",{"event":"asked","decision":"turn","seats":[1]}]
- ["2027-01-04T04:00:00Z",{"event":"took","seat":1,"target":2,"mark":"D"}]
- ["2027-01-04T04:00:00Z",{"event":"saw","seat":1,"marks":"D","sacrifice":null}]
- ["2027-01-04T04:00:00Z",{"event":"asked","decision":"turn","seats":[2]}]
- ["2027-01-04T04:00:00Z",{"event":"took","seat":2,"target":4,"mark":"J"}]
- ["2027-01-04T04:00:00Z",{"event":"saw","seat":2,"marks":"J","sacrifice":null}]
- ["2027-01-04T04:00:00Z",{"event":"asked","decision":"turn","seats":[3]}]
- ["2027-01-04T04:00:00Z",{"event":"took","seat":3,"target":1,"mark":"A"}]
- ["2027-01-04T04:00:00Z",{"event":"saw","seat":3,"marks":"A","sacrifice":null}]
- ["2027-01-04T04:00:00Z",{"event":"asked","decision":"turn","seats":[4]}]
- ["2027-01-04T04:00:00Z",{"event":"took","seat":4,"target":1,"mark":"B"}]
- ["2027-01-04T04:00:00Z",{"event":"saw","seat":4,"marks":"B","sacrifice":null}]
- ["2027-01-04T04:00:00Z",{"event":"round_ended","number":1,"civilian":"seeker"}]
- ["2027-01-04T04:00:00Z",{"event":"asked","decision":"starter","seats":[4]}]
- ["2027-01-04T04:00:00Z",{"event":"starter_picked","seat":4,"target":2}]
- ["2027-01-04T04:00:00Z",{"event":"round_began","number":2,"starter":2,"symbols":2,"last":false}]
- ["2027-01-04T04:00:00Z",{"event":"asked","decision":"turn","seats":[2]}]
- ["2027-01-04T04:00:00Z",{"event":"used","seat":2,"role":"priest","ability":"kill","target":3}]
- ["2027-01-04T04:00:00Z",{"event":"died","seat":3,"killer":2,"role":"officer","marks":"AGHI","sacrifice":"H"}]
- ["2027-01-04T04:00:00Z",{"event":"ended","ritual":"succeeded","cause":"sacrificed","winners":[2],"deal":{"setup":"4","roles":["prophet","priest","officer","thief"],"sacrifice":"H","time_cards":[1,2,0,1,2],"middle":["seeker","reporter","avenger","apostate"]},"salt":"822ec4602bf1a32dc287d52ddbc0e4df"}]
- ["2027-01-04T04:00:00Z",{"event":"wants_another","name":"Bob","until":"2027-01-05T04:00:00Z"}]
contacts.handled:
- "4fc87199a94e37b6de39b06b"
- "fe939ee343cc42423782e987"
- "345c615ba86fa2fd898c0553"
- "37deabf65b3ab98dd3be3b58"
- "939432329e090051d6b5833e"
- "30fc0cda7b1da0b310c0aa2c"
- "e4047bce5df36f093b37018d"
items: 59
