address: gm@example.test
admin: admin@example.test
format: 1
games:
  turn: 24h
hosts:
- host@example.test
inbox:
  maildir: in
language: en
mails_per_day: 5000
outbox:
  maildir: out
