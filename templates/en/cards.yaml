# Orders and events that only some cards or house rules bring about.
refused:
  no_ability: Your card has no ability.
  no_middle_card: No face-down civilian is left that you have not seen.
  no_time_card: This is the last round, so there is no next time card.
  already_protected: "{seat} is protected already."
  start_another: In this game you have to pick someone else to start.
  nothing_to_rule: The card of {seat} says itself whether it won, so there is nothing to rule on.
  rule_too_early: A ruling has to wait until the game has been played to its end.
  how_to_rule: Write "host rule Name won" or "host rule Name lost".
