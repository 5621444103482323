# What a card says, and all that only some cards or house rules bring about.
refused:
  no_ability: Your card has no ability.
  no_middle_card: No face-down civilian is left that you have not seen.
  no_time_card: This is the last round, so there is no next time card.
  already_protected: "{seat} is protected already."
  start_another: In this game you have to pick someone else to start.
  nothing_to_rule: The card of {seat} says itself whether it won, so there is nothing to rule on.
  rule_too_early: A ruling has to wait until the game has been played to its end.
  how_to_rule: Write "host rule Name won" or "host rule Name lost".
  no_hand: "That is an order of the host's hand, which you have only while a card waits for you."
  shows_only_to: "Something can be shown only to {seat}, whose card this is, or to all."
  has_it_already: "{seat} has {mark} already."
  too_little_time: "There are only {total} time symbols to remove."
  how_to_hand: "Write it like \"host show Ann role Bob\" (or faction, hand, or mark and a letter; \"all\" for Ann), \"host move E Bob\", \"host reveal Bob\", \"host kill Bob\", \"host protect Bob\", \"host time +1\" or \"host done\"."
you_wait: Whether you won waits for the host's ruling.
no_winners_yet: Nobody has won so far.
status: {protected: protected, undecided: undecided}
todo:
  declare_checker: Tell the table whether {name} has the sacrifice. You may lie.
  starter_others: You acted last, so you choose another player to start the next round.
  rule: Did {name} win? As the host, reply {won} or {lost}.
option:
  check_checker: '{order}: see each other''s marks, then you declare.'
situation:
  declare_alone: Waiting for {names} to declare.
  hand: "Waiting for the host to carry out the card of {names}."
ability:
  none: none
  peek_role: privately see a player's role
  peek_mark: see one mark of another player's
  peek_middle: privately see a face-down civilian in the middle
  peek_time: privately see the next time card
  protect: protect a player from the next kill
  choose: choose a player
  by_hand: "have the host do what the card says"
  only_text: "none to use on your turn; see the card's text"
card:
  line: "As {name} ({faction}) you can {ability}."
  line_no_ability: "As {name} ({faction}) you have no ability."
  ruled: the host rules, after the end, that you did what the card says
  wakes: You wake in the night.
  shows_as: 'Whoever investigates you is told: {faction}.'
  survives_kill: The first kill that would be your death only turns your role face up.
  text: 'The card says: {text}'
  the_cult: the cult
  pair: "{first} and {last}"
  night: Night falls, and {who} see each other.
  no_night: Nobody wakes in the night.
  someone: Name
  member: "{faction} player"
  other: other {faction} player
  awaits_ruling: 'The host is to rule whether {seat} won. The card of the {role} says: {text}'
  awaits_another: Whether {seat}, the {role}, won hangs on the host's ruling too.
  one_way: "You win if {way}."
  ways: "You win in any one of these ways:"
  way: "({number}) {way}"
  on_death: "If you die, the host does what the card says."
who:
  role: the {name}
  next: the player in the seat after yours
  previous: the player in the seat before yours
  chosen: the player on whom you last used your ability
  neighbour: neighbour of yours
  any: at least one {name}
  every: every {name}
  "no": no {name}
  not_every: not every {name}
fate:
  died: "{who} dies"
  killed_by_me: "{who} is killed by you"
  held_sacrifice: "{who} ends up with the sacrifice"
  face_up: "{who} is turned face up in play"
  won: "{who} wins"
  survived: "{who} survives"
  lost: "{who} loses"
no_fate:
  died: "{who} does not die"
  killed_by_me: "{who} is not killed by you"
  held_sacrifice: "{who} does not end up with the sacrifice"
  face_up: "{who} is not turned face up in play"
  won: "{who} does not win"
  survived: "{who} does not survive"
  lost: "{who} does not lose"
past:  # the same, as the ending tells it
  nobody: {role: "nobody was the {name}", chosen: they chose nobody}
  who:
    next: the player in the next seat
    previous: the player in the seat before
    chosen: the player whom they chose last
    neighbour: neighbour
  fate:
    died: "{who} died"
    killed_by_me: "{who} died by their hand"
    held_sacrifice: "{who} ended up with the sacrifice"
    face_up: "{who} was turned face up"
    won: "{who} won"
    survived: "{who} survived"
    lost: "{who} lost"
  no_fate:
    died: "{who} did not die"
    killed_by_me: "{who} did not die by their hand"
    held_sacrifice: "{who} did not end up with the sacrifice"
    face_up: "{who} was not turned face up"
    won: "{who} did not win"
    survived: "{who} did not survive"
    lost: "{who} did not lose"
