"""Talk: who may speak and who hears it, bots' remarks, and pushes from a board."""
