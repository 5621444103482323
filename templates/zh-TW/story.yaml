# The cards, and what happens in a game.
round: 第 {round} 輪
winners: 獲勝的是 {names}。
no_winners: 沒有人獲勝。
faction: {law: 警方, cult: 異教徒, civilian: 民眾}
face: {sacrifice: "{mark} 祭品", blank: "{mark} 虛驚一場"}
ability:
  kill: 擊殺一名玩家
  check_faction: 私下查驗一名玩家的陣營
  peek_marks: 偷看一名玩家的全部印記
  swap_marks: 和一名玩家交換全部印記
  predict: 公開預言儀式成功或失敗
uses: {line: "{what}（{limits}）", any: 不限次數, once: 整局一次, some: "整局 {count} 次", from: "第 {round} 輪起"}
fact:
  ritual_succeeded: 儀式成功
  ritual_failed: 儀式失敗
  survived: 自己活到最後
  held_sacrifice: 自己手上有祭品
  sacrifice_died: 祭品死亡
  priest_died: "{priest} 死亡"
  killed_cultist: 自己殺了異教徒
  killed_non_cultist: 自己殺了異教徒以外的人
  prediction_right: 做出預言並且命中
  most_marks: 自己活到最後，印記比其他生還者都多
not:
  ritual_succeeded: 儀式沒有成功
  ritual_failed: 儀式沒有失敗
  survived: 自己死亡
  held_sacrifice: 自己手上沒有祭品
  sacrifice_died: 祭品沒有死
  priest_died: "{priest} 沒有死"
  killed_cultist: 自己沒殺過異教徒
  killed_non_cultist: 自己沒殺過異教徒以外的人
  prediction_right: 預言沒有命中
  most_marks: 自己不是印記最多的生還者

status:
  won: 獲勝
  dead: 死亡
  predicted_succeeded: 預言儀式會成功
  predicted_failed: 預言儀式會失敗
  whispered: 已私訊
  bot: 電腦
  vacant: 等人接手
  bots_name: 電腦
middle:
  time: 時間標記 {total} 個，滿 {last} 個就是最後一輪。
  civilians: 已翻開、不在場上的民眾：{names}
