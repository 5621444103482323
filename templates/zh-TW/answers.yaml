# Receipts and refusals. Unsent mail refers to these keys, so none may be removed.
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
  withdrawn: 之前請你確認的那一步已經作廢，沒有執行。
  declined: 好，那就不執行，也不會公開。
  host_joined: 你已經加入了。之後只會收到一封信，回信時一樣可以下主持指令。
  probe: 這是 pbem 寄給自己的信，用來測試這個帳號還能不能寄信，可以不用理會。
  welcome_back: 座位還給你了。你不在的時候這個座位看到的東西，都在下面。
  said_among_dead: 你的發言已經送到墓園，遊戲結束前只有死者看得到。
  away: 已經幫你請假，這一局你還可以請 {hours} 小時。提早回來可以寫「銷假」。
  back: 已經銷假。
  set_talk: 別人的發言多久寄給你，已經改為「{value}」。
  queue_replaced: 原本預約的「{order}」已經取消。
  learned: 我記住了你的簽名檔或系統加的那幾行字，之後會自動略過。
  ending: 你曾經是這局的玩家，所以告訴你結局。
  resting: 你今天讓主持人寄了很多信。接下來幾個小時，給你的回覆和你的發言會併在其他信裡寄出。你的指令照樣有效，輪到你時也會馬上通知。
  set_ask_always: 之後不會自動執行任何一步。你用自己的話寫的時候，我都會等你確認。
  set_ask_default: 用自己的話寫的一般行動，會在我回信 30 分鐘後自動執行。
  noted: 已經寫進你的筆記，別人看不到。
  notes_cleared: 你自己寫的筆記已經清空。
  wants_another: 已經幫你登記再來一局。等大家都回覆，或過了一個回合的時間，就會開局。
  wants_no_other: 下一局不會把你算進去。
  note_for_host: 有人私下寫給主辦人，其他人看不到。要回的話請寫「主持 回覆 {speaker}：內容」。
  note_for_admin: '{game} 沒有主辦人，所以這則留言轉給你。要回的話請執行：pbem host tell {game} 名字 內容'
  from_host: 主辦人私下寫給你。要回的話請寫「給主辦人」加上內容。
  sent_to_host: 你的留言已經私下轉給主辦人。
  sent_to_admin: "這一局沒有收得到信的主辦人，所以你的話轉給了管理這個信箱的人。"
  muted: 主辦人把你禁言了。你還是照常行動，有話想說可以寫「給主辦人」加上內容。
  unmuted: 你可以繼續發言了。
  not_said: 你目前被禁言，所以這段發言沒有公開。
  banned: 這個信箱已經不能參加這裡的遊戲。
  nobody_came: 開始時間到了還沒有人報名，所以繼續開放報名。
  new_reserve: '{name} 加入了候補。'
  new_observer: 有人開始觀戰，主持指令裡可以用 {name} 指稱他。
  declined_invitation: '{name} 婉拒了你的邀請。'
  edit_article: 這則發言可能已經在 PTT 上了，請手動編輯這篇文章：{article}
  edit_if_posted: 如果這篇已經貼出去，裡面會有那則發言，請手動編輯：{article}
  move_others: 這幾局還是寄到這個信箱：{games}。要一起搬過去的話，請回覆這封信寫「確認」。
  not_moved: 這幾局沒有搬，因為新的信箱已經在裡面了：{games}。
  your_games: '{lines}'
  edit_push: 這則發言是 {user} 的推文，還留在原本的文章底下，只有文章作者或板主能把它修掉。
  unheard: '{game} 這一局的 {name} 用 BBS 信箱，到現在都沒有回第一封信。可能是沒開站外信，BBS 會直接丟掉，不會退信。請對方看看信箱上方是不是「站外信:關」，是的話才按大寫 O 打開。然後你再寫「主持 重寄」，或請對方重新報名。'
  post_refused: |-
    {game} 這一局有一篇文章被 PTT 擋下來，沒有貼到 {board} 板。PTT 給的理由：{objection}
    遊戲照常用信件進行，這一篇不會再自動送出，內容放在附件。請不要原樣重貼，可能會被開罰單或停權；要貼的話請先拿掉有問題的地方。
    標題：{title}
  following: '之後會定期去讀 {board} 板 #{aid} 的推文，已經連結 PTT 帳號、還活著的玩家推的會算成發言。'
  overtaken: 原本要自動執行的那一步沒有執行，因為那個決定在時間到之前就結束或被悔棋了。
  attached: 圖片和附件沒辦法轉給別人，所以大家沒有收到你附的檔案。
  moved_others: "其他局也都改寄到新信箱了。"
  removed: "主辦人把你移出這一局了。"
  started_without_you: "主辦人沒等到你的回覆，先開局了。"
  said_in_the_old_game: "這段話發在已經結束的那一局了。要在 {game} 發言，請按那一局信裡的「發言」，或回那一局的信寫「說 內容」。"
  invitation_lapsed: "{name}一直沒有回覆，座位不再保留。想再問一次請寫「主持 重寄 {name}」。"
  invitation_failed: "邀請寄不到{name}，座位不再保留。"
  name_hidden: "主辦人拿掉了你的名字，這一局你改叫{name}。"
