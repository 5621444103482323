# Sentences in Traditional Chinese. {name} is filled in; both languages have the same keys.
sender: 儀式主持人
credit: 遊戲設計：windskald。
stand_ins: 本局的角色卡與時間卡是替代版本，不是原版卡片。
round: 第 {round} 輪
reminder: 快到期了：{title}
quoted: 「{text}」
aside: （{text}）
on_line: 第 {line} 行「{text}」：{why}
your_text: 內容
unknown: ？
winners: 獲勝的是 {names}。
no_winners: 沒有人獲勝。
you_won: 恭喜，你贏了！
you_lost: 可惜，這局你沒有贏。
attached: 完整紀錄在附件：{names}
legend: 實心是還不知道的印記，空心的是虛驚一場，★ 是祭品。
join: {list: 、, clauses: ，, and: ，而且, or: ；或者, sentences: ""}
time:
  moment: "{month}/{day}（{weekday}）{clock}（{zone}）"
  months: 1 2 3 4 5 6 7 8 9 10 11 12
  weekdays: 一 二 三 四 五 六 日
  minute: "{count} 分鐘"
  minutes: "{count} 分鐘"
  hour: "{count} 小時"
  hours: "{count} 小時"
  day: "{count} 天"
  days: "{count} 天"
  monday: 週一
  tuesday: 週二
  wednesday: 週三
  thursday: 週四
  friday: 週五
  saturday: 週六
  sunday: 週日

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
  priest_died: 祭司死亡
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
  priest_died: 祭司沒有死
  killed_cultist: 自己沒殺過異教徒
  killed_non_cultist: 自己沒殺過異教徒以外的人
  prediction_right: 預言沒有命中
  most_marks: 自己不是印記最多的生還者

subject:
  game: "{headline}（{round}第 {serial} 封）"
  round: 第 {round} 輪，
  short: 儀式：{headline}
headline:
  probe: 信箱測試
  turn: 輪到你了
  declare: 請宣告
  starter: 請選下一輪誰先
  confirm: 請回信確認
  offer: 有座位等你接手
  refused: 你的信還沒有執行
  gone: 你已經不在這一局
  lobby: 等待開局
  over: 遊戲結束
  aborted: 遊戲中止
  paused: 遊戲暫停
  recess: 討論時間
  welcome: 歡迎加入
  begun: 遊戲開始
  news: 最新動態
  unsubscribed: 已退訂
  subscribed: 已恢復收信
  stranger_help: 怎麼參加
  trouble: pbem 需要你處理
  doctor: pbem doctor 測試信
section:
  question: 請確認
  refusal: 原因
  todo: 現在可以做的事
  news: 剛剛發生的事
  secrets: 你的祕密（只有你看得到）
  table: 場上
  lobby: 已報名
  transcript: 公開紀錄（可以直接貼到 PTT）
  paste: 貼到 PTT
footer:
  private: 這封信是只寄給你的，後面有你的身分和你看過的牌，請不要轉寄，也不要截圖給別人看。
  pages: 隨時可以回信寫「狀態」、「紀錄」、「規則」、「說明」或「戰績」。
  stop: 不想再收到任何信，請回信寫「退訂」。
paste:
  file: 附件 {name}，標題：{title}
  first: 打開附件全選複製，在看板按 Ctrl+P 發文，打上標題。
  second: 在編輯畫面貼上（色碼已經換成 Ctrl+U），再按 Ctrl+X 存檔。

