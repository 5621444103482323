# A pbem game. It holds every secret: players must not read on.
format: 3
game:
  name: loft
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
    bot_talk: true
    mail: all
    start: null
  seed: 9e579f44784de9054e2f3d5a352df954
  cards:
    stand_in: true
    time_cards: [0, 1, 1, 2, 2]
    house_rules: {}
  clocks:
    4: {started: '2027-01-04T07:05:00Z', deadline: '2027-01-05T07:05:00Z', remind_at: '2027-01-05T01:05:00Z',
      prompted: true, answered: true}
bookmarks: {}
contacts: {salt: 4af0def68f847a899b88cfd99975ca54}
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
- [1,{"told":27,"welcomed":true,"sent":6,"sent_at":"2027-01-04T07:05:00Z","latest":[{"token":"009qdckhibznfnmoj2ompltv","told":23,"welcomed":true,"answers":[{"notice":{"notice":"open","key":"said","kind":"remark"}}]},{"token":"009qdckhibznfnxpc6chig6j","told":26,"welcomed":true,"answers":[{"notice":{"notice":"open","key":"said","kind":"remark"}}]},{"token":"009qdckhibznfnqodfdsslyo","told":27,"welcomed":true,"answers":[{"notice":{"notice":"open","key":"muted","kind":"receipt"}}]}]}]
contacts.members:
- [1,{"address":"gus@example.test","secret":"2vd3jqbapdrbv2l6pr6oc34a","meters":{"heard":{"since":"2027-01-04T07:05:00Z","count":3}},"last_text":"necew6kg"}]
game.members:
- {"id":1,"person":"vqe4cnbwix7a","name":"Gus","place":{"kind":"player"},"preferences":{"language":"en","timezone":"Asia/Taipei"},"seat":4,"counter":1,"fresh_from":1,"wrote":true,"muted":true}
game.log:
- ["2027-01-04T07:05:00Z",{"event":"opened","seats":4}]
- ["2027-01-04T07:05:00Z",{"event":"lobby_set","seats":4,"bots":3,"start":"2027-01-04T09:05:00Z"}]
- ["2027-01-04T07:05:00Z",{"event":"joined","name":"Gus"}]
- ["2027-01-04T07:05:00Z",{"event":"lobby_set","seats":4,"bots":3,"start":null}]
- ["2027-01-04T07:05:00Z",{"event":"seated","names":["RoboElm","RoboFir","RoboAsh","Gus"],"bots":[1,2,3]}]
- ["2027-01-04T07:05:00Z",{"event":"dealt","deal":{"setup":"4","roles":["priest","officer","prophet","avenger"],"sacrifice":"E","time_cards":[2,0,1,2,1],"middle":["apostate","thief","reporter","seeker"]},"salt":"407f2139bfc358e9d572484fda8b361c"}]
- ["2027-01-04T07:05:00Z",{"event":"began","setup":"4","hands":["ABC","DEF","GHI","JKL"],"middle":4,"seal":"a47c85375ef93732581073667216f13e4f1ff8c76138c3f95cb37257a3144ee4"}]
- ["2027-01-04T07:05:00Z",{"event":"got_role","seat":1,"role":"priest"}]
- ["2027-01-04T07:05:00Z",{"event":"got_role","seat":2,"role":"officer"}]
- ["2027-01-04T07:05:00Z",{"event":"got_role","seat":3,"role":"prophet"}]
- ["2027-01-04T07:05:00Z",{"event":"got_role","seat":4,"role":"avenger"}]
- ["2027-01-04T07:05:00Z",{"event":"round_began","number":1,"starter":1,"symbols":2,"last":false}]
- ["2027-01-04T07:05:00Z",{"event":"asked","decision":"turn","seats":[1]}]
- ["2027-01-04T07:05:00Z",{"event":"bot_said","wording":45,"seat":1,"line":"hello"}]
- ["2027-01-04T07:05:00Z",{"event":"took","seat":1,"target":2,"mark":"E"}]
- ["2027-01-04T07:05:00Z",{"event":"saw","seat":1,"marks":"E","sacrifice":"E"}]
- ["2027-01-04T07:05:00Z",{"event":"asked","decision":"turn","seats":[2]}]
- ["2027-01-04T07:05:00Z",{"event":"took","seat":2,"target":4,"mark":"L"}]
- ["2027-01-04T07:05:00Z",{"event":"saw","seat":2,"marks":"L","sacrifice":null}]
- ["2027-01-04T07:05:00Z",{"event":"asked","decision":"turn","seats":[3]}]
- ["2027-01-04T07:05:00Z",{"event":"used","seat":3,"role":"prophet","ability":"predict","prediction":"succeeded"}]
- ["2027-01-04T07:05:00Z",{"event":"asked","decision":"turn","seats":[4]}]
- ["2027-01-04T07:05:00Z",{"event":"bot_said","wording":11,"seat":3,"line":"predicted"}]
- ["2027-01-04T07:05:00Z",{"event":"said","name":"Gus","text":"I am the Officer"}]
- ["2027-01-04T07:05:00Z",{"event":"understood","statements":[{"says":"HasRole","speaker":4,"seat":4,"roles":["officer"]}]}]
- ["2027-01-04T07:05:00Z",{"event":"bot_said","wording":7,"seat":1,"line":"no_record","about":4}]
- ["2027-01-04T07:05:00Z",{"event":"removed","name":"Gus"}]
- ["2027-01-04T07:05:00Z",{"event":"hid","number":5}]
- ["2027-01-04T07:05:00Z",{"event":"sanctioned","what":"mute","name":"Gus"}]
contacts.handled:
- "0962f48f91eca4e696ab4980"
- "57909fc8c17773e5379c7ac0"
- "628ae3e07ebcba11c43d575a"
- "cb6688034575c9010cb1803b"
items: 47
