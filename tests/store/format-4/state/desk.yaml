format: 4
mailbox: {secret: da9fe24561b0b4a368a1d98b4bcf8894, source: maildir}
budget:
  spent: []
health:
  conditions:
    inbox: {}
    outbox: {}
  channels:
    friends: {state: failing, message: JSON refused the message (HTTP 503), since: '2027-01-04T04:00:00Z',
      tried: '2027-01-04T04:00:00Z', recovered: '2027-01-04T04:00:00Z', failures: 2}
  doubts: {mailed: 1}
mailbox.meters:
- ["talk attic",{"since":"2027-01-04T04:00:00Z","count":3}]
mailbox.seen:
- "1798698620.N781855376P17931Q6.pbem"
- "1798698621.N044306837P17931Q17.pbem"
- "1798698621.N230578914P17931Q23.pbem"
- "1798698621.N292502409P17931Q27.pbem"
items: 5
