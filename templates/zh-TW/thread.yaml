# The table's thread. No other subject may hold the word 討論串.
thread:
  sender: 儀式討論串
  title: 討論串：回信就是公開發言
  title_on_a_bbs: 討論串（公開）
  head_table: 回這封信，所有人都會看到
  head_graveyard: 你已經死亡，回這封信會送到墓園
  head_host: 回這封信，我會先問你要不要當成公告
  head_nowhere: 你正在觀戰，只能看，不能發言
  to_moderator: 要行動或問主持人，請回「儀式主持人」最新的那封私人信。
  earlier: 前情
  new: 新的發言
  bbs_footer: 按 y 回信，寫在最上面，不要改標題，按 Ctrl+X 寄出。標題上有你的金鑰，千萬不要轉錄或轉寄。
  recent: "要刪除的話，寫「主持 刪除」加上編號，或「主持 刪除 名字」加上是誰。墓園的發言編號像 G3，可以問檢舉的人。"
