format: 2
mailbox: {secret: b1c7c3b9b0303c09f44dbc0a14abe79c, source: maildir}
budget:
  spent: []
health: {mailed: 1}
mailbox.strangers:
- ["ce3d62e991cdc678bbe1",{"since":"2027-01-04T04:00:00Z","count":1}]
- ["c980f07995b457406836",{"since":"2027-01-04T04:00:00Z","count":1}]
- ["3a1d710ed40232a39335",{"since":"2027-01-04T04:00:00Z","count":1}]
- ["eb40ec7bceda6380670c",{"since":"2027-01-04T04:00:00Z","count":1}]
- ["b282d115721abc19c9c6",{"since":"2027-01-04T04:00:00Z","count":1}]
mailbox.opted_out:
- "b282d115721abc19c9c6"
mailbox.unsubscribes:
- "27cebe1826406defc96e59fa"
mailbox.handled:
- "0f7c16533a6c09fa79aa927c"
- "27cebe1826406defc96e59fa"
mailbox.seen:
- "1798219015.N343573732P14779Q4.pbem"
- "1798219015.N527109578P14779Q6.pbem"
- "1798219015.N662504096P14779Q8.pbem"
- "1798219015.N664856616P14779Q9.pbem"
- "1798219015.N840195795P14779Q12.pbem"
- "1798219016.N085836157P14779Q17.pbem"
items: 15
