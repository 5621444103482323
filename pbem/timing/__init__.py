"""Moments, counts and retries, as stored files hold them."""
