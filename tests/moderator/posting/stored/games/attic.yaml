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
    board: Games
  seed: eb1167b367a9c3787c65c1e582e2e662
  cards:
    stand_in: true
    time_cards: [0, 1, 1, 2, 2]
bookmarks: {}
contacts: {salt: f728b4fa42485e3a0a5d2f346baa9455}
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
game.log:
- ["2027-01-04T04:00:00Z",{"event":"opened","seats":4}]
bookmarks.articles:
- {"post":"recruit","title":"[揪團] The Ritual attic: join us","since":"2027-01-04T04:05:00Z","due":"2027-01-04T04:15:00Z","stage":"posted","aid":"6553f101","url":"https://bbs.example.test/Games/6553f101.html"}
- {"post":"rules","title":"[規則] The Ritual attic: rules","since":"2027-01-04T04:05:00Z","due":"2027-01-04T04:10:00Z","body":"\u0015[1;37m◇ The Ritual: attic\u0015[m\n\n\u0015[1;33m■ How to play\u0015[m\n◇ The Ritual is a hidden-role card game. A game by windskald. The role and\n   time cards in this game are stand-ins, not the originals.\n◇ Each mark has a public letter, so all know who holds it. Nobody knows a\n   mark's face until they see it, not even their own. One is the sacrifice,\n   and the rest are blank.\n◇ The ritual succeeds if the Priest kills whoever holds the sacrifice. It\n   fails if he dies, if the sacrifice dies any other way, or if the last round\n   ends. Then each card says whether its player won.\n◇ On your turn, do one thing: take or give a mark (the receiver sees it),\n   check marks with a player and then both declare (you may lie), show your\n   role and use its ability, whisper, or commit suicide.\n◇ Each round a time card is turned. Once four symbols show, that round is the\n   last.\n◇ You have 24 hours for a turn, and 12 hours to declare or to pick a starter.\n◇ This game is posted on PTT's Games board, where anyone can read your name\n   and all that you say to the table.\n\n\u0015[1;33m■ The details\u0015[m\n◇ Nobody's only mark can be taken or given. Each player has one whisper a\n   game; all learn who whispered to whom, but not what.\n◇ After a check, both players declare whether the other holds the sacrifice.\n   The two answers are published together.\n◇ A role stays face up once its ability is used. The target is always another\n   living player.\n◇ The dead show their role and marks. They cannot act, and talk only in the\n   graveyard, which is published at the end. They can still win. With one\n   player left alive, the ritual fails.\n◇ After each round an unused civilian is turned up, and whoever acted last\n   picks the next starter.\n◇ The time cards show 0, 1, 1, 2, 2 symbols, in a random order.\n◇ A large game opens with one night. Those who wake learn who else woke, but\n   not their roles.\n◇ A late turn is skipped, a late declaration is no statement, and after a\n   late choice of starter the next seat starts.\n\n\u0015[1;33m■ Roles that may be in play\u0015[m\n◇ As Officer (law) you can kill a player (once a game, from round 2), and you\n   win if the ritual fails, and you kill nobody outside the cult.\n◇ As Detective (law) you can privately learn a player's faction (once a\n   game), and you win if the ritual fails, and the sacrifice does not die.\n◇ As Priest (cult) you can kill a player (any number of times, from round 2),\n   and you win if the ritual succeeds. You wake in the night.\n◇ As Believer (cult) you can see all of a player's marks (once a game), and\n   you win if the ritual succeeds. You wake in the night.\n◇ As Fanatic (cult) you can kill a player (once a game, from round 2), and\n   you win if the ritual succeeds. You wake in the night.\n◇ As Prophet (civilian) you can publicly predict how the ritual ends (once a\n   game), and you win if you predict, and are right.\n◇ As Apostate (civilian) you can see all of a player's marks (once a game),\n   and you win if the ritual fails, and you survive. You wake in the night.\n◇ As Seeker (civilian) you can swap all your marks with a player's (once a\n   game), and you win if you hold the sacrifice, and you die.\n◇ As Reporter (civilian) you can see all of a player's marks (once a game),\n   and you win if the ritual succeeds, and you survive.\n◇ As Avenger (civilian) you can kill a player (once a game, from round 2),\n   and you win if the Priest dies; or you kill a cultist.\n◇ As Thief (civilian) you can swap all your marks with a player's (once a\n   game), and you win if you survive with more marks than any other survivor.\n\n\u0015[1;33m■ Checking the cards\u0015[m\n\u0015[32m◇ These lines are part of the deal's fingerprint. After the game, pbem verify\u0015[m\n\u0015[32m   checks this post together with the reveal.\u0015[m\npbem-card apostate=civilian, peek_marks, from 1, uses 1, wakes, wins\npbem-card ritual_failed & survived;\npbem-card avenger=civilian, kill, from 2, uses 1, wins priest_died /\npbem-card killed_cultist;\npbem-card believer=cult, peek_marks, from 1, uses 1, wakes, wins\npbem-card ritual_succeeded;\npbem-card detective=law, check_faction, from 1, uses 1, wins ritual_failed\npbem-card & !sacrifice_died;\npbem-card fanatic=cult, kill, from 2, uses 1, wakes, wins\npbem-card ritual_succeeded;\npbem-card officer=law, kill, from 2, uses 1, wins ritual_failed &\npbem-card !killed_non_cultist;\npbem-card priest=cult, kill, from 2, uses any, wakes, wins\npbem-card ritual_succeeded;\npbem-card prophet=civilian, predict, from 1, uses 1, wins\npbem-card prediction_right;\npbem-card reporter=civilian, peek_marks, from 1, uses 1, wins\npbem-card ritual_succeeded & survived;\npbem-card seeker=civilian, swap_marks, from 1, uses 1, wins held_sacrifice\npbem-card & !survived;\npbem-card thief=civilian, swap_marks, from 1, uses 1, wins most_marks;\n","intent":1700000001,"failures":1}
items: 14
