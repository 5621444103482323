"""What a host does at a terminal: set-up, hosting, upkeep, reports, the demo and trials."""
