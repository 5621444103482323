# Model-written posts, all meant for the table. See tests/support/conversations.py.
signatures:
  Alice: |-
    --
    Alice Marchetti-Wu
    Senior Project Coordinator | Tern Harbor Logistics
    9F, No. 46, Lane 18, Chengyun Rd., Taipei
    Tel +886 2 5550 0173 ext. 412
    alice.wu@ternharbor.example.test
    This message may be confidential. If you received it in error, please notify the sender and delete it.
  Bob: ""
  小明: "從我的 iPhone 傳送"
  阿華: ""
threads:
  - waiting: Bob
    posts:
      - {by: 小明, text: "頭香\n先說 我好人 這場真的是好人"}
      - {by: 阿華, text: "你上一場也是這樣開頭的，然後把我獻祭了"}
      - by: Alice
        text: |-
          Morning all! Recap for anyone who hasn't read the moderator's mails (Bob): 小明 took a mark from me, 阿華 checked 小明, both said they saw nothing, and I gave one to Bob.

          So it's Bob's turn, and has been since Monday.
      - {by: Bob, text: "I read them! I just read them in the dentist's waiting room and retained nothing"}
      - {by: 小明, text: "笑死 牙齒還好嗎"}
      - {by: Bob, text: "Two fillings. Anyway why did you go straight for Alice's cards? You didn't even hesitate"}
      - {by: 小明, text: "第一輪又沒資訊 她坐1號就拿她的啊\n不然要擲筊喔"}
      - by: 阿華
        text: |-
          認真回一下，第一輪拿牌我覺得還好，誰都可能拿。

          我比較在意的是 Alice 給牌。她已經被拿走一張了，正常人會想補回來或是去檢查，結果她又自己送一張出去。要嘛那張很燙手，要嘛她知道 Bob 是自己人。

          沒有要踩的意思，先記著而已。
      - {by: Alice, text: "> 要嘛那張很燙手，要嘛她知道 Bob 是自己人。\n\nOr, third option, I wanted to see if he'd tell the truth about what he got. Bob, which letter was it?"}
      - {by: Bob, text: "F"}
      - {by: Alice, text: "Correct. Thank you."}
      - {by: 小明, text: "這是能證明什麼啦XDDD 證明他看得懂英文字母？"}
      - {by: 阿華, text: "推樓上"}
      - {by: Bob, text: "ok so I'm thinking I'll check 阿華 this turn. Haven't sent it in yet, speak now if that's dumb"}
      - {by: 阿華, text: "檢查我可以啊，不過我的牌小明才剛看過，中間都沒動。你不信他的話再來。"}
      - {by: Bob, text: "Well I don't trust him, that's sort of the point"}
      - {by: 小明, text: "？？？我剛剛還關心你的牙齒欸"}
      - by: Alice
        text: |-
          I'm with Bob on this. Everything we "know" about that side of the table comes from the two people sitting on it. If they're both in the cult, two matching declarations cost them nothing.

          Also #15 is a very polite way of saying please don't look at my hand.
      - {by: 阿華, text: "我第一句就寫「可以啊」，不要只看後半段好嗎 = ="}
      - {by: 小明, text: "弱弱問一下 祭司一開始就知道祭品是哪張嗎 規則信我找不到了"}
      - {by: Bob, text: "ah yes the classic \"I don't know how the Priest works\" defence"}
      - {by: 阿華, text: "裝新手不給過，這盒還是你揪團買的"}
      - {by: 小明, text: "買了不代表有開過啊 我家還有八盒沒拆膜"}
      - {by: Alice, text: "Sadly I've seen the shelf and this is true. Null read."}
      - {by: Bob, text: "Should the Detective come out early in a 4 player game? Assuming there is one. Asking for a friend"}
      - by: 阿華
        text: |-
          不要。現在跳出來只是告訴對面要處理誰，手上又沒東西可以報。
          至少等第二輪結束再說。

          還有你這樣問，你那個朋友已經半裸了。
      - {by: 小明, text: "我朋友=我 系列"}
      - {by: Alice, text: "Or he's fishing to see who flinches. Nobody answer any more of Bob's hypotheticals please.\n\nIn meetings until 4, be good.\nA."}
      - {by: 小明, text: "@Bob 不然你拿我一張啦 我手上太多了 看起來很像壞人"}
      - {by: Alice, text: "You have too many because you TOOK MINE"}
      - {by: Bob, text: "lol. Sleeping on it, I'll mail the mod my move in the morning. Promise.\n\nBob"}
      - {by: 阿華, text: "這句截圖了。大家晚安"}
  - waiting: declare
    posts:
      - {by: Alice, text: "So I checked Bob, as threatened. I've seen his marks and he's seen mine. Well well well."}
      - {by: 小明, text: "卡 雞排已買"}
      - {by: Bob, text: "Don't \"well well well\" me, there's nothing there and you know it"}
      - {by: 阿華, text: "兩位都還沒正式宣告吧？我這邊沒收到主持人的通知。"}
      - {by: Alice, text: "Not yet. I'd like to hear what Bob intends to say first."}
      - {by: Bob, text: "I'm going to declare that I didn't see the sacrifice. Because I didn't. Riveting stuff"}
      - {by: 小明, text: "Alice咧 不要賣關子啦 我午休剩十分鐘"}
      - by: Alice
        text: |-
          Fine. I saw it. He's holding the sacrifice, and that's what I'll be telling the moderator.

          I'm not giving the letter yet. Note that in #3 he was already insisting there was nothing there, before I'd accused him of anything.
      - {by: 小明, text: "靠 真的假的"}
      - {by: Bob, text: "WHAT\n\nI have B, E and K. That's my whole hand. Go on, which one is it supposed to be?"}
      - by: 阿華
        text: |-
          先冷靜，我列一下可能：

          1. Alice 說真話，Bob 是邪教，在藏牌
          2. Alice 說真話，Bob 是好人但怕被盯上，所以硬凹
          3. Alice 唬爛，祭品其實在她自己手上，想把我們引開
          4. 兩個一夥的在演

          3 的話 Bob 應該會說他有看到，可是他 #6 說沒有，所以我暫時排除。4 的話我跟小明可以直接洗洗睡。
      - {by: Alice, text: "It's 1. I'd accept 2 if he apologises."}
      - {by: Bob, text: "You missed 5: neither of us has it and she's making it up so the Officer shoots me"}
      - {by: 阿華, text: "喔對，漏了這個，sor"}
      - {by: 小明, text: "等等 K不是我上輪給你的嗎\n那張沒事啊 我拿超久的"}
      - {by: Bob, text: "Yes! thank you. So that leaves two, and I've had B since the deal"}
      - {by: 阿華, text: "那 E 哪來的？"}
      - {by: Bob, text: "...I took it from you"}
      - {by: 小明, text: "哦豁 🍿🍿🍿"}
      - {by: Alice, text: "> 那 E 哪來的？\n\nInteresting question from the person it came from. Did you really forget, or did you want to look like you had?"}
      - {by: 阿華, text: "這局玩了九天，我連昨天午餐吃什麼都不記得了。剛翻信確認，對，是我的。但那張不是祭品。"}
      - {by: 小明, text: "問一下 宣告是不是可以跟這邊講的不一樣啊\n搞不好等下公布出來兩個都沒看到 我們白吵"}
      - {by: 阿華, text: "可以啊，這邊都是嘴砲，私下寄給主持人的才算。"}
      - {by: Bob, text: "Honestly tempted to say I saw it in HER hand just to see how she likes it"}
      - {by: Alice, text: "Please do. Changing your story halfway through would save me so much typing."}
      - {by: 小明, text: "Bob你不要自爆啦 我本來有六成信你的"}
      - {by: Bob, text: "it was a joke!! also only 60?"}
      - {by: 小明, text: "現在55"}
      - by: 阿華
        text: |-
          提個做法：你們照剛剛講的各自去宣告，輪到小明的時候他去檢查 Bob，三個人的說法一對就知道了。在那之前誰都不要動 Bob 的牌，Bob 自己也不准給出去。

          誰破壞誰就是邪教，同意嗎？

          阿華
      - {by: Alice, text: "Works for me. I'll send mine once I'm home, my manager keeps walking past."}
      - {by: Bob, text: "Deal. And when I'm cleared I want bubble tea from Alice. Large."}
      - {by: 小明, text: "好 見證人也要一杯 微糖少冰謝謝"}
  - waiting: 小明
    posts:
      - {by: 阿華, text: "好，不藏了，我是先知。再不講我怕沒機會講。"}
      - {by: Bob, text: "oh here we go"}
      - {by: Alice, text: "That's awkward, because I'm the Prophet."}
      - {by: 小明, text: "我才去洗個澡 回來就雙先知是怎樣"}
      - by: 阿華
        text: |-
          很好，省得我找了，Alice 就是邪教。

          交代一下心路：第一輪我故意不動，因為不想太早被注意。第二輪我用了能力，知道 H 有問題，所以第三輪才會突然去拿 Bob 的 H。那時候你們還笑我亂拿，現在回去看應該就通了。

          我每一步都對得上，請她也講一次。
      - by: Alice
        text: |-
          Happily.

          I used my ability in round one, and it pointed at C, not H. I've stayed near C ever since, which is why I checked 小明 twice and got teased for being obsessed with him.

          阿華's story fits his moves because he wrote it after making them. Anyone can do that. What he can't show you is one thing he said BEFORE today that suggests he knew anything. I can: I whispered to Bob last Thursday and told him to watch C.
      - {by: 小明, text: "Bob 有這回事嗎"}
      - {by: Bob, text: "Sort of? The whisper said, in full, \"keep an eye on c\". I thought she'd hit send in the middle of a word"}
      - {by: 小明, text: "幹XDDDDD 私訊只有一次妳給我寫五個字"}
      - {by: Alice, text: "I was getting off the MRT."}
      - {by: 阿華, text: "私訊只能證明她很早就在意 C，不能證明身分。祭司也會很在意某張牌啊，而且會更早。"}
      - {by: Bob, text: "Hm. Fair point"}
      - {by: 小明, text: "所以現在輪到我 然後我選錯就是戰犯 對嗎"}
      - {by: 阿華, text: "對"}
      - {by: Alice, text: "Yes."}
      - {by: Bob, text: "nice to see the prophets agree on something"}
      - by: 小明
        text: |-
          我講一下我的想法喔 手機打字傷眼抱歉

          阿華先跳有加分 那時候根本沒人在打他 壞人沒必要出來
          可是Alice有私訊 那個沒辦法事後補
          然後C現在在我這 H在阿華那
          如果我拿阿華的H 兩張就都在我手上 誰真誰假好像就沒差了？

          我是不是天才
      - {by: Bob, text: "Unless you're the Priest, in which case we've just watched you do your shopping"}
      - {by: 阿華, text: "> 兩張就都在我手上\n\n母湯。這樣對面只要盯你一個就好，雞蛋不要放同一個籃子。"}
      - {by: Alice, text: "I hate agreeing with him twice in one night, but don't. Give C to Bob instead, he's the only one who hasn't asked for anything."}
      - {by: Bob, text: "I do not want it. I'm a civilian, I have a family"}
      - {by: 小明, text: "你只有一隻貓"}
      - {by: 阿華, text: "大家看 #20，私訊是傳給 Bob，幫她作證的是 Bob，現在牌也要給 Bob。有沒有這麼巧？"}
      - {by: Bob, text: "Mate I literally said you had a fair point in #12. If I'm her partner I'm a terrible one"}
      - {by: 阿華, text: "倒鉤啊，你去年跨年那場就是這樣贏的，我還沒忘。"}
      - {by: Alice, text: "阿華, one question. If you knew about H in round two, why did you tell us Bob's hand was \"not worth looking at\" that same evening? He had H then."}
      - {by: 阿華, text: "因為我不想讓別人先拿走啊，難道要我舉牌說祭品在這裡嗎"}
      - {by: 小明, text: "可惡 兩邊都好有道理\n有沒有可能其中一個是民眾在擋刀 現在退水我不追就"}
      - {by: 小明, text: "*追究"}
      - {by: Alice, text: "Not backing down. Take your time, but do reread #6 before you send anything.\n\nAlice (the real one)"}
      - {by: 阿華, text: "不退。你明天中午前決定就好，我要先去哄小孩了。"}
      - {by: Bob, text: "good luck 小明, no pressure, we'll only bring this up for the next ten years 🫡"}
  - waiting: 阿華
    posts:
      - {by: Bob, text: "Is 阿華 alive? In real life I mean. It's been two days"}
      - {by: 小明, text: "他昨天還在桌遊板推文 我有看到"}
      - {by: 阿華, text: "抱歉抱歉，去台南出差。我有在想，因為這步很重要：我是警官，這回合考慮要擊殺。"}
      - {by: Alice, text: "Welcome back, and good grief. Who?"}
      - {by: 阿華, text: "還沒決定。一人給我一個不該殺你的理由。"}
      - {by: 小明, text: "我上禮拜幫你搬家"}
      - {by: 阿華, text: "場外不算，而且你只搬了一台電風扇。"}
      - by: Bob
        text: |-
          OK, for once a serious post.

          I'm the Detective. I've been playing dumb (yes, playing) because I didn't want to be first out. Here's what I have:

          - D started with Alice
          - 小明 took it in round 2
          - I took it off him in round 3
          - he took it straight back

          Nobody goes back for the same card unless it matters. He's also the only one who has never checked anybody, and I think that's because he doesn't want his own hand seen.
      - {by: 小明, text: "我拿回來是因為不爽你拿我的 就這麼單純\n你第一天認識我嗎"}
      - {by: Alice, text: "Pure spite is very much in character, to be fair."}
      - {by: 阿華, text: "Alice 妳還沒回答 #5。"}
      - by: Alice
        text: |-
          I'm a civilian. No ability, no exciting story. I've been in three checks and each time my declaration matched the other person's.

          If you kill me you learn nothing and lose the only player keeping a spreadsheet.
      - {by: 小明, text: "我也民眾啊 怎麼她講就很可信 我講就像狡辯 QQ"}
      - {by: Bob, text: "because she has a spreadsheet"}
      - {by: 小明, text: "不是 你們都沒人懷疑阿華嗎\n消失兩天 一回來就說自己有槍 然後大家就乖乖排隊報身分\n他如果是祭司現在已經賺爛了"}
      - {by: Alice, text: "...oh no. That's actually a good point."}
      - {by: Bob, text: "well crap"}
      - {by: 阿華, text: "> 他如果是祭司現在已經賺爛了\n\n要驗證很簡單啊，我開一槍你就知道了，你要當那個證據嗎 ^^"}
      - {by: 小明, text: "警察打人啦！！！"}
      - {by: Alice, text: "Can we talk about not shooting? If you hit a good player we probably can't recover. You could check 小明, look at D yourself, and still have the kill next round."}
      - by: 阿華
        text: |-
          有想過，問題是不一定還有下一輪。

          如果 D 真的是祭品、小明真的是祭司，那我檢查完只是很清楚地知道自己要輸了。反過來如果 Bob 是假偵探，#8 就是在借刀殺人，而且他列的那四點全部都是公開資訊，沒有一點需要偵探才知道。

          所以我現在大概是小明 50、Bob 40、Alice 10。
      - {by: Bob, text: "FORTY? I used my ability on Alice and she came up fine, I left it out because it was boring"}
      - {by: 小明, text: "被問了才補 還剛好發給最沒嫌疑的 嘖嘖"}
      - {by: Alice, text: "I appreciate it Bob, but he's right, that should have been the first line of your post."}
      - {by: Bob, text: "I am defending you and you're giving me writing feedback"}
      - {by: 小明, text: "這樣啦 下回合我把D給阿華 沒給的話隨便你殺 我再請全桌吃鼎泰豐\n祭品文在此"}
      - {by: 阿華, text: "在這個遊戲裡發祭品文，你是認真的嗎"}
      - {by: Alice, text: "Wait, did he just confess? My translator says \"the sacrifice is here\"."}
      - {by: 小明, text: "不是啦！！那是PTT用語 就是打賭 輸了請客的意思\n完了 越描越黑"}
      - {by: Bob, text: "Kill him anyway, then we get dumplings"}
      - {by: Alice, text: "For the record my vote is check, not kill. But it's your call. Safe trip home!"}
      - {by: 阿華, text: "好，都看完了。我上高鐵再想一下，到台北前會寄給主持人。殺錯的話先說聲對不起。\n\n華"}
  - waiting: Alice
    posts:
      - by: Alice
        text: |-
          I think this may be my last turn, so I'd like to get the cards straight before I move. My notes say:

          Me: A, G
          Bob: C, D, J, L
          小明: B, H, I
          阿華: E, F, K

          Shout if that's wrong.
      - {by: 小明, text: "I不在我這喔 上輪給阿華了"}
      - {by: 阿華, text: "對，我四張。其他沒錯。"}
      - {by: Bob, text: "I can neither confirm nor deny"}
      - {by: Alice, text: "Bob."}
      - {by: Bob, text: "yes fine those are mine"}
      - by: 阿華
        text: |-
          文長慎入，懶人包在最後。

          到目前為止只有一次宣告對不起來，就是第三輪小明檢查 Bob。小明說有看到，Bob 說沒有。那時候 Bob 手上是 C、J、L。

          後來我檢查過 Bob，我宣告沒看到。這邊要跟大家自首，那次我說謊了，其實有，是 J。我當時還不確定小明是好是壞，不想幫祭司報位置。

          懶人包：J 是祭品，Bob 有鬼，Alice 去拿 Bob 的 J。
      - {by: 小明, text: "所以我被你們當騙子當了整整一個禮拜？？？\n還我清白"}
      - {by: Bob, text: "So the case against me is \"trust me, I'm a liar\". Great. Very strong"}
      - {by: Alice, text: "小明, you never named the letter back then. Was it J?"}
      - {by: 小明, text: "是J沒錯"}
      - {by: Bob, text: "Of course he says J NOW, it's written right there in #7. You should have asked before 阿華 posted"}
      - {by: Alice, text: "Yes, well, I didn't know he was going to post it, did I."}
      - {by: 阿華, text: "我有私訊過小明，裡面沒提到字母，他可以作證我們沒串供。"}
      - {by: 小明, text: "有 他私訊問我團購的牌套到了沒"}
      - {by: Bob, text: "you spent your whisper on CARD SLEEVES"}
      - {by: 阿華, text: "那是試探，看他會不會以為是暗號。順便問牌套。"}
      - by: Bob
        text: |-
          Alice, please think about it for a sec. If I were in the cult and had been sitting on the sacrifice since round three, why did I spend my last turn taking D? What would I want D for?

          I think it's I. 小明 handed it to 阿華 with no explanation, and the very next thing that happens is the two of them teaming up to point you at me. They just need you to waste one turn.

          If I'm wrong I'll bring the snacks until Christmas.
      - {by: 小明, text: "急了"}
      - {by: Alice, text: "> I think it's I.\n\nTook me three tries to work out that this wasn't a confession.\n\nWhy DID you give that one away though, 小明?"}
      - {by: 小明, text: "呃 因為那天快超時了 我在KTV 就隨便給一張\n真的 我有收據"}
      - {by: 阿華, text: "你可以不要在我幫你講話的時候扣自己分嗎"}
      - {by: Bob, text: "I rest my case 🎤"}
      - by: Alice
        text: |-
          Thinking out loud. Either Bob lied twice, or the other two have been running a con for a week that included 阿華 publicly calling his own partner a liar.

          阿華 is capable of that. I'm not convinced 小明 could keep quiet about it for seven days.

          Leaning towards taking J from Bob. Not final.
      - {by: 小明, text: "雖然被相信了 但怎麼有點受傷"}
      - {by: 阿華, text: "中肯"}
      - {by: Bob, text: "Has it occurred to anyone that we're all begging Alice to pick up the sacrifice and nobody has ever asked what her role is"}
      - {by: 小明, text: "……"}
      - {by: 阿華, text: "等一下，她 #1 為什麼那麼肯定這是最後一回合？"}
      - {by: Alice, text: "Because I can count? 🙂 Anyway, thanks everyone, this has been really helpful. Sending my move after dinner.\n\nAlice"}
      - {by: 小明, text: "那個笑臉是怎樣 我毛起來了\n先說 不管誰贏 週六還是老地方吼 我要訂位了"}
      - {by: Bob, text: "I'm in, 7ish. And I want it noted that I called it in #27"}
