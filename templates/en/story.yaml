# The cards, and what happens in a game.
round: Round {round}
winners: "Won by {names}."
no_winners: Nobody wins.
faction: {law: law, cult: cult, civilian: civilian}
face: {sacrifice: "{mark} the sacrifice", blank: "{mark} blank"}
ability:
  kill: kill a player
  check_faction: privately learn a player's faction
  peek_marks: see all of a player's marks
  swap_marks: swap all your marks with a player's
  predict: publicly predict how the ritual ends
uses:
  line: "{what} ({limits})"
  any: any number of times
  once: once a game
  some: "{count} times a game"
  from: from round {round}
fact:
  ritual_succeeded: the ritual succeeds
  ritual_failed: the ritual fails
  survived: you survive
  held_sacrifice: you hold the sacrifice
  sacrifice_died: the sacrifice dies
  priest_died: the {priest} dies
  killed_cultist: you kill a cultist
  killed_non_cultist: you kill someone outside the cult
  prediction_right: you predict, and are right
  most_marks: you survive with more marks than any other survivor
not:
  ritual_succeeded: the ritual does not succeed
  ritual_failed: the ritual does not fail
  survived: you die
  held_sacrifice: you do not hold the sacrifice
  sacrifice_died: the sacrifice does not die
  priest_died: the {priest} does not die
  killed_cultist: you kill no cultist
  killed_non_cultist: you kill nobody outside the cult
  prediction_right: you make no right prediction
  most_marks: you are not the survivor with the most marks

status:
  won: won
  dead: dead
  predicted_succeeded: predicts success
  predicted_failed: predicts failure
  whispered: whispered
  bot: bot
  vacant: vacant
  bots_name: Robo
middle:
  time: "Time symbols: {total}. At {last}, the round is the last."
  civilians: "Civilians turned up, so not in play: {names}"
event:
  opened: The lobby is open, with {seats} seats.
  joined: "{name} joins."
  left: "{name} leaves."
  renamed: "{name} is now called {to}."
  seated: "The game begins. In seat order: {names}."
  fixed: The deal of this game was fixed by the host, not shuffled.
  began:
    small: Each player has a role and {each} marks face down. Just one mark on the table is the sacrifice. The {officer} and the {priest} are among you.
    large: Each player has a role and {each} marks face down. Just one mark on the table is the sacrifice. {night}
  woke:
    others: "Awake with you in the night: {others}."
    alone: Nobody else woke in the night.
  round_began: "{seat} turns a time card. Symbols: {count}, making {total}."
  last_round: This is the last round!
  took: "{seat} takes {mark} from {target}."
  gave: "{seat} gives {mark} to {target}."
  saw: "{seat} saw: {faces}"
  checked: "{seat} and {target} check each other's marks."
  answered:
    "yes": Your declaration is that you saw the sacrifice.
    "no": Your declaration is that you saw no sacrifice.
  declared:
    "yes": "{seat} declares: {target} has the sacrifice!"
    "no": "{seat} declares: {target} has no sacrifice."
    silent: "{seat} makes no statement."
  used:
    kill: "{seat} is the {role}, and strikes at {target}!"
    check_faction: "{seat} is the {role}, and learns the faction of {target}."
    peek_marks: "{seat} is the {role}, and looks at all the marks of {target}."
    swap_marks: "{seat} is the {role}, and swaps all marks with {target}."
    predict_succeeded: "{seat} is the {role}, and predicts that the ritual will succeed."
    predict_failed: "{seat} is the {role}, and predicts that the ritual will fail."
  learnt: "The faction of {target} is: {faction}."
  swapped: "{seat} now holds {got}, and {target} holds {gave}."
  died:
    killed: "{seat} is dead: the {role}, holding {faces}."
    suicide: "{seat} commits suicide: the {role}, holding {faces}."
  whispered: "{seat} whispers to {target}."
  skipped: Time ran out, and {seat} is skipped.
  by_the_host:
    skipped: "{seat} is skipped."
    starter_picked: "{seat} is skipped, so {target} starts the next round."
  round_ended:
    turned: "Round {number} ends. An unused civilian is turned up: the {civilian}."
    empty: Round {number} ends.
  starter_picked:
    chosen: "{seat} picks {target} to start the next round."
    timed_out: Time ran out for {seat}, so {target} starts the next round.
    nobody: Nobody can choose, so {target} starts the next round.
  ended:
    sacrificed: The {priest} has killed the sacrifice. The ritual succeeds! {winners}
    priest_died: The {priest} is dead. The ritual fails! {winners}
    sacrifice_died: The sacrifice has died, and not by the {priest}'s hand. The ritual fails! {winners}
    no_kill: The {priest} can kill no more. The ritual fails! {winners}
    alone: Only one player is left alive. The ritual fails! {winners}
    time: The last round is over. The ritual fails! {winners}
  announced: The host makes an announcement.
  extended:
    player: "{seat} extends the deadline by {length}."
    host: The host extends the deadline by {length}.
  paused:
    host: The host pauses the game.
    rewound: The game is paused, because the moderator's record is behind what you have seen. The host has been told.
  came_back:
    early: "{seat} is back early."
    due: "The absence of {seat} is over."
  resumed: The host resumes the game, with a fresh clock.
  recess_began: Play stops for discussion until {until}.
  recess_ended: Play goes on.
  adjourned: Only bots are left, so play stops until {until}, or until someone comes back.
  vacated:
    unsubscribed: "{seat} has stopped their mail, and the seat is free."
    silent: Time ran out with no word from {seat}, whose seat is now free.
    resigned: "{seat} leaves, and the seat is free."
    unreachable: Mail does not reach {seat}, whose seat is now free.
    host: The host asks for a substitute for {seat}.
  replaced:
    back: "{seat} is back, and plays the seat again."
    person: "{by} takes over the seat of {seat}."
    bot: A bot now plays for {seat}.
  hid:
    table: "The host removes remark #{number}."
    dead: "The host removes remark #G{number}."
    blind: "The host removes remark #G{number} of the graveyard, unread, if there is one."
  sanctioned:
    mute: The host mutes {name}, who still plays.
    unmute: The host lets {name} talk again.
    ban: '{name} is banned from further games here.'
    unban: The ban on {name} is lifted.
  host_did:
    start: The host starts the game.
    skip: The host skips the open decision.
    resend: The host resends the mail of {seat}.
    resend_all: The host resends everyone's mail.
    link: The host links a PTT id to {seat}.
    peek: The host has looked at the secrets of {seat}.
    spoilers: The host has looked at everyone's secrets.
  undone: The host undoes play back to the last decision made by a person, and queues are cleared. Cards that were seen cannot be unseen.
  aborted:
    host: The host aborts the game.
    idle: The lobby closes after 14 idle days.
  whispers_opened: As was said at the start, the whispers are now public.
  rematch: "The rematch has begun: {game}."
  wants_another:
    first: '{name} wants another game. To be dealt in, reply "again" by {until}; otherwise, "not again".'
    too: "{name} wants another game too."
  room_opened: What was said in the graveyard
  went_away: '{seat} is away until {until}, and the table waits.'
  pace_set: The host changes the pace. {pace}
  cancelled: 'Cancelled: {what}'
  removed: (The host has removed this remark.)
  hid_whisper: "The host removes the text of whisper #W{number}, unread."
  hid_name: "The host removes someone's name. They are now called {to}."
  start_waits: "The start waits for someone who has still to confirm, until {until} at the latest."