todo:
  take_over: 只要還沒有別人接手，你都可以拿回座位。回覆 {game} 的任何一封信，寫「接手」就可以了。
  refused: 有一封信沒有執行，信裡的內容也都沒有公開。
  deadline: 期限：{until}
  reply: 直接回覆這封信，把指令寫在最上面，主旨不要改。
  turn: 這個回合請選一個行動。
  declare: 你和 {name} 互看了印記。請告訴大家：對方的印記裡有沒有祭品？可以說謊。兩個人都宣告之後才會一起公開。
  starter: 這一輪最後行動的是你，所以由你決定下一輪從誰開始，選自己也可以。
  confirm_play: 有人用這個信箱報名 {game}，名字是 {name}。是你的話，請回信寫「確認」。想換名字可以改寫「設定 名字 新名字」。
  confirm_watch: 有人用這個信箱申請觀戰 {game}。是你的話，請回信寫「確認」。
  confirm_move: "{game} 的 {name} 想把信改寄到這個信箱。是你的話，請回信寫「確認」。"
  not_you: 不是你的話，不用理會這封信。
  offer: "{name} 的座位空出來了。想接手請回信寫「確認」，先回的人先得。接手之後才會看到身分和這個座位看過的牌。"
  no_thanks: 不想接手就不用回，時間到了會由電腦代打。
  gone: 想繼續看下去可以回信寫「觀戰 {game}」，想排候補可以寫「加入 {game}」。
question:
  guess: 你的意思是這樣嗎？
  either: 有兩種可能的意思，請把你要的那一個寄回來。
  beside: 信裡除了指令還有別的話，所以先跟你確認。只執行下面這些可以嗎？
  hedged: 執行了就不能反悔，而從信裡看不出你是不是現在就要。不要的話，不用理會這個問題。
  split: 發言的下一行看起來是指令。是要像這樣分開嗎？
  extent: 分不出內容到哪裡為止。全文就是這樣嗎？下次可以在最後另起一行寫「結束」。
  talk: 信裡沒有找到指令，所以什麼都沒做，也沒有公開。如果這是要對大家說的，我可以幫你公開。
  rest: 信裡的這一段不確定是不是要給大家看的，所以還沒有公開。
  order: 指令：「{order}」
  say: 公開給所有人：
  confirm: 沒錯的話請回信寫「確認」。改寄別的指令就會作廢，不回信也不會執行。
  other: 如果你是要行動，請改寄{orders}。
  choice: 寄{orders}
option:
  targets: 可以選的玩家（寫名字或號碼都行）：{names}
  check: 互看全部印記：{order}。想省一封信，可以在下一行先寫「宣告 照實」或「宣告 說謊」。
  take: 從別人那裡拿一張：{order}。可以拿的有 {hands}。
  give: 把自己的一張給別人：{order}。你手上有 {marks}。
  whisper: 偷偷傳話（整局一次）：{order}
  suicide: 翻開身分和印記，離開這個世界：{order}
  ability: 翻開身分，{what}：{order}
  no_ability: 你的能力現在不能用。
  starter: 選一個寫：{orders}
  declare_yes: 告訴大家有祭品：{order}
  declare_no: 告訴大家沒有祭品：{order}
  declare_truth: 讓主持人幫你填實話：{order}
  declare_lie: 讓主持人幫你填反話：{order}
button: {say: 公開發言}
tip:
  wait: 現在不用做什麼，輪到你的時候會再寄信給你。
  talk: 想公開發言，隨時可以回信寫「說 內容」。其他的話要你確認過才會公開。
  queue: 怕輪到的時候沒空，可以先寫「預約」加上指令，例如「預約 宣告 照實」。
  standing: 寫「預約 宣告 照實」或「預約 宣告 說謊」，以後每次互看都會自動幫你宣告。
  lobby: 你已經報名成功，開局時會寄身分給你。想取消請回信寫「退出 確認」。
  dead: 你已經死亡，不能行動或發言，不過還是可能獲勝，也會繼續收到公開消息。
  over: 謝謝你一起玩！
  rematch: 想用原班人馬再開一局，請回信寫「主持 再來一局」。
  observer: 你正在觀戰，只會收到公開消息。想排候補可以回信寫「加入」加上局名和你的名字。
  reserve: 你在候補名單上，有座位空出來會寄信問你。
  host: 你是這一局的主辦人。回信寫「說明」可以看主持指令。
