# Example sentences, by what they mean. To understand one more way of writing, add one here.
#
#   a|b  (a b|c)   any one of these. Round brackets go round choices that have spaces in them
#   [a|b]          the same, or nothing
#   <check>        any word of that list, from every language's file
#   {who} {me}     a player; the writer. Also {mark}, {role} and {number}
#   …              anything
#   ~  !           at the start: weak evidence, which never plays a move by itself; strong evidence
#
# `pbem/orders/listening/intents.py` lists the meanings. A `cue` or a `sign-up` accounts for no word.
# Case, width, script and punctuation do not matter, and <padding> may stand between any two parts.
# A move plays by itself only if sentences account for the whole mail. So add nothing to a courtesy,
# an excuse, a reason or a lead-in that could help to hedge, deny or mock a move.
words:
  padding: |
    the|a|an|one of|just|on|with|w|of|'s|his|her|their|my|own|that|this|mark|marks|card|cards|letter
    hand|hands|player|please|pls|@
  forgiven: |  # a slip of one letter or of one sound is read as these
    check|checking|take|taking|give|giving|transfer|declare|starter|start|predict|prediction|success
    failure|investigate|whisper|peek|sacrifice|inspect|confirm|join|truth|nothing
    name|nickname
  check: |
    check|checking|chk|cheque|inspect|inspecting|examine|examining|compare|comparing|check out|check up
    do a check|run a check|mutual check|go with a check|use check
    a check|do a mutual check|check hands|compare hands|swap looks|checkin|checks with|mutually check
  look: |
    look at|looking at|see|view|have a look at|take a look at|a look at|peek at|verify|scan|search
  take: |
    take|taking|grab|grabbing|steal|stealing|draw|drawing|pull|pulling|snatch|snatching|nab|nabbing
    nick|nicking|swipe|swiping|yoink|yoinking|pinch|pinching|snag|snagging|pick up|picking up|borrow
    snaffle|nicking|lift|lifting|swiping|nabbing|claim|claiming|yank|takin|grabbin|help myself to|helping myself to
  give: |
    give|giving|hand|handing|hand over|handing over|gift|gifting|dump|dumping|donate|offload|unload
    pass|passing|send|sending|toss|tossing|slide|sliding|throw|give away
    offloading|unloading|ditch|ditching|chuck|slip|slipping|palm off|shove|push|givin|donating|lob
  transfer: transfer|transferring|move|moving
  from: from|off|off of|away from
  to: to|over to|onto|on to|off to
  them: him|her|them|you|your
  cards: card|cards|mark|marks|hand|hands
  any: one|1|any|any one|a card|a mark|one card|a random card|a random one|any card|something
  declare: |
    declare|declaring|declaration|answer|answering|claim|claiming|announce|report|say|saying|state
    tell them|tell everyone|tell the table|tell the others|put me down as|put me down for|put|go with
    going with|answer is|declaration is|official answer is|declare that|say that|mark me down as
  sacrifice: sacrifice|it
  holder: he|she|they|{who}
  did not: didnt|did not|dont|do not|doesnt|does not|havent|have not|hasnt|has not|never
  start: |
    start|starts|starting|go first|goes first|going first|first|begin|begins|lead|leads|lead off
    leads off|kick off|kicks off|kick things off|kick us off|start us off|open|opens|starter|up first
    be the starter|be first|is first|is up first|is the starter|as starter|as first player
  choose: |
    pick|choose|select|nominate|go with|going with|picking|choosing|pick is|choice is
    lets go with|let 's go with|vote|give it to|say
  next round: next round|the next round|next one|next|round
  predict: |
    predict|predicting|prediction|prophecy|prophesy|foresee|forecast|bet|betting|prediction is
    prophecy is|call is
  kill: kill|killing|murder|stab|shoot|execute|eliminate|slay|take out|attack
  ability: ability|power|skill
  privately: privately|in private|secretly|quietly
  everyone: everyone|everybody|the table|the group|the others|them all|all|the rest|the players
  i will: |
    ill|i will|im|i am|im gonna|im going to|i am going to|gonna|going to|i want to|i wanna|wanna
    id like to|i would like to|i choose to|i wish to|i shall|lets|let 's|let me|lemme|i
    ive decided to|i have decided to|i decided to|time to|go ahead and|want to|would like to|will
    i think ill|think ill|i guess ill|guess ill|imma|ima
    im just gonna|ill just|ill go ahead and|i am gonna|im thinking ill|i pick|i choose|ive decided on|id better|better|i reckon ill|reckon ill|may as well|might as well|i might as well|i guess im|gimme|let us
  how: how|how do i|how can i|how to|how does|what|whats
  days: day|days|d

