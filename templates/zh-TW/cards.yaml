# Orders and events that only some cards or house rules bring about.
refused:
  no_ability: 你的身分沒有能力。
  no_middle_card: 中央已經沒有你沒看過的蓋牌了。
  no_time_card: 這是最後一輪，沒有下一張時間卡了。
  already_protected: "{seat} 已經受到保護了。"
  start_another: 本局不能指定自己先開始，請選別人。
  nothing_to_rule: "{seat} 的勝負照牌面就能判定，不需要裁定。"
  rule_too_early: 要等這一局玩完才能裁定。
  how_to_rule: 請寫「主持 裁定 玩家 獲勝」或「主持 裁定 玩家 落敗」。
