# A group's chat.
chat:
  public: This game is also told in the group chat "{channel}", where everyone can read your name, the public moves and all that you say to the table. Secrets stay in mail.
  needs_host: Nothing is sent to the chat "{channel}" until you have replied to a mail of this game, since anyone could have opened it in your name. Replying "status" will do.
  call: "{situation} Answer by mail."
  reminder: "Time is running out. {situation} Look in your mail, and in its spam folder."
  roles: "Who was who: {roles}."
  test: This is a test from pbem. Games that name the channel "{channel}" are told here.
notice:
  handle_set: '{name} is now pinged in the chat when it is their turn.'
  handle_dropped: '{name} is no longer pinged in the chat.'
refused:
  no_such_channel: "This moderator has no channel of that name, so no game was opened. Its channels are: {channels}."
  no_channels: This moderator has no channels, so no game was opened. Leave that line out.
  no_channel: This game is not told in any chat.
  how_to_handle: 'Name a player, and then their Telegram @username or their Discord user ID, which is a long number. "off" removes it.'
