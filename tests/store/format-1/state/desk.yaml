format: 1
secret: 4b36cbee9df3b9a8b59ebbdeeb4aa456
source: maildir
slips:
- address: kim@example.test
  language: en
  note: {kind: stranger_help}
  cause: 5762d62d5441ebc36aeb8505
  written: '2027-01-04T04:00:00Z'
  answering: <25@player.example.test>
budget:
  spent:
  - ['2027-01-04T04:00:00Z', 135]
strangers:
  83f2d7aef95c85089c6f: {since: '2027-01-04T04:00:00Z', count: 1}
  0f0f0c634ffb6908b1cd: {since: '2027-01-04T04:00:00Z', count: 1}
  f2bdfd21f0373fd37fe7: {since: '2027-01-04T04:00:00Z', count: 2}
  ffb95a0c2c57b1d4390f: {since: '2027-01-04T04:00:00Z', count: 1}
  1623b077bfe60214f1e2: {since: '2027-01-04T04:00:00Z', count: 1}
faults:
  outbox: {since: '2027-01-04T04:00:00Z', last: '2027-01-04T04:00:00Z', count: 1, message: 'cannot write
      to the Maildir pbem.yaml/x: Not a directory'}
opted_out:
- "f2bdfd21f0373fd37fe7"
handled:
- "4f4bc48f099e3e1b7b7d1c2d"
- "5762d62d5441ebc36aeb8505"
seen:
- "1798188952.N0P1Q1.pbem"
- "1798188952.N0P1Q3.pbem"
- "1798188952.N0P1Q5.pbem"
- "1798188952.N0P1Q7.pbem"
- "1798188952.N0P1Q16.pbem"
- "1798188952.N0P1Q23.pbem"
- "1798188952.N0P1Q30.pbem"
- "1798188952.N0P1Q37.pbem"
- "1798188952.N0P1Q44.pbem"
- "1798188952.N0P1Q51.pbem"
- "1798188953.N0P1Q104.pbem"
- "1798188953.N0P1Q110.pbem"
- "1798188953.N0P1Q116.pbem"
- "1798188953.N0P1Q137.pbem"
- "1798188953.N0P1Q139.pbem"
- "1798188953.N0P1Q141.pbem"
- "1798188953.N0P1Q143.pbem"
- "1798188953.N0P1Q145.pbem"
- "1798188953.N0P1Q147.pbem"
- "1798188953.N0P1Q149.pbem"
- "1798188953.N0P1Q151.pbem"
- "1798188953.N0P1Q156.pbem"
- "1798188953.N0P1Q157.pbem"
- "1798188953.N0P1Q158.pbem"
- "1798188953.N0P1Q159.pbem"
items: 28
