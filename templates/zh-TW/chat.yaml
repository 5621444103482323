# A group's chat.
chat:
  public: 這一局也會轉播到聊天群組「{channel}」，群組裡的人看得到你的名字、公開的行動和你對全桌說的話。秘密只會在信裡。
  needs_host: 因為任何人都能用你的名義開局，在你回覆這一局的任何一封信之前，不會有訊息送到群組「{channel}」。回「狀態」就可以了。
  call: "{situation}，請回信行動。"
  reminder: "時間快到了！{situation}，請去收信，垃圾郵件匣也看一下。"
  roles: "身分揭曉：{roles}。"
  test: 這是 pbem 的測試訊息。指定群組「{channel}」的遊戲都會轉播到這裡。
notice:
  handle_set: '之後輪到 {name} 時，群組會標記提醒。'
  handle_dropped: '之後群組不會再標記 {name}。'
refused:
  no_such_channel: "這裡沒有這個名稱的群組，所以沒有開局。可以用的群組：{channels}。"
  no_channels: 這裡沒有設定任何群組，所以沒有開局。請拿掉那一行。
  no_channel: 這一局沒有轉播到群組。
  how_to_handle: 請寫「主持 群組帳號 玩家 帳號」。Telegram 寫 @使用者名稱，Discord 寫使用者 ID（一長串數字），要拿掉就寫「關」。
