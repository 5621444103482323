"""One reader's mail, from its subject to its two parts."""
