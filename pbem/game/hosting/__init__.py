"""The host's orders."""
