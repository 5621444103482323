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
    mail: all
    start: null
  seed: 36440037fbe9b802af480a4b9b52386a
  cards:
    stand_in: true
    time_cards: [0, 1, 1, 2, 2]
    house_rules: {}
  clocks:
    1: {started: '2027-01-04T04:00:00Z', deadline: '2027-01-05T04:00:00Z', remind_at: '2027-01-04T22:00:00Z',
      prompted: true, answered: true}
bookmarks: {}
contacts: {salt: 795aa3ac67ac941f3d390fd943246b02}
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
- [1,{"told":9,"welcomed":true,"sent":2,"sent_at":"2027-01-04T04:00:00Z","latest":[{"token":"003tew52o5lfcpeuwl5uakll","told":0,"welcomed":false},{"token":"003tew52o5lfcpamztuyizvt","told":9,"welcomed":true,"answers":[{"notice":{"notice":"open","key":"asked","kind":"question"}}]}]}]
- [2,{"told":9,"welcomed":true,"sent":2,"sent_at":"2027-01-04T04:00:00Z","latest":[{"token":"003tew52m3ym4i2sx3pafid7","told":0,"welcomed":false},{"token":"003tew52m3ym4iabkogje4jd","told":9,"welcomed":true,"answers":[{"notice":{"notice":"open","key":"asked","kind":"question"}}]}]}]
- [3,{"told":10,"welcomed":true,"sent":2,"sent_at":"2027-01-04T04:00:00Z","latest":[{"token":"003tew52bswv7dj5yq2dbcum","told":0,"welcomed":false},{"token":"003tew52bswv7dmb6t77bs6p","told":9,"welcomed":true,"answers":[{"notice":{"notice":"open","key":"said","kind":"remark"}}]}]}]
- [4,{"told":9,"welcomed":true,"sent":1,"sent_at":"2027-01-04T04:00:00Z","latest":[{"token":"003tew52yjbbfydmt4xv2ln5","told":0,"welcomed":false}]}]
contacts.members:
- [1,{"address":"ming@example.test","secret":"vse6624ulorgl2mcofnf2x4d","meters":{"heard":{"since":"2027-01-04T04:00:00Z","count":1},"fruitless":{"since":"2027-01-04T04:00:00Z","count":1}},"last_text":"k4o77qxw","boilerplate":{"sightings":[{"lines":["77839c36f1","83918936c3"]}]}}]
- [2,{"address":"hua@example.test","secret":"5iaqks5tvbxbx6hgmq6x4iti","meters":{"heard":{"since":"2027-01-04T04:00:00Z","count":1},"orderless":{"since":"2027-01-04T04:00:00Z","count":1},"fruitless":{"since":"2027-01-04T04:00:00Z","count":1}},"last_text":"e7kbo76m","boilerplate":{"sightings":[{"lines":["eb1530e1d3","9be7bd039f"]}]}}]
- [3,{"address":"bob@example.test","secret":"tkld746bxyrswql62izhioab","meters":{"heard":{"since":"2027-01-04T04:00:00Z","count":1}},"last_text":"bj4ouuus"}]
- [4,{"address":"mary@example.test","secret":"6uiyk5xznbdjnkdw7s6xffdm"}]
game.members:
- {"id":1,"person":"lrm5vd5yqbsq","name":"小明","place":{"kind":"player"},"preferences":{"language":"en","timezone":"Asia/Taipei"},"seat":1,"counter":2,"fresh_from":1,"pending":{"question":{"doubt":"guess","orders":[{"move":"take","target":3,"mark":"H"}],"unused":"not sure"},"counter":2,"plays_at":null},"wrote":true}
- {"id":2,"person":"k5gra5lrygjb","name":"阿華","place":{"kind":"player"},"preferences":{"language":"en","timezone":"Asia/Taipei"},"seat":2,"counter":1,"pending":{"question":{"doubt":"talk","orders":[{"move":"say","text":"I do not trust Bob at all"}]},"counter":1,"plays_at":null},"wrote":true}
- {"id":3,"person":"qi6bop7aphxo","name":"Bob","place":{"kind":"player"},"preferences":{"language":"en","timezone":"Asia/Taipei"},"seat":3,"wrote":true}
- {"id":4,"person":"er7mftp3yiqx","name":"Mary Ann","place":{"kind":"player"},"preferences":{"language":"en","timezone":"Asia/Taipei"},"seat":4}
game.log:
- ["2027-01-04T04:00:00Z",{"event":"seated","names":["小明","阿華","Bob","Mary Ann"],"fixed":true}]
- ["2027-01-04T04:00:00Z",{"event":"dealt","deal":{"setup":"4","roles":["prophet","priest","officer","thief"],"sacrifice":"H","time_cards":[1,2,0,1,2],"middle":["seeker","reporter","avenger","apostate"]},"salt":"3b0d6e8609452900698ee08931011eef"}]
- ["2027-01-04T04:00:00Z",{"event":"began","setup":"4","hands":["ABC","DEF","GHI","JKL"],"middle":4,"seal":"c3fe466bb0f8c9bf2534f15081eb58020d9b0995af1a649258053d7d83647917"}]
- ["2027-01-04T04:00:00Z",{"event":"got_role","seat":1,"role":"prophet"}]
- ["2027-01-04T04:00:00Z",{"event":"got_role","seat":2,"role":"priest"}]
- ["2027-01-04T04:00:00Z",{"event":"got_role","seat":3,"role":"officer"}]
- ["2027-01-04T04:00:00Z",{"event":"got_role","seat":4,"role":"thief"}]
- ["2027-01-04T04:00:00Z",{"event":"round_began","number":1,"starter":1,"symbols":1,"last":false}]
- ["2027-01-04T04:00:00Z",{"event":"asked","decision":"turn","seats":[1]}]
- ["2027-01-04T04:00:00Z",{"event":"said","name":"Bob","text":"hello from before"}]
contacts.handled:
- "412ed890731a6ce444286c04"
- "4371aa9773790e761df91486"
- "a8c02406b3de7dd2a29ae065"
items: 36
