# What bots say. Each line has wordings numbered from 1. Games store a line and a number, so neither may change.
event:
  bots_talk: The host lets the bots talk.
  bots_keep_quiet: The host tells the bots to keep quiet.
refused:
  how_to_pace_bot_talk: Write "host set bot talk off", or "host set bot talk on".
bot:
  proved_false:
    1: "{name} declared the sacrifice to be in {marks} in round {round}. That has been turned up, and it was not."
    2: "{marks} held no sacrifice, so {name}'s declaration in round {round} was a lie."
  own_up:
    1: "Yes, I lied about {marks} in round {round}. You have all seen that."
  own_story:
    1: "{name}'s declaration on {marks} in round {round} contradicts their own in round {other_round}."
    2: "{name} declared on {marks} in round {round}, and on another check in round {other_round}. Both cannot be true."
  not_my_story:
    1: "{name}'s declaration on {marks} in round {round} contradicts mine in round {other_round}."
    2: "If my declaration in round {other_round} is true, {name} lied about {marks} in round {round}."
  two_stories:
    1: "{name}'s declaration on {marks} in round {round} contradicts {other}'s in round {other_round}. One of them lied."
  shown_role:
    1: "{name} is the {role}: that card is face up."
  in_the_middle:
    1: "The {role} is face up in the middle, so nobody here is the {role}."
  ruled_out:
    1: "With this game's set-up and the cards that are face up, {name} cannot be the {role}."
  shown_blank:
    1: "We have all seen {marks} turned up. The sacrifice is not there."
  not_shown:
    1: "The card of the {role} has not been turned up, so the table cannot tell."
  face_down:
    1: "{name}'s card is face down, so the table cannot tell."
  not_contradicted:
    1: "Nothing on the table contradicts {name}'s declarations so far."
  has_not_declared:
    1: "{name} has declared nothing yet, so there is nothing to check."
  nothing_on_anyone:
    1: "I have nothing to hold against anyone yet."
  nothing_declared:
    1: "I have declared nothing yet."
  stand_by_yes:
    1: "I stand by my declaration in round {round}: the sacrifice was in {marks}."
  stand_by_no:
    1: "I stand by my declaration in round {round}: no sacrifice in {marks}."
  saw_sacrifice:
    1: "My ability showed me the sacrifice. It is {marks}."
  saw_blanks:
    1: "My ability showed me {marks}: no sacrifice."
  not_telling:
    1: "My card stays face down for now."
  not_the_priest:
    1: "My card stays face down, but I am not the {role}."
    2: "I am not the {role}, and that is all I will say of my card."
  no_reason:
    1: "I give no reasons. Ask me what the record shows instead."
  noted:
    1: "Noted. I will weigh that on my turn."
    2: "I heard that, and will weigh it."
  only_simple:
    1: "I follow only simple questions: my role, what I saw, whether someone is lying, and whom I suspect."
  face_up:
    1: "My card is on the table: I'm the {role}."
    2: I'm the {role}, as you can see. Nothing to hide.
  enough:
    1: That's all I have to say until someone moves.
    2: Enough questions. Let's play.
  faction:
    1: "For the record, {name}'s faction: {faction}."
    2: "I've looked into {name}, and the answer is: {faction}."
  role:
    1: "I've seen {name}'s card: the {role}."
    2: Between ourselves, {name} is the {role}.
  tip:
    1: "Just between us: the sacrifice is {marks}."
    2: "{marks} is the sacrifice. Keep it to yourself."
    3: "Trust me on this: the sacrifice is {marks}."
  impostor:
    1: "{name} claimed to be the {role}, and the table rules that out."
