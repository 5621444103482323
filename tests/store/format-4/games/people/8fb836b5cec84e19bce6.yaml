# What pbem knows of one person, in all their games.
format: 1
serial: 1
banned: true
items: 0