answer:
  sacrifice: The sacrifice was {mark}, last held by {name}.
  true_yes: "True: {seat} did see the sacrifice in {target}'s {marks}."
  true_no: "True: {seat} saw no sacrifice in {target}'s {marks}."
  lie_yes: A lie! {seat} saw the sacrifice in {target}'s {marks}, and denied it.
  lie_no: A lie! {seat} saw no sacrifice in {target}'s {marks}, and claimed to.
  silent_yes: "Unsaid: {seat} saw the sacrifice in {target}'s {marks}."
  silent_no: "Unsaid: {seat} saw no sacrifice in {target}'s {marks}."
  in_round: "Round {round}. {said}"
voice:
  round_1: The door will not open, and the light is going.
  round_2: Somewhere upstairs, a floorboard gives.
  round_3: Under the peeling wallpaper are the same signs as three years ago.
  round_4: Nobody stands with their back to the others any more.
  round_5: The last candle is burning low.
  death_1: For a moment, the whole house holds its breath.
  death_2: Something falls in the dark, and does not get up.
  death_3: There is one shadow fewer on the wall.
  succeeded: The signs on the walls glow and go out. The door swings open by itself.
  failed: Grey morning comes through the broken windows, and the door is only a door.
ending:
  who: Who was who
  lies: The lies
  no_lies: Every declaration was true.
  won: "{name}, the {role}, won because {why}."
  lost: "{name}, the {role}, lost because {why}."
  waits: '{name}, the {role}, waits for the host''s ruling.'
  by_ruling: "the host ruled so"
  you_saw: You first saw the sacrifice in round {round}.
  you_never_saw: You never set eyes on the sacrifice.
  you_held: At the end it was in your own hand.
  you_lied: 'Lies among your declarations: {lies} of {count}.'
  honest: You told the table nothing but the truth.
  yours: Your part
  denied: "Round {round}: {seat} saw it in {target}'s {marks}, and denied it."
  made_up: "Round {round}: {seat} only claimed to see it in {target}'s {marks}."
moment:
  knew: 'It was decided in round {round}: {name} had seen the sacrifice, and struck at {victim}.'
  gamble: 'It was decided in round {round}: {name} had never seen the sacrifice, but struck at {victim}, and was right.'
  kill: It was decided in round {round}, when {name} killed {victim}.
  suicide: It was decided in round {round}, when {name} chose to die.
  escaped: 'It was decided by the clock: {name}, the {priest}, had seen the sacrifice, but did not kill its holder in time.'
  never_found: 'It was decided by the clock: {name}, the {priest}, never saw the sacrifice.'
was:
  ritual_succeeded: the ritual succeeded
  ritual_failed: the ritual failed
  survived: they survived
  held_sacrifice: they held the sacrifice
  sacrifice_died: the sacrifice died
  priest_died: the {priest} died
  killed_cultist: they killed a cultist
  killed_non_cultist: they killed someone outside the cult
  prediction_right: their prediction came true
  most_marks: they survived with the most marks
  face_up: their card was face up
was_not:
  ritual_succeeded: the ritual failed
  ritual_failed: the ritual succeeded
  survived: they died
  held_sacrifice: they did not hold the sacrifice
  sacrifice_died: the sacrifice lived
  priest_died: the {priest} lived
  killed_cultist: they killed no cultist
  killed_non_cultist: they killed nobody outside the cult
  prediction_right: they made no right prediction
  most_marks: they were not the survivor with the most marks
  face_up: their card stayed face down
