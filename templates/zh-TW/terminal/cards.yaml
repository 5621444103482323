card:
  unknown_fact: "看不懂「{typed}」這個條件。{hint}"
  nobody: "「{typed}」說的 {subject} 不是任何人。{hint}"
  reserved_id: "{subject} 是條件裡的用字，不能當身分的代號，請換一個"
  one_player: "{subject} 只有一個人，「{how_many}」只能用在陣營或鄰座"
  many_time_cards: "時間卡太多了，最多 {most} 張"
  few_symbols: "時間卡加起來至少要有 {least} 個時間標記，不然永遠不會到最後一輪"
  many_roles: "{count} 個身分太多了，最多 {most} 個"
  never_acts: "{name} 永遠用不了能力：{why}"
  never_wins: "{name} 永遠贏不了：{why}"
  missing_role: "少了 {name} 這個身分，每一種配置都需要它"
  few_civilians: "只有 {count} 位民眾，九個人玩需要 {needed} 位"
  ring: "這幾個身分的勝負互相等來等去：{ring}。其中一個不能以別人獲勝當條件"
  bad_id: "身分的代號 {name} 要用小寫英文字母開頭，後面可以接字母、數字或 _，最多 24 個字，例如 card6。中文名字請寫在 name"
  no_ability: "{name} 少了 ability 這一行。{allowed}"
  priest: "祭司的能力一定要是擊殺，不然儀式不可能成功"
  no_text: "{name} 要由主辦人手動處理，所以要用 text 寫出牌面文字"
  many_goals: "{name} 的勝利條件太多了，最多 {most} 種"
  no_goal: "{name} 沒有勝利條件。請寫 wins_if，或寫 text 讓主辦人裁定"
  nobody_chosen: "「對象」是指被使用能力的人，但 {ability} 這個能力沒有對象。只想指定一個人的話，請寫 ability: 選定"
  length: "{name} 要有 1 到 {longest} 個字"
  namesakes: "{first} 和 {role_id} 都叫「{name}」，請改掉一個"
  too_late: "能力要到第 {from_round} 輪才能用，可是遊戲最晚第 {longest} 輪就結束了"
  needs_ability: "條件 {term} 需要 {needed} 這個能力，但它的能力是 {ability}"
  contradiction: "同時要求 {term} 成立，又要求 {term} 不成立"
  impossible: "沒有任何一局能同時做到 {terms}"
  both: "{one}{other}"
  needs_a_host: "這副牌裡有要手動處理的卡，所以需要主辦人。請加上 --host 和地址，主辦人自己也可以一起玩"
  would_replace: "{path} 已經存在，裡面可能有你打好的卡；請在 --output 後面換一個檔名"
allowed:
  faction: "可以寫：警方、異教徒、民眾"
  ability: "可以寫：擊殺、查驗陣營、偷看全部印記、交換印記、預言、偷看身分、偷看一張印記、偷看中央、偷看時間卡、保護、選定、沒有。都不是的話請寫「手動」，再用 text 寫出牌面文字"
  on_death: "只能寫「手動」"
  flag: "請寫「是」或「否」"
  declare: "可以寫：雙方、發起人"
  night: "可以寫：只知道是誰、知道身分"
  starter: "可以寫：任何人、別人"
  fact: "可以寫：儀式成功、儀式失敗、自己存活、自己死亡、自己持有祭品、祭品死亡、殺了異教徒、殺了異教徒以外的人、預言命中、印記最多、自己翻開身分。或是「誰」加「怎麼了」，像是「警官死亡」：誰可以是身分、陣營、上家、下家、鄰座、對象；怎麼了可以是死亡、存活、被自己殺死、持有祭品、翻開身分、獲勝、落敗。都不是的話，把 wins_if 拿掉，用 text 寫出牌面文字，結束後由主辦人裁定"
# Other ways to write a value than by its own name, parted by |.
spelling:
  flag: {"true": 是|會|有|要|開, "false": 否|不是|不會|沒有|不要|關}
  uses: {any: 不限|不限次數|無限|無限次}
  faction: {law: 警方|警察, cult: 異教徒|異教|邪教徒, civilian: 民眾|平民}
  ability:
    kill: 擊殺|殺人|殺
    check_faction: 查驗陣營|查驗|看陣營|偷看陣營
    peek_marks: 偷看全部印記|偷看印記|看全部印記|偷看
    swap_marks: 交換印記|交換全部印記|交換
    predict: 預言
    peek_role: 偷看身分|偷看身份|看身分|看身份
    peek_mark: 偷看一張印記|看一張印記
    peek_middle: 偷看中央|看中央
    peek_time: 偷看時間卡|看時間卡
    protect: 保護
    choose: 選定|指定
    by_hand: 手動
    none: 沒有|無
  on_death: {by_hand: 手動}
  declare: {both: 雙方, checker: 發起人}
  night: {who: 只知道是誰, roles: 知道身分}
  starter: {anyone: 任何人, others: 別人}
  fact:
    ritual_succeeded: 儀式成功
    not ritual_succeeded: 儀式沒有成功
    ritual_failed: 儀式失敗
    not ritual_failed: 儀式沒有失敗
    survived: 自己存活|存活|你存活|自己活到最後|活到最後|活著|自己活著|自己沒有死
    not survived: 自己死亡|死亡|你死亡
    held_sacrifice: 自己持有祭品|持有祭品|你持有祭品|自己手上有祭品|手上有祭品
    not held_sacrifice: 自己沒有持有祭品|沒有持有祭品|自己手上沒有祭品|手上沒有祭品
    sacrifice_died: 祭品死亡
    not sacrifice_died: 祭品沒有死|祭品存活
    priest_died: 祭司死亡
    not priest_died: 祭司沒有死|祭司存活
    killed_cultist: 殺了異教徒|自己殺了異教徒
    not killed_cultist: 沒殺過異教徒|自己沒殺過異教徒
    killed_non_cultist: 殺了異教徒以外的人|自己殺了異教徒以外的人
    not killed_non_cultist: 沒殺過異教徒以外的人|自己沒殺過異教徒以外的人
    prediction_right: 預言命中
    not prediction_right: 預言沒有命中
    most_marks: 印記最多|自己印記最多|印記比其他生還者都多
    not most_marks: 印記不是最多|自己不是印記最多的生還者
    face_up: 自己翻開身分|翻開身分|自己在遊戲中翻開身分
    not face_up: 自己沒翻開身分|沒翻開身分|自己沒有翻開身分|自己在遊戲中沒翻開身分
  fate:
    not died: 沒有死|沒有死亡
    not killed_by_me: 沒有被自己殺死|沒有被你殺死
    not held_sacrifice: 沒有持有祭品|最後沒拿著祭品
    not face_up: 沒翻開身分|沒有翻開身分|在遊戲中沒翻開身分
    not won: 沒有獲勝
    not survived: 沒有活到最後|沒有存活
    not lost: 沒有落敗
    died: 死亡
    killed_by_me: 被自己殺死|被你殺死
    held_sacrifice: 持有祭品|最後拿著祭品
    face_up: 翻開身分|在遊戲中翻開身分
    won: 獲勝
    survived: 存活|活到最後
    lost: 落敗
  how_many: {not every: 不是所有, every: 所有|全部|每一位|兩位, not any: 沒有任何, any: 至少一位|任一位|任一}
  who:
    next: 下家|你的下家
    previous: 上家|你的上家
    neighbour: 鄰座
    chosen: 對象|你最後一次用能力的對象
