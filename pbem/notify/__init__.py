"""Keys, bookmarks, digests, the budget and rate limits: who is owed which mail, and when."""
