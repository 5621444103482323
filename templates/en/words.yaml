# The sentences of a mail. {name} is filled in. Both languages have the same files and keys.
sender: The Ritual
credit: A game by windskald.
stand_ins: The role and time cards in this game are stand-ins, not the originals.
reminder: "Due soon: {title}"
quoted: '"{text}"'
aside: " ({text})"
on_line: 'Line {line}, "{text}": {why}'
your_text: your text
unknown: "?"
you_won: You won. Well played!
you_lost: You did not win this time.
attached: "The whole game is attached: {names}"
legend: A solid mark is unknown to you, a hollow one is blank, and ★ is the sacrifice.
join: {list: ", ", clauses: ", ", and: ", and ", or: "; or ", sentences: " "}
time:
  moment: "{weekday} {day} {month}, {clock} ({zone})"
  months: Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec
  weekdays: Mon Tue Wed Thu Fri Sat Sun
  minute: "{count} minute"
  minutes: "{count} minutes"
  hour: "{count} hour"
  hours: "{count} hours"
  day: "{count} day"
  days: "{count} days"
  monday: Mondays
  tuesday: Tuesdays
  wednesday: Wednesdays
  thursday: Thursdays
  friday: Fridays
  saturday: Saturdays
  sunday: Sundays

subject:
  game: "{headline} ({round}mail {serial})"
  round: "round {round}, "
  short: "The Ritual: {headline}"
headline:
  probe: A test of this account
  turn: Your turn
  declare: Time to declare
  starter: Pick who starts the next round
  confirm: Please confirm
  offer: A seat is free for you
  refused: Your mail was not carried out
  gone: You are out of this game
  lobby: Waiting for players
  over: The game is over
  aborted: The game was called off
  paused: The game is paused
  recess: Time to talk
  welcome: Welcome
  begun: The game begins
  news: News from the table
  unsubscribed: You are unsubscribed
  subscribed: You can get mail again
  stranger_help: How to play
  trouble: pbem needs your attention
  doctor: A test from pbem doctor
section:
  question: Please confirm
  refusal: Why not
  todo: What you can do
  news: What just happened
  secrets: Your secrets (for your eyes only)
  table: The table
  lobby: Signed up
  transcript: Public transcript (ready for PTT)
  paste: Posting on PTT
footer:
  private: This mail is for you alone. Your role and what you have seen are below, so do not forward it.
  pages: At any time, reply "status", "transcript", "rules", "help" or "stats".
  stop: To stop all mail, reply "unsubscribe".
todo:
  take_over: Until another person takes your seat, you can have it back. Reply "take over" to any mail from {game}.
  refused: A mail was not carried out, and nothing in it was published.
  deadline: "Deadline: {until}"
  reply: Reply to this mail with your order at the top, and leave the subject as it is.
  turn: Choose one action for this turn.
  declare: You and {name} have seen each other's marks. Tell the table whether theirs hold the sacrifice. You may lie. Both answers are published together.
  starter: You acted last in this round, so you choose who starts the next. You may choose yourself.
  confirm_play: Somebody asked to join {game} from this address, as {name}. If it was you, reply "confirm". For another name, reply "set name" and the name instead.
  confirm_watch: Somebody asked to watch {game} from this address. If it was you, reply "confirm".
  confirm_move: '{name} of {game} asked to get mail at this address. If that is you, reply "confirm".'
  not_you: If it was not you, ignore this mail.
  offer: The seat of {name} is free. To take it, reply "confirm"; the first to answer gets it. You then see its role and all it has seen.
  no_thanks: If you would rather not, do nothing, and a bot will play it.
  gone: To follow the game, reply "watch {game}". To go on the waiting list, reply "join {game}".
