# A pbem game. It holds every secret: players must not read on.
format: 3
game:
  name: shed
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
  seed: 2ac7051813473e18c22cd5ed73d7dd65
  cards:
    stand_in: true
    time_cards: [0, 1, 1, 2, 2]
    house_rules: {}
bookmarks: {}
contacts: {salt: 9097b59f065fe7b66abf6382e2a13529}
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
- [1,{"told":2,"welcomed":true,"sent":1,"sent_at":"2027-01-04T07:05:00Z","latest":[{"token":"000qphbhznxhoes7oief4or2","told":0,"welcomed":false}]}]
- [2,{"told":2,"welcomed":true,"sent":1,"sent_at":"2027-01-04T07:05:00Z","latest":[{"token":"000qphbhygo7ujxe56i7dqlg","told":0,"welcomed":false}]}]
contacts.members:
- [1,{"address":"zoe.bbs@ptt.cc","secret":"lwcb4bmrq4bjymcu4xyq2ebw"}]
- [2,{"address":"host@example.test","secret":"rnsubypyfpfbbbpdk3merpsw"}]
game.members:
- {"id":1,"person":"u7p4hwa7lkt2","name":"Zoe","place":{"kind":"player"},"preferences":{"language":"en","timezone":"Asia/Taipei","gathers_moves":true,"ptt":"zoe","on_bbs":true},"answer_by":"2027-01-04T19:05:00Z"}
- {"id":2,"person":"mttkjjgxe5fa","name":"","place":{"kind":"host"},"preferences":{"language":"en","timezone":"Asia/Taipei","only_needed":true}}
game.log:
- ["2027-01-04T07:05:00Z",{"event":"opened","seats":4}]
- ["2027-01-04T07:05:00Z",{"event":"joined","name":"Zoe"}]
items: 19
