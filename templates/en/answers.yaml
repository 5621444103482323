# Receipts and refusals. Unsent mail refers to these keys, so none may be removed.
notice:
  done: 'Done: "{order}".'
  said: Your remark is published.
  extended: "The deadline is extended. Extensions you have left: {left}."
  left: You have left this game.
  missed: You missed a deadline. If you miss another, your seat goes to someone else.
  seat_lost: The deadline passed with no order from you, so a bot or a substitute plays your seat. Reply "take over" to have it back.
  seat_taken: The host has given your seat to a substitute or a bot.
  seat_offered: The seat of {name} has become free.
  resent: The host asked for this mail to be sent to you again.
  nothing_to_change: Noted. There was nothing to change.
  host_done: 'Done: "host {order}".'
  set_language: Your mail will be in English.
  set_timezone: Times will be shown for {value}.
  set_mail: "Mail is set to: {value}."
  set_post: "A PTT post at each round's end: {value}."
  set_ptt: "Your PTT id is set to: {value}."
  set_name: Your name is now {value}.
  move_asked: A mail has gone to the new address. Your mail moves there once you confirm from it.
  moved_away: Your mail now goes to the new address, and mail at this one can no longer give orders. If that was not you, tell the host.
  moved_here: Your mail will come to this address from now on.
  pushes_in: "Remarks added: {added}. Pushes already known: {known}; by spectators or the dead: {left_out}; unfit to publish: {refused}."
  pushes_cut_page: The web page is cut off in the middle, so pushes are missing. Copy the article from a terminal, or mail it with F.
  pushes_missing_rows: Rows are missing between the copied screens, so pushes may be missing.
  pushes_unfinished: The copy is cut off before the end of the article, so pushes may be missing.
  unsubscribed: You will get no more mail, and a bot or a substitute plays any seat of yours. If that was a slip, reply "take over" to a mail from the game, and you have your seat back unless another person has taken it. To get mail again, write "subscribe".
  subscribed: You can get mail again. For a seat that a bot minds, reply "take over" to a mail from that game. For a new one, write "join", the game and your name.
  stranger_help: |-
    This mailbox moderates The Ritual, a hidden-role card game by windskald.
    To play, write "join", the game and your name. To follow a game, write "watch" and the game. Your host knows its name.
    If you are playing already, reply to a mail from that game.
  trouble: |-
    {message}
    Run pbem doctor to see how to mend it. You are told of each trouble once.
  doctor: pbem doctor sent this to its own mailbox. It needs no answer.
  ignored: 'This was no order, so it was ignored and not published: "{text}"'
  queued: '"{order}" is queued for when its moment comes. To cancel, write "queue cancel".'
  queued_standing: '"{order}" will answer every check for you, until you write "queue cancel".'
  queue_cancelled: Your queue is now empty.
  queue_cleared: Your queue was cleared by the undo.
  queue_played: 'Played from your queue: "{order}".'
  queue_after_death: Someone has died since you queued "{order}", so it was not played. Please decide afresh.
  queue_illegal: Your queued "{order}" is not legal now, so it was not played. Please decide afresh.
  withdrawn: The move that I had offered you is withdrawn, and was not played.
  declined: All right, nothing of that was done or published.
  host_joined: You have joined. You get one mail for both, and the host's orders work in reply to it.
  probe: pbem sent this to its own mailbox, to see whether the account can send. It needs no answer.
  welcome_back: You have your seat back. All that it saw meanwhile is below.
  said_among_dead: Your remark is in the graveyard. Only the dead read it until the game ends.
  away: 'The table knows that you are away. Hours of absence you have left: {hours}. If you return early, write "away cancel".'
  back: Your absence has ended.
  set_talk: 'How soon you are mailed talk is set to: {value}.'
  queue_replaced: '"{order}" is no longer queued.'
  learned: I have learned the lines of your signature, or of your server's notice, and will leave them out.
  ending: You had a seat in this game, so here is how it ended.
  resting: You have caused a lot of mail today. For some hours, answers to you and news of your talk only go along with other mail. Your orders still count, and your turns are mailed at once.
  set_ask_always: No move will play by itself. When you write in your own words, I wait for your yes.
  set_ask_default: A plain move in your own words will play by itself 30 minutes after I announce it.
  noted: That is in your notebook, and nobody else will see it.
  notes_cleared: Your own notes are cleared.
  wants_another: You are down for another game. It starts when everyone has answered, or after a turn's time.
  wants_no_other: You will not be dealt into another game.
  note_for_host: A note for you as the host. Nobody else sees it. To answer, write "host tell {speaker}:" and your text.
  note_for_admin: '{game} has no host, so this note comes to you. To answer, run: pbem host tell {game} NAME TEXT'
  from_host: The host writes to you alone. To answer, write "to host" and your text.
  sent_to_host: Your note has gone to the host alone.
  sent_to_admin: "This game has no host who gets mail, so your note has gone to whoever runs this mailbox."
  muted: The host has muted you. You still play, and can write "to host" and your text.
  unmuted: You may talk again.
  not_said: You are muted, so your remark was not published.
  banned: This address may no longer take a place in the games here.
  nobody_came: Nobody had joined when the time came, so the lobby stays open.
  new_reserve: '{name} has joined the waiting list.'
  new_observer: Someone has begun to watch. Your orders can name them as {name}.
  declined_invitation: '{name} has declined your invitation.'
  edit_article: 'That remark may be on PTT already. Please edit this article by hand: {article}'
  edit_if_posted: 'If this article has been posted, it has that remark, so please edit it: {article}'
  move_others: 'These games still mail this address: {games}. To move them too, reply "confirm" to this mail.'
  not_moved: 'These games could not be moved, as the new address has a place in them already: {games}.'
  your_games: '{lines}'
  edit_push: That remark was a push by {user}, and still stands under its article. Only the article's author or a board moderator can edit it out.
  unheard: '{name} is on a BBS, and has not answered their first mail. A BBS drops mail without a word if outside mail (站外信) is off: ask them whether their mailbox says 站外信:關, and only then to press O. After that, send "host resend" or have them sign up again. The game is {game}.'
  post_refused: |-
    PTT refused an article of the game {game} on {board}. Its reason: {objection}
    The game goes on by mail, and the moderator will not send this one again. It is attached. Do not post it as it is, since PTT may fine or suspend an account for that: take out what it objects to first, or leave it unposted.
    Its title: {title}
  following: 'Pushes under #{aid} on {board} now come in as talk, from living players whose PTT ids are linked.'
  overtaken: The move that I had announced was not played, as that decision was closed or undone first.
  attached: Pictures and other attachments are not passed on, so nobody else got yours.
  moved_others: "Your other games now mail the new address too."
  removed: "The host has taken you out of this game."
  started_without_you: "The host has started the game without waiting for your answer."
  said_in_the_old_game: 'That went to the finished game''s thread. To talk in {game}, tap the talk button in one of its mails, or answer one with "say" and your text.'
  invitation_lapsed: "{name} has not answered, so their seat is no longer held. To ask again, write \"host resend {name}\"."
  invitation_failed: "The invitation cannot reach {name}, so their seat is no longer held."
  name_hidden: "The host has removed your name. In this game you are now {name}."
