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
  no_hand: "這個指令只有在卡片需要主辦人處理的時候才能用。"
  shows_only_to: "只能給這張卡的玩家 {seat} 看，或給全部人看。"
  has_it_already: "{mark} 本來就在 {seat} 手上。"
  too_little_time: "目前只有 {total} 個時間標記可以拿掉。"
  how_to_hand: "寫法像是「主持 展示 小明 身分 阿華」（也可以是陣營、印記；給大家看就把小明換成「全部」）、「主持 移動 E 阿華」、「主持 翻開 阿華」、「主持 擊殺 阿華」、「主持 保護 阿華」、「主持 時間 +1」、「主持 完成」。"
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
  hand: "等主辦人處理 {names} 的卡。"
ability:
  none: 沒有
  peek_role: 偷看一名玩家的身分
  peek_mark: 偷看別人的一張印記
  peek_middle: 偷看中央一張蓋著的民眾
  peek_time: 偷看下一張時間卡
  protect: 保護一名玩家，替他擋下一次擊殺
  choose: 選定一名玩家
  by_hand: "請主辦人照牌面文字處理"
  only_text: "不是在回合中使用的，請看牌面文字"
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
  on_death: "死亡時，由主辦人照牌面文字處理。"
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
  survived: "{who} 存活"
  lost: "{who} 落敗"
no_fate:
  died: "{who} 沒有死"
  killed_by_me: "{who} 沒有被你殺死"
  held_sacrifice: "{who} 最後沒拿著祭品"
  face_up: "{who} 在遊戲中沒翻開身分"
  won: "{who} 沒有獲勝"
  survived: "{who} 沒有活到最後"
  lost: "{who} 沒有落敗"
past:  # the same, as the ending tells it
  nobody: {role: "場上沒有{name}", chosen: 沒有選過對象}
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
    survived: "{who} 活到最後"
    lost: "{who} 輸了"
  no_fate:
    died: "{who} 沒有死"
    killed_by_me: "{who} 不是他殺的"
    held_sacrifice: "{who} 最後沒拿著祭品"
    face_up: "{who} 沒翻開過身分"
    won: "{who} 沒有贏"
    survived: "{who} 沒有活下來"
    lost: "{who} 沒有輸"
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
    by_hand: "{seat} 翻開身分：{role}，使用能力。"
  saw_role: "{target} 的身分是 {role}。"
  saw_middle: "{role} 蓋在中央，不在場上。"
  saw_time: 第 {round} 輪的時間卡有 {symbols} 個時間標記。
  survived:
    protected: "{seat} 受到保護，逃過一劫。保護已經用掉了。"
    by_card: "{seat} 翻開身分：{role}，這一次沒有死。"
  ruled:
    won: 主辦人裁定 {seat} 獲勝。{winners}
    lost: 主辦人裁定 {seat} 沒有獲勝。{winners}
  hand_called:
    used: "{seat} 的牌面文字：{text}"
    dying: "{seat} 死亡時，牌面文字生效：{text}"
  hand_used:
    peek_role: "主辦人讓 {seat} 看了 {target} 的身分。"
    check_faction: "主辦人讓 {seat} 看了 {target} 的陣營。"
    peek_marks: "主辦人讓 {seat} 看了 {target} 的全部印記。"
    peek_mark: "主辦人讓 {seat} 看了 {target} 手上的 {mark}。"
    peek_role_to_all: "主辦人替 {seat} 公開了 {target} 的身分。"
    check_faction_to_all: "主辦人替 {seat} 公開了 {target} 的陣營。"
    peek_marks_to_all: "主辦人替 {seat} 公開了 {target} 的全部印記。"
    peek_mark_to_all: "主辦人替 {seat} 公開了 {target} 手上的 {mark}。"
    kill: "主辦人替 {seat} 對 {target} 下手！"
    protect: "主辦人替 {seat} 保護 {target} 不受下一次擊殺。"
    move: "主辦人替 {seat} 把 {mark} 移給 {target}。"
    turn_up: "主辦人替 {seat} 翻開 {target} 的身分。"
  hand_done:
    done: "{seat} 的卡處理完了。"
    timed_out: "不再等主辦人處理 {seat} 的卡，遊戲繼續。"
  turned_up: "{seat} 是 {role}。"
  faction_shown: "{target} 的陣營是{faction}。"
  marks_shown: "大家都看到了：{faces}"
  time_changed: "主辦人替 {seat} 調整時間標記 {by:+}，累計 {total} 個。"
hand:
  card: "{name}（{role}）的卡需要你處理。牌面文字：{text}"
  show: "給 {name} 或全部人看：{orders}。只給他看的東西，你不會看到。"
  move: "移動印記、翻開身分：{orders}"
  strike: "用 {name} 的名義：{orders}"
  time: "增減時間標記：{orders}"
  done: "一行寫一個動作，最後寫{orders}。每個動作都會公開，做錯可以用「主持 悔棋」。"
  your_words: "要跟主辦人說的話"
notice:
  words_for_the_hand: "{speaker} 用能力時附了這段話，只有你看得到。"
headline:
  hand: "有一張卡要你處理"
pace:
  hand: "本局有些卡由主辦人手動處理。輪到這種卡時，主辦人可以展示、移動、翻開卡片，擊殺、保護或增減時間。每個動作都會公開，主辦人也看不到祕密。"
proof:
  set: "一共 {count} 個身分。時間卡的標記數：{time}。"
  needs_a_host: "有些卡要手動處理，所以每一局都需要主辦人，主辦人可以一起玩。"
  needs_no_host: "沒有需要手動處理的能力。"
  stand_in: "信裡會說這是替代卡。如果是原版卡片，請把 stand_in 那一行刪掉。"
  by_pbem: "pbem 自動處理：{parts}"
  by_host: "主辦人處理：{parts}"
  only_shown: "牌面文字只會顯示，不會執行。如果它還有上面沒列到的效果，請把能力寫成「手動」。"
  part:
    ability: "能力的效果"
    limits: "能力的時機和次數"
    goal: "勝負"
    night: "夜裡睜眼"
    disguise: "偽裝的陣營"
    survival: "擋下一次擊殺"
    death: "死亡時的效果"
