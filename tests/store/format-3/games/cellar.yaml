# A pbem game. It holds every secret: players must not read on.
format: 3
game:
  name: cellar
  settings:
    seats: 4
    language: en
    timezone: Asia/Taipei
    turn: 3600
    recess: 0
    digest: 14400
    quiet: null
    days_off: []
    bots: 3
    setup: null
    keep_order: true
    open_whispers: false
    board: ''
    bot_talk: true
    mail: all
    start: null
  seed: 21f34ad2097fd0f4f81882aa1fb0bac8
  cards:
    stand_in: true
    time_cards: [0, 1, 1, 2, 2]
    house_rules: {}
  clocks:
    1:
      holds:
        reminder: ['2027-01-04T05:00:00Z', '2027-01-04T05:00:00Z']
  recess: {started: '2027-01-04T07:00:00Z', deadline: '2027-01-07T07:00:00Z'}
bookmarks: {}
contacts: {salt: 28f43fc1414410b7e75811a7023086a6}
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
- [1,{"told":13,"welcomed":true,"sent":3,"sent_at":"2027-01-04T07:00:00Z","latest":[{"token":"003y3arqpvn2hb6gybnqi3wc","told":10,"welcomed":true,"answers":[{"notice":{"notice":"open","key":"seat_lost"}}]}]}]
contacts.members:
- [1,{"address":"dev@example.test","secret":"ul5ucdkad7sgkhjk6xsbc2ae"}]
game.members:
- {"id":1,"person":"4luc7cs5edsx","name":"Dev","place":{"kind":"gone","player":{"kind":"player","misses":1},"away_since":10},"preferences":{"language":"en","timezone":"Asia/Taipei"},"seat":1,"counter":1,"fresh_from":1}
game.log:
- ["2027-01-04T04:00:00Z",{"event":"seated","names":["Dev","RoboAsh","RoboElm","RoboFir"],"bots":[2,3,4]}]
- ["2027-01-04T04:00:00Z",{"event":"dealt","deal":{"setup":"4","roles":["officer","priest","thief","apostate"],"sacrifice":"H","time_cards":[2,1,0,1,2],"middle":["prophet","avenger","seeker","reporter"]},"salt":"2fca2d27f55bcb017f075351422278c0"}]
- ["2027-01-04T04:00:00Z",{"event":"began","setup":"4","hands":["ABC","DEF","GHI","JKL"],"middle":4,"seal":"635584defcd93c50f3640b955fe42e985dd50d4df3522f62b29fda37ef055f9d"}]
- ["2027-01-04T04:00:00Z",{"event":"got_role","seat":1,"role":"officer"}]
- ["2027-01-04T04:00:00Z",{"event":"got_role","seat":2,"role":"priest"}]
- ["2027-01-04T04:00:00Z",{"event":"got_role","seat":3,"role":"thief"}]
- ["2027-01-04T04:00:00Z",{"event":"got_role","seat":4,"role":"apostate"}]
- ["2027-01-04T04:00:00Z",{"event":"round_began","number":1,"starter":1,"symbols":2,"last":false}]
- ["2027-01-04T04:00:00Z",{"event":"asked","decision":"turn","seats":[1]}]
- ["2027-01-04T04:00:00Z",{"event":"bot_said","wording":30,"seat":3,"line":"hello"}]
- ["2027-01-04T07:00:00Z",{"event":"vacated","seat":1,"why":"silent"}]
- ["2027-01-04T07:00:00Z",{"event":"adjourned","until":"2027-01-07T07:00:00Z"}]
- ["2027-01-04T07:00:00Z",{"event":"replaced","seat":1,"by":null}]
items: 27
