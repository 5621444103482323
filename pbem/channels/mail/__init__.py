"""Mail: its servers, its messages, and who is at which address. Knows no game."""
