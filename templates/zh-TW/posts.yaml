# Forum posts and the replay.
paste:
  file: 附件 {name}，標題：{title}
  first: 打開附件全選複製，在看板按 Ctrl+P 發文，「種類」直接按 Enter 跳過，再打上標題。
  second: 在編輯畫面貼上（色碼已經換成 Ctrl+U），再按 Ctrl+X、選 S 發文。如果全部擠成一行，是因為 PTT 不收單獨的 LF，請把連線軟體的換行設成 CR。

title:
  recruit: "[揪團] {title} {game} 徵玩家"
  round: "[戰報] {title} {game} 第 {round} 輪"
  game: "[戰報] {title} {game} 全紀錄"
  reveal: "[戰報] {title} {game} 真相大白"
  rules: '[規則] {title} {game} 規則與角色'
  round_again: '[戰報] {title} {game} 第 {round} 輪（更正版）'
  correction: '[更正] {title} {game} 第 {round} 輪'
  afterwards: '[閒聊] {title} {game} 賽後聊天 ({number})'
post:
  title: ◆ 標題：{title}
  name: 《{title}》{game}
  pitch: 這是用 email 玩的陣營遊戲。每個人都有祕密身分，手上的印記連自己都不知道是什麼。{priest} 要找出祭品並且殺掉，其他人各有各的打算。不用裝任何東西，會回信就能玩，一局大約一到三週。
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
  verify: 把文章存檔後執行 pbem verify。指紋和第 1 輪戰報裡的一樣，就表示牌沒被換過（但不能證明主辦人沒偷看）。
  part: 第 {number} 篇，共 {count} 篇
  trail: 祭品的下落
  afterwards: 賽後
  cards_proof: 驗證角色卡
  cards_verify: "這是這副角色卡的指紋，遊戲結束後可以用 pbem verify 和真相大白那篇核對。"
  correction: 第 {round} 輪還沒有結束，先前那篇戰報有一部分已經不算數。這一輪結束後會再貼更正版。
  join_from_ptt: "也可以只用 PTT 信箱玩（實驗中）：回到文章列表，游標停在這篇按 F，問要不要寄給自己時回 n，再輸入 {mailbox}。收到確認信後按 y 回信。沒收到的話，看看信箱上方是不是寫著「站外信:開」。"
replay:
  title: 《{title}》{game} 重播
  view: 視角
  public: 公開視角
  seat: "{name} 的視角"
  truth: 全部真相
  back: 上一步
  next: 下一步
  step: 進度
  play: 播放
  stop: 暫停
  time: 時間標記 {total}
  lie: 騙人！
  saw: 實際看到：{faces}
  legend: 實心是還不知道的印記，空心的是虛驚一場，紅色是祭品。
  no_script: "以下是完整經過。把這個檔案下載後用瀏覽器打開，就會出現桌面和按鈕，可以一步一步重播。"
trail:
  dealt: '{mark} 一開始發給了 {name}。'
  moved: 第 {round} 輪：到了 {name} 手上。
  seen: 第 {round} 輪：{name} 看到了它。
  unseen: 從頭到尾都沒有人看過它。
  stayed: 它從頭到尾都沒有換過手。
