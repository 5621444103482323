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
    quiet: null
    days_off: []
    bots: 0
    setup: null
    keep_order: false
    open_whispers: false
  seed: ae999cdb10154bea57736e7f129b722e
  cards:
    stand_in: true
    time_cards: [0, 1, 1, 2, 2]
  clocks:
    1: {started: '2027-01-04T04:00:00Z', deadline: '2027-01-05T04:00:00Z', remind_at: '2027-01-04T22:00:00Z',
      prompted: true, answered: true}
bookmarks: {}
contacts: {salt: b6a6463b71e34bc9bbd14fdb6d26e5ce}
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
- [1,{"told":12,"welcomed":true,"sent":3,"sent_at":"2027-01-04T04:00:00Z","latest":[{"token":"003ryq65e67ezojegof2q23p","told":0,"welcomed":false},{"token":"003ryq65e67ezoa4c7gdlohi","told":9,"welcomed":true},{"token":"003ryq65e67ezox2azz4cnbb","told":12,"welcomed":true,"answers":[{"notice":{"notice":"open","key":"asked","is_refusal":true}}]}]}]
- [2,{"told":12,"welcomed":true,"sent":3,"sent_at":"2027-01-04T04:00:00Z","latest":[{"token":"003ryq654uiqncv54t4slopx","told":0,"welcomed":false},{"token":"003ryq654uiqncz2fndhkdls","told":9,"welcomed":true,"answers":[{"notice":{"notice":"open","key":"said"}}]},{"token":"003ryq654uiqnc5l7kygbgyb","told":10,"welcomed":true}]}]
- [3,{"told":12,"welcomed":true,"sent":1}]
- [4,{"told":12,"welcomed":true,"sent":3,"sent_at":"2027-01-04T04:00:00Z","latest":[{"token":"003ryq65gr7mbiy4bbjcmqk3","told":0,"welcomed":false},{"token":"003ryq65gr7mbivh6p5hcppy","told":9,"welcomed":true,"answers":[{"notice":{"notice":"secret","key":"queued","details":{"order":"check Bob"}}}]},{"token":"003ryq65gr7mbilfub77gffa","told":10,"welcomed":true}]}]
- [5,{"told":10,"welcomed":true,"sent":1,"sent_at":"2027-01-04T04:00:00Z","latest":[{"token":"003ryq65odf47wjox2guylip","told":10,"welcomed":false}]}]
contacts.members:
- [1,{"address":"ming@example.test","secret":"gw24qy3kcqdopwmp4gbxs72l","meters":{"heard":{"since":"2027-01-04T04:00:00Z","count":1},"fruitless":{"since":"2027-01-04T04:00:00Z","count":1},"last_text":"56gjtphp"}}]
- [2,{"address":"hua@example.test","secret":"qvd4sjvfqt3talle3pshav75","meters":{"heard":{"since":"2027-01-04T04:00:00Z","count":1},"last_text":"lhfut3y6"}}]
- [3,{"address":"bob@example.test","secret":"jtzgcrmd7xfzvfp352vd36xi"}]
- [4,{"address":"mary@example.test","secret":"tvjmnvqbjkjvxgw3ijekycaa","meters":{"heard":{"since":"2027-01-04T04:00:00Z","count":1},"last_text":"6rk4g4lu"}}]
- [5,{"address":"zoe@example.test","secret":"4tdb6pugwcfofsab4z45bdwm"}]
game.members:
- {"id":1,"person":"dfm3mejpt34n","name":"小明","kind":"player","preferences":{"language":"en","timezone":"Asia/Taipei"},"seat":1,"counter":2,"fresh_from":1,"pending":{"question":{"doubt":"guess","orders":[{"move":"take","target":3,"mark":"H"}]},"counter":2},"wrote":true}
- {"id":2,"person":"vyr3qxmzcnux","name":"阿華","kind":"player","preferences":{"language":"en","timezone":"Asia/Taipei"},"seat":2,"wrote":true}
- {"id":3,"person":"guptysmy3zsr","name":"Bob","kind":"gone","preferences":{"language":"en","timezone":"Asia/Taipei"},"seat":3,"away_since":10}
- {"id":4,"person":"h3mktssydbx3","name":"Mary Ann","kind":"player","preferences":{"language":"en","timezone":"Asia/Taipei"},"seat":4,"queue":{"turn":{"move":{"move":"check","target":3},"living":4}},"wrote":true}
- {"id":5,"person":"mn3c2gdiq7nx","name":"Zoe","kind":"applicant","preferences":{"language":"en","timezone":"Asia/Taipei"},"application":{"wish":"play"}}
game.log:
- ["2027-01-04T04:00:00Z",{"event":"seated","names":["小明","阿華","Bob","Mary Ann"],"fixed":true}]
- ["2027-01-04T04:00:00Z",{"event":"dealt","deal":{"setup":"4","roles":["prophet","priest","officer","thief"],"sacrifice":"H","time_cards":[1,2,0,1,2],"middle":["seeker","reporter","avenger","apostate"]},"salt":"88bfb7b0bd6f588d338b98d09fef0430"}]
- ["2027-01-04T04:00:00Z",{"event":"began","setup":"4","hands":["ABC","DEF","GHI","JKL"],"middle":4,"seal":"6800fb32c89f48bbcebf4a7b5643fdf3555b414a26c9966ab3e88bffb850cec1"}]
- ["2027-01-04T04:00:00Z",{"event":"got_role","seat":1,"role":"prophet"}]
- ["2027-01-04T04:00:00Z",{"event":"got_role","seat":2,"role":"priest"}]
- ["2027-01-04T04:00:00Z",{"event":"got_role","seat":3,"role":"officer"}]
- ["2027-01-04T04:00:00Z",{"event":"got_role","seat":4,"role":"thief"}]
- ["2027-01-04T04:00:00Z",{"event":"round_began","number":1,"starter":1,"symbols":1,"last":false}]
- ["2027-01-04T04:00:00Z",{"event":"asked","decision":"turn","seats":[1]}]
- ["2027-01-04T04:00:00Z",{"event":"said","name":"阿華","text":"good luck"}]
- ["2027-01-04T04:00:00Z",{"event":"vacated","seat":3,"why":"unsubscribed"}]
- ["2027-01-04T04:00:00Z",{"event":"replaced","seat":3,"by":null}]
contacts.handled:
- "4280c1862b29eb6dd9f36d6c"
- "a43b38eac2d08a50a19d8313"
- "2b615e09b227d2c3dcddbae6"
- "27cebe1826406defc96e59fa"
- "c0cdb7412d03fddc6a51a5b0"
items: 43
