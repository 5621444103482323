# 《儀式》的角色卡。遊戲設計：windskald。
#
# 這些是替代卡，示範怎麼用中文寫，以及要主辦人手動處理的卡。說明在 docs/cards.zh-TW.md。
# Stand-ins that show values in Chinese, and cards that are played by hand.
format: 1
title: {zh-TW: 廢屋之夜, en: The Old House}
stand_in: 是
time_cards: 0、1、1、1、1
roles:
  officer:
    name: {zh-TW: 警官, en: Officer}
    faction: 警方
    ability: 擊殺
    from_round: 2
    wins_if: 儀式失敗，而且沒殺過異教徒以外的人
  detective:
    name: {zh-TW: 偵探, en: Detective}
    faction: 警方
    ability: 查驗陣營
    wins_if: 儀式失敗，而且祭品沒有死
  priest:
    name: {zh-TW: 祭司, en: Priest}
    faction: 異教徒
    ability: 擊殺
    from_round: 2
    uses: 不限
    wins_if: 儀式成功
  believer:
    name: {zh-TW: 信徒, en: Believer}
    faction: 異教徒
    ability: 偷看全部印記
    wins_if: 儀式成功
  fanatic:
    name: {zh-TW: 狂信者, en: Fanatic}
    faction: 異教徒
    ability: 擊殺
    from_round: 2
    wins_if: 儀式成功
  prophet:
    name: {zh-TW: 預言家, en: Prophet}
    faction: 民眾
    ability: 預言
    wins_if: 預言命中
  medium:
    name: {zh-TW: 靈媒, en: Medium}
    faction: 民眾
    ability: 手動
    uses: 兩次
    text:
      zh-TW: 選一名玩家，看他的身分，再把他的一張印記移給另一名玩家。
      en: See a player's role, and then move one of their marks to another player.
    wins_if: 對象存活
  clockmaker:
    name: {zh-TW: 鐘錶匠, en: Clockmaker}
    faction: 民眾
    ability: 手動
    text: {zh-TW: 增加或拿掉一個時間標記。, en: Add or remove a time symbol.}
    wins_if: 儀式失敗，而且自己存活
  hunter:
    name: {zh-TW: 獵人, en: Hunter}
    faction: 民眾
    ability: 沒有
    on_death: 手動
    text: {zh-TW: 你死亡時，殺死你的下家。, en: "When you die, kill the player in the next seat."}
    wins_if: 殺了異教徒
  gossip:
    name: {zh-TW: 廣播電台, en: Gossip}
    faction: 民眾
    ability: 手動
    text:
      zh-TW: 把一張印記給所有人看。如果那是祭品，你就獲勝。
      en: Show one mark to everyone. You win if it is the sacrifice.
