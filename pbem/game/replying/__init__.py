"""What a member's reply does to a game."""
