"""Messages, IMAP, SMTP and Maildir. Knows no game."""
