"""A scene in sentences and sections, for mail, posts and the terminal alike."""
