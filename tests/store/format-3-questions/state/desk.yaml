format: 3
mailbox:
  secret: b7ea978f5379187e3979298977ad0d93
  source: maildir
  banned: [d813d211447b035697dd]
budget:
  spent: []
health:
  conditions:
    inbox: {}
    outbox: {}
  doubts: {mailed: 1}
mailbox.seen:
- "1798698619.N196699696P17929Q4.pbem"
- "1798698619.N369235237P17929Q6.pbem"
- "1798698619.N397988557P17929Q8.pbem"
items: 3
