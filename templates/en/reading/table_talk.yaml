# What people say at the table, for the bots. `sentences.yaml` says how these are written.
#
# A clause makes one claim at most: the first kind below that it has, about the player or the marks
# that it names, and turned round by each `not`.
words:
  padding: the|a|an|just|really|all|of|'s|one of|is|are|am|in|with|@
  forgiven: sacrifice|check|lying|cultist|suspicious|innocent
  cult: |
    cult|cultist|cultists|evil|bad guy|bad guys|baddie|baddies|villain|scum|sus|suspicious|fishy
    shady|guilty|dodgy|sketchy|wolf|up to something|up to no good
  good: |
    good guy|good guys|innocent|town|harmless|good side|on your side|on our side|trustworthy
    one of us|good team|is good|are good|im good|'s good|am good

sentences:
  check: |
    check|inspect|(look at)|(check out)|(a look at) {who}|{me}|you|him|her
    have|get|want {who} checked
    {who} (needs checking|needs a check|should be checked|needs to be checked)
  lying: |
    lying|liar|lied|lies|bluffing|bluffed|bluff|bs|bullshit|fake|fibbing|(a lie)|(full of it)
    made|making it|that|this|things up
  honest: |
    truth|honest|truthful|(checks out)|legit|(vouch for)
    believe|buy|buying|trust
  role: "{role}"
  cult: |
    <cult>|suspect|(dont trust)|(do not trust)
    kill|shoot
  good: <good>
  civilian: civilian|villager|bystander
  blank: |
    blank|blanks|clean|clear|safe|empty|dud|duds|(false alarm)|(false alarms)|(nothing but blanks)
    (cross off|rule out|ruled out|cross out|nothing there|has nothing|have nothing|got nothing)
  sacrifice: |
    sacrifice|sac|(real one)|(the one)
    has|have|got|holds|holding|hiding|had it
    its|(it 's)|(it is)|(gotta be)|(must be)|(has to be) [def|definitely|probably] {mark}
    its|(it 's)|(it is) with|on {who}|{me}

  # Whom or what a clause is about.
  seat: seat|player|number [number] {number}
  name: "{who}"
  me: i|im|me|myself|ive|mine|here
  self: "{me}|my"
  you: you|youre|u|ur|your|youve|he|she|hes|shes|him|her|his
  mark: "{mark}"
  not: |
    not|no|never|dont|doesnt|didnt|isnt|arent|aint|cant|cannot|wasnt|hasnt|havent|doubt|(no way)
    (other than)|except
  # All that may stand between a player and a role, for that to be a claim.
  cue being: |
    is|am|are|'s|was|be|being|as|the|a|an|our|your|real|true|only|humble|role|card|playing|got|drew
    must|(has to)|(have to)|gotta|might|may|could|would|(looks like)|(seems like)|(seems to)|claim
    really|actually|definitely|probably|obviously|clearly|totally|just|so|also|still|def|surely|likely
  cue possessive: "'s"
  but: but|because|so|though|while
  # A clause with one of these claims nothing.
  doubt: |
    if|unless|whether|suppose|imagine|says|saying|claims|claimed|thinks|or|neither|pretend|wish
    (last game)|(next game)|nobody|anyone|whoever|hope|(told me)
    you|everyone|they [all] think|say|call
    (did you|have you) check|checked
    {who} said {who}|he|she|{mark}
  asking: |
    ?|who|whom|why|where|which|how|whos|wheres
    (what do|what did|what 's|what is|what about|what if)
  # These say nothing, though their words could.
  idiom: |
    (i think|i bet|i reckon|i guess|i feel|i swear|im sure|i am sure|i know|to me|trust me|believe me)
    (my own eyes|my money|my guess|my bet|my gut|you can|you all know|good game|good luck|to be honest)
    (not gonna lie|no doubt|no offence|no offense|no joke|im telling you)

  # What may stand beside the name of whoever is spoken to, and what may follow it at once.
  cue calling: hey|hi|hello|so|ok|okay|and|well|yo|oi|dear|now|also|but|sorry|thanks|(come on)|?|@
  cue hearer: you|youre|u|ur|your|youve|yourself
  cue to hearer: |
    who|whom|why|where|which|how|what|whats|whos|wheres|please|tell|explain
    are|do|did|dont|didnt|can|could|would|will|have|were you|u
  cue speaker: i|im|me|my|myself|ive
  cue who: who|whom|whos|anyone|anybody|(which of us|which player)
  cue request: (tell me|tell us|explain|out with it|own up|admit it|didnt you|arent you)

  # What a bot may be asked about.
  cue holding: you have|hold|holding|got it|sacrifice
  cue why: why|(how come)|(what for)|explain
  cue honesty: |
    liar|lie|lied|lies|lying|truth|truthful|honest|bluff|bluffing|(stand by)|declare|declared|declaration
    you sure|certain
  cue seen: |
    sacrifice|(has it)|(have it)|(where is it)|(your result|the result)
    you [actually|really] see|saw|seen|find|found|learn|learnt|learned
  cue opinion: |
    suspect|suspicious|sus|fishy|shady|opinion|(read on)
    trust|believe {who}|me|him|her|them
    (think of|think about|what about|make of|how about|know about) {who}|me
  cue role: role|roles|side|team|faction|<cult>|<good>|civilian|{role}|(who are you|what are you|your card)
