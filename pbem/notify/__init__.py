"""Who is owed which message, and when, within the budget."""
