"""Views to words."""
