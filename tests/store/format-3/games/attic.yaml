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
  seed: 0d57025fec95a46c160d1cccc33ba092
  cards:
    stand_in: true
    time_cards: [0, 1, 1, 2, 2]
    house_rules: {}
  clocks:
    1: {started: '2027-01-04T07:05:00Z', deadline: '2027-01-05T07:05:00Z', remind_at: '2027-01-05T01:05:00Z',
      prompted: true, answered: true}
bookmarks: {}
contacts: {salt: b3581b037a28155b22b0a5658e8cfc7a}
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
- [1,{"told":11,"welcomed":true,"sent":4,"sent_at":"2027-01-04T07:05:00Z","latest":[{"token":"003pqbafwaeyt4v3mwzwhgqo","told":9,"welcomed":true,"answers":[{"notice":{"notice":"secret","key":"noted","kind":"receipt"}}]},{"token":"003pqbafwaeyt4qwzh7nadgq","told":9,"welcomed":true,"pages":["status"]},{"token":"003pqbafwaeyt4ur4bfo6zqe","told":11,"welcomed":true,"answers":[{"notice":{"notice":"open","key":"asked","kind":"question"}}]}]}]
- [2,{"told":11,"welcomed":true,"sent":4,"sent_at":"2027-01-04T07:05:00Z","latest":[{"token":"003pqbafqsh7iw6nfeufzelq","told":9,"welcomed":true,"answers":[{"notice":{"notice":"open","key":"asked","kind":"question"}}]},{"token":"003pqbafqsh7iwlkxhpyqnwi","told":9,"welcomed":true,"answers":[{"notice":{"notice":"open","key":"learned","kind":"receipt"},"quiet":true},{"notice":{"notice":"open","key":"said","kind":"remark"}}]},{"token":"003pqbafqsh7iwoyjblyypm3","told":10,"welcomed":true,"answers":[{"notice":{"notice":"open","key":"said","kind":"remark"}}]}]}]
- [3,{"told":9,"welcomed":true,"sent":1,"sent_at":"2027-01-04T07:05:00Z","latest":[{"token":"003pqbafkx2atl54rwavvjya","told":0,"welcomed":false}]}]
- [4,{"told":9,"welcomed":true,"sent":1,"sent_at":"2027-01-04T07:05:00Z","latest":[{"token":"003pqbafqll5rpjdjgxt23z3","told":0,"welcomed":false}]}]
contacts.members:
- [1,{"address":"ming@example.test","secret":"bstg4l6suojium6bfpdeojvr","meters":{"heard":{"since":"2027-01-04T07:05:00Z","count":3},"fruitless":{"since":"2027-01-04T07:05:00Z","count":1}},"last_text":"6ponruz4","boilerplate":{"sightings":[{"lines":["842cfe0d5b","c9c4981cba"]}]}}]
- [2,{"address":"hua@example.test","secret":"nhdw3qrgpqc2w4af6hjzrrol","meters":{"heard":{"since":"2027-01-04T07:05:00Z","count":3},"fruitless":{"since":"2027-01-04T07:05:00Z","count":1}},"last_text":"qkhosyos","boilerplate":{"learned":["264f68be9d","5e8a7e28fe"]}}]
- [3,{"address":"bob@example.test","secret":"4oc6rksln5bx3mx42h4ssldz"}]
- [4,{"address":"mary@example.test","secret":"dwt47wzbhnpireseguismw33"}]
game.members:
- {"id":1,"person":"a2wq2c4cvygd","name":"小明","place":{"kind":"player","notes":["Bob blinked twice"]},"preferences":{"language":"en","timezone":"Asia/Taipei"},"seat":1,"counter":2,"fresh_from":1,"pending":{"question":{"doubt":"soon","orders":[{"move":"check","target":3}]},"counter":2,"plays_at":"2027-01-04T07:35:00Z"},"wrote":true}
- {"id":2,"person":"xnm6e5rm2b5n","name":"阿華","place":{"kind":"player"},"preferences":{"language":"en","timezone":"Asia/Taipei"},"seat":2,"counter":1,"wrote":true}
- {"id":3,"person":"rtwrv27qymnf","name":"Bob","place":{"kind":"player"},"preferences":{"language":"en","timezone":"Asia/Taipei"},"seat":3}
- {"id":4,"person":"sd6k33ui6pah","name":"Mary Ann","place":{"kind":"player"},"preferences":{"language":"en","timezone":"Asia/Taipei"},"seat":4}
game.log:
- ["2027-01-04T07:05:00Z",{"event":"seated","names":["小明","阿華","Bob","Mary Ann"],"fixed":true}]
- ["2027-01-04T07:05:00Z",{"event":"dealt","deal":{"setup":"4","roles":["prophet","priest","officer","thief"],"sacrifice":"H","time_cards":[1,2,0,1,2],"middle":["seeker","reporter","avenger","apostate"]},"salt":"ba6bda6dabc6cf3021e388568517620d"}]
- ["2027-01-04T07:05:00Z",{"event":"began","setup":"4","hands":["ABC","DEF","GHI","JKL"],"middle":4,"seal":"f3343c78820abb8a44e576ac0afa26cfea44545739ebcba68faf6f49dc4c879b"}]
- ["2027-01-04T07:05:00Z",{"event":"got_role","seat":1,"role":"prophet"}]
- ["2027-01-04T07:05:00Z",{"event":"got_role","seat":2,"role":"priest"}]
- ["2027-01-04T07:05:00Z",{"event":"got_role","seat":3,"role":"officer"}]
- ["2027-01-04T07:05:00Z",{"event":"got_role","seat":4,"role":"thief"}]
- ["2027-01-04T07:05:00Z",{"event":"round_began","number":1,"starter":1,"symbols":1,"last":false}]
- ["2027-01-04T07:05:00Z",{"event":"asked","decision":"turn","seats":[1]}]
- ["2027-01-04T07:05:00Z",{"event":"said","name":"阿華","text":"one"}]
- ["2027-01-04T07:05:00Z",{"event":"said","name":"阿華","text":"two"}]
contacts.handled:
- "3653bed149f1646407e5d3a6"
- "594afbed9e2d129dea56f8fa"
- "d9ffd63f2cf78c124157503a"
- "332d2d4d01994c537b900c6f"
- "89e4656936fa4ee40c24befd"
- "7e764c8a9521a2301478440e"
items: 40