situation:
  turn: 輪到 {names} 行動。
  declare: 等待 {names} 宣告。
  starter: 等待 {names} 選下一輪誰先。
  until: 期限：{until}
  lobby: 還差 {count} 位就開局。
  paused: 遊戲暫停中，不計時。
  recess: 討論時間到 {until}。
  over: 這一局已經結束。
  aborted: 這一局已經中止。
pace:
  turn: 每個回合有 {turn}，宣告和選起始玩家有 {half}。
  quiet: 每天 {span}（{zone}）不計時。
  days_off: "{days}不計時。"
  recess: 每輪結束後有 {length}的討論時間。
  open_whispers: 本局結束時會公開所有私訊。

mine:
  you: 你
  role: 身分：{role}（{faction}）
  ability: 能力：{ability}
  ability_spent: 能力：{ability}，已經用完
  goal: 勝利條件：{goal}
  sacrifice: 你看過祭品：是 {mark}，現在{held}。
  blanks: 你看過的虛驚一場：{marks}
  with: 在 {name} 手上
  with_you: 在你手上
  nothing_seen: 你還沒看過任何印記，連自己的也沒有。
  queue: 你的預約：{orders}
seat:
  numbered: "{number} {name}"
  bot: "{number} {name}（電腦）"
  line: "{number} 號 {name}：{marks}"
status:
  won: 獲勝
  dead: 死亡
  predicted_succeeded: 預言儀式會成功
  predicted_failed: 預言儀式會失敗
  whispered: 已私訊
  bot: 電腦
  vacant: 等人接手
middle:
  time: 時間符號 {total} 個，滿 {last} 個就是最後一輪。
  civilians: 已翻開、不在場上的民眾：{names}
speaker:
  player: "{name}："
  pushed: "{name}（板上推文 {user}）："
  spectator: 板友 {user}（推文）：
  host: 主辦人：
  whisper: "{seat} 私訊 {target}："

event:
  opened: 開放報名，一共 {seats} 個座位。
  joined: "{name} 報名了。"
  left: "{name} 取消報名。"
  renamed: "{name} 改名為 {to}。"
  seated: 遊戲開始！座位依序是 {names}。
  fixed: 本局的牌是主辦人指定的，不是隨機發的。
  began:
    small: 每人拿到一張身分和 {each} 張蓋著的印記，其中只有一張是祭品。警官和祭司就在你們之中。
    large: 每人拿到一張身分和 {each} 張蓋著的印記，其中只有一張是祭品。天黑了，異教徒和叛教者睜眼確認彼此。
  woke:
    others: 夜裡一起睜眼的還有 {others}。
    alone: 夜裡只有你睜開眼睛。
  round_began: "{seat} 翻開時間卡：{count} 個符號，累計 {total} 個。"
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
    silent: 時間到，{seat} 沒有宣告。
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
  round_ended:
    turned: 第 {number} 輪結束。翻開一張沒用到的民眾：{civilian}。
    empty: 第 {number} 輪結束。
  starter_picked:
    chosen: "{seat} 指定下一輪由 {target} 開始。"
    timed_out: 時間到，{seat} 沒有指定，下一輪由 {target} 開始。
    nobody: 沒有人可以指定，下一輪由 {target} 開始。
  ended:
    sacrificed: 祭司殺死了祭品，儀式成功！{winners}
    priest_died: 祭司死了，儀式失敗！{winners}
    sacrifice_died: 祭品沒有死在祭司手上，儀式失敗！{winners}
    no_kill: 祭司已經不能再殺人，儀式失敗！{winners}
    alone: 只剩一個人活著，儀式失敗！{winners}
    time: 最後一輪結束，儀式失敗！{winners}
  announced: 主辦人發了公告。
  extended:
    player: "{seat} 申請延長，期限延後 {length}。"
    host: 主辦人把期限延後 {length}。
  paused:
    host: 主辦人暫停了遊戲。
    rewound: 主持人的紀錄比大家看過的還舊，所以遊戲先暫停，已經通知主辦人。
  resumed: 主辦人讓遊戲繼續，重新計時。
  recess_began: 進入討論時間，到 {until}。
  recess_ended: 討論時間結束。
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
  rematch: 主辦人用原班人馬開了新的一局：{game}。

