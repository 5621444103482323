format: 1
last_login: '2027-01-04T04:05:00Z'
setbacks:
  attic post: {message: 'pbem cannot post [規則] The Ritual attic: rules on Games: PTT closed the connection',
    last: '2027-01-04T04:05:00Z'}
items: 0
