# A game that the moderator posts on PTT by itself.
board:
  public: 這一局會貼到 PTT 的 {board} 板，你的名字和公開發言，任何人都看得到。
  test_title: "[測試] pbem {word}"
  test_body: 這是 pbem doctor 的測試文，用來確認貼上去的內容沒有跑掉。測試：許功蓋 ♥ {word}
headline:
  post_by_hand: 請幫忙把這篇貼到 PTT
  post_if_missing: 請到 PTT 看一下，這篇沒貼上的話請幫忙貼
notice:
  board_needs_host: 寄件人可以假冒，所以要等你回過這一局的信，才會開始貼到 {board} 板。回信寫「狀態」就可以了。
  post_by_hand: |-
    {game} 這一局有一篇文章貼不上 {board} 板，放在附件，請你手動貼。這一篇不會再自動重試。
    標題：{title}
    {steps}
  post_if_missing: |-
    {game} 這一局有一篇文章試著貼到 {board} 板，但是沒辦法確認有沒有貼上。這一篇不會再自動重試。
    請先到板上找這個標題，找不到再貼附件：{title}
    {steps}
refused:
  no_such_board: 這個主持人不能貼到 {board} 板，所以沒有開局。可以用的看板：{boards}。
  no_boards: 這個主持人沒有設定 PTT 帳號，所以沒有開局。請拿掉看板那一行，改成手動貼文。
bbs:
  seats: 座位|玩家|印記|
  verdict: 第 {round} 輪 {by} 的宣告，照你看過的印記：{verdict}
  footer: 按 y 回信，寫在最上面，不要改標題，按 Ctrl+X 寄出。寫「說明」可以看所有指令。這封信只給你看，千萬不要轉錄或轉寄。
  copy_it: BBS 收不了附件，內容放在下面。請用複製貼上，不要轉錄這封信。
  cut: 後面太長，BBS 放不下，所以省略了。
  answer_once: 請按 y 回信寫「狀態」，讓我知道你在這裡收得到信。
