"""What an audience can work out from its own view."""
