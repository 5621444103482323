# The sentences of a mail. {name} is filled in. Both languages have the same files and keys.
sender: 儀式主持人
untitled: 儀式  # the game's name, unless its cards give one
credit: 遊戲設計：windskald。
stand_ins: 本局的角色卡與時間卡是替代版本，不是原版卡片。
reminder: 快到期了：{title}
quoted: 「{text}」
aside: （{text}）
on_line: 第 {line} 行「{text}」：{why}
your_text: 內容
unknown: ？
you_won: 恭喜，你贏了！
you_lost: 可惜，這局你沒有贏。
attached: 完整紀錄在附件：{names}
legend: 實心是還不知道的印記，虛線的是虛驚一場，★ 是祭品。
join: {list: 、, clauses: ，, and: ，而且, sentences: "", pair: 、}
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
  brief: '{month}/{day} {clock}'
  second: "{count} 秒"
  seconds: "{count} 秒"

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
  refused: 還沒有執行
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
  noted: 收到了
  minded: 你的座位先由別人代打
  welcome_back: 歡迎回來
  afterwards: 賽後聊天
  your_games: 你的遊戲
  note_for_admin: 玩家的留言
  message: 有給你的留言
  stalled: 遊戲停住了
  unheard: 有玩家可能收不到信
  post_refused: 有一篇文章被 PTT 擋下來了
  moved: "信箱已經換好了"
section:
  news: 剛剛發生的事
  secrets: 你的祕密（只有你看得到）
  table: 場上
  lobby: 已報名
  transcript: 公開紀錄（可以直接貼到 PTT）
  paste: 貼到 PTT
  your_card: 你的身分
  board: PTT {board} 板上的文章
  posts: "貼文"
footer:
  private: 以下只給你看，請不要轉寄或截圖。
  pages: 隨時可以回信寫「狀態」、「紀錄」、「規則」、「說明」或「戰績」。
  stop: 不想再收到任何信，請回信寫「退訂」。
  thread: 覺得信太多，可以回私人信寫「設定 發言 4小時」。
todo:
  take_over: 只要還沒有別人接手，你都可以拿回座位。回覆 {game} 的任何一封信，寫「接手」就可以了。
  refused: 你的上一封信還沒有執行，內容也沒有公開。
  deadline: 期限：{until}
  turn: 請選一個行動。
  declare_both: 請告訴大家：{name} 手上有沒有祭品？可以說謊。兩個人都宣告之後才會一起公開。
  starter_anyone: 這一輪最後行動的是你，請決定下一輪誰先，選自己也可以。
  confirm_play: 有人用這個信箱報名 {game}。是你的話，請回信寫「確認」。想換名字，直接回信寫新的名字就好。
  confirm_watch: 有人用這個信箱申請觀戰 {game}。是你的話，請回信寫「確認」。
  confirm_move: "{game} 的 {name} 想把信改寄到這個信箱。是你的話，請回信寫「確認」。"
  not_you: 不是你的話，不用理會這封信。
  offer: "{name} 的座位空出來了。想接手請回信寫「確認」，先回的人先得。接手之後才會看到身分和這個座位看過的牌。"
  no_thanks: 不想接手就不用回，時間到了會由電腦代打。
  gone: 想繼續看下去可以回信寫「觀戰 {game}」，想排候補可以寫「加入 {game}」。
  more_refused: 更早的 {count} 封信也沒有執行。
  still_turn: 現在還是你的回合，期限：{until}
  still_declare: 你還沒宣告，期限：{until}
  still_starter: 你還沒選下一輪誰先，期限：{until}
  seat_at_stake: 這次關係到你的座位：到時候還沒收到你的回信，就會由候補或電腦代打。
  invited: '{game} 的主辦人邀請你以 {name} 這個名字參加。要玩的話請回信寫「確認」。想換名字，直接回信寫新的名字就好。'
  not_keen: 不想玩的話，回「不要」或不理它都可以。
  unconfirmed: 已邀請、還沒確認：{names}。
  stalled: 已經兩個回合的時間沒有人行動了。你可以寫「主持 跳過」或「主持 換人 玩家」；暫停中的話是「主持 繼續」。
  lobby_stalled: 已經兩個回合的時間沒有人報名了。你可以寫「主持 開始 補電腦」、「主持 設定 座位 4」或「主持 中止 確認」。
  vacated: 空出來的座位會先問候補，沒人接就由電腦代打。要指定人選，請寫「主持 換人」加上座位、名字和信箱。
  tap: 點下面表格裡的按鈕，或直接回信。
  name: 有人用這個信箱報名 {game}。是你的話，請回信告訴我你想用什麼名字。
  held: "座位會幫你保留到 {until}。"
  offer_name: "你會用「{name}」這個名字上場。想換的話，先回「設定 名字」加上新名字。"
  watch: "想繼續看這一局，請回「觀戰 {game}」。"
  uninvited: "邀請還沒有寄出。你回這封信之後，我就會去問：{names}。"
  awaits_host: "寄件人可以假冒，所以請回一下這封信。如果這一局不是你開的，不用理它。"
  type: "請回信，寫法在下面。"
  invited_late: "邀請你玩的 {game} 已經開局了。想候補的話，請回信寫「確認」。"
