# The sentences of a mail. {name} is filled in. Both languages have the same files and keys.
sender: The Ritual
untitled: The Ritual  # the game's name, unless its cards give one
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
legend: 'Solid: unknown to you. Dashed: blank. ★: the sacrifice.'
join: {list: ", ", clauses: ", ", and: ", and ", sentences: " ", pair: " and "}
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
  brief: '{day} {month} {clock}'
  second: "{count} second"
  seconds: "{count} seconds"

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
  refused: Not done yet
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
  noted: Received
  minded: Your seat is being kept for you
  welcome_back: Welcome back
  afterwards: After the game
  your_games: Your games
  note_for_admin: A note from a player
  message: A private word
  stalled: The game has stood still
  unheard: A player may not be getting mail
  post_refused: PTT refused an article
  moved: "Your address has changed"
section:
  news: What just happened
  secrets: Your secrets (for your eyes only)
  table: The table
  lobby: Signed up
  transcript: Public transcript (ready for PTT)
  paste: Posting on PTT
  your_card: Your role
  board: On the PTT board {board}
  posts: "Posts"
footer:
  private: The rest is for you alone, so do not forward it.
  pages: At any time, reply "status", "transcript", "rules", "help" or "stats".
  stop: To stop all mail, reply "unsubscribe".
  thread: For less of this, answer a private mail with "set talk 4h".
todo:
  take_over: Until another person takes your seat, you can have it back. Reply "take over" to any mail from {game}.
  refused: Your last mail has not been carried out, and nothing in it was published.
  deadline: "Deadline: {until}"
  turn: Choose one action.
  declare_both: Tell the table whether {name} has the sacrifice. You may lie. Your two answers are published together.
  starter_anyone: You acted last, so you choose who starts the next round; it may be you.
  confirm_play: Somebody asked to join {game} from this address. If it was you, reply "confirm". For another name, reply with just that name.
  confirm_watch: Somebody asked to watch {game} from this address. If it was you, reply "confirm".
  confirm_move: '{name} of {game} asked to get mail at this address. If that is you, reply "confirm".'
  not_you: If it was not you, ignore this mail.
  offer: The seat of {name} is free. To take it, reply "confirm"; the first to answer gets it. You then see its role and all it has seen.
  no_thanks: If you would rather not, do nothing, and a bot will play it.
  gone: To follow the game, reply "watch {game}". To go on the waiting list, reply "join {game}".
  more_refused: 'Earlier mails that were not carried out either: {count}.'
  still_turn: It is still your turn, until {until}.
  still_declare: You have still to declare, by {until}.
  still_starter: You have still to pick who starts, by {until}.
  seat_at_stake: 'Your seat is at stake: if nothing comes from you by then, a substitute or a bot plays it.'
  invited: The host of {game} invites you to play, as {name}. To take the seat, reply "confirm". For another name, reply with just that name.
  not_keen: If you would rather not, reply "no", or do nothing.
  unconfirmed: 'Invited, and not confirmed yet: {names}.'
  stalled: Nobody has moved for two turns' time. You can write "host skip", "host replace" and a name, or after a pause "host resume".
  lobby_stalled: Nobody has joined for two turns' time. You can write "host start bots", "host set seats 4" or "host abort confirm".
  vacated: A free seat goes to the waiting list, and then to a bot. To offer it to someone, write "host replace", the seat, and their name and address.
  tap: Tap below, or reply.
  name: Somebody asked to join {game} from this address. If it was you, reply with the name that you want at the table.
  held: "The seat is held for you until {until}."
  offer_name: "You would play as {name}. For another name, first reply \"set name\" and that."
  watch: "To follow the game, reply \"watch {game}\"."
  uninvited: "Nobody has been invited yet. Once you answer this mail, I ask: {names}."
  awaits_host: "Anyone can put your address on a mail, so please answer this one. If you did not open this game, ignore it."
  type: "Reply with one of the orders below."
  invited_late: "You were invited to {game}, which has begun. To wait for a seat that falls free, reply \"confirm\"."
option:
  check_both: '{order}: see each other''s marks, then both declare.'
  take: '{order}: draw one mark, and see it.'
  give: '{order}: hand one over, and they see it.'
  whisper: '{order}: pass a note, once a game.'
  suicide: '{order}: die, showing your role and marks.'
  ability: "Show your role and {what}: {order}"
  no_ability: Your ability cannot be used now.
  starter: Write it like {orders}.
  declare: Reply {yes} or {no}. With {truth} or {lie}, the answer is filled in for you.
  examples: Reply to this mail with an order such as {orders}.
  typed: 'Or type it: {orders}.'
button:
  say: talk
  starter: starts