question:
  guess: Did you mean this?
  either: That could mean either of these, so send the one that you want.
  beside: Your mail has other words beside its orders, so I ask first. Shall I go ahead with just this?
  hedged: This cannot be taken back, and your mail leaves it open whether you want it now. If you do not, ignore this.
  split: A line straight under your talk reads as an order. Did you mean these apart?
  extent: I could not tell where your text ends. Is this all of it, and no more? Next time, close it with a line that says "end".
  talk: No order was found, so nothing was done or published. If this was for the table, I can publish it.
  rest: This part of your mail was not published, as it may not be meant for the table.
  order: 'Order: "{order}"'
  say: "For everyone to read:"
  confirm: To go ahead, reply "confirm". Any other order withdraws this, and silence does nothing.
  other: If you meant a move, send {orders} instead.
  choice: Send {orders}
option:
  targets: "Players, by name or number: {names}"
  check: 'See each other''s marks: {order}. To save a mail, add a line "declare truth" or "declare lie".'
  take: "Draw one mark: {order}. On offer: {hands}."
  give: "Hand over one mark: {order}. You hold {marks}."
  whisper: "Pass a note, once a game: {order}"
  suicide: "Die, showing your role and marks: {order}"
  ability: "Show your role and {what}: {order}"
  no_ability: Your ability cannot be used now.
  starter: "Write one of: {orders}"
  declare_yes: "To claim that you saw it: {order}"
  declare_no: "To claim that you did not: {order}"
  declare_truth: "To have the true answer filled in: {order}"
  declare_lie: "To have the false answer filled in: {order}"
button: {say: say something}
tip:
  wait: There is nothing for you to do now. You will get a mail when there is.
  talk: To talk to the table at any time, write "say" and your text. Nothing else is published unless you confirm it.
  queue: To play ahead, write "queue" before an order, as in "queue declare truth".
  standing: To declare by itself after every check, write "queue declare truth" or "queue declare lie".
  lobby: You have a seat, and will get your role when the game starts. To give it up, reply "leave confirm".
  dead: You are dead, and can neither act nor talk. You can still win, and you still get the public news.
  over: Thank you for playing.
  rematch: For another game with the same people, reply "host rematch".
  observer: You are watching, and get the public news only. For the waiting list, reply "join", the game and your name.
  reserve: You are on the waiting list, and will be asked when a seat is free.
  host: You host this game. Reply "help" for the host's orders.
situation:
  turn: Waiting for {names} to act.
  declare: Waiting for {names} to declare.
  starter: Waiting for {names} to pick the next starter.
  until: " Deadline: {until}"
  lobby: "Seats still to fill: {count}."
  paused: The game is paused, and no clock runs.
  recess: Discussion until {until}.
  over: This game has ended.
  aborted: This game was called off.
pace:
  turn: You have {turn} for a turn, and {half} to declare or to pick a starter.
  quiet: The clock stops every day {span} ({zone}).
  days_off: The clock stops on {days}.
  recess: Each round is followed by {length} for discussion.
  open_whispers: In this game, whispers are published at the end.

mine:
  you: you
  role: "Role: {role} ({faction})"
  ability: "Ability: {ability}"
  ability_spent: "Ability: {ability}, used up"
  goal: You win if {goal}.
  sacrifice: "You have seen the sacrifice: it is {mark}, now {held}."
  blanks: "Blanks you have seen: {marks}"
  with: with {name}
  with_you: with you
  nothing_seen: You have seen no mark yet, not even your own.
  queue: "Queued: {orders}"
seat:
  numbered: "{number} {name}"
  bot: "{number} {name} (bot)"
  line: "{number} {name}: {marks}"
speaker:
  player: "{name}: "
  pushed: "{name} (on the board as {user}): "
  spectator: "{user} (watching on the board): "
  host: "The host: "
  whisper: "{seat} whispers to {target}: "

stats:
  title: Your record
  totals: "Games finished: {games}. Won: {won}. Deadlines missed: {missed}."
  role: "As the {role}: won {won} of {games}"
demo:
  names: Ann Bob Cleo Dev Edie Finn Gus Hana Ivo
  remarks: say I am harmless, honestly|say Somebody here is lying|say Would the Priest like to own up?|say For the record, I know nothing|say No need to rush, there is time|say I do not like how quiet it is
