# A menu: its headings, how to pick, and the labels of its choices.
menu:
  choose: Nothing has been done or published yet. Which do you want?
  soon: Unless you write again, I will play 1 for you on {when}.
  stopped: This will no longer play by itself, so pick one if you still want it.
  answered: 'Nobody else has seen your question. If it was for them:'
  kept: 'These words of yours have not been sent. You can still:'
  host_plays: "The host is playing in this game, or may yet, so another player could read this. Send it anyway?"
  crossed: The game has moved on since the mail that you answered. {situation} Do you still want this now?
  how:
    confirm: Reply with a number. "confirm" picks 1, and "cancel" none. Silence does nothing.
    number: Reply with the number, as in "confirm 1", or with "cancel". Silence does nothing.
    soon: To play it now, reply "confirm". To stop it, reply "cancel" or send another order.
    spare: For that, reply "confirm" and its number, as in "confirm 1".
    invitation: Reply with a number. "confirm" picks 1.
  left_out: 'These last lines may be a signature, so they are left out:'
  both: '{deeds}, and {words}'
  only: only {words}
  publish: publish {which}
  ask_the_table: ask the table instead
  send: send {which} ({to})
  apart: send the words below, each to its own readers
  apart_whole: send the words above, with the lines left out
  which:
    below: the words below
    earlier: your earlier words below
    whole: all of it, with those last lines
  reader: '({to}) '
  everyone: for everyone
  graveyard: to the graveyard, which only the dead read until the game ends
  join: join as {name}
  move_here: move my mail to the new address
  move_others: move my other games too
  ask: it is a question for the moderator
  leave: give up my place in this game
  first_post: "You wrote in the table's thread. From now on, whatever you reply there goes to everyone at once, with no receipt. Moves and questions for me go here, in private. This once, I ask first:"
  misplaced: You wrote this in the table's thread, and it may not be meant for everyone as it is. Nothing has been done or published yet. Which do you want?
  alias: "To move your mail there from this address:"
  it_was_me: "yes, I opened this game"
  another: "Another game? Reply \"again\" or \"not again\"."