refused:
  take_over_first: Your seat is being minded for you, so that was not carried out. Reply "take over" to have it back.
  seat_is_lost: That seat cannot be taken back. It was given up, or given to someone else.
  cards_are_broken: No game was opened, because the cards file on this server is broken. Whoever runs this mailbox has been told. Try again once it is mended.
  asked: Nothing was done yet.
  asked_again: That did not settle it. This is the menu that is open now.
  nothing_to_confirm: There is nothing to confirm now. It was done already, withdrawn, or is out of date, so send your order afresh.
  no_order_turn: No order was found. It is your turn, so write an action, as in "check 2". To talk, write "say" and your text.
  no_order_declare: No declaration was found, and that is what you are asked for. Write "declare yes" or "declare no".
  no_order_starter: No choice was found. Write "starter" and whoever is to start the next round.
  no_order_waiting: Nothing was done, and it is not your turn. To talk, write "say" and your text. To play ahead, put "queue" before an order.
  no_order_dead: No order was found. You are dead, and can still talk in the graveyard with "say", or ask for "status".
  no_order_lobby: No order was found, and the game has not started. To talk, write "say" and your text.
  no_order_over: No order was found, and this game is over. For a week you can talk with "say", and at any time ask for "transcript" or "stats".
  no_order_onlooker: No order was found. You have no seat, but you can ask for "status" or "transcript".
  no_order_host: No order was found. Reply "help" for the host's orders. To play in your lobby, reply "join" and your name.
  no_order_applicant: That did not confirm. Reply with the one word "confirm".
  no_order_gone: You are out of this game, and its earlier mail can no longer give orders.
  no_pass: The rules have no pass, so a turn needs an action. For more time, write "extend".
  order_alone: That order has to be certain, and the mail has other words beside it. Send it again on its own.
  encrypted: The mail is encrypted or sealed by a signature, so it cannot be opened here. Turn off encryption and S/MIME signing for this address, and send it again.
  winmail: The mail came only as Outlook's winmail.dat, which cannot be opened here. Change its format from Rich Text to HTML or plain text, and send it again.
  which_game: 'More than one game is open: {games}. Write "join", the game and your name.'
  no_open_game: No game is looking for players now. If you know of one that has started, write "join", the game and your name to go on its waiting list.
  bad_setting: '"{setting}" cannot be used, so no game was opened. Under "new", write one setting a line, as in: turn 12h, recess 6h, digest 2h, quiet hours 23-8, days off sat sun, bots 2, setup 6A, language en, timezone Asia/Tokyo, keep order, open whispers, bot talk off, checker declares, night roles, no self start.'
  setting_names_file: Cards and deals are files, which a mail cannot name, so no game was opened. Leave that line out, or start the game at the terminal.
  no_key: A mail came from your address with no valid key in its subject, so it was not carried out. Reply to this mail, and leave the subject as it is.
  wrong_address: A mail with your key came from another address, and was not carried out. If it was you, reply from the address that this mail came to.
  stale: You answered an older mail, and the table may have changed since. If you still want that, send it in reply to this one. "status" shows everything.
  queue_too_late: Your moment has already come, so nothing was queued. Send your order in reply to this mail.
  unsubscribe_alone: The mail says "unsubscribe" and gives other orders too. Send one or the other.
  one_action: There is one action a turn. Send just one, and put "queue" before any for later.
  look_first: Look first, before you say yes or no. To answer ahead, write "declare truth" or "declare lie".
  game_over: This game is over.
  not_started: The game has not started.
  paused: The game is paused. To play ahead, put "queue" before your order.
  in_recess: Play has stopped for discussion. To play ahead, put "queue" before your order.
  you_are_dead: You are dead, and cannot act. "say" reaches the others in the graveyard.
  not_a_player: You have no seat, so you can neither act nor talk.
  no_longer_in: You are out of this game, and its earlier mail can no longer give orders.
  not_now_turn: It is your turn, so choose an action, as in "check 2".
  not_now_declare: First you have to declare. Write "declare yes" or "declare no".
  not_now_starter: You have to pick who starts the next round. Write "starter" and a player.
  not_now_turn_closed: It is not your turn. The move was neither played nor queued; to play ahead, put "queue" before it.
  not_now_declare_closed: No declaration of yours is awaited. To answer ahead, write "queue declare truth" or "queue declare lie".
  not_now_starter_closed: You are not the one to pick a starter now. To choose ahead, put "queue" before it.
  whisper_spent: There is one whisper a game, and you have used yours.
  target_dead: "{seat} is dead. Choose a living player."
  no_such_mark: There is no mark {mark} in play.
  not_yourself: You cannot choose yourself. Name another player.
  wrong_holder: "{holder} holds {mark}."
  only_mark: "{seat} has only one mark, which cannot be taken or given."
  wrong_ability: Your ability is "{ability}". Write it as the mail for your turn shows it.
  ability_spent: Your ability is used up.
  too_early: Your ability can be used from round {round}.
  question: That reads as a question. If you mean it, write just the order.
  how_to_transfer: Write which way, take or give, as in "take 2 D" or "give 2 A".
  how_to_declare: Write "declare yes", "declare no", "declare truth" or "declare lie".
  how_to_suicide: That cannot be taken back. If you mean it, write "suicide confirm".
  how_to_predict: Write "predict success" or "predict failure".
  how_to_give: Write to whom and which mark, as in "give 2 A".
  how_to_whisper: 'Write a whisper as "whisper Name: your text".'
  how_to_leave: That cannot be taken back. If you mean it, write "leave confirm".
  how_to_queue: Write a move after "queue", as in "queue check 2", or write "queue cancel".
  how_to_set: You can set language, timezone, mail, talk, address, name, ptt and post, as in "set mail needed".
  how_to_set_language: Write "set language en" or "set language zh-TW".
  how_to_set_timezone: That does not name one time zone. Write a city or an offset, as in "set timezone London" or "set timezone UTC+8".
  how_to_set_mail: Write "set mail all", "set mail digest" or "set mail needed".
  how_to_set_post: Write "set post on" or "set post off".
  how_to_set_ptt: A PTT id is 2 to 12 letters and digits.
  how_to_set_address: Write one whole mail address after "set address".
  how_to_host: The host's orders are start, start bots, pause, resume, extend, skip, invite, remove, replace, resend, announce, tell, hide, mute, unmute, ban, unban, undo, abort, rematch, rule, set, post, handle, link and pushes. While a card asks for them, there are also show, move, reveal, kill, protect, time and done.
  how_to_extend: Write for how long, as in 12h or 2d.
  how_to_abort: That cannot be taken back. If you mean it, write "host abort confirm".
  how_to_replace: Name the player, and then, if you have someone in mind, their name and address.
  how_to_link: Name a player who is not a bot, and then their PTT id.
  how_to_new: Write "new", a name and the number of seats. A name is up to 40 letters, digits, - and _; there are 4 to 9 seats.
  name_missing: Write a player's name or number after "{verb}".
  several_players: "That fits more than one player: {names}. Write the whole name or the number."
  extra_words: That looks like "{verb}" aimed at {seat}, but the line has other words too. Write just the order, and put talk on its own line after "say".
  did_you_mean: There is no such player. Did you mean {seat}?
  no_such_player: There is no such player. Write a name or a seat number.
  misspelt_verb: That is not quite an order. Did you mean "{verb}", aimed at {seat}?
  whisper_unclear: "The whisper could be for {names}. Put a colon after the name."
  talk_or_order: This could be talk or an order. If it is an order, put an empty line above it. If it is talk, join it to the line before.
  nothing_to_say: No text follows.
  too_many_lines: The mail is too long. The most is {most} lines.
  too_many_orders: One mail can hold {most} orders at most.
  too_many_mails: Only {most} mails an hour are taken, so write again later. A move that is awaited always gets through.
  repeats: The same mail has come too often today, and this one was not carried out.
  too_big: The mail is larger than {most} MB. Send it again without the attachments.
  too_complex: The mail has too many attachments, or they are nested too deep. Send it again without them.
  unreadable: Sorry, that mail could not be read. Please send it again as plain text.
  talk_too_long: A remark can have {most} characters and {lines} lines at most. Split it over several mails.
  talk_has_key: Your text holds the key from a subject line, so it was not published. Take it out and send it again.
  talk_has_our_mail: Your text holds private wording or a marker from the moderator's mail, so it was not published. Use your own words, and leave an empty line before the quote.
  talk_has_address: Your text holds a mail address, so it cannot be published. Take it out and send it again.
  name_needed: Add your name, as in "join {game} YourName".
  name_length: A name has 1 to {most} characters.
  name_is_mark: "{name} could be taken for a mark's letter. Choose another name."
  name_is_number: "{name} could be taken for a seat number. Choose another name."
  name_is_order: "{name} could be taken for an order. Choose another name."
  name_taken: "{name} is too like {other}. Choose another name."
  name_is_fixed: Names cannot change once the game has started.
  ptt_taken: That PTT id is linked to another player.
  address_taken: That address is in this game already.
  already_in: You are in this game already.
  too_many_onlookers: There is no more room to watch or wait.
  write_afresh: That order is not about this game. Send it in a new mail.
  no_offer: There is no seat that you can take now.
  no_clock: No clock is running.
  extensions_spent: Each player has {most} extensions a game, and you have used yours.
  already_extended: This deadline has been extended once already.
  not_host: Only the host can give that order.
  too_few: A game needs at least {least} players. To fill the seats, start it with bots.
  already_started: The game has started already.
  already_paused: The game is paused already.
  not_paused: The game is not paused.
  not_awaited: The game is not waiting for {seat}.
  not_over: A rematch has to wait until this game is over.
  already_rematched: There is a rematch already.
  nothing_to_undo: No person has made a decision that could be undone.
  nobody_waiting: No person holds that seat, and nobody is on the waiting list.
  nobody_to_mail: There is no player to mail.
  knows_too_much: That person has seen another seat's secrets, and cannot substitute.
  no_pushes: No pushes were found. Paste the whole article into the mail, or attach it.
  no_such_game: There is no such game; ask your host for its name. Write "join", the game and your name.
  game_exists: There is a game of that name already. Choose another.
  may_not_host: This address may not open a game. Ask whoever runs this mailbox.
  talk_is_closed: This game is over, and its talk has closed.
  alive_again: Since the mail that you answered, play was undone or called off. Your words would now reach everyone, not just the graveyard, so they were not sent. To publish them, send them in reply to this mail.
  how_to_away: Write how long you are away from now, as in "away 2 days" or "away 12h", or "away cancel".
  away_too_long: 'Each player can be away for three days in a game. Hours you have left: {hours}.'
  not_away: You are not away.
  how_to_set_talk: Write "set talk now", "set talk 12h" or "set talk default". For no mail of talk alone, write "set mail needed".
  how_to_pace: The host can set turn, quiet hours, days off, recess, digest and bot talk, and a lobby's seats, bots and start, as in "host set turn 12h".
  how_to_pace_turn: Write how long a turn is, from 1m to 60d, as in "host set turn 12h".
  how_to_pace_recess: Write "host set recess 6h", or "host set recess off".
  how_to_pace_digest: Write "host set digest 2h", or "host set digest 0" for talk at once.
  how_to_pace_quiet: Write "host set quiet hours 23:00-08:00", or "host set quiet hours off".
  how_to_pace_days_off: Name up to six days, as in "host set days off sat sun", or write "host set days off none".
  whisper_too_long: A whisper can have {most} characters and {lines} lines at most. You still have yours, so shorten it and send it again.
  name_has_address: A name is public, so it cannot hold a mail address or part of a subject line. Choose another name.
  one_queued: The queue holds one turn, one declaration and one starter, and your mail queues two of a kind. Send just one.
  set_twice: Your mail gives one setting two values. Send just one.
  sign_up_lapsed: That sign-up was dropped before you confirmed it, as many others came after it. To sign up again, write "join {game}" and your name.
  two_whispers: Your mail seems to hold two whispers, so neither was sent. There is one a game, to one player.
  too_many_addresses: Only {most} changes of address a day are taken, so try again tomorrow.
  not_understood: 'I could not take that as a yes or a no, so it was not used or published: "{text}". To publish it, send it after "say". My question is still open.'
  not_for_table: That does not seem meant for the table, so nothing was done or published. To publish it after all, send it after "say".
  is_that_you: A mail with your key came from another address, and was not carried out. If it was you, reply "confirm" to this very mail from that address. Your mail then moves there, and you can send your order again. If not, do nothing, and never forward this mail.
  how_to_set_ask: Write "set ask always" or "set ask default".
  no_notebook: Only a player in a running game has a notebook.
  notebook_is_full: You can keep {most} notes of {longest} characters. To start afresh, write "note clear".
  no_host: "This game has no host who gets mail, and this mailbox names nobody else to tell, so your note went nowhere and was not published."
  too_many_notes: Only {most} notes a day go to the host, so try again tomorrow.
  is_a_bot: No person has the seat of {name}.
  which_person: 'Name one of these: {names}.'
  how_to_tell: 'Put a colon after the name, as in "host tell Name: your text".'
  how_to_hide: "Write the numbers of remarks, as in \"host hide 12 13\"; G3 is of the graveyard, and W2 a whisper. For a name, write \"host hide name\" and whose."
  how_to_post: "After \"host post\", write rules, recruit, round 2, reveal, correction, game or standings, and then markdown or bbcode if it is not for PTT."
  no_such_remark: No person's remark with the number {number} is on show.
  already_so: That has been done to {name} already.
  nothing_to_lift: There is nothing to lift for {name}.
  is_muted: You are muted, so nothing was published. You still play, and can write "to host" and your text.
  is_banned: This address may not take a new place in the games here.
  address_is_banned: That address may not take a place in the games here.
  no_reveal_yet: The game has not ended, so nothing is revealed.
  no_such_round: There is no round {round} yet.
  no_correction: No undo has reopened a round, so there is no correction.
  does_not_fit: 'That does not fit. Seats now: {seats}. People signed up: {players}. One seat at least is a person''s.'
  how_to_pace_seats: A game has 4 to 9 seats, as in "host set seats 8".
  how_to_pace_bots: Write how many seats are for bots, as in "host set bots 2".
  how_to_pace_start: Write a time within the next 60 days, as in "host set start sat 21:00", "host set start 1/9 21:00" or "host set start 2d". "host set start off" clears it.
  too_many_invited: No game was opened, as {count} people are invited to {seats} seats.
  bad_lines: |-
    These lines cannot be used, so no game was opened and nobody was invited:
    {lines}
    Under "new", write one setting a line, as in: turn 12h, bots 2, start sat 21:00, cards long, recess 6h, quiet hours 23-8, days off sat sun, setup 6A, language en, timezone Europe/London, keep order, open whispers. A mail cannot name a file.
    To invite someone, write a line with their name and their address. Each name and address stands once, and an address that has unsubscribed or is banned cannot be invited.
  name_is_reserved: A game cannot be called {game}, which Windows keeps for a device. Choose another name.
  no_account: This moderator has no PTT account, so it cannot read an article. Paste the article into your mail instead.
  which_board: 'Write the article''s board after its AID. This moderator can read: {boards}.'
  how_to_follow: 'Write the AID that Q shows on the article, as in "host pushes #1aBcDeFg".'
  has_moved: "Your mail now goes to your new address, so send that from there."
  namesakes: "More than one person has been called {name}. In the order that they came, write: {handles}."
  was_replaced: "The host has given your seat to someone else, and you have seen too much to take another. To follow the game, write \"watch {game}\"."
  invite_too_late: "The game has started. To offer someone a seat, write \"host replace\", the seat, and their name and address."
  no_seat_to_hold: "No seat is free, as all {seats} are taken or held. First write \"host set seats\" and a larger number, or \"host remove\" and a name."
  is_gone: "{name} is not in this game any longer."
  has_a_seat: "{name} has been dealt a seat. To take it away, write \"host replace {name}\"."
  gets_no_mail: "{name} gets no more mail from here."
  is_erased: "The address of {name} has been erased, so there is nothing to ban. At the terminal, pbem ban takes an address."
  how_to_invite: "Write one name and one address after \"host invite\"."
  address_is_ours: "That address is the game's own mailbox."
  address_has_opted_out: "That address has unsubscribed. Its owner can write \"subscribe\" to this mailbox."
  lobby_dropped: "{game} is gone, as more lobbies were opened in your name before you answered. Please open it again. If you did not send those, someone is forging your address; a \"new\" in reply to a mail of one of your games needs no answer, and cannot be pushed out."
  too_many_lobbies: "Several lobbies in your name still wait for you. Answer their mail first."
  next_has_begun: "This game is over, and {game} has begun. If you play in it, answer one of its mails instead. If not, a new mail that says \"join {game}\" puts you on its waiting list."
  was_handed_on: "Your seat was handed on, so I cannot put you down for the next game. Ask the host."
  two_ways_to_replace: "That could mean {seat}, or {holder} with the rest as a new name. Write the seat's number instead."
  nothing_to_cancel: "Nothing of yours was waiting, so nothing is cancelled. What has been played or published stands."
  order_twice: "The same order stands twice, so none was carried out. Write it once, as in \"host time +2\", or send two mails."
  needs_a_host: "That needs a host to carry out the cards, and this game no longer has one."
  hand_waits: "The game is not running. Write \"host resume\" first."
