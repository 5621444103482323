# A pbem game. It holds every secret: players must not read on.
format: 4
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
    channel: friends
    bot_talk: true
    mail: all
    start: null
  seed: 2321d96cc3c6598878355d8db6d23a4d
  cards:
    stand_in: true
    time_cards: [0, 1, 1, 1, 1]
    house_rules: {}
    title: {zh-TW: 廢屋之夜, en: The Old House}
  clocks:
    3: {started: '2027-01-04T04:00:00Z', deadline: '2027-01-05T04:00:00Z', remind_at: '2027-01-04T22:00:00Z',
      prompted: true, answered: true}
bookmarks:
  chat:
    told: 26
    call:
      decision: 23
      members: [3]
      deadline: '2027-01-05T04:00:00Z'
      pinged: [3]
contacts: {salt: 46d52c2cbf82e623463af501b012ba62}
game.cards.roles:
- ["officer",{"name":{"zh-TW":"警官","en":"Officer"},"faction":"law","ability":"kill","wins_if":[{"facts":["ritual_failed"],"but_not":["killed_non_cultist"]}],"from_round":2}]
- ["detective",{"name":{"zh-TW":"偵探","en":"Detective"},"faction":"law","ability":"check_faction","wins_if":[{"facts":["ritual_failed"],"but_not":["sacrifice_died"]}]}]
- ["priest",{"name":{"zh-TW":"祭司","en":"Priest"},"faction":"cult","ability":"kill","wins_if":[{"facts":["ritual_succeeded"]}],"from_round":2,"uses":null,"wakes":true}]
- ["believer",{"name":{"zh-TW":"信徒","en":"Believer"},"faction":"cult","ability":"peek_marks","wins_if":[{"facts":["ritual_succeeded"]}],"wakes":true}]
- ["fanatic",{"name":{"zh-TW":"狂信者","en":"Fanatic"},"faction":"cult","ability":"kill","wins_if":[{"facts":["ritual_succeeded"]}],"from_round":2,"wakes":true}]
- ["prophet",{"name":{"zh-TW":"預言家","en":"Prophet"},"faction":"civilian","ability":"predict","wins_if":[{"facts":["prediction_right"]}]}]
- ["medium",{"name":{"zh-TW":"靈媒","en":"Medium"},"faction":"civilian","ability":"by_hand","wins_if":[{"but_not":[{"who":"chosen","fate":"died"}]}],"uses":2,"text":{"zh-TW":"選一名玩家，看他的身分，再把他的一張印記移給另一名玩家。","en":"See a player's role, and then move one of their marks to another player."}}]
- ["clockmaker",{"name":{"zh-TW":"鐘錶匠","en":"Clockmaker"},"faction":"civilian","ability":"by_hand","wins_if":[{"facts":["ritual_failed","survived"]}],"text":{"zh-TW":"增加或拿掉一個時間標記。","en":"Add or remove a time symbol."}}]
- ["hunter",{"name":{"zh-TW":"獵人","en":"Hunter"},"faction":"civilian","ability":"none","wins_if":[{"facts":["killed_cultist"]}],"text":{"zh-TW":"你死亡時，殺死你的下家。","en":"When you die, kill the player in the next seat."},"on_death":"by_hand"}]
- ["gossip",{"name":{"zh-TW":"廣播電台","en":"Gossip"},"faction":"civilian","ability":"by_hand","wins_if":[],"text":{"zh-TW":"把一張印記給所有人看。如果那是祭品，你就獲勝。","en":"Show one mark to everyone. You win if it is the sacrifice."}}]
bookmarks.members:
- [1,{"told":35,"welcomed":true,"sent":4,"sent_at":"2027-01-04T04:00:00Z","latest":[{"token":"006ap5twjrtjyg6vocdlgfbx","told":9,"welcomed":true,"answers":[{"notice":{"notice":"secret","key":"done","details":{"order":"use show me"}}}]},{"token":"015rh5mwpv34xopplvtp5asv","told":12,"welcomed":true},{"token":"017f3j6xu45kqzvx64ara5ur","told":32,"welcomed":true}]}]
- [2,{"told":35,"welcomed":true,"sent":5,"sent_at":"2027-01-04T04:00:00Z","latest":[{"token":"015rh5mwv45mtihop7xvqogt","told":12,"welcomed":true},{"token":"017f3j6xtoz2y5cghmjt3jx5","told":32,"welcomed":true,"answers":[{"notice":{"notice":"secret","key":"done","details":{"order":"whisper Bob: psst"}}}]},{"token":"017f3j6xtoz2y5i3zky2khzx","told":35,"welcomed":true,"answers":[{"notice":{"notice":"secret","key":"asked","kind":"question"}}]}]}]
- [3,{"told":35,"welcomed":true,"sent":4,"sent_at":"2027-01-04T04:00:00Z","latest":[{"token":"006ap5twsdlx3icwllsihx7z","told":9,"welcomed":true},{"token":"015rh5mwo5ilqlvtaqhrhy4a","told":12,"welcomed":true},{"token":"017f3j6xgd22etqcchamazcb","told":32,"welcomed":true}]}]
- [4,{"told":37,"welcomed":true,"sent":5,"sent_at":"2027-01-04T04:00:00Z","latest":[{"token":"015rh5mwedc7yj4osug7lcc5","told":12,"welcomed":true},{"token":"017f3j6x3afhhidmnqmmkmwv","told":32,"welcomed":true},{"token":"017f3j6x3afhhiowrr2jxitn","told":35,"welcomed":true,"answers":[{"notice":{"notice":"open","key":"name_hidden","details":{"name":"AnonAsh"}}}]}]}]
- [5,{"told":12,"welcomed":true,"sent":3,"sent_at":"2027-01-04T04:00:00Z","latest":[{"token":"0033uvugm4ilzm3wuvgadms6","told":0,"welcomed":false},{"token":"006ap5twsbkgzwcva7k7wiyo","told":9,"welcomed":true,"answers":[{"notice":{"notice":"open","key":"words_for_the_hand","details":{"speaker":"小明","text":"show me"},"kind":"message"}}]},{"token":"015rh5mwz45krkzw5hnznxtx","told":12,"welcomed":true,"answers":[{"notice":{"notice":"open","key":"handle_set","details":{"name":"Bob"},"kind":"receipt"}}]}]}]
contacts.members:
- [1,{"address":"ming@example.test","secret":"o4x7ysqp2smpf6w3zqrixlha","meters":{"heard":{"since":"2027-01-04T04:00:00Z","count":1}},"last_text":"cn4z5jyn","ends":["751e5b8454","28c25519e2"]}]
- [2,{"address":"hua@example.test","secret":"yx6auhyoova5u4oysleiv6h3","meters":{"heard":{"since":"2027-01-04T04:00:00Z","count":2},"orderless":{"since":"2027-01-04T04:00:00Z","count":1},"fruitless":{"since":"2027-01-04T04:00:00Z","count":1}},"last_text":"grp66gn2","ends":["eb1530e1d3","9be7bd039f"]}]
- [3,{"address":"bob@example.test","secret":"mpdylwnv76cpmlftlkz2vry6","answering":"<2@player.example.test>","meters":{"heard":{"since":"2027-01-04T04:00:00Z","count":1}},"last_text":"rj7pzv6c","ends":["5bb2829f76","8acbff38d9"]}]
- [4,{"address":"mary@example.test","secret":"lfhbqldrwtip3mtjrmbu665f"}]
- [5,{"address":"host@example.test","secret":"xvqx6a6dqlhgyb7sninmh43k"}]
game.members:
- {"id":1,"person":"jf4f7honaqbl","name":"小明","place":{"kind":"player"},"preferences":{"language":"en","timezone":"Asia/Taipei"},"seat":1,"counter":2,"fresh_from":2,"wrote":true}
- {"id":2,"person":"3wt2pad2pvp4","name":"阿華","place":{"kind":"player"},"preferences":{"language":"en","timezone":"Asia/Taipei"},"seat":2,"counter":3,"fresh_from":2,"pending":{"menu":{"heading":"choose","choices":[{"orders":[{"move":"say","text":"I do not trust Bob at all"}],"lasts":true}],"needs":"yes"},"counter":3,"since":"2027-01-04T04:00:00Z","plays_at":null},"wrote":true}
- {"id":3,"person":"lcaqn73vc2dd","name":"Bob","place":{"kind":"player"},"preferences":{"language":"en","timezone":"Asia/Taipei","chat_handle":"@bob_1"},"seat":3,"counter":1,"fresh_from":1,"wrote":true}
- {"id":4,"person":"ysebasntr357","name":"AnonAsh","place":{"kind":"player"},"preferences":{"language":"en","timezone":"Asia/Taipei"},"seat":4}
- {"id":5,"person":"lo5v4igghuu6","name":"","place":{"kind":"host"},"preferences":{"language":"en","timezone":"Asia/Taipei","only_needed":true},"counter":9,"informed_from":9}
game.log:
- ["2027-01-04T04:00:00Z",{"event":"seated","names":["小明","阿華","Bob","AnonAsh"],"fixed":true}]
- ["2027-01-04T04:00:00Z",{"event":"dealt","deal":{"setup":"4","roles":["medium","priest","officer","hunter"],"sacrifice":"H","time_cards":[1,1,1,1,0],"middle":["prophet","clockmaker","gossip"]},"salt":"2631d53e2517d9f0e0dfbffd62365e1c"}]
- ["2027-01-04T04:00:00Z",{"event":"began","setup":"4","hands":["ABC","DEF","GHI","JKL"],"middle":3,"seal":"03371cd8751345907122b2c729a696a00c387f751119d3998c18cb1f2ca6dbbd"}]
- ["2027-01-04T04:00:00Z",{"event":"got_role","seat":1,"role":"medium"}]
- ["2027-01-04T04:00:00Z",{"event":"got_role","seat":2,"role":"priest"}]
- ["2027-01-04T04:00:00Z",{"event":"got_role","seat":3,"role":"officer"}]
- ["2027-01-04T04:00:00Z",{"event":"got_role","seat":4,"role":"hunter"}]
- ["2027-01-04T04:00:00Z",{"event":"round_began","number":1,"starter":1,"symbols":1,"last":false}]
- ["2027-01-04T04:00:00Z",{"event":"asked","decision":"turn","seats":[1]}]
- ["2027-01-04T04:00:00Z",{"event":"used","seat":1,"role":"medium","ability":"by_hand"}]
- ["2027-01-04T04:00:00Z",{"event":"hand_called","seat":1,"role":"medium"}]
- ["2027-01-04T04:00:00Z",{"event":"asked","decision":"hand","seats":[]}]
- ["2027-01-04T04:00:00Z",{"event":"hand_used","seat":1,"deed":"check_faction","target":2}]
- ["2027-01-04T04:00:00Z",{"event":"learnt","seat":1,"target":2,"faction":"cult"}]
- ["2027-01-04T04:00:00Z",{"event":"asked","decision":"hand","seats":[]}]
- ["2027-01-04T04:00:00Z",{"event":"hand_used","seat":1,"deed":"peek_marks","target":3,"to_all":true}]
- ["2027-01-04T04:00:00Z",{"event":"marks_shown","marks":"GHI","sacrifice":"H"}]
- ["2027-01-04T04:00:00Z",{"event":"saw","seat":1,"marks":"GHI","sacrifice":"H"}]
- ["2027-01-04T04:00:00Z",{"event":"saw","seat":2,"marks":"GHI","sacrifice":"H"}]
- ["2027-01-04T04:00:00Z",{"event":"saw","seat":3,"marks":"GHI","sacrifice":"H"}]
- ["2027-01-04T04:00:00Z",{"event":"saw","seat":4,"marks":"GHI","sacrifice":"H"}]
- ["2027-01-04T04:00:00Z",{"event":"asked","decision":"hand","seats":[]}]
- ["2027-01-04T04:00:00Z",{"event":"hand_used","seat":1,"deed":"check_faction","target":3,"to_all":true}]
- ["2027-01-04T04:00:00Z",{"event":"faction_shown","target":3,"faction":"law"}]
- ["2027-01-04T04:00:00Z",{"event":"asked","decision":"hand","seats":[]}]
- ["2027-01-04T04:00:00Z",{"event":"hand_used","seat":1,"deed":"turn_up","target":2}]
- ["2027-01-04T04:00:00Z",{"event":"turned_up","seat":2,"role":"priest"}]
- ["2027-01-04T04:00:00Z",{"event":"asked","decision":"hand","seats":[]}]
- ["2027-01-04T04:00:00Z",{"event":"time_changed","seat":1,"by":1,"total":2,"last":false}]
- ["2027-01-04T04:00:00Z",{"event":"asked","decision":"hand","seats":[]}]
- ["2027-01-04T04:00:00Z",{"event":"hand_done","seat":1}]
- ["2027-01-04T04:00:00Z",{"event":"asked","decision":"turn","seats":[2]}]
- ["2027-01-04T04:00:00Z",{"event":"whispered","seat":2,"target":3}]
- ["2027-01-04T04:00:00Z",{"event":"whisper_text","seat":2,"target":3,"text":""}]
- ["2027-01-04T04:00:00Z",{"event":"asked","decision":"turn","seats":[3]}]
- ["2027-01-04T04:00:00Z",{"event":"hid_whisper","number":1}]
- ["2027-01-04T04:00:00Z",{"event":"hid_name","to":"AnonAsh"}]
- ["2027-01-04T04:00:00Z",{"event":"said","name":"Bob","text":"hello from before"}]
contacts.handled:
- "4e6d3ea73b09ad85f4b7b9be"
- "0509ca8f047dde55efaaa376"
- "bcac19a820e4fbe8935109fc"
- "3fef605ae6b23e7e651cacf9"
bookmarks.threads:
- [1,{"told":38,"sent":1,"sent_at":"2027-01-04T04:00:00Z"}]
- [2,{"told":38,"sent":1,"sent_at":"2027-01-04T04:00:00Z"}]
- [3,{}]
- [4,{"told":38,"sent":1,"sent_at":"2027-01-04T04:00:00Z"}]
- [5,{}]
items: 72
