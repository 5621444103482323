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
  seed: 5f46d5da62d6fdfa6a941924260af112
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
contacts: {salt: 37effb4d0323819d76e3db465bef16cd}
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
- [1,{"told":13,"welcomed":true,"sent":3,"sent_at":"2027-01-04T07:00:00Z","latest":[{"token":"003liyryvpikbqyf543eqkuw","told":10,"welcomed":true,"answers":[{"notice":{"notice":"open","key":"seat_lost"}}]}]}]
contacts.members:
- [1,{"address":"dev@example.test","secret":"hpjuwgwsjjk36w6qr3b4qjwr"}]
game.members:
- {"id":1,"person":"u4znuiqn3lu7","name":"Dev","place":{"kind":"gone","player":{"kind":"player","misses":1},"away_since":10},"preferences":{"language":"en","timezone":"Asia/Taipei"},"seat":1,"counter":1,"fresh_from":1}
game.log:
- ["2027-01-04T04:00:00Z",{"event":"seated","names":["Dev","RoboAsh","RoboElm","RoboFir"],"bots":[2,3,4]}]
- ["2027-01-04T04:00:00Z",{"event":"dealt","deal":{"setup":"4","roles":["priest","thief","prophet","officer"],"sacrifice":"G","time_cards":[1,2,2,1,0],"middle":["avenger","apostate","seeker","reporter"]},"salt":"f139261a16556754611fb473cc02751a"}]
- ["2027-01-04T04:00:00Z",{"event":"began","setup":"4","hands":["ABC","DEF","GHI","JKL"],"middle":4,"seal":"8cd46af979b1032983b89dc43764402d44849e4302831a9f4987340dae7206c7"}]
- ["2027-01-04T04:00:00Z",{"event":"got_role","seat":1,"role":"priest"}]
- ["2027-01-04T04:00:00Z",{"event":"got_role","seat":2,"role":"thief"}]
- ["2027-01-04T04:00:00Z",{"event":"got_role","seat":3,"role":"prophet"}]
- ["2027-01-04T04:00:00Z",{"event":"got_role","seat":4,"role":"officer"}]
- ["2027-01-04T04:00:00Z",{"event":"round_began","number":1,"starter":1,"symbols":1,"last":false}]
- ["2027-01-04T04:00:00Z",{"event":"asked","decision":"turn","seats":[1]}]
- ["2027-01-04T04:00:00Z",{"event":"bot_said","wording":36,"seat":2,"line":"hello"}]
- ["2027-01-04T07:00:00Z",{"event":"vacated","seat":1,"why":"silent"}]
- ["2027-01-04T07:00:00Z",{"event":"adjourned","until":"2027-01-07T07:00:00Z"}]
- ["2027-01-04T07:00:00Z",{"event":"replaced","seat":1,"by":null}]
items: 27
