# No bot says these. Games of formats 2 and 3 hold them, by their line and number.
bot:
  hello:
    1: 大家好，請多指教，手下留情啊。
    2: 先說好，誰宣告了什麼，我都會記下來喔。
    3: 好，來看看誰會第一個說謊。
    4: 這局我有預感會贏 XD
  saw_it:
    1: 我親眼看到的，大家盯緊 {name}。
    2: 記下來，祭品就在 {marks} 裡面。
    3: 不用找了，就在 {name} 手上。
    4: "{name} 抱歉啦，看到什麼我就說什麼。"
    5: 不信的話，自己去檢查 {name} 啊。
  saw_nothing:
    1: "{name} 那邊很乾淨，不用浪費回合了。"
    2: "{marks} 可以劃掉了。"
    3: "{name} 手上都是虛驚一場，換下一個吧。"
  not_me:
    1: "{name} 說的你們也信？"
    2: "{name} 你是在幫誰擋啊？"
    3: 等一下，這只是 {name} 的一面之詞耶。
    4: "{name} 我跟你無冤無仇，不要害我啦。"
  cleared:
    1: "{other} 第 {round} 輪就看過 {marks} 了，明明說沒有。{name} 你要不要解釋一下？"
    2: 看筆記第 {round} 輪，{other} 已經幫 {marks} 掛保證了，{name} 根本在栽贓。
  stand_by:
    1: "{name}，我看到什麼就說什麼。"
    2: "{name} 這麼急著咬我，很可疑喔。"
    3: 信不信隨你，結束就知道了。
    4: "{name} 你這是做賊的喊抓賊吧。"
    5: 大家不要被 {name} 帶風向。
  exposed:
    1: "{name} 第 {round} 輪說 {marks} 裡有祭品，結果翻開來根本沒有。"
    2: 抓到了，{marks} 裡沒有祭品，{name} 第 {round} 輪在騙人。
  against_my_yes:
    1: 祭品只有一張，我第 {round} 輪在 {marks} 裡看到了，所以 {name} 在騙人。
    2: "{name} 不對喔，看筆記第 {round} 輪，我明明在 {marks} 裡看到了。"
    3: "{name} 少來，我第 {round} 輪看過 {marks}，祭品就在裡面。"
  against_my_no:
    1: "{marks} 我第 {round} 輪就看過了，根本沒有祭品，{name} 在唬爛。"
    2: 奇怪了，我第 {round} 輪看 {marks} 的時候沒有祭品，{name} 一看就有？
    3: 別信 {name}，筆記第 {round} 輪有寫，{marks} 我驗過了，沒有。
  said_yes_before:
    1: "{name}，你第 {round} 輪不是說在 {marks} 裡嗎？到底哪一次是真的？"
    2: 大家翻一下筆記，{name} 第 {round} 輪說祭品在 {marks} 裡，後來又改口了。
    3: "{name} 第 {round} 輪才說 {marks} 裡有祭品，這不是自打嘴巴嗎？"
  said_no_before:
    1: "{name}，你第 {round} 輪說 {marks} 裡沒有，怎麼又有了？"
    2: 筆記上 {name} 第 {round} 輪說 {marks} 沒問題，印記又不會自己變。
  clash:
    1: 這跟 {other} 第 {round} 輪對 {marks} 的說法對不起來，{name} 和 {other} 一定有一個在騙。
    2: "{name} 跟 {other} 不可能都說實話，大家對一下筆記第 {round} 輪的 {marks}。"
    3: 咦，{name} 講的，跟 {other} 第 {round} 輪看完 {marks} 講的兜不攏耶。
  hunch:
    1: 照筆記來看，{name} 手上的 {marks} 最可疑。
    2: 我押 {name} 手上的 {marks}。
    3: 如果宣告可以信的話，祭品應該在 {name} 那裡。
    4: 我越想越覺得是 {marks}，{name} 你自己小心。
  robbed:
    1: 欸 {name}，那張是我的耶。
    2: "{name} 你拿 {marks} 要幹嘛？"
    3: "{name} 你還真不客氣。"
    4: "{name} 特地來拿 {marks}，我記住了。"
  gift:
    1: "{name} 突然送我東西，一定沒好事。"
    2: "{name} 這麼急著把 {marks} 脫手喔？"
    3: 謝謝 {name} 的 {marks}……應該要謝吧？
  overheard:
    1: "{name} 有什麼話不能公開講的嗎？"
    2: "{name} 跟 {other} 感情很好喔。"
    3: "{other}，{name} 跟你說了什麼？"
  predicted:
    1: 先卡位，結束再回來朝聖。
    2: 話我放在這裡了，大家不要讓我漏氣。
    3: 等著看吧，我很準的。
  unmasked:
    1: 原來 {role} 就是 {name}！
    2: 我就知道 {name} 是 {role}。
    3: "{role} 終於現身了。"
  struck:
    1: "{name} 抱歉，不是針對你。"
    2: 對不起了 {name}，我也是賭一把。
  won:
    1: GG，大家辛苦了！
    2: 一切都在計畫之中（才怪）
    3: 贏了！謝謝大家陪我玩。
  lost:
    1: 可惡，下次一定贏回來。
    2: GG，這局我真的盡力了 QQ
    3: 輸了，我要回去重看筆記。
  after:
    1: GG，要不要再來一局？
    2: 遊戲而已，不要記仇喔。
    3: 都結束了，想知道就去看重播吧。
  deny:
    1: 我？我怎麼可能是 {role}。
    2: 先講，我不是 {role}。
    3: 要找 {role} 的話，你找錯人了。
  harmless:
    1: 我是好人啦，跟你同一邊的。
    2: 等我翻牌你就知道了。
    3: 你先說你的身分，我再考慮看看。
  swear_yes:
    1: 我第 {round} 輪講的是真的，祭品就在 {marks} 裡面。
    2: 我騙你幹嘛？第 {round} 輪我真的在 {name} 手上看到了。
  swear_no:
    1: 我沒騙人，第 {round} 輪看的 {marks} 真的沒有祭品。
    2: 我騙你幹嘛？{name} 第 {round} 輪手上真的都是虛驚一場。
  no_word_yet:
    1: 我連宣告都還沒宣告過耶，是要騙什麼。
    2: 你去看筆記，我一次都還沒宣告過。
  no_suspect:
    1: 目前還沒抓到誰的把柄。
    2: 現在還不好說，每個人我都在觀察。
  no_idea:
    1: 光看筆記還看不出來耶。
    2: 我也想知道啊。
    3: 就算我知道，也不能隨便告訴你吧。
  here:
    1: 我在，還在想。
    2: 有看到啦，先看下一步再說。
    3: 嗯……再看看。
  found:
    1: 找到了，{name} 的 {marks} 就是祭品。
    2: 祭品是 {marks}，{name} 保重。
  blank:
    1: "{name} 的 {marks} 我看過了，沒有祭品。"
    2: 回報一下，{name} 的 {marks} 是虛驚一場。
    3: 白看了，{marks} 可以劃掉。
  as_asked:
    1: "{name} 都開口了，那我就來看看。"
    2: "好，就照 {name} 說的查。"
  on_their_word:
    1: "{name} 說在 {marks}，我要親眼確認一下。"
    2: "{name}，我是聽你說 {marks} 才這樣走的喔。"
  by_the_notebook:
    1: "{name} 第 {round} 輪說 {marks} 裡有，我來追一下。"
    2: "筆記指向 {marks}，就這麼簡單。"
  curious:
    1: "就想多了解一下 {name} 的牌啊。"
    2: "總得找個人下手，就 {name} 吧。"
  my_business:
    1: "我自有打算啦。"
    2: "當下覺得這樣比較好啊。"
  go_ahead:
    1: "來啊 {name}，我沒在怕的。"
    2: "要查就查，{name}，我很坦蕩。"
  will_see:
    1: "好，{name}，輪到我的時候會考慮。"
    2: "{name} 我聽到了，沒有更好的目標就照你說的。"
  thanks:
    1: "謝啦 {name}，終於有人懂我。"
    2: "{name} 這麼挺我，該不會有什麼企圖吧？"
  two_of_them:
    1: "{name} 跟 {other} 不可能都是 {role} 吧。"
    2: "{name} 是 {role}？那 {other} 算什麼？"
  good_record:
    1: "目前筆記上看不出 {name} 有什麼破綻。"
    2: "{name} 的說法還兜得起來，先信一半。"
  no_record:
    1: "{name} 還沒宣告過，我先保留。"
    2: "口說無憑，先看 {name} 之後怎麼宣告。"
