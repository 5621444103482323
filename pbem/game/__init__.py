"""One hosted game: who holds the seats, the lobby, the clock, queues, talk and the host."""
