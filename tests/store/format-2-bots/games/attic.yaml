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
    bots: 2
    setup: null
    keep_order: false
    open_whispers: false
    board: ''
    bot_talk: false
  seed: 5e7af97fb81f279f22eb530109d7af0a
  cards:
    stand_in: true
    time_cards: [0, 1, 1, 2, 2]
  clocks:
    4: {}
    1: {started: '2027-01-04T04:00:00Z', deadline: '2027-01-04T16:00:00Z', remind_at: '2027-01-04T13:00:00Z',
      prompted: true}
bookmarks: {}
contacts: {salt: 67e53d6b496ce666762a954771990078}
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
- [1,{"told":34,"welcomed":true,"sent":4,"sent_at":"2027-01-04T04:00:00Z","latest":[{"token":"008jiyltpltppn2l4adcg7mz","told":10,"welcomed":true,"answers":[{"notice":{"notice":"open","key":"done","details":{"order":"check RoboAsh"}}},{"notice":{"notice":"secret","key":"done","details":{"order":"declare lie"}}}]},{"token":"00elbdbscg2l64coqwpwcetq","told":20,"welcomed":true},{"token":"00elbdbscg2l64rs4bame2do","told":33,"welcomed":true}]}]
- [2,{"told":34,"welcomed":true,"sent":5,"sent_at":"2027-01-04T04:00:00Z","latest":[{"token":"008jiyltx6upfoa2op7iurou","told":20,"welcomed":true,"answers":[{"notice":{"notice":"open","key":"said"}}]},{"token":"00elbdbshhtzx2nhzvoxotae","told":22,"welcomed":true,"answers":[{"notice":{"notice":"open","key":"done","details":{"order":"take 小明 A"}}}]},{"token":"00elbdbshhtzx2pkttajymja","told":33,"welcomed":true}]}]
contacts.members:
- [1,{"address":"ming@example.test","secret":"vbibzxplsh5sm7bwmgt24x25","meters":{"heard":{"since":"2027-01-04T04:00:00Z","count":1},"last_text":"4y2nzjbs"}}]
- [2,{"address":"hua@example.test","secret":"kan4eis6hywq6e5upqven6pp","meters":{"heard":{"since":"2027-01-04T04:00:00Z","count":2},"last_text":"xkvhrzor"}}]
game.members:
- {"id":1,"person":"tumahukc5fry","name":"小明","kind":"player","preferences":{"language":"en","timezone":"Asia/Taipei"},"seat":1,"counter":5,"fresh_from":5,"wrote":true}
- {"id":2,"person":"5z2wuthxg3o4","name":"阿華","kind":"player","preferences":{"language":"en","timezone":"Asia/Taipei"},"seat":2,"counter":2,"fresh_from":2,"wrote":true}
game.log:
- ["2027-01-04T04:00:00Z",{"event":"seated","names":["小明","阿華","RoboAsh","RoboElm"],"bots":[3,4],"fixed":true}]
- ["2027-01-04T04:00:00Z",{"event":"dealt","deal":{"setup":"4","roles":["prophet","priest","officer","thief"],"sacrifice":"H","time_cards":[1,2,0,1,2],"middle":["seeker","reporter","avenger","apostate"]},"salt":"3a67b7eeb19afa9f2731148c216730cb"}]
- ["2027-01-04T04:00:00Z",{"event":"began","setup":"4","hands":["ABC","DEF","GHI","JKL"],"middle":4,"seal":"79d3fdd7e725099a5131a2580607973ed0c33e453d36d0df4f9dfb2d199eaa17"}]
- ["2027-01-04T04:00:00Z",{"event":"got_role","seat":1,"role":"prophet"}]
- ["2027-01-04T04:00:00Z",{"event":"got_role","seat":2,"role":"priest"}]
- ["2027-01-04T04:00:00Z",{"event":"got_role","seat":3,"role":"officer"}]
- ["2027-01-04T04:00:00Z",{"event":"got_role","seat":4,"role":"thief"}]
- ["2027-01-04T04:00:00Z",{"event":"round_began","number":1,"starter":1,"symbols":1,"last":false}]
- ["2027-01-04T04:00:00Z",{"event":"asked","decision":"turn","seats":[1]}]
- ["2027-01-04T04:00:00Z",{"event":"bot_said","wording":21,"seat":4,"line":"hello"}]
- ["2027-01-04T04:00:00Z",{"event":"checked","seat":1,"target":3}]
- ["2027-01-04T04:00:00Z",{"event":"saw","seat":1,"marks":"GHI","sacrifice":"H"}]
- ["2027-01-04T04:00:00Z",{"event":"saw","seat":3,"marks":"ABC","sacrifice":null}]
- ["2027-01-04T04:00:00Z",{"event":"asked","decision":"declare","seats":[1,3]}]
- ["2027-01-04T04:00:00Z",{"event":"answered","seat":1,"said":false}]
- ["2027-01-04T04:00:00Z",{"event":"answered","seat":3,"said":false}]
- ["2027-01-04T04:00:00Z",{"event":"declared","seat":1,"target":3,"said":false}]
- ["2027-01-04T04:00:00Z",{"event":"declared","seat":3,"target":1,"said":false}]
- ["2027-01-04T04:00:00Z",{"event":"asked","decision":"turn","seats":[2]}]
- ["2027-01-04T04:00:00Z",{"event":"bot_said","wording":17,"seat":3,"line":"saw_nothing","about":1,"marks":"ABC"}]
- ["2027-01-04T04:00:00Z",{"event":"said","name":"阿華","text":"@RoboAsh are you the Priest?"}]
- ["2027-01-04T04:00:00Z",{"event":"bot_said","wording":44,"seat":3,"line":"deny","role":"priest"}]
- ["2027-01-04T04:00:00Z",{"event":"took","seat":2,"target":1,"mark":"A"}]
- ["2027-01-04T04:00:00Z",{"event":"saw","seat":2,"marks":"A","sacrifice":null}]
- ["2027-01-04T04:00:00Z",{"event":"asked","decision":"turn","seats":[3]}]
- ["2027-01-04T04:00:00Z",{"event":"whispered","seat":3,"target":1}]
- ["2027-01-04T04:00:00Z",{"event":"whisper_text","seat":3,"target":1,"text":"","tip":"E"}]
- ["2027-01-04T04:00:00Z",{"event":"asked","decision":"turn","seats":[4]}]
- ["2027-01-04T04:00:00Z",{"event":"checked","seat":4,"target":1}]
- ["2027-01-04T04:00:00Z",{"event":"saw","seat":4,"marks":"BC","sacrifice":null}]
- ["2027-01-04T04:00:00Z",{"event":"saw","seat":1,"marks":"JKL","sacrifice":null}]
- ["2027-01-04T04:00:00Z",{"event":"asked","decision":"declare","seats":[4,1]}]
- ["2027-01-04T04:00:00Z",{"event":"answered","seat":4,"said":false}]
- ["2027-01-04T04:00:00Z",{"event":"bot_talk_set","on":false}]
contacts.handled:
- "32420b93a3e490e661560334"
- "db0533652cb1ff34ae9d8130"
- "aa3777b7d287e48b7083ef69"
items: 54
