"""Files that a host types: the config, cards, deals and player lists."""