title:
  recruit: "[揪團] 儀式 {game} 徵玩家"
  round: "[戰報] 儀式 {game} 第 {round} 輪"
  game: "[戰報] 儀式 {game} 全紀錄"
  reveal: "[戰報] 儀式 {game} 真相大白"
post:
  title: ◆ 標題：{title}
  name: 《儀式》{game}
  pitch: 這是用 email 玩的陣營遊戲。每個人都有祕密身分，手上的印記連自己都不知道是什麼。祭司要找出祭品並且殺掉，其他人各有各的打算。不用裝任何東西，會回信就能玩，一局大約一到三週。
  how: 怎麼報名
  join: 寄信到 {mailbox}，內文寫「加入 {game} 你的名字」，再回覆確認信就可以了。
  watch: 只想看戲的話，內文改寫「觀戰 {game}」。
  seats: 目前報名（{count}/{seats}）
  nobody_yet: 還沒有人。
  cut: 這裡省略了較早的 {count} 則發言，回信寫「紀錄」可以拿到全部。
  seal: 下面是這副牌的指紋，遊戲結束後可以拿來驗證牌沒有被換過。
  columns: 座位|玩家|印記|身分|狀態
  reveal: 真相大白
  proof: 驗牌
  verify: 把文章存成檔案，執行 pbem verify 就能核對。指紋應該和第一篇的一樣。這能證明牌沒被換過，但不能證明主辦人沒偷看。
  part: 第 {number} 篇，共 {count} 篇
answer:
  sacrifice: 祭品是 {mark}，最後在 {name} 手上。
  true_yes: 實話：{seat} 在 {target} 的 {marks} 裡真的看到了祭品。
  true_no: 實話：{seat} 在 {target} 的 {marks} 裡真的沒看到祭品。
  lie_yes: 騙人！{seat} 在 {target} 的 {marks} 裡看到了祭品，卻說沒有。
  lie_no: 騙人！{seat} 在 {target} 的 {marks} 裡沒看到祭品，卻說有。
  silent_yes: 沒說：{seat} 在 {target} 的 {marks} 裡看到了祭品。
  silent_no: 沒說：{seat} 在 {target} 的 {marks} 裡沒看到祭品。
replay:
  title: 《儀式》{game} 重播
  view: 視角
  public: 公開視角
  seat: "{name} 的視角"
  truth: 全部真相
  back: 上一步
  next: 下一步
  step: 進度
  play: 播放
  stop: 暫停
  time: 時間符號 {total}
  lie: 騙人！
  saw: 實際看到：{faces}
  legend: 實心是還不知道的印記，空心的是虛驚一場，紅色是祭品。
  no_script: 用瀏覽器打開這個檔案，就能一步一步重播。
stats:
  title: 你的戰績
  totals: 玩完 {games} 局，贏了 {won} 局，逾時 {missed} 次。
  role: 當{role}：{games} 局 {won} 勝
demo:
  names: 小明 阿華 美玲 志豪 雅婷 大雄 小芳 阿傑 怡君
  remarks: 說 我是好人，真的不要查我|說 剛剛那個宣告怪怪的喔|說 祭司要不要自己出來投案？|說 先講，我什麼都不知道 XD|說 大家冷靜，時間還很多|說 有人已經開始心虛了吧

