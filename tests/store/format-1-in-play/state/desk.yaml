format: 1
secret: 0a040d5c8bf85e4fc75ca59257f2c44a
source: maildir
slips:
- address: kim@example.test
  language: en
  note: {kind: stranger_help}
  cause: 5705b90eecb18b0d85d184ba
  written: '2027-01-04T04:00:00Z'
  answering: <11@player.example.test>
budget:
  spent: []
strangers:
  54af6616fc700749996c: {since: '2027-01-04T04:00:00Z', count: 2}
  c440f15eefdaeb884ce1: {since: '2027-01-04T04:00:00Z', count: 1}
  2289f3a69efc414748b5: {since: '2027-01-04T04:00:00Z', count: 1}
faults:
  outbox: {since: '2027-01-04T04:00:00Z', last: '2027-01-04T04:00:00Z', count: 1, message: 'cannot write
      to the Maildir /srv/pbem/pbem.yaml/x: Not a directory'}
opted_out:
- "54af6616fc700749996c"
handled:
- "fa694bbcc15dac76482b383a"
- "328348dcd6a73c6f12425046"
- "5705b90eecb18b0d85d184ba"
seen:
- "1798213627.N324177166P21233Q4.pbem"
- "1798213627.N365010225P21233Q9.pbem"
- "1798213627.N550394670P21233Q25.pbem"
- "1798213627.N580184015P21233Q27.pbem"
- "1798213627.N609540046P21233Q29.pbem"
- "1798213627.N641546155P21233Q31.pbem"
- "1798213627.N678979267P21233Q33.pbem"
- "1798213627.N726258916P21233Q38.pbem"
- "1798213627.N757328049P21233Q41.pbem"
- "1798213627.N773817449P21233Q43.pbem"
- "1798213627.N775660266P21233Q44.pbem"
- "1798213627.N777220836P21233Q45.pbem"
items: 16
