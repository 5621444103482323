"""The card game: cards, deal, moves, events, the state and a seat's view of it."""
