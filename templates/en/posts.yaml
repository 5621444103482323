# Forum posts and the replay.
paste:
  file: "Attachment {name}, with the title: {title}"
  first: Copy all of the attachment, press Ctrl+P on the board, press Enter at the category (種類), and type the title.
  second: Paste it into the editor (colours are already Ctrl+U), then press Ctrl+X and answer S. If it all lands on one line, your terminal pastes bare LFs, which PTT drops; set it to send CR.

title:
  recruit: "[揪團] {title} {game}: join us"
  round: "[戰報] {title} {game}, round {round}"
  game: "[戰報] {title} {game}, in full"
  reveal: "[戰報] {title} {game}, revealed"
  rules: '[規則] {title} {game}: rules'
  round_again: '[戰報] {title} {game}, round {round}, corrected'
  correction: '[更正] {title} {game}, round {round}'
  afterwards: '[閒聊] {title} {game}, after ({number})'
post:
  title: "◆ Title: {title}"
  name: "{title}: {game}"
  pitch: A hidden-role card game played by email. Everyone has a secret role, and nobody knows their own marks. The {priest} must find the sacrifice and kill its holder; the rest have plans of their own. There is nothing to install, and a game takes one to three weeks.
  how: How to join
  join: Mail "join {game} YourName" to {mailbox} and answer the mail that comes back.
  watch: To follow without playing, write "watch {game}" instead.
  seats: Signed up ({count}/{seats})
  nobody_yet: Nobody yet.
  cut: 'Earlier remarks left out here: {count}. Reply "transcript" for all of them.'
  seal: This is the fingerprint of the deal. After the game it shows that no card was changed.
  columns: Seat|Player|Marks|Role|State
  reveal: The truth
  proof: Checking the deal
  verify: Run pbem verify on this post. If its fingerprint is the one in round 1's post, the deal was not changed, though the host could have looked.
  part: Part {number} of {count}
  trail: Where the sacrifice went
  afterwards: After the game
  cards_proof: Checking the cards
  cards_verify: "This is the fingerprint of these cards. After the game, pbem verify checks it against the reveal."
  correction: Round {round} has not ended after all, so part of its post no longer stands. A corrected post will follow when it ends.
  join_from_ptt: "To play from your PTT mailbox instead (experimental): in the board's list, put the cursor on this article and press F. Answer n to your own address, and type {mailbox}. Then answer the mail that comes back with y. If none comes, see that your mailbox says 站外信:開."
replay:
  title: "{title}: {game}"
  view: Point of view
  public: Public view
  seat: As {name}
  truth: The whole truth
  back: Back
  next: Next
  step: Step
  play: Play
  stop: Pause
  time: "Time symbols: {total}"
  lie: A lie!
  saw: "Really seen: {faces}"
  legend: A solid mark is unknown, a hollow one is blank, and the red one is the sacrifice.
  no_script: "This is the whole story. Download this file and open it in a browser, and you also get the table, with controls to step through the game."
trail:
  dealt: '{mark} was dealt to {name}.'
  moved: 'Round {round}: it passed to {name}.'
  seen: 'Round {round}: {name} saw it.'
  unseen: Nobody ever saw it.
  stayed: It never changed hands.
