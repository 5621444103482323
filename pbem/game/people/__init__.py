"""Coming to a game, and what each member chooses for themselves."""
