address: gm@example.test
admin: admin@example.test
inbox:
  maildir: in
language: en
outbox:
  maildir: out
