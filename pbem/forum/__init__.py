"""Layout and escaping for forums, and PTT pushes read back in. Knows no game."""
