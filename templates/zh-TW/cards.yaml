# What a card says, and all that only some cards or house rules bring about.
refused:
  no_ability: 你的身分沒有能力。
  no_middle_card: 中央已經沒有你沒看過的蓋牌了。
  no_time_card: 這是最後一輪，沒有下一張時間卡了。
  already_protected: "{seat} 已經受到保護了。"
  start_another: 本局不能指定自己先開始，請選別人。
  nothing_to_rule: "{seat} 的勝負照牌面就能判定，不需要裁定。"
  rule_too_early: 要等這一局玩完才能裁定。
  how_to_rule: 請寫「主持 裁定 玩家 獲勝」或「主持 裁定 玩家 落敗」。
you_wait: 你的勝負要等主辦人裁定。
no_winners_yet: 目前還沒有人獲勝。
status: {protected: 受保護, undecided: 待裁定}
todo:
  declare_checker: 請告訴大家：{name} 手上有沒有祭品？可以說謊。
  starter_others: 這一輪最後行動的是你，請決定下一輪誰先，不能選自己。
  rule: "{name} 算不算贏？請主辦人回信寫{won}或{lost}。"
option:
  check_checker: '{order}：互看全部印記，再由你宣告。'
situation:
  declare_alone: 等待 {names} 宣告。
ability:
  none: 沒有
  peek_role: 偷看一名玩家的身分
  peek_mark: 偷看別人的一張印記
  peek_middle: 偷看中央一張蓋著的民眾
  peek_time: 偷看下一張時間卡
  protect: 保護一名玩家，替他擋下一次擊殺
  choose: 選定一名玩家
card:
  line: "【{name}】{faction}。{ability}。"
  line_no_ability: "【{name}】{faction}。沒有能力。"
  ruled: 做到牌面寫的事，結束後由主辦人裁定
  wakes: 夜裡會睜眼。
  shows_as: 被查驗陣營時會顯示成{faction}。
  survives_kill: 第一次被殺不會死，只會翻開身分。
  text: 牌面文字：{text}
  the_cult: 異教徒
  pair: "{first} 和 {last}"
  night: 天黑了，{who} 睜眼確認彼此。
  no_night: 夜裡沒有人睜眼。
  someone: 玩家
  member: "{faction}"
  other: 其他{faction}
  awaits_ruling: "{seat} 的勝負由主辦人裁定。{role} 的牌面寫著：{text}"
  awaits_another: "{seat}（{role}）的勝負也要等裁定結果。"
  one_way: "勝利條件：{way}。"
  ways: "勝利條件（做到其中一項就贏）："
  way: "({number}) {way}"
who:
  role: "{name}"
  next: 你的下家
  previous: 你的上家
  chosen: 你最後一次用能力的對象
  neighbour: 鄰座
  any: 至少一位{name}
  every: 所有{name}都
  "no": 沒有任何{name}
  not_every: 不是所有{name}都
fate:
  died: "{who} 死亡"
  killed_by_me: "{who} 被你殺死"
  held_sacrifice: "{who} 最後拿著祭品"
  face_up: "{who} 在遊戲中翻開身分"
  won: "{who} 獲勝"
no_fate:
  died: "{who} 沒有死"
  killed_by_me: "{who} 沒有被你殺死"
  held_sacrifice: "{who} 最後沒拿著祭品"
  face_up: "{who} 在遊戲中沒翻開身分"
  won: "{who} 沒有獲勝"
past:  # the same, as the ending tells it
  who:
    next: 下家
    previous: 上家
    chosen: 最後選的對象
    neighbour: 鄰座
  fate:
    died: "{who} 死了"
    killed_by_me: "{who} 死在他手上"
    held_sacrifice: "{who} 最後拿著祭品"
    face_up: "{who} 翻開過身分"
    won: "{who} 贏了"
  no_fate:
    died: "{who} 沒有死"
    killed_by_me: "{who} 不是他殺的"
    held_sacrifice: "{who} 最後沒拿著祭品"
    face_up: "{who} 沒翻開過身分"
    won: "{who} 沒有贏"
fact: {face_up: 自己在遊戲中翻開身分}
not: {face_up: 自己在遊戲中沒翻開身分}
event:
  used:
    peek_role: "{seat} 翻開身分：{role}，看了 {target} 的身分。"
    peek_mark: "{seat} 翻開身分：{role}，看了 {target} 手上的 {mark}。"
    peek_middle: "{seat} 翻開身分：{role}，看了中央一張蓋著的民眾。"
    peek_time: "{seat} 翻開身分：{role}，看了下一張時間卡。"
    protect: "{seat} 翻開身分：{role}，保護 {target} 不受下一次擊殺。"
    choose: "{seat} 翻開身分：{role}，選定了 {target}。"
  saw_role: "{target} 的身分是 {role}。"
  saw_middle: "{role} 蓋在中央，不在場上。"
  saw_time: 第 {round} 輪的時間卡有 {symbols} 個時間標記。
  survived:
    protected: "{seat} 受到保護，逃過一劫。保護已經用掉了。"
    by_card: "{seat} 翻開身分：{role}，這一次沒有死。"
  ruled:
    won: 主辦人裁定 {seat} 獲勝。{winners}
    lost: 主辦人裁定 {seat} 沒有獲勝。{winners}
