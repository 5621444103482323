"""The files of a home: games, state, locks and the cache."""
