# What bots say. Each line has wordings numbered from 1. Games store a line and a number, so neither may change.
event:
  bots_talk: 主辦人開啟了電腦發言。
  bots_keep_quiet: 主辦人關閉了電腦發言。
refused:
  how_to_pace_bot_talk: 請寫「主持 設定 電腦發言 關」或「主持 設定 電腦發言 開」。
bot:
  proved_false:
    1: "{name} 第 {round} 輪宣告 {marks} 裡有祭品，翻開來卻沒有。"
    2: "{marks} 翻開都不是祭品，所以 {name} 第 {round} 輪的宣告是騙人的。"
  own_up:
    1: "對啦，我第 {round} 輪說 {marks} 有祭品是騙人的，都翻開了。"
  own_story:
    1: "{name} 第 {round} 輪對 {marks} 的宣告，跟自己第 {other_round} 輪的對不起來。"
    2: "{name} 第 {round} 輪對 {marks} 的宣告，和第 {other_round} 輪那次不可能都是真的。"
  not_my_story:
    1: "{name} 第 {round} 輪對 {marks} 的宣告，跟我第 {other_round} 輪的對不起來。"
    2: "如果我第 {other_round} 輪的宣告是真的，{name} 第 {round} 輪講 {marks} 就是在騙人。"
  two_stories:
    1: "{name} 第 {round} 輪對 {marks} 的宣告，跟 {other} 第 {other_round} 輪的矛盾，有一個在騙。"
  shown_role:
    1: "{name} 是 {role}，那張牌已經翻開了。"
  in_the_middle:
    1: "{role} 已經翻開在中央了，場上沒有人是 {role}。"
  ruled_out:
    1: "照這局的配置和翻開的牌，{name} 不可能是 {role}。"
  shown_blank:
    1: "{marks} 已經翻開了，不是祭品。"
  not_shown:
    1: "{role} 那張牌還沒翻開，桌面上看不出來。"
  face_down:
    1: "{name} 的身分還蓋著，桌面上看不出來。"
  not_contradicted:
    1: "到目前為止，{name} 的宣告都還沒有矛盾。"
  has_not_declared:
    1: "{name} 還沒宣告過，沒有東西可以對。"
  nothing_on_anyone:
    1: "我目前還沒抓到誰的把柄。"
  nothing_declared:
    1: "我還沒宣告過喔。"
  stand_by_yes:
    1: "我第 {round} 輪的宣告是真的，{marks} 裡有祭品。"
  stand_by_no:
    1: "我第 {round} 輪的宣告是真的，{marks} 裡沒有祭品。"
  saw_sacrifice:
    1: "我用能力看到祭品了，就是 {marks}。"
  saw_blanks:
    1: "我用能力看了 {marks}，沒有祭品。"
  not_telling:
    1: "我的身分先不說。"
  not_the_priest:
    1: "身分我先不說，反正我不是 {role}。"
    2: "我只能說，我不是 {role}。"
  no_reason:
    1: "理由我不說，你可以問我紀錄上看得到的事。"
  noted:
    1: "收到，輪到我的時候會參考。"
    2: "聽到了，我會列入考慮。"
  only_simple:
    1: "我只聽得懂簡單的問題：我的身分、我看到什麼、某人有沒有說謊、我懷疑誰。"
  face_up:
    1: 我的身分都翻開了啊，就是 {role}。
    2: 如你所見，我是 {role}，沒什麼好藏的。
  enough:
    1: 我能講的都講了，等有人行動再說吧。
    2: 不要再問了啦，先繼續玩。
  faction:
    1: 報查驗：{name} 是 {faction}。
    2: 我查了 {name}，結果是 {faction}，信不信由你們。
  role:
    1: 我看到 {name} 的身分了，是 {role}。
    2: 爆個料，{name} 是 {role}。
  tip:
    1: 只跟你說，祭品是 {marks}。
    2: "{marks} 就是祭品，不要說是我講的。"
    3: 相信我，祭品是 {marks}，剩下的交給你了。
  impostor:
    1: "{name} 說自己是 {role}，可是照桌面上的牌，這不可能。"