refused:
  take_over_first: 你的座位目前由別人暫管，所以這封信沒有執行。回信寫「接手」就可以拿回來。
  seat_is_lost: 這個座位拿不回來了，它已經被放棄，或是交給別人了。
  cards_are_broken: 伺服器上的牌組檔案有問題，所以沒有開局。已經通知這個服務的管理者，請等修好再試一次。
  asked: 目前什麼都還沒做。
  asked_again: 這樣還不能確定。現在的選項是下面這些。
  nothing_to_confirm: 現在沒有等你確認的事，可能已經執行、作廢或過時了。請重新寄一次指令。
  no_order_turn: 信裡沒有找到指令。現在是你的回合，請寫一個行動，例如「檢查 2」；想發言請用「說」開頭再空一格。
  no_order_declare: 信裡沒有找到宣告。現在在等你宣告，請寫「宣告 有看到」或「宣告 沒看到」。
  no_order_starter: 信裡看不出你選誰。請寫「下一輪」加上先開始的玩家。
  no_order_waiting: 還沒輪到你，這封信什麼都沒做。想發言請用「說」開頭再空一格；想先排好行動，請在指令前面加「預約」。
  no_order_dead: 信裡沒有找到指令。你已經死亡，不過還是可以用「說」在墓園聊天，或查「狀態」。
  no_order_lobby: 信裡沒有找到指令，遊戲也還沒開始。想發言請用「說」開頭再空一格。
  no_order_over: 信裡沒有找到指令，這一局也已經結束了。結束後一週內可以用「說」聊天，「紀錄」和「戰績」隨時都能查。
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
  bad_setting: 「{setting}」這個設定不能用，所以沒有開局。請在「開局」下面一行寫一個，例如：回合 12h、討論 6h、彙整 2h、安靜時段 23-8、休息日 六 日、電腦 2、配置 6A、語言 中文、時區 Asia/Tokyo、照順序、公開私訊、電腦發言 關、單方宣告、夜晚看身分、不能選自己。
  setting_names_file: 牌組和固定牌局是檔案，不能用信指定，所以沒有開局。請拿掉那一行，或改用終端機開局。
  no_key: 收到一封從你的信箱寄來的信，但主旨沒有有效的金鑰，所以沒有執行。請直接回覆這封信，主旨不要改。
  wrong_address: 有一封帶著你金鑰的信從別的信箱寄來，沒有執行。如果是你寄的，請改用收到這封信的信箱回覆。
  stale: 你回的是比較舊的信，場上可能已經不一樣了。還是要這麼做的話，請回覆這一封再寄一次；想先看完整的狀況可以寫「狀態」。
  queue_too_late: 已經輪到你了，所以沒有預約。請直接回覆這一封下指令。
  unsubscribe_alone: 信裡同時有「退訂」和其他指令，請只留一種再寄一次。
  one_action: 一個回合只能做一個行動，請只留一個再寄一次。之後的決定可以用「預約」。
  look_first: 要先看過印記才能說有或沒有。想先寫好，請用「宣告 照實」或「宣告 說謊」。
  game_over: 這一局已經結束了。
  not_started: 遊戲還沒開始。
  paused: 遊戲暫停中，還不能行動。可以在指令前面加「預約」先排好。
  in_recess: 現在是討論時間，還不能行動。可以在指令前面加「預約」先排好。
  you_are_dead: 你已經死亡，不能行動，不過可以寫「說 內容」在墓園聊天。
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
  wrong_ability: 你的能力是「{ability}」，請照輪到你時信裡列出的寫法。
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
  how_to_set: 可以設定的有語言、時區、通知、發言、信箱、名字、ptt、貼文，例如「設定 通知 必要」。
  how_to_set_language: 請寫「設定 語言 中文」或「設定 語言 英文」。
  how_to_set_timezone: 看不出是哪一個時區。請寫城市或時差，例如「設定 時區 東京」或「設定 時區 UTC+8」。
  how_to_set_mail: 請寫「設定 通知 全部」、「設定 通知 精簡」或「設定 通知 必要」。
  how_to_set_post: 請寫「設定 貼文 開」或「設定 貼文 關」。
  how_to_set_ptt: PTT 帳號是 2 到 12 個英文字母或數字。
  how_to_set_address: 請在「設定 信箱」後面寫一個完整的信箱地址。
  how_to_host: 主持指令有開始、開始 補電腦、暫停、繼續、延長、跳過、邀請、移除、換人、重寄、公告、回覆、刪除、禁言、解除禁言、封鎖、解除封鎖、悔棋、中止、再來一局、裁定、設定、貼文、群組帳號、連結、推文。卡牌要你處理時，還有展示、移動、翻開、擊殺、保護、時間標記、完成。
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
  talk_has_address: 內容裡有信箱地址，所以不能公開。請拿掉再寄一次。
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
  talk_is_closed: 這一局已經結束，聊天也關閉了。
  alive_again: 你回的那封信之後，遊戲悔棋或中止了。現在發言會公開給所有人，不再只有墓園看得到，所以沒有送出。要公開的話，請回覆這一封再寄一次。
  how_to_away: 請寫從現在起要請多久，例如「請假 2天」或「請假 12h」；取消請寫「銷假」。
  away_too_long: 每位玩家一局最多請假三天，你還剩 {hours} 小時。
  not_away: 你現在沒有在請假。
  how_to_set_talk: 請寫「設定 發言 即時」、「設定 發言 12h」或「設定 發言 預設」。不想為了發言收信，請寫「設定 通知 必要」。
  how_to_pace: 主辦人可以設定回合、安靜時段、休息日、討論、彙整、電腦發言，開局前還有座位、電腦、開始，例如「主持 設定 回合 12h」。
  how_to_pace_turn: 請寫一個回合有多久（1m 到 60d），例如「主持 設定 回合 12h」。
  how_to_pace_recess: 請寫成像「主持 設定 討論 6h」，或寫「主持 設定 討論 關」。
  how_to_pace_digest: 請寫成像「主持 設定 彙整 2h」；要馬上寄就寫「主持 設定 彙整 0」。
  how_to_pace_quiet: 請寫成像「主持 設定 安靜時段 23:00-08:00」，或寫「主持 設定 安靜時段 關」。
  how_to_pace_days_off: 請寫成像「主持 設定 休息日 六 日」，最多六天；不休息就寫「主持 設定 休息日 無」。
  whisper_too_long: 私訊最多 {most} 個字、{lines} 行。你的私訊還沒用掉，請縮短之後再寄一次。
  name_has_address: 名字是公開的，不能有信箱地址或信件主旨裡的代碼，請換一個。
  one_queued: 預約只能放一個行動、一個宣告和一個起始玩家，這封信卻預約了兩個同類的。請只留一個再寄一次。
  set_twice: 這封信把同一個設定寫了兩次，請只留一個再寄一次。
  sign_up_lapsed: 那次報名還沒確認，就被後來的報名擠掉了。想重新報名，請寫「加入 {game} 你的名字」。
  two_whispers: 信裡好像有兩則私訊，所以都沒有送出。私訊整局只有一次，只能給一個人。
  too_many_addresses: 一天最多只能換 {most} 次信箱，請明天再試。
  not_understood: 我看不出這是要還是不要，所以沒有用到，也沒有公開：「{text}」。想公開的話，請接在「說」後面寄來。下面的問題還在等你回答。
  not_for_table: 這段看起來不是要給大家看的，所以沒有執行，也沒有公開。真的想公開的話，請接在「說」後面寄來。
  is_that_you: 有一封帶著你金鑰的信從別的信箱寄來，沒有執行。如果是你寄的，請用那個信箱回覆這一封信，寫「確認」。之後的信會改寄到那裡，你再重寄一次指令就可以了。如果不是你，不用理會，也千萬不要轉寄這封信。
  how_to_set_ask: 請寫「設定 詢問 每次」或「設定 詢問 預設」。
  no_notebook: 只有進行中的玩家才有筆記。
  notebook_is_full: 筆記最多 {most} 則，每則 {longest} 個字。想清空請寫「筆記 清除」。
  no_host: "這一局沒有收得到信的主辦人，這個信箱也沒有設定管理者，所以你的話沒有送出，也沒有公開。"
  too_many_notes: 給主辦人的留言一天最多 {most} 則，請明天再寄。
  is_a_bot: '{name} 這個座位上沒有真人。'
  which_person: 請指定其中一位：{names}。
  how_to_tell: 名字後面請加冒號，例如「主持 回覆 玩家：內容」。
  how_to_hide: "請寫發言前面的編號，例如「主持 刪除 12、13」；墓園的寫 G3，私訊寫 W2。要拿掉名字請寫「主持 刪除 名字」加上是誰。"
  how_to_post: "「主持 貼文」後面請寫規則、揪團、第2輪、真相、更正、完整或戰績；不是要貼 PTT 的話，再加上 markdown 或 bbcode。"
  no_such_remark: 沒有編號 {number} 的玩家發言，或是已經刪除了。
  already_so: 已經對 {name} 這麼做過了。
  nothing_to_lift: '{name} 沒有這項限制可以解除。'
  is_muted: 你目前被禁言，所以沒有公開。你還是照常行動，有話想說可以寫「給主辦人」加上內容。
  is_banned: 這個信箱不能再參加這裡的遊戲。
  address_is_banned: 那個信箱不能參加這裡的遊戲。
  no_reveal_yet: 遊戲還沒結束，沒有真相可以貼。
  no_such_round: 還沒有第 {round} 輪。
  no_correction: 沒有哪一輪因為悔棋而重開，所以沒有更正可以貼。
  does_not_fit: 這樣坐不下。目前有 {seats} 個座位，已經有 {players} 人報名，而且至少要留一個座位給真人。
  how_to_pace_seats: 座位是 4 到 9 個，例如「主持 設定 座位 8」。
  how_to_pace_bots: 請寫要幾個電腦，例如「主持 設定 電腦 2」。
  how_to_pace_start: 請寫 60 天內的時間，例如「主持 設定 開始 週六 21:00」、「主持 設定 開始 1/9 21:00」或「主持 設定 開始 2天」。要取消就寫「主持 設定 開始 關」。
  too_many_invited: 邀請了 {count} 個人，但只有 {seats} 個座位，所以沒有開局。
  bad_lines: |-
    下面這幾行不能用，所以沒有開局，也沒有邀請任何人：
    {lines}
    請在「開局」下面一行寫一個設定，例如：回合 12h、電腦 2、開始 週六 21:00、牌組 長、討論 6h、安靜時段 23-8、休息日 六 日、配置 6A、語言 中文、時區 Asia/Tokyo、照順序、公開私訊。信裡不能指定檔案。
    要邀請人的話，一行寫一個名字和信箱。名字和信箱都不能重複；已經退訂或被封鎖的信箱不能邀請。
  name_is_reserved: '{game} 是 Windows 保留的名字，不能當局名，請換一個。'
  no_account: 這個主持人沒有設定 PTT 帳號，沒辦法自己去讀文章。請改把整篇文章貼在信裡。
  which_board: 請在文章代碼後面寫上看板。這個主持人能讀的看板：{boards}。
  how_to_follow: '請寫上在文章按 Q 看到的文章代碼，例如「主持 推文 #1aBcDeFg」。'
  has_moved: "你的信已經改寄到新信箱了，請從那裡回信。"
  namesakes: "不只一個人叫過{name}。照加入的先後，請改寫：{handles}。"
  was_replaced: "主辦人已經把你的座位換給別人，你看過牌，也不能接別的座位。想繼續看請寫「觀戰 {game}」。"
  invite_too_late: "已經開局了。要找人接手，請寫「主持 換人」加上座位、名字和信箱。"
  no_seat_to_hold: "{seats} 個座位都有人或已經保留了。請先寫「主持 設定 座位」加位子，或「主持 移除」某個人。"
  is_gone: "{name}已經不在這一局了。"
  has_a_seat: "{name}已經拿到牌了。要換掉請寫「主持 換人 {name}」。"
  gets_no_mail: "{name}已經不收這裡的信了。"
  is_erased: "{name}的信箱已經清除，沒有東西可以封鎖。在終端機可以用 pbem ban 加上信箱。"
  how_to_invite: "「主持 邀請」後面請寫一個名字和一個信箱。"
  address_is_ours: "那是主持人自己的信箱。"
  address_has_opted_out: "那個信箱已經退訂了，請本人先寄「恢復收信」過來。"
  lobby_dropped: "{game} 已經不在了，因為你回信之前，又有人用你的名義開了好幾局。請再開一次。如果那些不是你開的，就是有人假冒你的信箱；回覆你任何一局的信來寫「開局」，就不用再確認，也不會被擠掉。"
  too_many_lobbies: "你還有好幾局在等你回信確認，請先回那些信。"
  next_has_begun: "這一局已經結束，{game} 開始了。你有參加的話，請改回那一局的信；沒有的話，另外寄一封「加入 {game}」就能排候補。"
  was_handed_on: "你的座位已經交給別人了，所以沒辦法幫你登記下一局。想玩的話請找主辦人。"
  two_ways_to_replace: "這可能是指 {seat}，也可能是指 {holder}、後面是新名字。請改寫座位號碼。"
  nothing_to_cancel: "現在沒有等著執行的事，所以沒有取消任何東西。已經執行或公開的不會收回。"
  order_twice: "同一個指令寫了兩次，所以都沒有執行。請合成一個（像是「主持 時間 +2」），或分成兩封信寄。"
  needs_a_host: "這需要主辦人照牌面處理，可是這一局已經沒有主辦人了。"
  hand_waits: "遊戲現在是停著的，請先寫「主持 繼續」。"
