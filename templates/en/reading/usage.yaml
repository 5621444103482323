# How this language is written. Mail already sent holds `secret_tag` and `senders`: never change one.
called: [en, en-US, en-GB, English, 英文, 英語]
has_spaces: true  # between its words
colon: ": "
longest_subject: 64  # characters of news
secret_tag: "[secret]"  # starts every line that holds a secret
senders: [The Ritual Table, The Ritual]  # our names in From, which a quote repeats
private_heading: Your secrets (for your eyes only)
none: ["off", none]
units:  # by their length in seconds
  1: [s, sec, second, seconds]
  60: [m, min, mins, minute, minutes]
  3600: [h, hr, hrs, hour, hours]
  86400: [d, day, days]
  604800: [w, week, weeks]
