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
  seed: 6d25170e95d6d0cf7df72890f2aae00e
  cards:
    stand_in: true
    time_cards: [0, 1, 1, 2, 2]
    house_rules: {}
  another_by: '2027-01-05T04:00:00Z'
bookmarks: {}
contacts: {salt: e641d6fe49e3d2d0b316ee9d7f1072cd}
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
- [1,{"told":29,"welcomed":true,"sent":8,"sent_at":"2027-01-04T04:00:00Z","latest":[{"token":"00fibiiuspxtrhdgnfxi6crf","told":22,"welcomed":true},{"token":"012husn26dy5yscfsvc6i2mj","told":25,"welcomed":true},{"token":"012husn26dy5ysuniqxmys6m","told":28,"welcomed":true}]}]
- [2,{"told":29,"welcomed":true,"sent":8,"sent_at":"2027-01-04T04:00:00Z","latest":[{"token":"00fibiiujzwcjqfa6gtbtjvl","told":22,"welcomed":true},{"token":"012husn24mno6ctkscvrvvtv","told":25,"welcomed":true,"answers":[{"notice":{"notice":"open","key":"done","details":{"order":"kill Bob"}}}]},{"token":"012husn24mno6csv37ognpl2","told":28,"welcomed":true}]}]
- [3,{"told":29,"welcomed":true,"sent":8,"sent_at":"2027-01-04T04:00:00Z","latest":[{"token":"00fibiiuxqquy5witgew2dzs","told":22,"welcomed":true},{"token":"012husn27fcsvjf6gaz5uo72","told":25,"welcomed":true},{"token":"012husn27fcsvjk4ifihn2ct","told":28,"welcomed":true,"answers":[{"notice":{"notice":"open","key":"wants_another","kind":"receipt"}}]}]}]
- [4,{"told":29,"welcomed":true,"sent":8,"sent_at":"2027-01-04T04:00:00Z","latest":[{"token":"00fibiiugrbt27nbfrdxwvfm","told":22,"welcomed":true,"answers":[{"notice":{"notice":"open","key":"done","details":{"order":"starter 阿華"}}}]},{"token":"012husn2hpwkgr6lfpuwavkf","told":25,"welcomed":true},{"token":"012husn2hpwkgrwsrg3wcffz","told":28,"welcomed":true}]}]
contacts.members:
- [1,{"address":"ming@example.test","secret":"46dhg7wkaa7ghx4ms3f3egze","meters":{"heard":{"since":"2027-01-04T04:00:00Z","count":1}},"last_text":"6exzgz7w"}]
- [2,{"address":"hua@example.test","secret":"ni3hvcos5dsmwkc3vajssjuz","meters":{"heard":{"since":"2027-01-04T04:00:00Z","count":2}},"last_text":"hpyjbxnb"}]
- [3,{"address":"bob@example.test","secret":"km4weva5gtcadyepjtlimplh","meters":{"heard":{"since":"2027-01-04T04:00:00Z","count":2}},"last_text":"boel3r3j"}]
- [4,{"address":"mary@example.test","secret":"3xamirtdmch7rgcp25zek2ku","meters":{"heard":{"since":"2027-01-04T04:00:00Z","count":2}},"last_text":"puzhgfow"}]
game.members:
- {"id":1,"person":"q3547d26vzt7","name":"小明","place":{"kind":"player"},"preferences":{"language":"en","timezone":"Asia/Taipei"},"seat":1,"counter":2,"fresh_from":2,"wrote":true}
- {"id":2,"person":"pv2dv6xq52j3","name":"阿華","place":{"kind":"player"},"preferences":{"language":"en","timezone":"Asia/Taipei"},"seat":2,"counter":4,"fresh_from":4,"wrote":true}
- {"id":3,"person":"jcsb4qcaqghf","name":"Bob","place":{"kind":"player","wants_another":true},"preferences":{"language":"en","timezone":"Asia/Taipei"},"seat":3,"counter":2,"fresh_from":2,"wrote":true}
- {"id":4,"person":"trreu76ldqzw","name":"Mary Ann","place":{"kind":"player"},"preferences":{"language":"en","timezone":"Asia/Taipei"},"seat":4,"counter":4,"fresh_from":4,"wrote":true}
game.log:
- ["2027-01-04T04:00:00Z",{"event":"seated","names":["小明","阿華","Bob","Mary Ann"],"fixed":true}]
- ["2027-01-04T04:00:00Z",{"event":"dealt","deal":{"setup":"4","roles":["prophet","priest","officer","thief"],"sacrifice":"H","time_cards":[1,2,0,1,2],"middle":["seeker","reporter","avenger","apostate"]},"salt":"168c48a0bdd585668282f022fc296e05"}]
- ["2027-01-04T04:00:00Z",{"event":"began","setup":"4","hands":["ABC","DEF","GHI","JKL"],"middle":4,"seal":"0ca431affaffb2e23d85059add7fa8ae50fc6621648d9cf6600be68ddd31848e"}]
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
- ["2027-01-04T04:00:00Z",{"event":"ended","ritual":"succeeded","cause":"sacrificed","winners":[2],"deal":{"setup":"4","roles":["prophet","priest","officer","thief"],"sacrifice":"H","time_cards":[1,2,0,1,2],"middle":["seeker","reporter","avenger","apostate"]},"salt":"168c48a0bdd585668282f022fc296e05"}]
- ["2027-01-04T04:00:00Z",{"event":"wants_another","name":"Bob","until":"2027-01-05T04:00:00Z"}]
contacts.handled:
- "daed6d12f036a95662c4d0c8"
- "1c07d3b062dd3a1245fce4de"
- "bb1cbc6fb8cb0a4156d68fba"
- "cb6d5af31505225df657f043"
- "18fdd2fc450ee68d9d885050"
- "603f8cbb60dd92ae6dfa59d2"
- "9967d8bfa939f8a21e551abe"
items: 59
