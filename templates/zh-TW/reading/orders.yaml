# The words of orders, from which the parser, the help and the buttons come. The first of each
# list is the one that we print. Players rely on them, so add words and never remove one.
# They are matched folded, so Simplified spellings need no entry.

# The actions of the game.
moves:
  take: [拿, 拿走, 拿取, 抽, 抽走, 抽取]
  give: [給, 交給, 給予]
  transfer: [轉運]
  check: [檢查, 互看]
  declare: [宣告]
  use: [能力, 使用能力, 發動能力]
  suicide: [自殺]
  starter: [下一輪, 起始, 起始玩家, 下一輪起始玩家]
  kill: [擊殺, 殺死, 殺掉, 殺]
  check_faction: [查驗]
  peek_marks: [偷看, 查看, 窺視]
  swap_marks: [交換]
  predict: [預言, 預測]
  protect: [保護]

# What follows the verb for peeking, if it is not at a player's marks.
peeks:
  peek_role: [身分, 身份, 角色]
  peek_middle: [中央, 中間, 中央的牌, 中間的牌, 蓋牌, 民眾]
  peek_time: [時間卡, 時間, 下一張時間卡]

# What follows the verb for declaring.
answers:
  "yes": [有看到, 有, 看到, 看到了, 有看見]
  "no": [沒看到, 沒有, 沒有看到, 沒, 沒看見, 無]
  truth: [照實, 照實說, 實話, 說實話]
  lie: [說謊]

# The answers above that could as well be a yes or a no to a menu.
bare_answers:
  "yes": [有]
  "no": [沒有, 沒, 無]

# What follows the verb for predicting.
rituals:
  succeeded: [成功]
  failed: [失敗]

# Verbs that are not actions.
others:
  say: [說, 發言]
  whisper: [私訊]
  note: [筆記]
  queue: [預約]
  set: [設定]
  host: [主持]
  leave: [退出]
  away: [請假, 我要請假, 我請假]
  join: [加入, 報名]
  watch: [觀戰]
  new: [開局]
  to_host: [給主辦人, 給主辦]

# Requests for a page.
pages:
  status: [狀態, 目前狀態, 查詢狀態, 查看狀態]
  transcript: [紀錄, 記錄]
  rules: [規則]
  help: [說明]
  stats: [戰績]
  games: [遊戲列表, 我的遊戲]

# Orders that take nothing after them.
plain:
  extend: [延長, 延長期限, 申請延長, 我要延長]
  leave: [退出 確認, 確認退出, 退出確定]
  unsubscribe: [退訂, 取消訂閱]
  subscribe: [恢復收信]
  confirm: [確認, 確定, 我確認, 確認加入]
  decline: [取消]
  take_over: [接手, 我要接手, 接回, 我回來了]
  again: [再來一局, 再一局, 再來一場]
  not_again: [這次不跟, 不再來]

# Other ways to cancel an order of `others`.
cancels:
  queue: [取消預約]
  away: [銷假, 取消請假]

# What a player can set.
preferences:
  language: [語言]
  timezone: [時區]
  mail: [通知]
  address: [信箱]
  name: [名字, 暱稱]
  ptt: [批踢踢]
  post: [貼文]
  talk: [發言, 聊天]
  ask: [詢問, 先問]

# What follows the word for the host.
host:
  start: [開始]
  pause: [暫停]
  resume: [繼續, 恢復]
  extend: [延長]
  skip: [跳過]
  replace: [換人]
  resend: [重寄]
  announce: [公告]
  undo: [悔棋, 復原]
  abort: [中止]
  rematch: [再來一局]
  link: [連結]
  handle: [群組帳號]
  pushes: [推文]
  set: [設定]
  rule: [裁定]
  tell: [回覆]
  hide: [刪除]
  mute: [禁言, 水桶]
  unmute: [解除禁言, 取消禁言]
  ban: [封鎖]
  unban: [解除封鎖, 取消封鎖]
  post: [貼文]
  invite: [邀請]
  remove: [移除, 踢除]
  show: [展示]
  move: [移動]
  reveal: [翻開]
  kill: [擊殺, 殺死]
  protect: [保護]
  time: [時間標記, 時間]
  done: [完成]

