# The words of orders, from which the parser, the help and the buttons come. The first of each
# list is the one that we print. Players rely on them, so add words and never remove one.

# The actions of the game.
moves:
  take: [take]
  give: [give]
  transfer: [transfer]
  check: [check]
  declare: [declare]
  use: [use, use ability, ability]
  suicide: [suicide]
  starter: [starter]
  kill: [kill]
  check_faction: [investigate]
  peek_marks: [peek]
  swap_marks: [swap]
  predict: [predict]
  protect: [protect]

# What follows the verb for peeking, if it is not at a player's marks.
peeks:
  peek_role: [role]
  peek_middle: [middle card, middle, the middle]
  peek_time: [time card, time, next time card, the next time card]

# What follows the verb for declaring.
answers:
  "yes": [yes]
  "no": [no]
  truth: [truth, the truth]
  lie: [lie]

# The answers above that could as well be a yes or a no to a menu.
bare_answers:
  "yes": [yes]
  "no": [no]

# What follows the verb for predicting.
rituals:
  succeeded: [success, succeed, succeeds, succeeded]
  failed: [failure, fail, fails, failed]

# Verbs that are not actions.
others:
  say: [say]
  whisper: [whisper]
  note: [note]
  queue: [queue]
  set: [set]
  host: [host]
  leave: [leave, resign]
  away: [away]
  join: [join]
  watch: [watch]
  new: [new]
  to_host: [to host, to the host]

# Requests for a page.
pages:
  status: [status]
  transcript: [transcript]
  rules: [rules]
  help: [help]
  stats: [stats]
  games: [games, my games]

# Orders that take nothing after them.
plain:
  extend: [extend, extend deadline]
  leave: [leave confirm, confirm leave, resign confirm]
  unsubscribe: [unsubscribe]
  subscribe: [subscribe]
  confirm: [confirm, accept, confirmed, I confirm]
  decline: [cancel]
  take_over: [take over, take back, I am back, I'm back]
  again: [again, play again]
  not_again: [not again]

# Other ways to cancel an order of `others`.
cancels:
  queue: [cancel queue]
  away: [cancel away]

# What a player can set.
preferences:
  language: [language, lang]
  timezone: [timezone, time zone, zone]
  mail: [mail]
  address: [address, email]
  name: [name]
  ptt: [ptt]
  post: [post]
  talk: [talk, chat]
  ask: [ask]

# What follows the word for the host.
host:
  start: [start]
  pause: [pause]
  resume: [resume]
  extend: [extend]
  skip: [skip]
  replace: [replace]
  resend: [resend]
  announce: [announce]
  undo: [undo]
  abort: [abort]
  rematch: [rematch]
  link: [link]
  handle: [handle]
  pushes: [pushes]
  set: [set]
  rule: [rule]
  tell: [tell]
  hide: [hide]
  mute: [mute]
  unmute: [unmute]
  ban: [ban]
  unban: [unban]
  post: [post]
  invite: [invite]
  remove: [remove, kick]
  show: [show]
  move: [move]
  reveal: [reveal, turn up]
  kill: [kill]
  protect: [protect]
  time: [time]
  done: [done]

# What the host's hand can show, by the ability that shows the same.
shown:
  peek_role: [role]
  check_faction: [faction]
  peek_marks: [hand, marks]
  peek_mark: [mark]

# The posts that a host can ask for.
posts:
  recruit: [recruit]
  rules: [rules]
  round: [round]
  reveal: [reveal]
  correction: [correction]
  game: [game, whole game]
  standings: [standings, stats]

# The host's ruling on a card.
verdicts:
  won: [won, wins, win]
  lost: [lost, loses, lose]

# A game's settings, by their stored names. `file` can only name a built-in set of cards.
settings:
  turn: [turn, turn length]
  recess: [recess]
  digest: [digest]
  quiet: [quiet hours, quiet-hours, quiet_hours, quiet]
  days_off: [days off, days-off, days_off]
  bot_talk: [bot talk, bot-talk, bot_talk, bots talk]
  mail: [mail]
  bots: [bots]
  setup: [setup, set-up]
  language: [language]
  timezone: [timezone, time zone]
  keep_order: [keep order, keep-order]
  open_whispers: [open whispers, open-whispers]
  checker_declares: [checker declares, checker-declares]
  night_roles: [night roles, night-roles]
  no_self_start: [no self start, no-self-start]
  board: [board]
  channel: [channel]
  seats: [seats]
  start: [start, start time, start at]
  file: [cards, deal, players]

# Words that complete an order.
values:
  all: [all, everyone]
  add: [add]
  remove: [remove]
  needed: [needed]
  "on": [on, yes]
  "off": [off, no]
  bots: [bots, with bots]
  cancel: [cancel, cancel all]
  confirm: [confirm]
  now: [now, at once, instant, sooner]
  later: [later, daily]
  default: [default]
  always: [always]
  digest: [digest]
  clear: [clear]
  end: [end]
  short: [short]
  long: [long]

# Words that are taken for a slip, and asked about.
look_alikes:
  whisper: [wisper, whipser, pm, dm]

# A line of nothing but these may stand beside an order that is done at once.
courtesies:
  greeting: [hi, hello, hey, hiya, dear, greetings, good morning, good afternoon, good evening, good day,
    morning, evening, sorry, for the delay, for the wait, for the late reply, "here's", here is, my move,
    my turn, my order, my orders, my move is, my order is]
  farewell: [thanks, thank, thx, ty, tks, cheers, best, regards, wishes, sincerely, yours, take care,
    take it easy, bye, good luck, good night, have fun, all the best, talk soon, see you, see ya, br,
    have a nice day, have a good day, have a great day, have a good one, have a nice weekend,
    have a good weekend, have a great weekend, have a good evening, have a nice evening]
  padding: [xd, xdd, xddd, there, all, everyone, gm, host, moderator, you, many, kind, warm, again,
    so much, a lot, please, ok, okay]

# Names that pbem gives out. They have no digit, which would pass for a seat number.
names:
  bots: [RoboAsh, RoboElm, RoboFir, RoboIvy, RoboOak, RoboYew, RoboPine, RoboTeak, RoboBirch,
    RoboCedar, RoboHazel, RoboRowan, RoboLarch, RoboMaple, RoboAlder, RoboBeech, RoboOlive,
    RoboPalm, RoboHolly, RoboAspen]
  stand_ins: [AnonAsh, AnonElm, AnonFir, AnonIvy, AnonOak, AnonYew, AnonPine, AnonTeak, AnonBirch,
    AnonCedar, AnonHazel, AnonRowan]

# The forms in which a post can be had.
forms:
  ptt-paste: [ptt]
  markdown: [markdown, md]
  bbcode: [bbcode, bb code]