notice:
  done: 已執行「{order}」。
  said: 你的發言已經公開。
  extended: 已經延長期限，你還可以再延長 {left} 次。
  left: 你已經退出這一局。
  missed: 你錯過了期限。再錯過一次，座位就會交給別人。
  seat_lost: 期限過了還是沒有收到你的指令，你的座位先由電腦或候補代打。回信寫「接手」就可以拿回來。
  seat_taken: 主辦人把你的座位交給了候補或電腦。
  seat_offered: "{name} 的座位空出來了。"
  resent: 主辦人請我重寄一次目前的狀況給你。
  nothing_to_change: 收到，沒有需要改變的地方。
  host_done: 已執行「主持 {order}」。
  set_language: 之後的信會用中文寫。
  set_timezone: 之後的時間會用 {value} 顯示。
  set_mail: 通知已改為「{value}」。
  set_post: 每輪結束時寄 PTT 貼文：{value}。
  set_ptt: PTT 帳號已設定：{value}。
  set_name: 名字已改為 {value}。
  move_asked: 確認信已經寄到新信箱。從那邊回信確認之後，才會改寄過去。
  moved_away: 你的信已經改寄到新信箱，這個信箱收過的信不能再用來下指令。如果這不是你做的，請聯絡主辦人。
  moved_here: 之後的信都會寄到這個信箱。
  pushes_in: 匯入了 {added} 則發言。已經匯入過的推文 {known} 則，觀眾或死者的 {left_out} 則，不能公開的 {refused} 則。
  pushes_cut_page: 網頁太長，中間有一段推文被省略了。請改用終端機複製，或用 F 轉寄整篇文章。
  pushes_missing_rows: 複製的畫面中間少了幾行，可能漏掉推文。
  pushes_unfinished: 文章沒有複製到最後，可能漏掉推文。
  unsubscribed: 你不會再收到任何信，進行中的座位會由電腦或候補代打。如果是按錯了，請回覆那一局的信寫「接手」，只要還沒有別人接手就能拿回座位。想恢復收信請寫「恢復收信」。
  subscribed: 你又可以收到信了。想拿回電腦代打的座位，請回覆那一局的信寫「接手」；想參加新的一局，請寫「加入 局名 你的名字」。
  stranger_help: |-
    這個信箱是陣營遊戲《儀式》的自動主持人。遊戲設計：windskald。
    想參加請寫「加入 局名 你的名字」，只想看請寫「觀戰 局名」。局名請問主辦人。
    已經在玩的話，請直接回覆那一局寄給你的信。
  trouble: |-
    {message}
    執行 pbem doctor 可以看到處理方法。同一個問題只會通知這一次。
  doctor: 這是 pbem doctor 寄給自己的測試信，可以不用理會。
  ignored: 這些字不是指令，已經略過，也沒有公開：「{text}」
  queued: 已預約「{order}」，時候到了會自動執行。要取消請寫「預約 取消」。
  queued_standing: 之後每次互看都會自動「{order}」，直到你寫「預約 取消」。
  queue_cancelled: 你的預約都取消了。
  queue_cleared: 因為悔棋，你的預約都清除了。
  queue_played: 已照你的預約執行「{order}」。
  queue_after_death: 你預約之後有人死亡，所以「{order}」沒有執行，請重新決定。
  queue_illegal: 你預約的「{order}」現在不合規則，所以沒有執行，請重新決定。
  withdrawn: 之前請你確認的那件事已經作廢，沒有執行。
  declined: 好，那就不執行，也不會公開。
  host_joined: 你已經加入了，玩家的信會另外寄給你。
  probe: 這是 pbem 寄給自己的信，用來測試這個帳號還能不能寄信，可以不用理會。
  welcome_back: 座位還給你了。你不在的時候這個座位看到的東西，都在下面。