# What the host's hand can show, by the ability that shows the same.
shown:
  peek_role: [身分, 身份, 角色]
  check_faction: [陣營]
  peek_marks: [印記, 手牌]
  peek_mark: [一張]

# The posts that a host can ask for.
posts:
  recruit: [揪團, 招募]
  rules: [規則]
  round: [戰報, 回合, 輪]
  reveal: [真相, 揭曉]
  correction: [更正]
  game: [完整, 全部, 完整紀錄]
  standings: [戰績, 排名]

# The host's ruling on a card.
verdicts:
  won: [獲勝, 贏, 贏了, 勝利, 勝]
  lost: [落敗, 輸, 輸了, 失敗, 敗]

# A game's settings, by their stored names. `file` can only name a built-in set of cards.
settings:
  turn: [回合, 每回合, 回合時間, 回合長度, 期限]
  recess: [討論, 討論時間]
  digest: [彙整, 摘要]
  quiet: [安靜時段, 安靜時間, 勿擾, 睡覺時間]
  days_off: [休息日, 休假日]
  bot_talk: [電腦發言, 電腦聊天, 電腦說話]
  mail: [通知]
  bots: [電腦, 補電腦]
  setup: [配置]
  language: [語言]
  timezone: [時區]
  keep_order: [照順序]
  open_whispers: [公開私訊]
  checker_declares: [單方宣告]
  night_roles: [夜晚看身分, 夜晚看身份]
  no_self_start: [不能選自己]
  board: [看板]
  channel: [群組, 頻道]
  seats: [座位, 人數]
  start: [開始, 開始時間]
  file: [牌組, 角色卡, 固定牌局]

# Words that complete an order.
values:
  all: [全部, 大家, 所有人]
  add: [加, 增加]
  remove: [減, 減少]
  needed: [必要]
  "on": [開, 開啟]
  "off": [關, 關閉]
  bots: [補電腦, 電腦]
  cancel: [取消, 全部取消]
  confirm: [確認, 確定]
  now: [即時, 立刻, 馬上, 立即]
  later: [晚點, 晚一點, 每天]
  default: [預設]
  always: [每次, 總是, 一律]
  digest: [精簡, 彙整]
  clear: [清除, 清空]
  end: [結束]
  short: [短, 短版]
  long: [長, 長版]

# Words that are taken for a slip, and asked about.
look_alikes:
  whisper: [私信, 私聊, 私迅, 密語, 悄悄話]

# A line of nothing but these may stand beside an order that is done at once.
courtesies:
  greeting: [你好, 您好, 大家好, 各位好, 主持好, 主持人好, 安安, 哈囉, 嗨, 早安, 午安, 早上好, 晚上好, 早, 親愛的,
    不好意思, 抱歉, 久等了, 我的行動, 我的指令, 如下]
  farewell: [謝謝, 謝啦, 謝了, 感謝, 多謝, 感恩, 辛苦, 辛苦了, 麻煩, 麻煩了, 麻煩你了, 麻煩您了, 拜託, 拜託了, 晚安,
    掰掰, 拜拜, 再見, 祝好, 祝順心, 祝順利, 祝愉快, 祝週末愉快, 祝遊戲愉快, 祝一切順利, 祝新年快樂, 敬上, 以上, 3q]
  padding: [主持, 主持人, 大家, 各位, 大大, 你, 您, 啦, 喔, 囉, 啊, 呀, 哦, 上, 哈, 好, 好的, 收到]

# Names that pbem gives out. They have no digit, which would pass for a seat number.
names:
  bots: [電腦甲, 電腦乙, 電腦丙, 電腦丁, 電腦戊, 電腦己, 電腦庚, 電腦辛, 電腦壬, 電腦癸, 電腦子,
    電腦丑, 電腦寅, 電腦卯, 電腦辰, 電腦巳, 電腦午, 電腦未, 電腦申, 電腦酉]
  stand_ins: [路人甲, 路人乙, 路人丙, 路人丁, 路人戊, 路人己, 路人庚, 路人辛, 路人壬, 路人癸,
    路人子, 路人丑]

# The forms in which a post can be had.
forms:
  ptt-paste: [ptt, 批踢踢]
  markdown: [markdown]
  bbcode: [bbcode]