option:
  check_both: '{order}：互看全部印記，再各自宣告。'
  take: '{order}：拿走一張，你會看到它。'
  give: '{order}：給出一張，對方會看到它。'
  whisper: '{order}：偷偷傳話，整局一次。'
  suicide: '{order}：翻開身分和印記死去。'
  ability: 翻開身分，{what}：{order}
  no_ability: 你的能力現在不能用。
  starter: 寫法像是{orders}。
  declare: 回信寫{yes}或{no}。寫{truth}或{lie}，主持人會幫你填。
  examples: 請直接回覆這封信，寫法像是{orders}。
  typed: 也可以自己打：{orders}。
button:
  say: 發言
  starter: 先開始
tip:
  wait: 現在不用做什麼，輪到你的時候會再寄信給你。
  talk: 想發言就直接回「討論串」的信。回這封的話，請寫「說 內容」。
  queue: 怕輪到的時候沒空，可以先寫「預約」加上指令，例如「預約 宣告 照實」。
  standing: 寫「預約 宣告 照實」或「預約 宣告 說謊」，以後每次互看都會自動幫你宣告。
  lobby: 你已經報名成功，開局時會寄身分給你。想取消請回信寫「退出 確認」。
  dead: 你已經死亡，但還是可能獲勝。現在的發言會送到墓園，遊戲結束前只有死者看得到。
  over: 謝謝你一起玩！結束後一週內大家都可以聊，直接回「討論串」的信就行。
  rematch: 如果大家已經講好了，回「主持 再來一局」會馬上開局。
  observer: 你正在觀戰，只會收到公開消息。想排候補可以回信寫「加入」加上局名和你的名字。
  reserve: 你在候補名單上，有座位空出來會寄信問你。
  host: 你是這一局的主辦人。回信寫「說明」可以看主持指令。
  thanks: 謝謝你的參與。
  declared: 你已經宣告完了，等對方也宣告就會一起公開。
  primer: 第一次玩的話，這封信後面有玩法說明。
  host_plays: "自己也要玩的話，回「加入」加上名字。要找人就回「主持 邀請 名字 信箱」。"
situation:
  turn: 輪到 {names} 行動。
  declare: '{names} 互看了印記，兩人的宣告會一起公開。'
  starter: 等待 {names} 選下一輪誰先。
  until: 期限：{until}
  lobby: 還差 {count} 位就開局。
  paused: 遊戲暫停中，不計時。
  recess: 討論時間到 {until}。
  over: 這一局已經結束。
  aborted: 這一局已經中止。
  away: '{name} 請假到 {until}，輪到時大家會等。'
  adjourned: 場上只剩電腦，遊戲會等到 {until}，看有沒有人回來。
  lobby_until: 遊戲在 {until} 開始，還有 {count} 個空位。
  followed: "這一局結束了，下一局 {game} 已經開始。"
