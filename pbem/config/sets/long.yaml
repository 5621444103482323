# Cards for The Ritual (儀式), a game by windskald.
#
# These are stand-ins: the published rules leave out the role cards and the time symbols.
# If you own the real cards, correct a copy of this file and pass it to `pbem new --cards`.
#
# officer, priest, detective, believer and fanatic must keep their ids. Every other role is a
# civilian card, and there must be at least five of those.
#
#   faction     law, cult or civilian
#   ability     kill, check_faction, peek_marks, peek_mark, peek_role, peek_middle, peek_time,
#               swap_marks, predict, protect, choose or none
#   from_round  the first round in which it can be used (default 1)
#   uses        a number, or `any` (default 1)
#   wakes       wakes on the first night of a large game (default: the cult does)
#   wins_if     any one line is enough; a line joins facts with `and` and `not`:
#               ritual_succeeded, ritual_failed, survived, held_sacrifice, sacrifice_died,
#               priest_died, killed_cultist, killed_non_cultist, prediction_right, most_marks
#
# docs/cards.md has the rest: goals about other players, traits, free text and house rules.
format: 1
stand_in: true  # mail and posts say so; set it to false once these are the real cards
time_cards: [0, 1, 1, 1, 1]
roles:
  officer:
    name: {zh-TW: 警官, en: Officer}
    faction: law
    ability: kill
    from_round: 4
    wins_if:
      - priest_died and not killed_non_cultist
      - ritual_failed and survived and not killed_non_cultist
  detective:
    name: {zh-TW: 偵探, en: Detective}
    faction: law
    ability: check_faction
    wins_if:
      - priest_died
      - ritual_failed and survived
  priest:
    name: {zh-TW: 祭司, en: Priest}
    faction: cult
    ability: kill
    from_round: 4
    uses: any
    wins_if:
      - ritual_succeeded
  believer:
    name: {zh-TW: 信徒, en: Believer}
    faction: cult
    ability: peek_marks
    wins_if:
      - ritual_succeeded
  fanatic:
    name: {zh-TW: 狂信者, en: Fanatic}
    faction: cult
    ability: kill
    from_round: 4
    wins_if:
      - ritual_succeeded
  prophet:
    name: {zh-TW: 預言家, en: Prophet}
    faction: civilian
    ability: predict
    wins_if:
      - prediction_right
  apostate:
    name: {zh-TW: 叛教者, en: Apostate}
    faction: civilian
    ability: peek_marks
    wakes: true
    wins_if:
      - ritual_failed and survived
  seeker:
    name: {zh-TW: 尋死者, en: Seeker}
    faction: civilian
    ability: swap_marks
    uses: any
    wins_if:
      - held_sacrifice and not survived and any civilian face_up
  reporter:
    name: {zh-TW: 記者, en: Reporter}
    faction: civilian
    ability: peek_marks
    wins_if:
      - ritual_succeeded and survived
  avenger:
    name: {zh-TW: 復仇者, en: Avenger}
    faction: civilian
    ability: kill
    from_round: 4
    wins_if:
      - priest_died
      - killed_cultist
  thief:
    name: {zh-TW: 竊賊, en: Thief}
    faction: civilian
    ability: swap_marks
    wins_if:
      - most_marks and not priest_died