sentences:
  seat: seat|player|number|no|p [number] {number}
  me: me|myself|i|ill
  name: |
    ~[<choose>|make it|target|target is|targeting|@|with|for|to|from] {who} [it is|'s]
    ~thanks|(thank you)|sorry|hi|hello|hey|cheers {who}
  mark: |
    ~[the|my|<choose>|make it] [card|mark|letter] {mark} [card|one|it is]

  # Moves. A name or a mark that one lacks is looked for in the rest of the mail.
  check: |
    <check> [{who}|<them>] [{who}] [<cards>|out]
    <look> {who} <cards>
    {who} (and i) [will] (show each other|check each other|compare) [our] [<cards>]
    ~<look> {who}|<them>
    ~see what {who} (is holding|has)
    ~time i checked {who}
    <check> <cards> {who}
    {who} (is the one|is who|'s the one|'s who) <i will> <check>
    (show me) {who} <cards>
    (i wanna see|let me see|lemme see|i want to see) what {who} (has|is holding|'s got|'s holding|has got|is hiding|'s hiding)
    (me and|i and) {who} [will|are going to|are gonna] (show each other|check each other)
    <look> all [of] {who} <cards>
    (show each other|show one another) [our] <cards>
  take: |
    <take> [<any>] <from> {who}|<them>
    <take> [the] {mark} [<cards>] <from> {who}|<them> [<cards>]
    <take> {who}|<them> [{mark}|<cards>|one]
    <take> {mark}|<any>|it|(that one)
    (give me|gimme|get me|ill have|i want|id like|can i have|can i get) [{who}] {mark} [<from>] [{who}]
    <transfer> [{who}] {mark} [<from>] [{who}] (to me|over to me|into my hand|to my hand)
    relieve {who} {mark}
    gimme|(give me) {who}
    ~<take>
    [{who}] {mark} (is mine|comes to me|to me|please for me)
    (i want|id like|ill have) [card|mark] {mark}
    <take> his|her|their {mark}
    relieve <them> {mark}
    {who} {mark} comes [over] to me
  give: |
    <give> [the] {mark} [over] [<to>] {who}|<them>
    <give> {who}|<them> [<any>] [{mark}]
    <give> [it|<any>] <to> {who}|<them>
    (get rid of) {mark}
    {who} (can have|gets|may have|can take) {mark}
    {mark} (goes to|to|for|is for|is going to) {who}
    <transfer> {mark} [from me] <to> {who}
    <give> {mark}
    ~give|giving
    <give> it|that on|onto|to {who}
    <give> [it|{mark}] {who} way
    [a] [little] present|gift for {who}
    <give> you [my] {mark}
  transfer: |
    <transfer> [{mark}]
    ~{mark} {who}
  starter: |
    [let|have|make|<choose>|want|like] {who}|{me} [can|should|will|to|shall|gets to] <start> [<next round>]
    (start with|start from|starting with|begin with|starter|starter is|over to|give it to|pass to) {who}|{me}
    [<choose>] {who} [for] [<next round>]
    <choose> {me}
    ~{me}
    {me} please|again
  declare no: |
    !<declare> [a] no|nothing|none|negative|clean [sacrifice]
    !<declare> [i|<holder>] <did not> see|have|find [<sacrifice>|anything]
    !<declare> [i] (saw no|saw nothing|found nothing|there was no|there is no|there 's no) [sacrifice]
    (no|nope|nah|negative|none|nothing|nada|noo|nooo) [sacrifice] [here|there|seen|found|in his hand|in her hand|for me]
    [i|<holder>] <did not> see|spot|find|have|seen|got|hold [<sacrifice>|anything|any sacrifice] [there]
    [i] (saw|see|found|there was|there is|there 's|there were) (no|nothing) [sacrifice] [there|here]
    (no sacrifice) in|on|with|from|among {who} [<cards>]
    <holder> [is|'s|was|has|looks] clean|clear|(no sacrifice)|nothing
    [all|only|just|nothing but] [three|were|three were] blank|blanks|clean|clear|(false alarms)
    (that 's a no|it 's a no) [from me]
    [the] <sacrifice> (isnt|is not|wasnt|was not|'s not) there|here
    not there|seen
    <holder> [is|'s] [in the] clear|safe
    nothing (to report|to see here|suspicious|in there)
  declare yes: |
    !<declare> [a] yes|positive
    !<declare> [i|<holder>] (saw|have seen|did see|found|has|had) <sacrifice>
    yes|yeah|yep|yup|yess|yea|affirmative|positive|aye|bingo
    [i] (saw|have seen|did see|found|spotted|see|seen) <sacrifice> [there]
    <holder> (has|had|'s got|has got|is holding|holds|does have) <sacrifice>
    [the] <sacrifice> (is|'s|was) (there|here|in his hand|in her hand)
    (that 's a yes|it 's a yes) [from me]
    ~y|(i did)
    sacrifice seen|found|spotted|confirmed
  declare truth: |
    !<declare>|tell|telling|be|being [it|them] truth|truthfully|truthful|honest|honestly|(as it is)
    [the] truth|truthfully|(honest answer)|(true answer)
  declare lie: |
    ![<declare>] lie|lying|bluff|bluffing|fib [about this one|on this one|about it|to them]
    !<declare>|give [the] opposite|(false answer) [of what i saw]
  predict succeeded: |
    !<predict> [that] [ritual|it|itll] [will|is|'s going to] success|succeed|succeeds|successful|works|work
    ritual [will] succeed|succeeds
    ~success
    (its|it 's|it is) gonna|(going to) succeed|work
    (it will|itll|it) succeed|succeeds
    ![<predict>] [that] ritual [is] (going to|gonna) succeed|work
    prediction|prophecy|predict|predicting … success|succeeds|succeed
  predict failed: |
    !<predict> [that] [ritual|it|itll] [will|is|'s going to] failure|fail|fails|failing|(wont succeed)
    ritual [will] fail|fails
    ~failure
    (its|it 's|it is) gonna|(going to) fail
    (it will|itll|it) fail|fails
    ![<predict>] [that] ritual [is] (going to fail|gonna fail|not going to work|not going to succeed|wont work|wont succeed|will not succeed|doomed)
    prediction|prophecy|predict|predicting … failure|fails|fail
  kill: |
    !<kill> {who}|<them>
    ~<kill>
    !i sacrifice {who}
  peek_marks: |
    !peek|peeking|peep|spy|(sneak a peek)|(sneak a look) [at] [{who}]
  swap_marks: |
    !swap|swapping|exchange|trade|switch [all] [for] [{who}]
  check_faction: |
    !investigate|investigating [{who}]
    ![find out|<check>] [{who}] faction|alignment
  protect: protect|protecting|shield|guard {who}
  use: |
    use|using|activate [{role}] <ability> [to] [{who}]
    [{role}] <ability>
    <look> [next] (time card)|(middle card)
  suicide: |
    [confirm|my character] [commit|commits] suicide
    kill myself

  # The text of a whisper is all that follows one of these.
  whisper: |
    [use|using|spend|send] [my] [one] whisper|whispering|dm|pm [to] {who} [the message is|message is|message|tell him|tell her|tell them|saying|that|and say]
    (private message|private note|secret note|secret message) to|for {who} [saying|that]
    send|pass|slip {who} (private message|private note|secret note|secret message|whisper|note|dm) [saying|that]
    tell|message {who} <privately> [that]
    <privately> tell|message {who} [that]
    whisper|whispering|(private message)|(private note)

  # Requests.
  extend: |
    (more time|extra time|another day|a bit longer|an extension|extension|more hours|one more day)
    extend|push|(push back)|postpone|move [deadline|it]
    push|pushing|move|moving|extending [the] deadline [back]
    (dont skip me)
  away: |
    !im|(i am)|(ill be)|(will be)|be away|offline|(out of town)
    travelling|traveling|(on holiday)|(on vacation)|trip|camping|away|offline|(no internet)|(no signal)|(no email)
    (wont|cant|will not|cannot|wont be able to) (have email|reply|play|check email|answer)
    (out of contact|unreachable|unavailable|off grid|off the grid|gone|on a flight|wont be around|not be around|out of reach)
    !afk
  cue length days: |
    {number} [more|full] <days>
    (a day|until tomorrow|till tomorrow|all day)
  cue length hours: |
    {number} hour|hours|h|hrs
  cue length weekend: weekend|(couple of days)|(couple days)
  cue length week: a week
  leave: |
    (i|im|i am|want to|have to|need to|going to|id like to|gonna) (quit|quitting|resign|resigning|drop out|dropping out|withdraw|bow out)
    leave|leaving|quit [the|this] game
    (dont|do not|cant|cannot) [want to] (play anymore|play any more|keep playing|continue)
    (count me out|im out|take me out of|remove me from)
    (i have to|i need to|i must|ill have to) (leave|pull out|bail|step out|step away for good)
    (give my seat|give my spot|replace me|take me out)
  stop mail: |
    stop emailing|mailing|spamming|(sending me)|(writing to)
    (no more|dont send me any more|dont send me) mail|mails|email|emails
    (take me off|remove me from) [this|your] list
  come back: |
    (im|i am) back [now]
    (have|get|take|want|like) (my seat|my place|it) back
    take over|(back over)
  pass: skip|(i pass)|(ill pass)|(do nothing)
  page status: status|(game state)|(current state)|recap
  page transcript: |
    transcript|(game log)|(full history)
  page rules: rulebook|(the rules)|(full rules)
  page help: commands|instructions|(list of orders)|(things i can type)|(help please)|(help me)
  to host: |
    @ host|organiser|organizer
    (message|note|this is) (for|to) [the] host|organiser|organizer
    (please tell|tell|let) [the] host|organiser|organizer

  # Responses to a menu. While a declaration is open, a bare `yes`, `ok` or `no` picks nothing.
  confirm: |
    [i] confirm|confirmed|confirming|accept|approve|approved [it|that|this]
    (im sure|i am sure)
    (sign me up)|(count me in)|(im in)|(that 's me)|(it 's me)|(it was me)|(that was me)
  publish: |
    (publish|post|send|share|say|submit) (it|that|this) [to everyone|to the table|out]
    publish
    (it 's|its|it is|this is|that 's|thats|that was|it was) [meant] for <everyone>
    [i] (want|meant) to (tell|say that to|say it to|say this to) <everyone> [that|this]
    for <everyone>
  "yes": yes|yeah|yep|yup|yea|aye|y|ya|yess
  ok: |
    ok|okay|k|kk|okey
  agreed: |
    (it is)|(that works)|(that 's fine)|(no problem)|(no objection)|(you are right)|(youre right)|true|okok|okie|oki|okies|cool|nice|awesome|excellent|yeh|yah|mhm|(uh huh)|(got it)|(all set)|(good to go)|(as you say)
    (that 's|thats|that is|it 's) (the move|the plan|the idea|what i said|what i wanted|what id like|the right move)
    sure|alright|(all right)|fine|good|great|perfect|correct|right|exactly|absolutely
    definitely|indeed|precisely|agreed|bingo|affirmative|roger|(roger that)|yessir|(of course)|certainly
    (sure thing)|(spot on)|lgtm|proceed|go|(go ahead)|(go for it)|(go on)|(do it)|(do that)|(do so)|(make it so)
    (sounds|looks|seems|that 's|thats|that is|it 's|its|all|that looks|that sounds) good|great|right|correct|fine|perfect|ok [to me|for me]
    (that 's|thats|that is|it 's|its|this is) (it|me|the one|what i meant|what i mean|what i want|exactly it|my move|exactly right|exactly what i meant)
    (you got it|you have it|you got that right|works for me|that works for me|that one|i do|i did|i agree|please do|will do|nailed it|lock it in|play it)
    (let 's|lets) (do it|do that|do this|go|go with that)
    👍|👌|✅|✔|☑|🆗|⭕|🙆|💯|🫡|(+ 1)
    (yes sir|yes maam|indeed it is|that 's exactly right|right on|you bet|you betcha|for sure|totally|deal|yea|yeppers|yup yup|ye|yas|si|oui|ja|aye aye|ten four|10 4|that i do|it sure is|i sure do|sure do|i did mean that|thats my move|make it happen|carry on|continue|execute|ship it|full steam ahead|you read it right|you understood|understood|noted|fine by me|good with me|ok with me|im good with that|happy with that|that 'll do|thatll do|as intended|as i said|i meant that|go with that)
  "no": |
    no|nope|nah|👎|❌|🙅
  cancel: |
    dont|(do not)|wrong|cancel|(no thanks)|(no thank you)|neither|(none of them)|(none of these)|(none of those)
    (that 's|thats|that is) wrong|(not right)|(not it)|(not what i meant)
  choice: |
    [pick|choose|take|go with] option|choice|number {number}
    [pick|choose|go with] {number}

  # What may stand beside a move that plays by itself. A suspicion may not, as it is talk.
  courtesy: |
    hi|hello|hey|hiya|heya|dear|greetings|morning|evening|afternoon [there|again]
    good morning|afternoon|evening|night
    moderator|mod|gm|host|bot|mate
    thanks|(thank you)|thx|ty|tks|cheers|ta|(many thanks)|(much appreciated) [so much|a lot|very much|in advance|again]
    (thanks|thank you) for (running|hosting|moderating|organising|organizing|waiting|your patience|the reminder|checking|asking) [this|the game]
    please|pls|plz|kindly|best|regards|(best regards)|(kind regards)|(best wishes)|sincerely|bye|(take care)|(see you)
    sorry|apologies [for|about] [the|my] [delay|wait|late reply|slow reply|being late|being slow|being so slow|holding things up|keeping you waiting]
    lol|haha|hehe|xd|🙂|😊|😀|😃|😄|😁|🙏|😎|😈|👀|🔍|🎁|🎲|😅|😬|😱|❤|✨|😉|🤞|🃏|☺|😆|🙋|🔎|🧐|🙈|🤫|💪|🥺|😇|😌|🫣|👋|🙇
  filler: i|well|oh|ah|um|umm|uh|now|then
  excuse: |
    [i] [was|am|im|been|have been|ive been] (at work|in a meeting|in meetings|busy|swamped|asleep|on a train|on the train|on the bus|in class|out|driving) [all day|today|all morning]
    (busy|long|crazy|hectic) day|week|morning [today|at work]
    just (saw|seen|got|noticed) (this|your mail|your email|the email|home|back|off work)
    (just woke up|almost forgot|nearly forgot|late reply|quick one|quickly|real quick|first time playing|first game|new to this|here goes|here we go)
    sorry|apologies [all|everyone|guys|folks] for holding|keeping everyone|you|(you all)|things up|waiting
    (sorry for the typo|fat fingers|sorry for the confusion)
    (no idea|not sure|no clue) what im doing
    (im|i am) (new here|new|a newbie|a beginner|on my phone|on mobile|in a rush|in a hurry|back|here)
    (keeping it|keep it|ill keep it) (short|simple|brief)
    (late|quick|short) (reply|answer|response)
    (sorry im late|better late than never|finally|at last|phone died|my phone died|been a long day|long week|work was crazy|work has been crazy|got your email|good luck|have a good one|have a nice day|good game)
    (on|during) [my] (lunch break|lunch|commute|break|the way home|the way to work|the metro|the subway|the mrt)
    sorry autocorrect|typo
  reason: |
    (nothing personal|no hard feelings|just curious|just a hunch|gut feeling|for no reason|at random|to be safe|fingers crossed|for a start|to start with)
    👍|👌|✅
    (dont care which|any will do|any is fine|whichever|doesnt matter which)
    [i] (dont like the look of|dont like|dont want|dont trust|have a hunch about|am curious about) it|{mark}|{who}|<them>
    (no reason|no particular reason|no offence|no offense|for fun|for luck|on a hunch|on a whim|as a gift|as a present|enjoy|happy birthday|fair is fair|only fair|just because|out of curiosity|let 's see what happens)
    (i have|ive got) (no info|no clue|nothing to go on)
    🔮|🙌|🫡|🎉|✋|🤝
  suspicion: |
    {who}|he|she [is|'s|has been|'s been|seems|looks|was|is being|is acting|'s acting] [so|too|very|awfully|way too|a bit|pretty|really|kinda|suspiciously] quiet|suspicious|sus|shifty|fishy|dodgy|shady
    (i dont trust|dont trust|i suspect|im curious about|curious about|i have a feeling about|bad feeling about|i have a bad feeling about) {who}|{mark}|<them>
    {who}|he|she (hasnt said a word|hasnt said anything|hasnt spoken|has said nothing|hasnt been checked|hasnt gone first|never talks|talks too much|is up to something|'s up to something|is hiding something|'s hiding something) [yet]
  saving: |
    (save|saving|keep|keeping) [my] <ability>|whisper [for later]
  this turn: |
    [for|on] my|this turn|move|action|round|go|time|one
    [that 's|thats] my turn|move|action|choice|decision|answer|pick
    <cards>|(for me)|(i guess)|(if that 's ok)
    (final answer|that 's final|that 's all|thats all|that 's it|thats it|decided|done|locked in)
  next round: "[for] <next round>"
  therefore: |
    so|because|since|therefore|cos|cuz
  favour: |
    (can you|could you|would you|will you) [please]
  again: |
    (another game|one more game|one more round|play again|rematch|go again|next game|another one)
    (one more|another|another round|same again|run it back|deal again|again please|new game)
    (count me in|deal me in|im in|i am in|me too|sign me up|id love to|im up for it|im game|ill play|why not)
  cue farewell: bye|goodbye|goodnight|(good night)|(got it)|noted|(ok thanks)|(okay thanks)
  not again: |
    no thanks|(thank you)
    cant|cannot (make it)
    (count me out|im out|i am out|not this time|not for me|next time|maybe next time|ill pass|i pass)
    (ill sit this one out|ill skip this one|im done|thats enough for me)
  lead-in: |
    my turn|move|action|choice|decision is|(will be)
    just|id|(id like)|(i want)|(can i)|(may i)|and|hmm|okey
    <i will>
    ok|okay|alright|(got it)|(i think)
    action|move|turn|(go with)|(going with)|(go for)|(put me down for)|the|my|'s|@|(a card)
  # What casts doubt on a move.
  not: |
    no|nope|nah|not|never|dont|didnt|wont|wouldnt|cant|isnt|shouldnt|cannot|(rather than)|(instead of)|(no way)|(anyone but)
  take back: |
    cancel|wait|(hold on)|(hold off)|(hang on)|(scratch that)|(never mind)|nevermind|nvm|ignore|disregard|undo|stop
    (forget it)|(forget that)|jk|kidding|joking|(not yet)|(not now)|(second thought)|(second thoughts)
    (take that back)|(take it back)|(let me think)|(still thinking)|(leave it out)|(delete that)
    (scrap that)|(change of plan)|(strike that)
  correction: |
    actually|(i mean)|(i meant)|correction|typo|oops|(make that)|(change that)|(change to)|(my bad)|rather
    (changed my mind)|autocorrect|ugh|*|instead|but|(id rather)
  hedge: |
    if|unless|otherwise|maybe|perhaps|might|probably|suppose|depends|later|idk|would|tomorrow|tonight
    (next turn)|(leaning)|(thinking)|(not sure)|tempted|(love to)|wish|considering|...
    should|suggest|propose|proposal
  or: or
  past: |
    took|gave|checked|killed|stole|almost|nearly|(was going to)|(last round)|(last game)|(last time)
    (told me)|(wants me)|(said)|suggested|advice
    declared|started|predicted|claimed|says|reckons|wants|(plan was)|(should have)|(could have)|(would have)|earlier|yesterday
  you: you|your|youre|u
  cue own: |
    i|im|ill|(i am)|(i will)|(let me)|lemme|imma|(my move)|(my turn)|(my action)|(my declaration)|(my pick)|(my answer)
    this turn|round|go|time
    officially|(for the record)|mod|moderator
    gonna|(going to)|hereby
  cue reported: |
    {who}|he|she|they|you said|says|thinks|thought|wants|wanted|asked|told|suggested|reckons|expects|guessed
  cue supposing: |
    if|unless|suppose|supposing|(in case)|imagine|whether
  cue later: |
    next turn|round|time|lap
    later|eventually|tomorrow|afterwards|(final round)
  cue undecided: |
    (will decide|ill decide|decide later|decide after|havent decided|not decided|undecided|still thinking|still deciding|torn|stumped|cant decide|no move yet|not my move|isnt my move|not moving yet|not picking|not choosing|not declaring|sleep on it|need to think|let me think|thinking out loud|hypothetical|hypothetically|academic|move to follow|move later|before i choose|before i decide|before i move|before i declare|before i say|before i pick|before i answer|before i commit|finished thinking|suggestions welcome|not an order|not locking)
    move|declaration|answer|pick|mine|choice ['s|is|will] coming|follow|follows|later|tonight|tomorrow
    (think about it)|(you will get my|youll get my)
  table: |
    everyone|everybody|anyone|anybody|someone|somebody|nobody|guys|folks|yall|we|(you all)|whoever
  cue for table: |
    (what do you all|what do you guys|what does everyone|what do we) think|reckon
    (anyone else)|(who else)|(can we all)
    (can someone|could someone|can anyone|does anyone|did anyone|has anyone|will someone|you guys|you all|yall|anybody|who here|which of you|who wants|own up|any volunteers)
    (who is|who 's|whos|who has|who 's got|who else) [the|a] [real] {role}|sacrifice|cult|cultist|lying|liar
    (will|would|could|can) [the] [real] {role} please|come|step|speak|reveal|claim
    (where is|where 's|wheres) sacrifice
    thoughts|opinions|nobody
  asking: |
    ?
  wondering: |
    who|what|whats|why|how|when|which|whose|where|(should i)|(do i)|(does he)|(does she)|(does it)|(does the)|(am i)|(is it my)|(is there)
    (remind me)|explain|forgot|confused|(dont understand)|(dont get)|(im lost)|question
    whos|hows|whens|wheres|(is it)|(are we)|(are you)|(will i)|(will they)|(will he)|(does anyone)|(do we)|(do they)|(not sure what)|(not sure how)|(tell me)|(no idea what)|(no idea how)|wondering|unclear
  idiom: |
    (take it easy)|(give up)|(give me a break)|(no idea)|(lets see)|(i see)|(no problem)|(no worries)|(why not)
    (is it ok if)|(is who)|(no reason to lie)|(may the)|(no reason)
    round|turn {number}
    see what he|she|they does|do
    (take that)|(take back what)|(reality check)|(sanity check)|(yes or no)|(no one)|(no longer)|(no way)|(no doubt)
    give|giving {who}|<them>|you credit|(the benefit)|(a break)|(a chance)|(a pass)
    (im out of)|(i am out of)

  cue self: |
    i|im|me|my|ill|id|myself
    everyone|others|anyone|they|people see|know|(find out)
  cue asking: |
    (do i|am i|should i|how do|how does|how many|how long|how much|is it possible)
    (have i)|(did i)
  cue defining: |
    (what is|whats|what 's|what are|what does|what do|what happens|what can|how does|how do|how many|meaning of|definition of|explain|teach me|tell me about|which roles|what roles)
    mean|means
  cue rename: |
    name|nickname … wrong|misspelt|misspelled|(should be)
    wrong|change|fix … name|nickname
    (call me) … instead
  cue claim: |
    sacrifice|blank|lying|suspicious|hiding|why|interesting
  cue place 1: first card|mark|one
  cue place 2: second|middle card|mark|one
  cue place 3: third card|mark|one
  cue place 18: last card|mark|one
  cue aside: |
    ps|(p s)|(off the record)|(between us)|(between you and me)|(just between)|(dont post)|(do not post)|(dont publish)
    (question|note|only|just) (for|to) [the] moderator|gm|mod
  cue own role: |
    (i am|im|as|being|i got|i drew|i was dealt|i claim|claiming) [really|actually|just|not] [a|an|the|your] [real|only|true|humble] {role}
    my role|card|character|identity (is|'s|was|says) [really|actually] {role}
    (i am playing|im playing|i play) [as] {role}
    {role} (here|speaking|reporting|is me)
    my role|ability|power|faction|teammate|teammates|ally|allies|partner|(win condition)|goal
    (i will|ill|im going to|im gonna|i want to|i need to|i have to|can i|should i) <kill>
  cue own cult: |
    (i am|im|as|being) [really|actually] [a|the] cult|cultist|(in the cult)
    (we are|were|our|we|us) [the] cult|cultists
    my role|card|faction|side|team (is|'s) cult|cultist
    cultist here
    fellow cultist|cultists
    i woke
    my [cult] teammate|teammates
  cue responder: |
    (out of office|out of the office|automatic reply|auto reply|autoreply|automated response|automated message|received your message|received your email|your ticket|on holiday|on vacation|on leave|thank you for your email|thank you for your message|thank you for contacting)

  # Questions, by the topic that answers them.
  cue about goal: |
    win|winning|goal|objective|aim|victory|(my side)|(my team)|(my faction)
    (want the ritual)|(am i trying)|(which side)|(good guy)|(bad guy)|(my job)|lose|(win condition)
  cue about ability: |
    my <ability>
    ~<ability>
    use|using … <ability>
  cue about role: |
    my role|character|identity
    (who am i)|(what am i)|(who i am)|(what i am)
    (what role|which role) … i|me
    ~role
  cue about card: |
    ~{role}
    {role} do|does|win|wins|ability|power|work|kill|card
  cue about now: |
    (what do i|what should i|what am i supposed to|what can i|what i should|what i need to|what to|what im supposed to|what do i have to|what do i need to) do|reply|write|send|type
    (my options|what now|what next|how do i play|how to play|how does this work|how do i reply|im lost|confused|can i pass|do i have to move)
    (supposed to)|(what are my)|(what can i)|(what happens now)|(what do you need)|(what do you want)|(do now)|(do here)|(do next)|format|syntax|options
    (teach me)
    ~turn|action|actions
  cue about turn: |
    whose turn|go|move
    (my turn)|(my go)
    (who 's|who is|whos) next|up
    (waiting on)|(waiting for)
    whos|(who 's) turn|go|move
    (is it me)|(am i up)|(am i next)|(holding up)|(we waiting)
  cue about deadline: |
    deadline|(how long)|(how much time)|(time limit)|(by when)|due|miss|(too late)|(time out)|(run out of time)
    when … reply|answer|respond|move|act
    (dont|do not|forget to) reply|answer|respond
    late|timer|clock|expire|expires|(how many hours)|(time do i have)|(time left)|skipped
    ~reminder|extend|extension|away
  cue about check: <check>
  cue about transfer: <take>|give|giving|transfer|transferring
  cue about declare: |
    declare|declaring|declaration|lie|lying|(tell the truth)
    ~answer
  cue about suicide: |
    suicide|(kill myself)
    !suicide
  cue about whisper: |
    whisper|whispers|whispering|(private message)|privately|dm|(in private)
    (just one player)|(only one person)|(one on one)|secretly|(secret message)|pm
  cue about talk: |
    talk|chat|speak|discuss|(say something)|(message everyone)|(send a message)|(other players)
    (say|post|write|send) … <everyone>
    accuse|(table talk)|(group chat)|comment
    message … (whole group|whole table|<everyone>)
  cue about leave: |
    leave|quit|resign|(drop out)|(stop playing)
    (bow out)|(pull out)|bail|withdraw|(back out)|(opt out)|(take my place)|(replace me)|(cant continue)
  cue about seen: |
    (have i seen)|(did i see)|(ive seen)|(i have seen)|(i saw)|(do i know)|(seen so far)
    seen|(i looked at)|(did i look)|(already know)|(did i find)|(i checked)
  cue about marks: |
    my [own] <cards>
    ~mark|marks|sacrifice|blank|blanks|letters|letter|(false alarm)|face
  cue about starter: starter|(go first)|(going first)|(pick myself)|(who starts)
  cue about rounds: |
    (how many rounds)|(time card)|(time cards)|(game end)|(game last)|(time symbol)|(time symbols)
    (the time runs out|the last round ends)
    ~round|rounds|(last round)|symbol|symbols
  cue about roles: |
    (which|what|all the|list of|list the) roles|characters
    roles (in this game|in play|are there)
    ~roles|(set up)|setup|(large game)|(small game)
  cue about allies: |
    my teammate|teammates|ally|allies|partner|partners|friends
    (on my side|on my team)
    ~teammate|teammates|ally|allies
  cue about ritual: |
    ~ritual|(the ritual)
    ritual succeed|succeeds|fail|fails|work|works
  cue about factions: |
    ~cult|cultist|cultists|law|civilian|civilians|faction|factions
  cue about night: |
    ~night|wake|wakes|waking|woke
  cue about death: |
    graveyard
    (i die|im dead|i am dead|im killed|i get killed|after dying|after death|once dead|when dead)
    ~die|dead|killed|dies|death
  cue about middle: |
    (the middle|middle cards|middle card|unused civilian|unused civilians)
    ~(face up|face down|turned up)
  cue about notebook: |
    notebook|notes
    ~note
  cue about queue: |
    queue|queued|queueing|queuing|(play ahead)|(in advance)|(ahead of time)
  cue about privacy: |
    !(can|will|do|does) (others|the others|other players|anyone|anyone else|everyone|the host|people|they) see|read (this|these|what i write|what i send|my mail|my mails|my email|my emails|my replies|my reply)
    (is this|are these|is my mail|are my mails|are my emails) private|secret|public
    privacy
    ~key|(subject line)|forward|forwarding|secret|secrets
    !everyone|others|anyone see|read it|this or only you
  cue about undo: |
    !undo|(take it back)|(take that back)|(take back)|(change my move)|(change my mind)|(wrong move)|(made a mistake)|(cancel my move)
  cue about menu: |
    menu|(30 minutes)
    ~confirm|choices
  cue about bots: |
    ~bot|bots|robot|robots|computer|(ai players)
  cue about substitutes: |
    (waiting list)|(take over)|(lose my seat)
    ~substitute|substitutes|reserve|watch|observer|seat|lobby
  cue about host: |
    ~host|moderator|organiser|organizer|windskald
  cue about record: |
    ~transcript|replay|fingerprint|ptt
  cue about stand_ins: |
    (stand in)|(stand ins)|(real cards)|(original cards)|originals
  cue about pace: |
    (quiet hours)|(days off)|recess
    ~discussion
  cue about mail: |
    (too many|fewer|less|so many|so much) mail|mails|email|emails
    digest|timezone|(time zone)|language|unsubscribe
  cue about kill: |
    ~kill|killing|kills
    (who can kill|can i kill|when can i kill)
  cue about predict: |
    ~predict|predicting|prediction
    predict|prediction … once|when|how|change|twice
  cue about peek_marks: |
    ~peek|peeking
  cue about swap_marks: |
    ~swap|swapping
  cue about check_faction: |
    ~investigate|investigating
  cue about protect: |
    ~protect|protecting|protected

  # What only a signature has.
  cue signature: |
    tel|fax|ext|ltd|inc|corp|llc|gmbh|co|university|department|dept|manager|engineer|director|consultant|accountant|professor|ig|instagram|linkedin
    sent from|via|with

  # A stranger's mail.
  sign-up wish: |
    join|joining|signup|(sign up)|(signing up)|(sign me up)|register|registration|enrol|enroll|participate|(take part)
    count|deal|let|put me in|down|on
    (add me)|(im in)|(i am in)|(want in)|(to play)|(wanna play)|(i play)|(and play)|(new player)|(one more player)|(me too)|(+ 1)
    room for one|1|me|another
    a|free|open|spare seat|spot|place
    seat|seats|spot|spots left|free|open|request|going
    (want to try|keen to|love to join|interested|can i get in|sign on|im down|im game|hop in|jump in|get in on|save me a|add my name|another player|a go)
    (wants to join|wants in|wants to play|one seat|late entry|seat me)
  sign-up for another: |
    friend|colleague|roommate|brother|sister|wife|husband|partner|he|she … join|play|(in)
    (wants to|on behalf of)
  sign-up game: ritual|(the game)|(this game)|(your game)|(card game)|(hidden role)
  sign-up name follows: |
    !nickname|nick|handle|alias|username|(display name)|(screen name)|(player name) [is|will be|should be|'s]
    !(call me)|(calls me)|(go by)|(goes by)|(known as)|(under the name)|(change it to)|(change my name to)|(use the name)|(should be)
    !list|put|sign|add|join|joining|play|register|enter … as
    name|names [is|'s]
    ~(im|i am|it 's|its|this is|hello from|hi from|greetings from|new player|as)
    ~(sign up|signup|sign me up)
    !(make it|add me under|put me under|ill be|i will be|i go as|seat me as|seat for|spot for)
    ~use
  sign-up name before: |
    ~here
    (is the name|is my name|is fine|will do)
    !(as my name|as my handle|as my nickname|for my name)
    ~wants
  sign-up after name: |
    and|but|please|pls|thanks|here|from|if|in|on|for|to|is|im|id|i|not
    as|x|xx
  sign-up no name: |
    for|to|in|new|keen|interested|not|a|an|the|so|just|very|looking|writing|hoping|happy|up|down|here|me|i|us
    been|free|game|please|ok|still|really|my|it|too|your|wrong|spelled|spelt|is|re|fwd|hello|hi|friend|seat
    like|love|want|be|open|player|request|sorry|afraid|available|excited|ready|totally|also|glad|one|any|question|thanks
    today|now|form|sheet|list|link|online|free|at|with|by|and|or
    use|late|entry|see|subject|sent|there|around|able|back|there