refused:
  take_over_first: 你的座位目前由別人暫管，所以這封信沒有執行。回信寫「接手」就可以拿回來。
  seat_is_lost: 這個座位拿不回來了，它已經被放棄，或是交給別人了。
  cards_are_broken: 伺服器上的牌組檔案有問題，所以沒有開局。已經通知這個服務的管理者，請等修好再試一次。
  asked: 目前什麼都還沒做。
  asked_again: 這樣還不能確定。現在等你回答的是下面這個問題。
  nothing_to_confirm: 現在沒有等你確認的事，可能已經執行、作廢或過時了。請重新寄一次指令。
  no_order_turn: 信裡沒有找到指令。現在是你的回合，請寫一個行動，例如「檢查 2」；想發言請用「說」開頭再空一格。
  no_order_declare: 信裡沒有找到宣告。現在在等你宣告，請寫「宣告 有看到」或「宣告 沒看到」。
  no_order_starter: 信裡看不出你選誰。請寫「下一輪」加上先開始的玩家。
  no_order_waiting: 還沒輪到你，這封信什麼都沒做。想發言請用「說」開頭再空一格；想先排好行動，請在指令前面加「預約」。
  no_order_dead: 你已經死亡，不能行動或發言，不過還是可以查「狀態」和「紀錄」。
  no_order_lobby: 信裡沒有找到指令，遊戲也還沒開始。想發言請用「說」開頭再空一格。
  no_order_over: 信裡沒有找到指令，這一局也已經結束了，不過還是可以查「紀錄」和「戰績」。
  no_order_onlooker: 信裡沒有找到指令。你沒有座位，不過可以查「狀態」和「紀錄」。
  no_order_host: 信裡沒有找到指令。回信寫「說明」可以看主持指令；想自己下場，請寫「加入 你的名字」。
  no_order_applicant: 還沒有確認。請回信寫「確認」兩個字。
  no_order_gone: 你已經不在這一局，之前的信不能再用來下指令。
  no_pass: 規則裡沒有跳過，每個回合都要做一個行動。需要多一點時間的話，請寫「延長」。
  order_alone: 這個指令不能用猜的，而信裡還有別的話。請單獨再寄一次。
  encrypted: 這封信加了密或被數位簽章包起來，我打不開。請對這個信箱關掉加密和 S/MIME 簽章，再寄一次。
  winmail: 這封信只有 Outlook 的 winmail.dat，我打不開。請把格式從 RTF 改成 HTML 或純文字，再寄一次。
  which_game: 現在不只一局在徵人：{games}。請寫「加入 局名 你的名字」。
  no_open_game: 現在沒有在徵人的局。想排已經開始的局的候補，請寫「加入 局名 你的名字」。
  bad_setting: 「{setting}」這個設定不能用，所以沒有開局。請在「開局」下面一行寫一個，例如：回合 12h、討論 6h、彙整 2h、安靜時段 23-8、休息日 六 日、電腦 2、配置 6A、語言 中文、時區 Asia/Tokyo、照順序、公開私訊。
  setting_names_file: 牌組和固定牌局是檔案，不能用信指定，所以沒有開局。請拿掉那一行，或改用終端機開局。
  no_key: 收到一封從你的信箱寄來的信，但主旨沒有有效的金鑰，所以沒有執行。請直接回覆這封信，主旨不要改。
  wrong_address: 有人從別的信箱寄來你的金鑰，那封信沒有執行。如果是你，請改用收到這封信的信箱回覆；想換信箱請寫「設定 信箱 新地址」。
  stale: 你回的是比較舊的信，場上可能已經不一樣了。請看過這封信，再直接回覆這一封。
  queue_too_late: 已經輪到你了，所以沒有預約。請看過這封信，再直接回覆這一封。
  unsubscribe_alone: 信裡同時有「退訂」和其他指令，請只留一種再寄一次。
  one_action: 一個回合只能做一個行動，請只留一個再寄一次。之後的決定可以用「預約」。
  look_first: 要先看過印記才能說有或沒有。想先寫好，請用「宣告 照實」或「宣告 說謊」。
  game_over: 這一局已經結束了。
  not_started: 遊戲還沒開始。
  paused: 遊戲暫停中，還不能行動。可以在指令前面加「預約」先排好。
  in_recess: 現在是討論時間，還不能行動。可以在指令前面加「預約」先排好。
  you_are_dead: 你已經死亡，不能行動或發言。
  not_a_player: 你沒有座位，不能行動或發言。
  no_longer_in: 你已經不在這一局，之前的信不能再用來下指令。
  not_now_turn: 現在是你的回合，請選一個行動，例如「檢查 2」。
  not_now_declare: 現在要先宣告，請寫「宣告 有看到」或「宣告 沒看到」。
  not_now_starter: 現在要選下一輪誰先，請寫「下一輪」加上玩家。
  not_now_turn_closed: 還沒輪到你，這個行動沒有執行，也沒有幫你預約。想先排好，請在指令前面加「預約」。
  not_now_declare_closed: 現在沒有在等你宣告。想先設好，請寫「預約 宣告 照實」或「預約 宣告 說謊」。
  not_now_starter_closed: 現在不是由你選起始玩家。想先排好，請在指令前面加「預約」。
  whisper_spent: 私訊整局只有一次，你已經用過了。
  target_dead: "{seat} 已經死了，請選活著的玩家。"
  no_such_mark: 場上沒有 {mark} 這張印記。
  not_yourself: 對象不能是自己，請選別的玩家。
  wrong_holder: "{mark} 現在在 {holder} 手上。"
  only_mark: "{seat} 只剩一張印記，不能拿走，也不能給人。"
  wrong_ability: 你的能力是「{ability}」，請照這封信列出的寫法。
  ability_spent: 你的能力已經用完了。
  too_early: 你的能力要到第 {round} 輪才能用。
  question: 看起來像是在發問。確定要這麼做的話，請只寫指令，不要加問號或「想」。
  how_to_transfer: 請寫清楚是拿還是給，例如「拿 2 D」或「給 2 A」。
  how_to_declare: 請寫「宣告 有看到」、「宣告 沒看到」、「宣告 照實」或「宣告 說謊」。
  how_to_suicide: 自殺不能反悔。確定的話，請寫「自殺 確認」。
  how_to_predict: 請寫「預言 成功」或「預言 失敗」。
  how_to_give: 請寫給誰、給哪一張，例如「給 2 A」。
  how_to_whisper: 私訊請寫成「私訊 玩家：內容」。
  how_to_leave: 退出不能反悔。確定的話，請寫「退出 確認」。
  how_to_queue: 請在「預約」後面寫一個行動，例如「預約 檢查 2」，或寫「預約 取消」。
  how_to_set: 可以設定的有語言、時區、通知、信箱、名字、ptt、貼文，例如「設定 通知 必要」。
  how_to_set_language: 請寫「設定 語言 中文」或「設定 語言 英文」。
  how_to_set_timezone: 找不到這個時區。請寫成像「設定 時區 Asia/Tokyo」這樣。
  how_to_set_mail: 請寫「設定 通知 全部」或「設定 通知 必要」。
  how_to_set_post: 請寫「設定 貼文 開」或「設定 貼文 關」。
  how_to_set_ptt: PTT 帳號是 2 到 12 個英文字母或數字。
  how_to_set_address: 請在「設定 信箱」後面寫一個完整的信箱地址。
  how_to_host: 主持指令有開始、開始 補電腦、暫停、繼續、延長、跳過、換人、重寄、公告、悔棋、中止、再來一局、連結、推文。
  how_to_extend: 請寫要延長多久，例如「主持 延長 12h」。
  how_to_abort: 中止不能反悔。確定的話，請寫「主持 中止 確認」。
  how_to_replace: 請寫「主持 換人 玩家」，要指定人選就在後面加上名字和信箱。
  how_to_link: 請寫「主持 連結 玩家 PTT帳號」，玩家不能是電腦。
  how_to_new: 請寫「開局 局名 人數」。局名用字母、數字、- 或 _，最多 40 個字；人數是 4 到 9。
  name_missing: 「{verb}」後面要寫玩家的名字或號碼。
  several_players: 不只一位玩家符合：{names}。請寫全名或號碼。
  extra_words: 看得出來是要對 {seat} 用「{verb}」，但這一行還有別的字。請只留下指令，發言另起一行用「說」開頭。
  did_you_mean: 沒有這位玩家。你是指 {seat} 嗎？
  no_such_player: 沒有這位玩家，請寫名字或座位號碼。
  misspelt_verb: 看不懂這個指令。你是要對 {seat} 用「{verb}」嗎？
  whisper_unclear: 分不出要私訊誰：{names}。請在名字後面加冒號。
  talk_or_order: 這一行可能是發言的一部分，也可能是指令。是指令的話請在前面空一行，是發言的話請把它接在上一行後面。
  nothing_to_say: 後面沒有內容。
  too_many_lines: 信太長了，最多 {most} 行。
  too_many_orders: 一封信最多 {most} 個指令。
  too_many_mails: 一小時最多處理 {most} 封信，請晚點再寄。輪到你時的行動不受這個限制。
  repeats: 今天收到太多封一樣的信，這一封沒有執行。
  too_big: 信太大了，上限是 {most} MB。請拿掉附件再寄一次。
  too_complex: 信裡的附件太多或包太多層，讀不了。請拿掉附件再寄一次。
  unreadable: 抱歉，這封信我讀不了。請用純文字再寄一次。
  talk_too_long: 一則發言最多 {most} 個字、{lines} 行，請分成幾封寄。
  talk_has_key: 內容裡有信件主旨上的金鑰，所以沒有公開。請拿掉再寄一次。
  talk_has_our_mail: 內容裡有從主持人信件貼過來的私密文字或標記，所以沒有公開。請用自己的話寫，並且和引文之間空一行。
  talk_has_address: 內容裡有信箱地址，所以沒有公開。請拿掉再寄一次；如果是簽名檔，請在它前面空一行。
  name_needed: 請寫上你的名字：「加入 {game} 你的名字」。
  name_length: 名字要有 1 到 {most} 個字。
  name_is_mark: "{name} 會和印記的字母搞混，請換一個名字。"
  name_is_number: "{name} 會和座位號碼搞混，請換一個名字。"
  name_is_order: "{name} 會和指令搞混，請換一個名字。"
  name_taken: "{name} 和 {other} 太像了，請換一個名字。"
  name_is_fixed: 遊戲開始之後就不能改名字了。
  ptt_taken: 這個 PTT 帳號已經連結給別的玩家了。
  address_taken: 這個信箱已經在這一局裡了。
  already_in: 你已經在這一局裡了。
  too_many_onlookers: 觀戰和候補都額滿了。
  write_afresh: 這個指令和這一局無關，請另外寫一封新的信。
  no_offer: 現在沒有你可以接手的座位。
  no_clock: 現在沒有在計時。
  extensions_spent: 每位玩家整局可以延長 {most} 次，你已經用完了。
  already_extended: 這個期限已經延長過一次了。
  not_host: 只有主辦人可以下主持指令。
  too_few: 至少要 {least} 位才能開局。想用電腦補滿，請寫「主持 開始 補電腦」。
  already_started: 遊戲已經開始了。
  already_paused: 遊戲已經暫停了。
  not_paused: 遊戲沒有暫停。
  not_awaited: 現在不是在等 {seat}。
  not_over: 這一局結束之後才能再來一局。
  already_rematched: 已經開過新的一局了。
  nothing_to_undo: 還沒有玩家做過可以悔棋的決定。
  nobody_waiting: 這個座位已經沒有真人在玩，候補名單也是空的。
  nobody_to_mail: 沒有可以寄信的玩家。
  knows_too_much: 這個人看過別的座位的祕密，不能接手。
  no_pushes: 信裡沒有找到推文。請把整篇文章貼在信裡，或當成附件。
  no_such_game: 找不到這一局，請向主辦人確認局名。寫法是「加入 局名 你的名字」。
  game_exists: 已經有一局叫這個名字了，請換一個。
  may_not_host: 這個信箱不能開局，請找這個服務的管理者。
