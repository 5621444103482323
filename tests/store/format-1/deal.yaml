format: 1
middle:
- seeker
- reporter
- avenger
- apostate
roles:
- prophet
- priest
- officer
- thief
sacrifice: H
time_cards:
- 1
- 2
- 0
- 1
- 2
