# A pbem game. It holds every secret: players must not read on.
format: 2
game:
  name: attic
  settings:
    seats: 5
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
  seed: 88eae9e1dcf3243d6712486719fe6361
  cards:
    stand_in: true
    time_cards: [0, 1, 1, 2, 2]
    house_rules: {declare: checker, night: roles, starter: others}
bookmarks: {}
contacts: {salt: 795ffd4153470cb78983a9bc8ed4b6e8}
game.cards.roles:
- ["officer",{"name":{"zh-TW":"警官","en":"Officer"},"faction":"law","ability":"peek_role","wins_if":[{"facts":["ritual_failed"],"but_not":["killed_non_cultist"]}],"shows_as":"cult"}]
- ["detective",{"name":{"zh-TW":"偵探","en":"Detective"},"faction":"law","ability":"check_faction","wins_if":[{"facts":["ritual_failed"],"but_not":["sacrifice_died"]}]}]
- ["priest",{"name":{"zh-TW":"祭司","en":"Priest"},"faction":"cult","ability":"kill","wins_if":[{"facts":["ritual_succeeded"]}],"uses":null,"wakes":true}]
- ["believer",{"name":{"zh-TW":"信徒","en":"Believer"},"faction":"cult","ability":"peek_marks","wins_if":[{"facts":["ritual_succeeded"]}],"wakes":true}]
- ["fanatic",{"name":{"zh-TW":"狂信者","en":"Fanatic"},"faction":"cult","ability":"kill","wins_if":[{"facts":["ritual_succeeded"]}],"from_round":2,"wakes":true}]
- ["prophet",{"name":{"zh-TW":"預言家","en":"Prophet"},"faction":"civilian","ability":"peek_time","wins_if":[],"survives_kill":true,"text":{"en":"You win if you never lied."}}]
- ["apostate",{"name":{"zh-TW":"叛教者","en":"Apostate"},"faction":"civilian","ability":"peek_marks","wins_if":[{"facts":["ritual_failed","survived"]}],"wakes":true}]
- ["seeker",{"name":{"zh-TW":"尋死者","en":"Seeker"},"faction":"civilian","ability":"peek_mark","wins_if":[{"facts":[{"who":"neighbour","fate":"died","every":true}],"but_not":["face_up"]}]}]
- ["reporter",{"name":{"zh-TW":"記者","en":"Reporter"},"faction":"civilian","ability":"peek_marks","wins_if":[{"facts":["ritual_succeeded","survived"]}]}]
- ["avenger",{"name":{"zh-TW":"復仇者","en":"Avenger"},"faction":"civilian","ability":"kill","wins_if":[{"facts":["priest_died"]},{"facts":["killed_cultist"]}],"from_round":2}]
- ["thief",{"name":{"zh-TW":"竊賊","en":"Thief"},"faction":"civilian","ability":"peek_middle","wins_if":[{"facts":[{"who":"role","fate":"won","name":"prophet"}]}]}]
bookmarks.members:
- [1,{}]
- [2,{}]
- [3,{}]
- [4,{}]
- [5,{}]
contacts.members:
- [1,{"address":"ming@example.test","secret":"by23y2eva47jkbymogyqf6ix"}]
- [2,{"address":"hua@example.test","secret":"wbk4n553mwbcleo52mnf6k4y"}]
- [3,{"address":"bob@example.test","secret":"7kdvqqnivze7dtcnbkqxxy72"}]
- [4,{"address":"mary@example.test","secret":"u2dq2ktrercc6aipyvibvsr6"}]
- [5,{"address":"fang@example.test","secret":"socf6eaco75zmzb7ohkrk3u6"}]
game.members:
- {"id":1,"person":"umaan43nvugq","name":"小明","kind":"player","preferences":{"language":"en","timezone":"Asia/Taipei"},"seat":1,"counter":3,"fresh_from":3}
- {"id":2,"person":"36afjafaxnsv","name":"阿華","kind":"player","preferences":{"language":"en","timezone":"Asia/Taipei"},"seat":2,"counter":4,"fresh_from":4}
- {"id":3,"person":"cgb5dwupuu6n","name":"Bob","kind":"player","preferences":{"language":"en","timezone":"Asia/Taipei"},"seat":3,"counter":2,"fresh_from":2}
- {"id":4,"person":"ff7s2dlglilb","name":"Mary Ann","kind":"player","preferences":{"language":"en","timezone":"Asia/Taipei"},"seat":4,"counter":2,"fresh_from":2}
- {"id":5,"person":"pteen5kzpnzo","name":"小芳","kind":"player","preferences":{"language":"en","timezone":"Asia/Taipei"},"seat":5,"counter":4,"fresh_from":4}
game.log:
- ["2027-01-04T04:00:00Z",{"event":"seated","names":["小明","阿華","Bob","Mary Ann","小芳"],"fixed":true}]
- ["2027-01-04T12:00:00+08:00",{"event":"dealt","deal":{"setup":"5","roles":["prophet","priest","officer","thief","seeker"],"sacrifice":"K","time_cards":[1,2,0,1,2],"middle":["reporter","avenger","apostate"]},"salt":"decf75db11a59c559ecc39516f363e07"}]
- ["2027-01-04T12:00:00+08:00",{"event":"began","setup":"5","hands":["ABC","DEF","GHI","JKL","MNO"],"middle":3,"seal":"e9297efc5638bc3a576f300913b206ad1fc73bb2650e84dad80429ffac4caca2"}]
- ["2027-01-04T12:00:00+08:00",{"event":"got_role","seat":1,"role":"prophet"}]
- ["2027-01-04T12:00:00+08:00",{"event":"got_role","seat":2,"role":"priest"}]
- ["2027-01-04T12:00:00+08:00",{"event":"got_role","seat":3,"role":"officer"}]
- ["2027-01-04T12:00:00+08:00",{"event":"got_role","seat":4,"role":"thief"}]
- ["2027-01-04T12:00:00+08:00",{"event":"got_role","seat":5,"role":"seeker"}]
- ["2027-01-04T12:00:00+08:00",{"event":"round_began","number":1,"starter":1,"symbols":1,"last":false}]
- ["2027-01-04T12:00:00+08:00",{"event":"asked","decision":"turn","seats":[1]}]
- ["2027-01-04T12:00:00+08:00",{"event":"used","seat":1,"role":"prophet","ability":"peek_time"}]
- ["2027-01-04T12:00:00+08:00",{"event":"saw_time","seat":1,"round":2,"symbols":2}]
- ["2027-01-04T12:00:00+08:00",{"event":"asked","decision":"turn","seats":[2]}]
- ["2027-01-04T12:00:00+08:00",{"event":"used","seat":2,"role":"priest","ability":"kill","target":1}]
- ["2027-01-04T12:00:00+08:00",{"event":"survived","seat":1,"role":"prophet"}]
- ["2027-01-04T12:00:00+08:00",{"event":"asked","decision":"turn","seats":[3]}]
- ["2027-01-04T12:00:00+08:00",{"event":"used","seat":3,"role":"officer","ability":"peek_role","target":4}]
- ["2027-01-04T12:00:00+08:00",{"event":"saw_role","seat":3,"target":4,"role":"thief"}]
- ["2027-01-04T12:00:00+08:00",{"event":"asked","decision":"turn","seats":[4]}]
- ["2027-01-04T12:00:00+08:00",{"event":"used","seat":4,"role":"thief","ability":"peek_middle"}]
- ["2027-01-04T12:00:00+08:00",{"event":"saw_middle","seat":4,"place":2,"role":"apostate"}]
- ["2027-01-04T12:00:00+08:00",{"event":"asked","decision":"turn","seats":[5]}]
- ["2027-01-04T12:00:00+08:00",{"event":"used","seat":5,"role":"seeker","ability":"peek_mark","target":4,"mark":"K"}]
- ["2027-01-04T12:00:00+08:00",{"event":"saw","seat":5,"marks":"K","sacrifice":"K"}]
- ["2027-01-04T12:00:00+08:00",{"event":"round_ended","number":1,"civilian":"reporter"}]
- ["2027-01-04T12:00:00+08:00",{"event":"asked","decision":"starter","seats":[5]}]
- ["2027-01-04T12:00:00+08:00",{"event":"starter_picked","seat":5,"target":2}]
- ["2027-01-04T12:00:00+08:00",{"event":"round_began","number":2,"starter":2,"symbols":2,"last":false}]
- ["2027-01-04T12:00:00+08:00",{"event":"asked","decision":"turn","seats":[2]}]
- ["2027-01-04T12:00:00+08:00",{"event":"used","seat":2,"role":"priest","ability":"kill","target":4}]
- ["2027-01-04T12:00:00+08:00",{"event":"died","seat":4,"killer":2,"role":"thief","marks":"JKL","sacrifice":"K"}]
- ["2027-01-04T12:00:00+08:00",{"event":"ended","ritual":"succeeded","cause":"sacrificed","winners":[2],"deal":{"setup":"5","roles":["prophet","priest","officer","thief","seeker"],"sacrifice":"K","time_cards":[1,2,0,1,2],"middle":["reporter","avenger","apostate"]},"salt":"decf75db11a59c559ecc39516f363e07","undecided":[1,4]}]
- ["2027-01-04T12:00:00+08:00",{"event":"ruled","seat":1,"won":true,"winners":[1,2,4],"undecided":[]}]
items: 59