event:
  opened: 開放報名，一共 {seats} 個座位。
  joined: "{name} 報名了。"
  left: "{name} 取消報名。"
  renamed: "{name} 改名為 {to}。"
  seated: 遊戲開始！座位依序是 {names}。
  fixed: 本局的牌是主辦人指定的，不是隨機發的。
  began:
    small: 每人拿到一張身分和 {each} 張蓋著的印記，全場只有一張是祭品。{officer} 和 {priest} 就在你們之中。
    large: 每人拿到一張身分和 {each} 張蓋著的印記，全場只有一張是祭品。{night}
  woke:
    others: 夜裡一起睜眼的還有 {others}。
    alone: 夜裡只有你睜開眼睛。
  round_began: "{seat} 翻開時間卡：{count} 個時間標記，累計 {total} 個。"
  last_round: 這是最後一輪！
  took: "{seat} 從 {target} 那裡拿走 {mark}。"
  gave: "{seat} 把 {mark} 給了 {target}。"
  saw: "{seat} 看到：{faces}"
  checked: "{seat} 和 {target} 互看印記。"
  answered:
    "yes": 你的宣告是有看到祭品。
    "no": 你的宣告是沒看到祭品。
  declared:
    "yes": "{seat} 宣告：在 {target} 手上有看到祭品！"
    "no": "{seat} 宣告：在 {target} 手上沒看到祭品。"
    silent: "{seat} 沒有宣告。"
  used:
    kill: "{seat} 翻開身分：{role}，對 {target} 下手！"
    check_faction: "{seat} 翻開身分：{role}，查驗了 {target} 的陣營。"
    peek_marks: "{seat} 翻開身分：{role}，看了 {target} 的全部印記。"
    swap_marks: "{seat} 翻開身分：{role}，和 {target} 交換全部印記。"
    predict_succeeded: "{seat} 翻開身分：{role}，預言儀式會成功。"
    predict_failed: "{seat} 翻開身分：{role}，預言儀式會失敗。"
  learnt: 查驗結果：{target} 的陣營是{faction}。
  swapped: 現在 {seat} 手上是 {got}，{target} 手上是 {gave}。
  died:
    killed: "{seat} 死了。身分是{role}，印記是 {faces}。"
    suicide: "{seat} 自殺了。身分是{role}，印記是 {faces}。"
  whispered: "{seat} 私訊了 {target}。"
  skipped: 時間到，跳過 {seat} 的回合。
  by_the_host:
    skipped: 跳過 {seat} 的回合。
    starter_picked: 不等 {seat} 指定，下一輪由 {target} 開始。
  round_ended:
    turned: 第 {number} 輪結束。翻開一張沒用到的民眾：{civilian}。
    empty: 第 {number} 輪結束。
  starter_picked:
    chosen: "{seat} 指定下一輪由 {target} 開始。"
    timed_out: 時間到，{seat} 沒有指定，下一輪由 {target} 開始。
    nobody: 沒有人可以指定，下一輪由 {target} 開始。
  ended:
    sacrificed: "{priest} 殺死了祭品，儀式成功！{winners}"
    priest_died: "{priest} 死了，儀式失敗！{winners}"
    sacrifice_died: 祭品沒有死在 {priest} 手上，儀式失敗！{winners}
    no_kill: "{priest} 已經不能再殺人，儀式失敗！{winners}"
    alone: 只剩一個人活著，儀式失敗！{winners}
    time: 最後一輪結束，儀式失敗！{winners}
  announced: 主辦人發了公告。
  extended:
    player: "{seat} 申請延長，期限延後 {length}。"
    host: 主辦人把期限延後 {length}。
  paused:
    host: 主辦人暫停了遊戲。
    rewound: 主持人的紀錄比大家看過的還舊，所以遊戲先暫停，已經通知主辦人。
  came_back:
    early: "{seat} 提早銷假了。"
    due: "{seat} 的假結束了。"
  resumed: 主辦人讓遊戲繼續，重新計時。
  recess_began: 進入討論時間，到 {until}。
  recess_ended: 遊戲繼續。
  adjourned: 場上只剩電腦，遊戲暫停到 {until}，有人回來就繼續。
  vacated:
    unsubscribed: "{seat} 退訂了，座位空出來了。"
    silent: 時間到，{seat} 一直沒有回應，座位空了出來。
    resigned: "{seat} 退出了，座位空了出來。"
    unreachable: 信寄不到 {seat} 那裡，座位空了出來。
    host: 主辦人要換人接手 {seat} 的座位。
  replaced:
    back: "{seat} 回來了，繼續玩原本的座位。"
    person: "{by} 接手了 {seat} 的座位。"
    bot: "{seat} 的座位改由電腦代打。"
  hid:
    table: "主辦人刪除了第 {number} 則發言。"
    dead: "主辦人刪除了墓園的第 {number} 則發言。"
    blind: "主辦人沒有看內容，刪除了墓園的第 {number} 則發言（如果有這一則的話）。"
  sanctioned:
    mute: 主辦人把 {name} 禁言，但他照常行動。
    unmute: 主辦人解除了 {name} 的禁言。
    ban: '{name} 被封鎖，不能再參加這裡之後的遊戲。'
    unban: '{name} 的封鎖解除了。'
  host_did:
    start: 主辦人宣布開局。
    skip: 主辦人決定不再等，跳過這次決定。
    resend: 主辦人重寄了 {seat} 的信。
    resend_all: 主辦人重寄了所有人的信。
    link: 主辦人連結了 {seat} 的 PTT 帳號。
    peek: 主辦人看了 {seat} 的祕密。
    spoilers: 主辦人看了所有人的祕密。
  undone: 主辦人悔棋，回到上一個由玩家做的決定，所有預約都已清除。請注意：看過的牌沒辦法當作沒看過。
  aborted:
    host: 主辦人中止了遊戲。
    idle: 14 天沒有動靜，報名關閉。
  whispers_opened: 照開局時的約定，公開所有私訊。
  rematch: 新的一局開始了：{game}。
  wants_another:
    first: "{name} 想再來一局。要一起玩請在 {until} 前回「再來一局」，不玩請回「這次不跟」。"
    too: "{name} 也想再來一局。"
  room_opened: 墓園裡說過的話
  went_away: '{seat} 請假到 {until}，輪到時大家會等。'
  pace_set: 主辦人調整了節奏。{pace}
  cancelled: 已取消：{what}
  removed: （這則發言已被主辦人刪除）
  hid_whisper: "主辦人沒有看內容，刪除了第 {number} 則私訊。"
  hid_name: "主辦人拿掉了一個人的名字，改叫{to}。"
  start_waits: "還有人沒確認，所以先等一下，最晚 {until} 開局。"

