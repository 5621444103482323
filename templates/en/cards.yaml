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
ability:
  none: none
  peek_role: privately see a player's role
  peek_mark: see one mark of another player's
  peek_middle: privately see a face-down civilian in the middle
  peek_time: privately see the next time card
  protect: protect a player from the next kill
  choose: choose a player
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
no_fate:
  died: "{who} does not die"
  killed_by_me: "{who} is not killed by you"
  held_sacrifice: "{who} does not end up with the sacrifice"
  face_up: "{who} is not turned face up in play"
  won: "{who} does not win"
past:  # the same, as the ending tells it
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
  no_fate:
    died: "{who} did not die"
    killed_by_me: "{who} did not die by their hand"
    held_sacrifice: "{who} did not end up with the sacrifice"
    face_up: "{who} was not turned face up"
    won: "{who} did not win"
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
  saw_role: "The role of {target} is: {role}."
  saw_middle: The {role} lies face down in the middle, so is not in play.
  saw_time: "Symbols on the time card of round {round}: {symbols}."
  survived:
    protected: "{seat} was protected, and survives. That protection is now spent."
    by_card: "{seat} is the {role}, and survives this once."
  ruled:
    won: The host rules that {seat} has won. {winners}
    lost: The host rules that {seat} has not won. {winners}
