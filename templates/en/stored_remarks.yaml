# No bot says these. Games of formats 2 and 3 hold them, by their line and number.
bot:
  hello:
    1: Hello, everyone. Go easy on me.
    2: Good luck, all. I'll be reading the notebook closely.
    3: Right, who's going to tell the first lie?
    4: I have a good feeling about this game.
  saw_it:
    1: I saw it with my own eyes. Keep an eye on {name}.
    2: "Put it in the notebook: the sacrifice is in {marks}."
    3: No need to look any further. {name} has it.
    4: Sorry, {name}, but I have to say what I saw.
    5: If you doubt me, go and check {name} yourself.
  saw_nothing:
    1: "{name} is clean. Don't waste a turn there."
    2: You can cross off {marks}.
    3: Nothing but blanks in {name}'s hand.
  not_me:
    1: Don't take {name}'s word for it.
    2: Nice try, {name}. Who are you covering for?
    3: Hang on. That's only one person's word, and it's {name}'s.
    4: What have I ever done to you, {name}?
  cleared:
    1: "{other} saw {marks} in round {round} and found nothing. Explain that, {name}."
    2: "Look at round {round} in the notebook: {other} cleared {marks}. {name} is framing me."
  stand_by:
    1: I said what I saw, {name}.
    2: You're very quick to point the finger, {name}.
    3: Believe what you like. You'll see at the end.
    4: That's just what a liar would say, {name}.
    5: Don't let {name} lead you up the garden path.
  exposed:
    1: In round {round}, {name} saw the sacrifice in {marks}. Well, now we know.
    2: So {marks} held no sacrifice, and {name} lied in round {round}.
  against_my_yes:
    1: I saw it in {marks} in round {round}, and there's only one. {name} is lying.
    2: "That can't be right, {name}. See round {round} in the notebook: I found it in {marks}."
    3: Sorry, {name}, but I know what I saw in {marks} in round {round}.
  against_my_no:
    1: I looked at {marks} in round {round}, and it wasn't there. {name} is making it up.
    2: Funny, {name}. There was no sacrifice in {marks} when I looked in round {round}.
    3: "Don't believe {name}. It's in the notebook, round {round}: I cleared {marks}."
  said_yes_before:
    1: "{name}, in round {round} you said it was in {marks}. Which is it?"
    2: "Check the notebook: in round {round}, {name} put it in {marks}. Now the story has changed."
    3: "{name} saw it in {marks} in round {round}, and now this? One of those is a lie."
  said_no_before:
    1: "{name}, in round {round} you said there was nothing in {marks}. What changed?"
    2: The notebook has {name} clearing {marks} in round {round}. Marks don't change their faces.
  clash:
    1: That doesn't fit what {other} said about {marks} in round {round}. Either {name} or {other} is lying.
    2: "{name} and {other} can't both be right. See round {round} in the notebook, on {marks}."
    3: Well, {name}? {other} told us a different story about {marks} in round {round}.
  hunch:
    1: Going by the notebook, I'd look at {name}'s {marks}.
    2: My money is on {name}'s {marks}.
    3: If the declarations are to be believed, {name} has it.
    4: I keep coming back to {marks}. Careful, {name}.
  robbed:
    1: Hey, {name}, I was using that.
    2: What do you want with {marks}, {name}?
    3: Help yourself, {name}, why don't you.
    4: "Noted: {name} wanted {marks}."
  gift:
    1: For me, {name}? You shouldn't have.
    2: Why so keen to be rid of {marks}, {name}?
    3: Thanks for {marks}, {name}. I think.
  overheard:
    1: Anything to share with the table, {name}?
    2: "{name} and {other} seem to be getting on well."
    3: What did {name} tell you, {other}?
  predicted:
    1: You heard it here first.
    2: I've said my piece. Don't let me down.
    3: Mark my words.
  unmasked:
    1: So {name} is the {role}!
    2: "{name}, the {role}. I knew it all along."
    3: Well, there's our {role}.
  struck:
    1: Nothing personal, {name}.
    2: Sorry, {name}. I had to be sure.
  won:
    1: Good game, everyone!
    2: That went just as I planned. Mostly.
    3: I'll take that. Thanks for the game.
  lost:
    1: Well played. I'll get you next time.
    2: Good game. I never had a chance.
    3: I'm going to reread that notebook.
  after:
    1: Good game. Shall we have another?
    2: No hard feelings, I hope.
    3: It's all in the replay now.
  deny:
    1: Me, the {role}? Certainly not.
    2: I'm not the {role}, if that's what you're asking.
    3: You're looking for the {role} in the wrong place.
  harmless:
    1: I'm on your side. That's all you need to know.
    2: You'll see my card when I turn it over.
    3: You first.
  swear_yes:
    1: "I stand by round {round}: the sacrifice is in {marks}."
    2: Why would I lie? I saw it in {name}'s hand in round {round}.
  swear_no:
    1: "I stand by round {round}: there's no sacrifice in {marks}."
    2: Why would I lie? {name} had only blanks in round {round}.
  no_word_yet:
    1: I haven't even declared anything yet!
    2: Look in the notebook. I haven't said a thing.
  no_suspect:
    1: I have nothing on anyone yet.
    2: Too early to say. I'm watching all of you.
  no_idea:
    1: The notebook doesn't tell me much so far.
    2: Your guess is as good as mine.
    3: If I knew, would I tell you?
  here:
    1: I'm here. Still thinking.
    2: I hear you. Let's see the next move first.
    3: Hm. Maybe.
  found:
    1: "Found it: {name}'s {marks} is the sacrifice."
    2: It's {marks}. Sorry, {name}.
  blank:
    1: I've seen {name}'s {marks}. No sacrifice there.
    2: Nothing to see in {name}'s {marks}.
    3: So much for that. You can cross off {marks}.
  as_asked:
    1: "You asked for it, {name}."
    2: "As you wish, {name}. Let's have a look."
  on_their_word:
    1: "{name} pointed at {marks}, so I want to see for myself."
    2: "This is on your word about {marks}, {name}."
  by_the_notebook:
    1: "{name} said yes to {marks} in round {round}. I'm following that up."
    2: "The notebook points at {marks}. That's all there is to it."
  curious:
    1: "I just wanted to know more about {name}'s hand."
    2: "One has to look somewhere, and {name} will do."
  my_business:
    1: "I have my reasons."
    2: "It seemed like a good idea at the time."
  go_ahead:
    1: "Go ahead, {name}. I have nothing to hide."
    2: "Anyone may check me, {name}."
  will_see:
    1: "I'll bear that in mind on my turn, {name}."
    2: "Maybe, {name}, if nothing better turns up."
  thanks:
    1: "Thank you, {name}. At last, someone with sense."
    2: "Kind of you, {name}. What do you want for it?"
  two_of_them:
    1: "{name} and {other} can't both be the {role}."
    2: "The {role}? Then what does that make {other}, {name}?"
  good_record:
    1: "Nothing in the notebook speaks against {name} so far."
    2: "{name}'s story holds together. For now."
  no_record:
    1: "{name} hasn't declared anything yet, so I've little to go on."
    2: "Talk is cheap. I'll see how {name} declares first."