answer:
  sacrifice: 祭品是 {mark}，最後在 {name} 手上。
  true_yes: 實話：{seat} 在 {target} 的 {marks} 裡真的看到了祭品。
  true_no: 實話：{seat} 在 {target} 的 {marks} 裡真的沒看到祭品。
  lie_yes: 騙人！{seat} 在 {target} 的 {marks} 裡看到了祭品，卻說沒有。
  lie_no: 騙人！{seat} 在 {target} 的 {marks} 裡沒看到祭品，卻說有。
  silent_yes: 沒說：{seat} 在 {target} 的 {marks} 裡看到了祭品。
  silent_no: 沒說：{seat} 在 {target} 的 {marks} 裡沒看到祭品。
  in_round: "第 {round} 輪，{said}"
voice:
  round_1: 門打不開了，天色也快暗了。
  round_2: 樓上不知道哪裡，地板響了一聲。
  round_3: 剝落的壁紙底下，是和三年前一樣的符號。
  round_4: 已經沒有人敢背對著其他人了。
  round_5: 最後一根蠟燭快燒完了。
  death_1: 整棟房子安靜了一瞬間。
  death_2: 黑暗裡有什麼倒了下去，再也沒有起來。
  death_3: 牆上的影子少了一個。
  succeeded: 牆上的符號亮了一下又熄滅，門自己開了。
  failed: 清晨的光從破窗透進來，那扇門又只是一扇門了。
ending:
  who: 誰是誰
  lies: 誰說了謊
  no_lies: 所有的宣告都是實話。
  won: "{name}（{role}）贏了，因為{why}。"
  lost: "{name}（{role}）輸了，因為{why}。"
  waits: '{name}（{role}）還在等主辦人裁定。'
  by_ruling: "主辦人這樣裁定"
  you_saw: 你在第 {round} 輪第一次看到祭品。
  you_never_saw: 你從頭到尾都沒看過祭品。
  you_held: 最後它就在你手上。
  you_lied: 你宣告了 {count} 次，其中 {lies} 次是說謊。
  honest: 你的宣告句句屬實。
  yours: 你這一局
  denied: "第 {round} 輪：{seat} 在 {target} 的 {marks} 裡看到了，卻說沒有。"
  made_up: "第 {round} 輪：{seat} 說 {target} 的 {marks} 裡有，其實沒有。"
moment:
  knew: 勝負在第 {round} 輪：{name} 早就看過祭品，對 {victim} 下了手。
  gamble: 勝負在第 {round} 輪：{name} 沒有親眼看過祭品，卻對 {victim} 下手，而且猜中了。
  kill: 勝負在第 {round} 輪：{name} 殺了 {victim}。
  suicide: 勝負在第 {round} 輪：{name} 選擇了自殺。
  escaped: 勝負在時間：{priest} {name} 看過祭品，卻來不及殺掉持有的人。
  never_found: 勝負在時間：{priest} {name} 始終沒有看到祭品。
was:
  ritual_succeeded: 儀式成功
  ritual_failed: 儀式失敗
  survived: 活到最後
  held_sacrifice: 手上有祭品
  sacrifice_died: 祭品死了
  priest_died: '{priest} 死了'
  killed_cultist: 殺了異教徒
  killed_non_cultist: 殺了異教徒以外的人
  prediction_right: 預言命中
  most_marks: 是印記最多的生還者
  face_up: 翻開過身分
was_not:
  ritual_succeeded: 儀式失敗
  ritual_failed: 儀式成功
  survived: 死了
  held_sacrifice: 手上沒有祭品
  sacrifice_died: 祭品沒有死
  priest_died: '{priest} 沒有死'
  killed_cultist: 沒殺到異教徒
  killed_non_cultist: 沒有錯殺別人
  prediction_right: 沒有命中預言
  most_marks: 不是印記最多的生還者
  face_up: 沒有翻開身分
