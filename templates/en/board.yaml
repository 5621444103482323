# A game that the moderator posts on PTT by itself.
board:
  public: This game is posted on PTT's {board} board, where anyone can read your name and all that you say to the table.
  test_title: "[測試] pbem {word}"
  test_body: A test by pbem doctor, to see that a post reads back as it was typed. 測試：許功蓋 ♥ {word}
headline:
  post_by_hand: Please post this on PTT by hand
  post_if_missing: Please check PTT, and post this by hand if it is missing
notice:
  board_needs_host: Nothing is posted on {board} until you have replied to a mail of this game, since anyone could have opened it in your name. Replying "status" will do.
  post_by_hand: |-
    An article of the game {game} could not be posted on {board}, so it is attached for you to paste. The moderator will not try this one again.
    Its title: {title}
    {steps}
  post_if_missing: |-
    The moderator tried to post an article of the game {game} on {board}, and could not see whether it arrived. It will not try this one again.
    Look for this title on the board first, and paste the attachment only if it is not there: {title}
    {steps}
refused:
  no_such_board: "This moderator may not post on {board}, so no game was opened. Its boards are: {boards}."
  no_boards: This moderator has no PTT account, so no game was opened. Leave out the board, and post by hand.
bbs:
  seats: '#|Player|Marks|'
  verdict: 'Round {round}, what {by} said, by the marks you have seen: {verdict}'
  footer: 'Answer with y, type at the top, keep the title, and send with Ctrl+X. "help" lists the orders. This mail is for you alone: never repost or forward it.'
  copy_it: A BBS takes no attachment, so here it is. Copy the text; never repost this mail.
  cut: The rest is too long for a BBS, and is left out.
  answer_once: Please answer this with y and "status", to show that mail reaches you here.
