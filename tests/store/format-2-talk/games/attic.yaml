# A pbem game. It holds every secret: players must not read on.
format: 2
game:
  name: attic
  settings:
    seats: 4
    language: en
    timezone: Asia/Taipei
    turn: 86400
    recess: 0
    digest: 14400
    quiet: ['23:00', '08:00']
    days_off: []
    bots: 0
    setup: null
    keep_order: false
    open_whispers: false
  seed: fe3e9e21148eed6f45fa167b7ae7ad7e
  cards:
    stand_in: true
    time_cards: [0, 1, 1, 2, 2]
bookmarks: {}
contacts: {salt: b271478592b0b45b87a753be61c6770e}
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
- [1,{"told":39,"welcomed":true,"sent":15,"sent_at":"2027-01-04T04:00:00Z","latest":[{"token":"014haivkoeijyslx3rupb7fm","told":29,"welcomed":true},{"token":"0177zvxqipew5wm6fbijxa5d","told":32,"welcomed":true},{"token":"01acdumngxa6kyd574atbrxh","told":35,"welcomed":true}]}]
- [2,{"told":39,"welcomed":true,"sent":14,"sent_at":"2027-01-04T04:00:00Z","latest":[{"token":"014haivk7ycuet7guzzktpzd","told":29,"welcomed":true},{"token":"0177zvxqkxcq4lulnd2ncu5t","told":32,"welcomed":true},{"token":"01acdumngxgpyla3rrji6d77","told":35,"welcomed":true,"answers":[{"notice":{"notice":"open","key":"done","details":{"order":"kill Bob"}}}]}]}]
- [3,{"told":39,"welcomed":true,"sent":15,"sent_at":"2027-01-04T04:00:00Z","latest":[{"token":"014haivkf2f6ranmyvlw5xcv","told":29,"welcomed":true},{"token":"0177zvxq6xzeia3v4lvsm4pq","told":32,"welcomed":true,"answers":[{"notice":{"notice":"open","key":"done","details":{"order":"starter 阿華"}}}]},{"token":"01acdumnby4sqsm27hxpdche","told":35,"welcomed":true}]}]
- [4,{"told":39,"welcomed":true,"sent":15,"sent_at":"2027-01-04T04:00:00Z","latest":[{"token":"014haivkb7hxocopcf55ozta","told":29,"welcomed":true,"answers":[{"notice":{"notice":"open","key":"done","details":{"order":"suicide confirm"}}}]},{"token":"0177zvxqhgwddjjaarp3alpf","told":32,"welcomed":true},{"token":"01acdumn7enlycd6rte2rfmd","told":35,"welcomed":true}]}]
- [5,{"told":39,"welcomed":true,"sent":7,"sent_at":"2027-01-04T04:00:00Z","latest":[{"token":"011alazdc4so6ck5ip7gtzky","told":28,"welcomed":true,"answers":[{"notice":{"notice":"open","key":"host_done","details":{"order":"undo"}}}]},{"token":"014haivkjmwwht2ooryanuwn","told":29,"welcomed":true},{"token":"01acdumnhyium6bkiuhgkaks","told":32,"welcomed":true}]}]
- [6,{"told":40,"welcomed":true,"sent":16,"sent_at":"2027-01-04T04:00:00Z","latest":[{"token":"0177zvxqcgcujmy55nag7mds","told":32,"welcomed":true},{"token":"01acdumncq4azuqu4n7ul3x4","told":35,"welcomed":true},{"token":"01acdumncq4azugldk4bh23b","told":39,"welcomed":true,"answers":[{"notice":{"notice":"open","key":"said"}}]}]}]
contacts.members:
- [1,{"address":"ming@example.test","secret":"fkshbo7owdomnsypqrqqjxt4","meters":{"heard":{"since":"2027-01-04T04:00:00Z","count":2},"last_text":"pubqhkst"}}]
- [2,{"address":"hua@example.test","secret":"zydukc5x4nki3rtdmlkxpvft","meters":{"heard":{"since":"2027-01-04T04:00:00Z","count":2},"last_text":"h6dhu3u6"}}]
- [3,{"address":"bob@example.test","secret":"qljsr7bfukslmypyclpabivy","meters":{"heard":{"since":"2027-01-04T04:00:00Z","count":6},"last_text":"ixjonky7"}}]
- [4,{"address":"mary@example.test","secret":"qqch65ies6mrj6cylppwge3v","meters":{"heard":{"since":"2027-01-04T04:00:00Z","count":2},"last_text":"dio3xahw"}}]
- [5,{"address":"host@example.test","secret":"65g3ybogxah336kdlnk7dn3s","meters":{"heard":{"since":"2027-01-04T04:00:00Z","count":3},"last_text":"4snanwj2"}}]
- [6,{"address":"zoe@example.test","secret":"mkdo3kgiqfc6dvckoeftppfl","meters":{"heard":{"since":"2027-01-04T04:00:00Z","count":2},"last_text":"2lbzte5l"}}]
game.members:
- {"id":1,"person":"cbimkw3hhzp5","name":"小明","kind":"player","preferences":{"language":"en","timezone":"Asia/Taipei"},"seat":1,"counter":2,"fresh_from":2,"wrote":true}
- {"id":2,"person":"ykbamgizjuaz","name":"阿華","kind":"player","preferences":{"language":"en","timezone":"Asia/Taipei"},"seat":2,"counter":6,"fresh_from":6,"wrote":true}
- {"id":3,"person":"yjkr2372txdj","name":"Bob","kind":"player","preferences":{"language":"en","timezone":"Asia/Taipei","digest":3600},"seat":3,"counter":8,"fresh_from":8,"wrote":true,"leave_taken":172800}
- {"id":4,"person":"7hnnkcqfetay","name":"Mary Ann","kind":"player","preferences":{"language":"en","timezone":"Asia/Taipei"},"seat":4,"counter":5,"fresh_from":5,"wrote":true,"revived_at":4}
- {"id":5,"person":"ytclxp5zbyme","name":"","kind":"host","preferences":{"language":"en","timezone":"Asia/Taipei","only_needed":true},"wrote":true}
- {"id":6,"person":"lcxpdaslflgx","name":"","kind":"observer","preferences":{"language":"en","timezone":"Asia/Taipei"},"wrote":true}
game.log:
- ["2027-01-04T04:00:00Z",{"event":"seated","names":["小明","阿華","Bob","Mary Ann"],"fixed":true}]
- ["2027-01-04T04:00:00Z",{"event":"dealt","deal":{"setup":"4","roles":["prophet","priest","officer","thief"],"sacrifice":"H","time_cards":[1,2,0,1,2],"middle":["seeker","reporter","avenger","apostate"]},"salt":"de5bf25ccc1374eb5428d3d24d511cf2"}]
- ["2027-01-04T04:00:00Z",{"event":"began","setup":"4","hands":["ABC","DEF","GHI","JKL"],"middle":4,"seal":"0008d4c14d4aa01eb2b4f862de20348afb8254a4a5895f2f19e5f502e91c89fa"}]
- ["2027-01-04T04:00:00Z",{"event":"got_role","seat":1,"role":"prophet"}]
- ["2027-01-04T04:00:00Z",{"event":"got_role","seat":2,"role":"priest"}]
- ["2027-01-04T04:00:00Z",{"event":"got_role","seat":3,"role":"officer"}]
- ["2027-01-04T04:00:00Z",{"event":"got_role","seat":4,"role":"thief"}]
- ["2027-01-04T04:00:00Z",{"event":"round_began","number":1,"starter":1,"symbols":1,"last":false}]
- ["2027-01-04T04:00:00Z",{"event":"asked","decision":"turn","seats":[1]}]
- ["2027-01-04T04:00:00Z",{"event":"died","seat":1,"killer":1,"role":"prophet","marks":"ABC","sacrifice":null}]
- ["2027-01-04T04:00:00Z",{"event":"asked","decision":"turn","seats":[2]}]
- ["2027-01-04T04:00:00Z",{"event":"took","seat":2,"target":4,"mark":"J"}]
- ["2027-01-04T04:00:00Z",{"event":"saw","seat":2,"marks":"J","sacrifice":null}]
- ["2027-01-04T04:00:00Z",{"event":"asked","decision":"turn","seats":[3]}]
- ["2027-01-04T04:00:00Z",{"event":"gave","seat":3,"target":2,"mark":"G"}]
- ["2027-01-04T04:00:00Z",{"event":"saw","seat":2,"marks":"G","sacrifice":null}]
- ["2027-01-04T04:00:00Z",{"event":"asked","decision":"turn","seats":[4]}]
- ["2027-01-04T04:00:00Z",{"event":"died","seat":4,"killer":4,"role":"thief","marks":"KL","sacrifice":null}]
- ["2027-01-04T04:00:00Z",{"event":"round_ended","number":1,"civilian":"seeker"}]
- ["2027-01-04T04:00:00Z",{"event":"asked","decision":"starter","seats":[3]}]
- ["2027-01-04T04:00:00Z",{"event":"starter_picked","seat":3,"target":2}]
- ["2027-01-04T04:00:00Z",{"event":"round_began","number":2,"starter":2,"symbols":2,"last":false}]
- ["2027-01-04T04:00:00Z",{"event":"asked","decision":"turn","seats":[2]}]
- ["2027-01-04T04:00:00Z",{"event":"said_among_dead","name":"小明","text":"boo @4","number":1,"room":[1,4]}]
- ["2027-01-04T04:00:00Z",{"event":"went_away","seat":3,"until":"2027-01-06T04:00:00Z"}]
- ["2027-01-04T04:00:00Z",{"event":"came_back","seat":3,"early":true}]
- ["2027-01-04T04:00:00Z",{"event":"pace_set","changed":"quiet","turn":86400,"recess":0,"digest":14400,"quiet":["23:00","08:00"],"days_off":[],"timezone":"Asia/Taipei"}]
- ["2027-01-04T04:00:00Z",{"event":"undone","decisions":5}]
- ["2027-01-04T04:00:00Z",{"event":"undone","decisions":4}]
- ["2027-01-04T04:00:00Z",{"event":"died","seat":4,"killer":4,"role":"thief","marks":"KL","sacrifice":null}]
- ["2027-01-04T04:00:00Z",{"event":"round_ended","number":1,"civilian":"seeker"}]
- ["2027-01-04T04:00:00Z",{"event":"asked","decision":"starter","seats":[3]}]
- ["2027-01-04T04:00:00Z",{"event":"starter_picked","seat":3,"target":2}]
- ["2027-01-04T04:00:00Z",{"event":"round_began","number":2,"starter":2,"symbols":2,"last":false}]
- ["2027-01-04T04:00:00Z",{"event":"asked","decision":"turn","seats":[2]}]
- ["2027-01-04T04:00:00Z",{"event":"used","seat":2,"role":"priest","ability":"kill","target":3}]
- ["2027-01-04T04:00:00Z",{"event":"died","seat":3,"killer":2,"role":"officer","marks":"HI","sacrifice":"H"}]
- ["2027-01-04T04:00:00Z",{"event":"ended","ritual":"succeeded","cause":"sacrificed","winners":[2],"deal":{"setup":"4","roles":["prophet","priest","officer","thief"],"sacrifice":"H","time_cards":[1,2,0,1,2],"middle":["seeker","reporter","avenger","apostate"]},"salt":"de5bf25ccc1374eb5428d3d24d511cf2"}]
- ["2027-01-04T04:00:00Z",{"event":"room_opened","remarks":[["2027-01-04T04:00:00Z",{"event":"said","name":"小明","text":"boo @4"}]]}]
- ["2027-01-04T04:00:00Z",{"event":"said","name":"","text":"gg"}]
contacts.handled:
- "2f31ebed993dd33c96449f98"
- "be6f5633c3e653d2df4bca8b"
- "74f6e8ec42d927362fc2f9cf"
- "a20f46853cd512975c265377"
- "c318e5098f2b1f243fcdd0cd"
- "27d632879368cbc6c761b391"
- "2519a928202a9051e6479c4d"
- "8161a0a7810bf7dd194cc660"
- "08780e8f888894bd9d1a4203"
- "2a9bed5712a7c0de151d3e66"
- "36d4eae8d001d6a33cea58eb"
- "a6a049b3a11e0d51ea5533ee"
- "11600bdd73328e0ef79ccc46"
- "22b78446eb30158b0154e456"
- "c7920c0380a4bda07106ed48"
- "e203c90baf80e0aa5491bc76"
- "0dc062d5415601b5aeca6fd6"
- "fe2c8055e30f20aa1f1a49e9"
items: 87
