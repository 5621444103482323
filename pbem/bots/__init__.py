"""A seat's view to a move."""
