# Short answers. `talk_dead` takes the place of `talk` for the dead, and so on for each state.
topic:
  title: Your question
  more: Not what you asked? Ask again, or reply "rules".
  topics: |-
    I did not understand that question, and it was not published.
    You can ask me about: your role, goal and ability; what to do now; whose turn it is; the deadline; what you have seen.
    Or write any word of the game, such as a role, an action, "sacrifice" or "graveyard".
    For everything, reply "rules" or "help".
  no_role: You have no role yet. Roles are dealt to the players when the game starts.
  ritual: The ritual succeeds if the {priest} kills whoever holds the sacrifice. It fails if the {priest} dies, the sacrifice dies any other way, or the last round ends.
  ability: To use it, reply {orders} on your turn. That is your action, and it shows everyone your role.
  now_turn: 'It is your turn, so choose one action: "check 2" to see each other''s marks, "take 2" to draw a mark, "give 2" and a letter, your ability, or your one whisper. If in doubt, check someone.'
  now_declare: 'Tell the table whether you saw the sacrifice: reply "declare yes" or "declare no". You may lie.'
  now_starter: 'Pick who starts the next round: reply "starter" and a player.'
  now_wait: There is nothing for you to do now, and you will get a mail when there is. Meanwhile you can talk in the table's thread.
  deadline: You get one reminder. If you miss a deadline you are skipped, and a second time a substitute or a bot plays your seat.
  more_time: For more time, write "extend" (twice a game), or "away 2 days" before a trip.
  check_both: With "check 2", you and that player see all of each other's marks, but no role. Then each tells the table whether they saw the sacrifice, and may lie. It takes your turn.
  check_checker: With "check 2", you and that player see all of each other's marks, but no role. Then you tell the table whether you saw the sacrifice, and may lie. It takes your turn.
  transfer: '"take 2 D" draws that mark, and "give 2 A" hands one of yours over. Everyone knows which letter moved, but only its receiver sees its face. Nobody''s only mark can move.'
  declare: After a check, "declare yes" or "declare no" tells everyone whether the other player's marks held the sacrifice. You may lie, and the truth comes out only at the end. Nobody sees an answer until all are in.
  suicide: '"suicide confirm" takes your turn and kills you. Like any death, it shows your role and marks, and if you hold the sacrifice the ritual fails. The dead take no turns, but talk in the graveyard and can still win.'
  whisper: 'On your turn, "whisper Name: your text" sends that player a note. It takes the turn, and you have one a game. The table sees who wrote to whom, but not what.'
  talk: 'Answer any mail with "table talk" in its subject, or tap the talk button: what you write there is published as it is. In a private mail, write "say" and your text. Talk costs no turn, whoever you name hears within minutes, and #12 cites that remark.'
  leave: '"leave confirm" gives up your seat for good, and a substitute or a bot plays on. For a break, write "away 2 days". For less mail, write "set mail needed".'
  marks: |-
    Each mark has a public letter and a hidden face. One is the sacrifice; the rest are blanks, which do nothing. You cannot look at your own. You see a mark when you receive it, or check its holder.
    The {priest} has to kill whoever holds the sacrifice.
  starter: Whoever acts last in a round picks who starts the next, with "starter" and a player. Play then goes in seat order.
  rounds: Each round a time card is turned. Once four symbols show in all, that round is the last.
  no_seat: You have no seat in this game, so you have no role and have seen no secret.
  now_dead: You are dead, so you have no more turns. You can talk in the graveyard, and may still win at the end.
  now_lobby: The game has not started. You get your role by mail when it does.
  now_onlooker: You have no seat, so there is nothing for you to do. Reply "status" to see the table.
  now_host: The game runs by itself. Reply "help" for the host's orders.
  now_over: The game is over. You can talk for a week, and a player can reply "again" for another.
  talk_dead: You are dead, so what you say goes to the graveyard. Only the dead read it until the game ends, and the living do not hear you.
  talk_onlooker: You have no seat, so you cannot talk until the game has ended. "to host" and your text reaches the host.
  talk_host: As the host, write "host announce" and your text, or "host tell Name:" for one person.
  talk_over: For a week after the end, everyone who is still in the game can talk.
  cannot_act_dead: You are dead, so you can no longer do this.
  cannot_act_onlooker: You have no seat, so you cannot do this.
  cannot_act_host: Only a player can do this.
  cannot_act_over: This game is over.
  roles: 'Roles that may be in this game: {names}. Ask for any by its name.'
  roles_dealt: Every game has the {officer} and the {priest}. A large game, which six players or more usually play, adds the {detective} and one of {believer} and {fanatic}. Random civilians fill the other seats.
  factions: 'There are three factions. A faction is no team: each card has its own way to win.'
  faction: '{faction}: {names}'
  allies: 'There are no fixed teams: each card has its own way to win. Only those who wake in a large game''s night know of each other.'
  no_allies: You saw nobody in the night, so you have to find out whom to trust.
  night: A large game opens with one night, and there is no other.
  no_night: This is a small game, so it has no night.
  death: Whoever dies shows their role and marks, and takes no more turns, but can still win. The dead talk in the graveyard, which only they read until it is published at the end.
  middle: The civilians that nobody was dealt lie face down in the middle. One is turned up after each round, which shows that it is not in play. A player's own role is turned face up when they use its ability or die.
  notebook: The notebook in your mail lists every declaration, and what your own eyes prove of it. "note" and a line of text keeps that line there, for you alone.
  queue: '"queue" before a move has it played, unseen until then, when your moment comes. "queue declare truth" answers every check for you, and "queue cancel" empties the queue.'
  privacy: A reply to a "table talk" mail is public. No other player sees a reply to any other mail, unless you send it with "say" or pick that from a menu. The key in each subject proves that a reply is yours, so never forward my mail. Whoever runs this mailbox could look at it.
  undo: A move that has been played stands. Only the host can take it back, so ask with "to host" and your text. One that is still on a menu, or announced for later, stops if you reply "cancel".
  menu: An order as I spell it is done at once. A plain move in your own words is played 30 minutes after I announce it. Anything else gets a menu, and nothing happens until you reply with a number.
  bots: A bot is a seat that the computer plays, by the same rules, and seeing only what that seat may see. It weighs what you claim, and answers if you name it.
  substitutes: A seat that falls free is offered to a substitute on the waiting list, and then goes to a bot. Until a person takes yours, "take over" gets it back. Others can "join" the lobby or the waiting list, or "watch" the public news.
  host: I am the moderator, a program. The host is the person who opened this game, and may be playing too. They can pause, skip and undo, always in public; "to host" and your text reaches them. The game is by windskald.
  record: The transcript is the public record, ready to post on PTT; reply "transcript" for all of it. Its fingerprint shows afterwards that no card was changed. The last mail brings a replay with every secret.
  stand_ins: The published rules leave out the role cards and the time cards. Unless your host has typed in the real ones, these are stand-ins that were made up for this moderator.
  mail: For less mail, write "set mail digest" or "set mail needed". You can also "set language zh-TW" and "set timezone London". "unsubscribe" stops all mail, and gives your seats to bots.
  kill: '"kill 2" is an ability: that player dies, and shows their role and marks.'
  predict: '"predict success" or "predict failure" is an ability: it tells everyone how you expect the ritual to end, and cannot be changed.'
  peek_marks: '"peek 2" is an ability: you alone see all of that player''s marks, and nobody declares.'
  swap_marks: '"swap 2" is an ability: you exchange all your marks, and each sees what they receive.'
  check_faction: '"investigate 2" is an ability: you alone learn that player''s faction.'
  protect: '"protect 2" is an ability: the next kill does not kill that player.'
  who_can: 'It takes a turn, and shows the role. These roles have it: {names}.'
  nobody_can: No role in this game has it.
