# A pbem game. It holds every secret: players must not read on.
format: 4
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
    bots: 3
    setup: null
    keep_order: false
    open_whispers: false
    board: ''
    channel: ''
    bot_talk: true
    mail: all
    start: '2027-01-04T05:00:00Z'
  seed: 333d1aef38d3190d834e0f03c6d06264
  cards:
    stand_in: true
    time_cards: [0, 1, 1, 2, 2]
    house_rules: {}
bookmarks: {}
contacts: {salt: 81b55009413b2ebbb29b333aaea18f4d}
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
- [1,{"told":1,"welcomed":true,"sent":1,"sent_at":"2027-01-04T04:00:00Z","latest":[{"token":"000qphbhiuiwkrucgsbbsqpq","told":1,"welcomed":false}]}]
contacts.members:
- [1,{"address":"gus@example.test","secret":"rcijfndvtmoileowj6wczbsx"}]
game.members:
- {"id":1,"person":"3qdabpk76bsc","name":"Gus","place":{"kind":"applicant","wish":"play","invited":true,"until":"2027-01-04T16:00:00Z"},"preferences":{"language":"en","timezone":"Asia/Taipei"}}
game.log:
- ["2027-01-04T04:00:00Z",{"event":"opened","seats":4}]
- ["2027-01-04T05:01:00Z",{"event":"start_waits","until":"2027-01-04T16:00:00Z"}]
bookmarks.threads:
- [1,{"told":1}]
items: 17
