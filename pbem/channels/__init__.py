"""The ways that messages come in and go out."""