tip:
  wait: There is nothing for you to do now. You will get a mail when there is.
  talk: To talk, answer any "table talk" mail. Here, write "say" and your text.
  queue: To play ahead, write "queue" before an order, as in "queue declare truth".
  standing: To declare by itself after every check, write "queue declare truth" or "queue declare lie".
  lobby: You have a seat, and will get your role when the game starts. To give it up, reply "leave confirm".
  dead: You are dead, but can still win. What you post now goes to the graveyard, which only the dead read until the game ends.
  over: 'Thank you for playing. For a week after the end, everyone can talk: answer any "table talk" mail.'
  rematch: If everyone has agreed already, "host rematch" deals at once.
  observer: You are watching, and get the public news only. For the waiting list, reply "join", the game and your name.
  reserve: You are on the waiting list, and will be asked when a seat is free.
  host: You host this game. Reply "help" for the host's orders.
  thanks: Thank you for your interest.
  declared: Your part is done. Both answers are published once the other is in.
  primer: New to the game? How to play is further down.
  host_plays: "To play too, reply \"join\" and your name. To ask someone, reply \"host invite\", their name and their address."
situation:
  turn: Waiting for {names} to act.
  declare: '{names} have checked each other. Their declarations are published together.'
  starter: Waiting for {names} to pick the next starter.
  until: " Deadline: {until}"
  lobby: "Seats still to fill: {count}."
  paused: The game is paused, and no clock runs.
  recess: Discussion until {until}.
  over: This game has ended.
  aborted: This game was called off.
  away: '{name} is away until {until}, and the table waits.'
  adjourned: Only bots are left, so the game waits until {until} for someone to come back.
  lobby_until: 'The game starts on {until}. Seats still to fill: {count}.'
  followed: "This game has ended, and the next has begun: {game}."
pace:
  turn: You have {length} for a turn, and {half} to declare or to pick a starter.
  quiet: The clock stops every day {span} ({zone}).
  days_off: The clock stops on {days}.
  recess: Each round is followed by {length} for discussion.
  open_whispers: In this game, whispers are published at the end.
  digest: Talk is gathered for {length} before it is mailed.
  no_digest: Talk is mailed at once.
  no_quiet: There are no quiet hours.
  no_days_off: There are no days off.
  no_recess: There is no pause between rounds.

mine:
  you: you
  role: "Role: {role} ({faction})"
  ability: "Ability: {ability}"
  ability_spent: "Ability: {ability}, used up"
  sacrifice: 'You saw the sacrifice: it is {mark}, now {held}.'
  blanks: "Blanks you have seen: {marks}"
  with: with {name}
  with_you: with you
  nothing_seen: You have seen no mark yet, not even your own.
  queue: "Queued: {orders}"
  saw: 'You saw: {faces}'
  saw_of: 'You saw what {name} holds: {faces}'
  possible: 'The sacrifice can only be one of: {marks}'
  roles_certain: 'Hidden at the table: {roles}.'
  roles_possible: 'Perhaps in play: {roles}.'
  can_be: '{names} can only be: {roles}'
seat:
  numbered: "{number} {name}"
  bot: "{number} {name} (bot)"
  line: "{number} {name}: {marks}"
  all: 'The table: '
speaker:
  player: "{name}: "
  pushed: "{name} (on the board as {user}): "
  spectator: "{user} (watching on the board): "
  host: "The host: "
  whisper: "{seat} whispers to {target}: "
  onlooker: 'Someone with no seat: '
  dead: '{name} (graveyard): '
  note: 'Your note: '

stats:
  title: Your record
  totals: "Games finished: {games}. Won: {won}. Deadlines missed: {missed}."
  role: "As the {role}: won {won} of {games}"
  reliability: 'Decisions answered in time: {share}. Games left: {left}.'
  standings: 'The Ritual: standings'
  columns: '#|Player|Games|Wins|Won|Answered|Left'
  legend: 'Answered: the share of decisions made in time. Leaving a game counts as a loss, and as one more miss.'
demo:
  names: Ann Bob Cleo Dev Edie Finn Gus Hana Ivo
  remarks: say I am harmless, honestly|say Somebody here is lying|say Would the Priest like to own up?|say For the record, I know nothing|say No need to rush, there is time|say I do not like how quiet it is
  transcript: 'The public transcript, as PTT shows it:'
  files: '{replies} replies in, {sent} mails out. The game and every mail are in {folder}'
  open: 'To watch it again, open this in a browser: {replay}'
column:
  take: take
  give: give
stamp:
  table: '#{number} ({time})'
  dead: '#G{number} ({time})'
notebook:
  title: Notebook
  columns: Rd|Who|About|Marks|Saw it|Now with
  'yes': 'yes'
  'no': 'no'
  silent: unsaid
  'true': 'true'
  'false': a lie
  line: 'Round {round}, {by} on {about}, holding {marks}. Saw the sacrifice: {said}. Now with {now}.'
  verdict: 'By the marks you have seen: {verdict}'
  legend: 'Last column: what the marks that you have seen prove.'
too_large: The mail server would not take this mail with its attachments, so they are left out. Your host can print them with pbem transcript.
shortened: This mail was too long to show whole, so its transcript, or its oldest talk too, is left out. All of it is in the attached {name}.
lobby:
  seats: There are {seats} seats, all for people.
  with_bots: There are {seats} seats, {bots} of them for bots, which give way to people.
  dealt: The game has begun, with bots in {bots} of its {seats} seats.
  starts: It starts on {when}.
  when_full: It starts when they are full.
games:
  line: '{game} ({place}): {now}'
  none: This address is in no game here.
  player: playing
  host: hosting
  playing_host: hosting and playing
  reserve: on the waiting list
  observer: watching
  applicant: not confirmed
