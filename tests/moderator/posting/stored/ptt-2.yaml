format: 2
login: {tried: '2027-01-04T04:05:00Z'}
setbacks:
  attic post: {state: failing, message: 'pbem cannot post [規則] The Ritual attic: rules on Games: PTT closed
      the connection', since: '2027-01-04T04:05:00Z', tried: '2027-01-04T04:05:00Z'}
items: 0