fact: {face_up: your role is turned face up in play}
not: {face_up: your role is not turned face up in play}
event:
  used:
    peek_role: "{seat} is the {role}, and looks at the role of {target}."
    peek_mark: "{seat} is the {role}, and looks at {mark}, held by {target}."
    peek_middle: "{seat} is the {role}, and looks at a face-down civilian in the middle."
    peek_time: "{seat} is the {role}, and looks at the next time card."
    protect: "{seat} is the {role}, and protects {target} from the next kill."
    choose: "{seat} is the {role}, and chooses {target}."
    by_hand: "{seat} is the {role}, and uses the card."
  saw_role: "The role of {target} is: {role}."
  saw_middle: The {role} lies face down in the middle, so is not in play.
  saw_time: "Symbols on the time card of round {round}: {symbols}."
  survived:
    protected: "{seat} was protected, and survives. That protection is now spent."
    by_card: "{seat} is the {role}, and survives this once."
  ruled:
    won: The host rules that {seat} has won. {winners}
    lost: The host rules that {seat} has not won. {winners}
  hand_called:
    used: "The card of {seat} says: {text}"
    dying: "At the death of {seat}, the card says: {text}"
  hand_used:
    peek_role: "The host shows {seat} the role of {target}."
    check_faction: "The host shows {seat} the faction of {target}."
    peek_marks: "The host shows {seat} all the marks of {target}."
    peek_mark: "The host shows {seat} the mark {mark}, held by {target}."
    peek_role_to_all: "For {seat}, the host shows everyone the role of {target}."
    check_faction_to_all: "For {seat}, the host shows everyone the faction of {target}."
    peek_marks_to_all: "For {seat}, the host shows everyone the marks of {target}."
    peek_mark_to_all: "For {seat}, the host shows everyone {mark}, held by {target}."
    kill: "In the name of {seat}, the host strikes at {target}!"
    protect: "In the name of {seat}, the host protects {target} from the next kill."
    move: "For {seat}, the host moves {mark} to {target}."
    turn_up: "For {seat}, the host turns the role of {target} face up."
  hand_done:
    done: "The host is done with the card of {seat}."
    timed_out: "Play goes on without more from the host for the card of {seat}."
  turned_up: "{seat} is the {role}."
  faction_shown: "The faction of {target} is: {faction}."
  marks_shown: "Everyone sees: {faces}"
  time_changed: "For {seat}, the host changes the time symbols by {by:+}, making {total}."
hand:
  card: "{name}, the {role}, needs your hand. The card says: {text}"
  show: "To show something to {name}, or to all: {orders}. You never see what only they are shown."
  move: "To move a mark, or turn a role face up: {orders}"
  strike: "In the name of {name}: {orders}"
  time: "To add or remove a time symbol: {orders}"
  done: "Write one act on each line, and last {orders}. Each is public, and \"host undo\" takes it back."
  your_words: "and your words for the host"
notice:
  words_for_the_hand: "{speaker} wrote this with the ability. Only you see it."
headline:
  hand: "A card needs your hand"
pace:
  hand: "Some of these cards are carried out by the host. While one waits, the host can show, move or turn up cards, kill, protect, or change the time, always in public and without seeing any secret."
proof:
  set: "{count} roles. The time cards show: {time}."
  needs_a_host: "Some cards are played by hand, so a game needs a host, who may play too."
  needs_no_host: "No card is played by hand."
  stand_in: "Mail will call these stand-ins. If they are the real cards, take out the line stand_in."
  by_pbem: "pbem enforces: {parts}"
  by_host: "Left to the host: {parts}"
  only_shown: "The text is only shown. If it asks for more than the above, write by_hand as the ability."
  part:
    ability: "the ability"
    limits: "when and how often it is used"
    goal: "the goal"
    night: "waking in the night"
    disguise: "the false faction"
    survival: "surviving a kill"
    death: "what happens at its death"
