# Cards for The Ritual (儀式), a game by windskald.
#
# This set shows every part that a card can have, and all three house rules. It is not balanced.
format: 1
stand_in: true
time_cards: [1, 1, 1, 1, 2]
house_rules:
  declare: checker
  night: roles
  starter: others
roles:
  officer:
    name: {zh-TW: 警長, en: Sheriff}
    faction: law
    ability: kill
    from_round: 2
    wins_if:
      - any cult killed_by_me
      - ritual_failed and not any law died
  detective:
    name: {zh-TW: 密探, en: Agent}
    faction: law
    ability: check_faction
    wins_if:
      - officer won
      - every cult face_up and ritual_failed
  priest:
    name: {zh-TW: 教主, en: Hierophant}
    faction: cult
    ability: kill
    from_round: 2
    uses: any
    wins_if:
      - ritual_succeeded
  believer:
    name: {zh-TW: 臥底, en: Mole}
    faction: cult
    ability: none
    shows_as: law
    wins_if:
      - priest won
  fanatic:
    name: {zh-TW: 死士, en: Zealot}
    faction: cult
    ability: kill
    from_round: 2
    survives_kill: true
    wins_if:
      - ritual_succeeded
      - officer killed_by_me
  doctor:
    name: {zh-TW: 醫生, en: Doctor}
    faction: civilian
    ability: protect
    uses: 2
    wins_if:
      - chosen held_sacrifice and not chosen died
      - not any civilian died and face_up
  medium:
    name: {zh-TW: 靈媒, en: Medium}
    faction: civilian
    ability: peek_role
    shows_as: cult
    wins_if:
      - any neighbour survived and priest face_up and survived
  appraiser:
    name: {zh-TW: 鑑定師, en: Appraiser}
    faction: civilian
    ability: peek_mark
    uses: any
    wins_if:
      - next held_sacrifice or previous held_sacrifice
  archivist:
    name: {zh-TW: 書記, en: Archivist}
    faction: civilian
    ability: peek_middle
    uses: 2
    wakes: true
    wins_if:
      - any neighbour died and survived
  clockmaker:
    name: {zh-TW: 鐘錶匠, en: Clockmaker}
    faction: civilian
    ability: peek_time
    uses: any
    survives_kill: true
    wins_if:
      - priest lost and not priest died
  admirer:
    name: {zh-TW: 仰慕者, en: Admirer}
    faction: civilian
    ability: choose
    wins_if:
      - chosen won
  jester:
    name: {zh-TW: 小丑, en: Jester}
    faction: civilian
    ability: swap_marks
    text:
      zh-TW: 有人公開指控你是教主，你就獲勝。
      en: You win if anyone accuses you in public of being the Hierophant.