pace:
  turn: 每個回合有 {length}，宣告和選起始玩家有 {half}。
  quiet: 每天 {span}（{zone}）不計時。
  days_off: "{days}不計時。"
  recess: 每輪結束後有 {length}的討論時間。
  open_whispers: 本局結束時會公開所有私訊。
  digest: 發言每 {length}彙整寄一次。
  no_digest: 發言會馬上寄出。
  no_quiet: 沒有安靜時段。
  no_days_off: 沒有休息日。
  no_recess: 每輪之間沒有討論時間。

mine:
  you: 你
  role: 身分：{role}（{faction}）
  ability: 能力：{ability}
  ability_spent: 能力：{ability}，已經用完
  sacrifice: 你看過祭品：是 {mark}，現在{held}。
  blanks: 你看過的虛驚一場：{marks}
  with: 在 {name} 手上
  with_you: 在你手上
  nothing_seen: 你還沒看過任何印記，連自己的也沒有。
  queue: 你的預約：{orders}
  saw: 你剛看到：{faces}
  saw_of: 你看到 {name} 的印記：{faces}
  possible: 祭品只可能是：{marks}
  roles_certain: 一定在場、還沒現身：{roles}。
  roles_possible: 可能在場：{roles}。
  can_be: '{names} 只可能是：{roles}'
seat:
  numbered: "{number} {name}"
  bot: "{number} {name}（電腦）"
  line: "{number} 號 {name}：{marks}"
  all: 場上：
speaker:
  player: "{name}："
  pushed: "{name}（板上推文 {user}）："
  spectator: 板友 {user}（推文）：
  host: 主辦人：
  whisper: "{seat} 私訊 {target}："
  onlooker: 場邊的人：
  dead: '{name}（墓園）：'
  note: 你的筆記：

stats:
  title: 你的戰績
  totals: 玩完 {games} 局，贏了 {won} 局，逾時 {missed} 次。
  role: 當{role}：{games} 局 {won} 勝
  reliability: 準時回覆：{share}。中途離開：{left} 局。
  standings: 《儀式》戰績排行
  columns: 名次|玩家|局數|勝場|勝率|回覆率|中離
  legend: 回覆率是準時做出決定的比例。中途離開算一場敗，也多算一次沒回。
demo:
  names: 小明 阿華 美玲 志豪 雅婷 大雄 小芳 阿傑 怡君
  remarks: 說 我是好人，真的不要查我|說 剛剛那個宣告怪怪的喔|說 祭司要不要自己出來投案？|說 先講，我什麼都不知道 XD|說 大家冷靜，時間還很多|說 有人已經開始心虛了吧
  transcript: 公開紀錄，在 PTT 上看起來是這樣：
  files: 一共收到 {replies} 封回信，寄出 {sent} 封信。遊戲檔和所有信件都在 {folder}
  open: 想重看一遍，請用瀏覽器打開：{replay}
column:
  take: 拿
  give: 給
stamp:
  table: '#{number} ({time})'
  dead: '#墓{number} ({time})'
notebook:
  title: 筆記
  columns: 輪|誰|對象|當時印記|宣告|現在持有
  'yes': 有祭品
  'no': 沒祭品
  silent: 沒宣告
  'true': 屬實
  'false': 說謊
  line: 第 {round} 輪，{by} 說 {about} 的 {marks}：{said}（現在在 {now}）
  verdict: 照你看過的印記：{verdict}
  legend: 最後一欄是你看過的印記能證明的事。
too_large: 這封信加上附件太大，郵件伺服器不收，所以附件沒有寄出。需要的話，可以請主辦人用 pbem transcript 印出來。
shortened: 這封信太長，所以公開紀錄或較早的發言沒有顯示。完整內容在附件 {name}。
lobby:
  seats: 一共 {seats} 個座位，沒有電腦。
  with_bots: 一共 {seats} 個座位，其中 {bots} 個是電腦；人夠多的話電腦會讓位。
  dealt: 遊戲已經開始，{seats} 個座位裡有 {bots} 個是電腦。
  starts: '{when} 開始。'
  when_full: 坐滿就開始。
games:
  line: '{game}（{place}）：{now}'
  none: 這個信箱沒有參加這裡的任何一局。
  player: 玩家
  host: 主辦
  playing_host: 主辦兼玩家
  reserve: 候補
  observer: 觀戰
  applicant: 還沒確認
