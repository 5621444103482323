# Model-written posts, all meant for the table. See tests/support/conversations.py.
signatures:
  Alice: "-- \nAlice Hsu | Senior Project Coordinator\nHarbor Lantern Logistics Co., Ltd.\n8F, No. 42, Qinglan Rd., Taipei\nTel: +886 2 5550 0142 ext. 317\nalice.hsu@harborlantern.example.test\nPlease consider the environment before printing this email."
  Bob: ""
  小明: "從我的 iPhone 傳送"
  阿華: ""
threads:
  - waiting: Bob
    posts:
      - {by: Alice, text: "Morning all. One round in and 阿華 has already handed me a mark for no reason whatsoever. Care to explain?"}
      - {by: 阿華, text: "第一輪又沒資訊 總要給一個人啊\n妳名字排最上面 怪我囉"}
      - {by: 小明, text: "頭香沒了QQ"}
      - {by: Bob, text: "I know it's my turn, don't @ me. Reading the role list again because I still mix up Officer and Detective"}
      - {by: 小明, text: "會特地去翻警官跟偵探的說明 484自己抽到其中一張 🤔"}
      - {by: Bob, text: "or I'm just bad at this"}
      - {by: 阿華, text: "這我信"}
      - by: Alice
        text: |-
          > 第一輪又沒資訊 總要給一個人啊

          You didn't have to, though. You could have looked at somebody's marks like 小明 did, or simply passed. Giving is the one thing that muddies the board, and you did it within about four minutes of getting the mail.
      - {by: 阿華, text: "我在等公車很閒好嗎= = 回信快也有罪"}
      - {by: 小明, text: "先報一下，我上一手查看Bob的標記，沒看到什麼奇怪的。不過才第一輪，參考就好"}
      - {by: Bob, text: "thank you, finally some respect"}
      - {by: 阿華, text: "#10 講得有夠模糊 什麼叫沒什麼奇怪的 是哪張你直接講啊"}
      - {by: 小明, text: "全講出來祭司不就免費拿情報 你是在幫誰問"}
      - {by: Alice, text: "Good point."}
      - by: Bob
        text: |-
          Ok thinking out loud. I could look at Alice's marks, which tells us what 阿華 gave her. Or I look at 小明's, since nobody has touched him and he's being suspiciously helpful.

          Leaning Alice. Objections before I finish this sandwich?
      - {by: Alice, text: "Look at mine, go ahead. I'd quite like to know myself."}
      - {by: 阿華, text: "等等 你們兩個一搭一唱的 到時候Bob隨便掰一個 我不就黑掉了"}
      - {by: 小明, text: "有人急了"}
      - {by: 阿華, text: "急你個頭啦XDD"}
      - {by: Bob, text: "what does 484 mean in #5? I scrolled up looking for post 484"}
      - {by: 小明, text: "笑死\n484 = 是不是 啦"}
      - by: Alice
        text: |-
          Three years in Taipei, Bob. Three.

          Back to the game: nobody should claim Prophet yet, even if pushed. And if you have a hunch about who the sacrifice is, please keep it to yourself.

          Alice
      - by: 阿華
        text: |-
          認真回一篇

          Alice從第一封就在帶風向，先咬我，再叫Bob去看她，現在又規定大家什麼能講什麼不能講。每一句單獨看都很好人，可是合起來就是全場照她的劇本走。

          上一場她當祭司也是這樣，開局先當班長，最後我被殺了還跟她說謝謝。

          我沒有說她一定是，只是不要這麼早就把她放掉。
      - {by: Bob, text: "tbf she's also like this when we order pizza"}
      - {by: Alice, text: "Somebody has to count the slices."}
      - {by: 小明, text: "#23 有點道理 但拿上一場來講算場外吧"}
      - {by: 阿華, text: "心理創傷不算場外"}
      - {by: Bob, text: "what if I just pass and let you two fight"}
      - {by: 小明, text: "不要pass啦 等你兩天結果pass我真的會翻桌"}
      - {by: Alice, text: "Bob, do something useful please. And remember it goes to the moderator, not here."}
      - {by: 阿華, text: "先睡 明天早八 起來希望有進度\n\n阿華"}
      - {by: Bob, text: "Yes mum. Sticking with the plan in #15, will send it in when I'm off the train"}
  - waiting: 小明
    posts:
      - {by: 阿華, text: "欸不是 Bob跟Alice剛剛密談 都沒人要問一下嗎"}
      - {by: Bob, text: "We were discussing the weather"}
      - {by: 小明, text: "最好是"}
      - {by: Alice, text: "He whispered to me, I didn't ask for it. For the record he says he's a civilian, which is a remarkable thing to spend a whole turn on."}
      - {by: Bob, text: "WOW. do you know what the word whisper means"}
      - {by: 阿華, text: "秒賣隊友wwwww"}
      - by: 小明
        text: |-
          好啦輪到我，我乾脆跳了
          我是偵探

          前面兩輪都在確認阿華的標記，第二次看的時候多了一張，中間給過他的只有Bob。那張跟Bob自己講的對不起來。
          所以Bob說他是民眾，我不買單
      - {by: Bob, text: "Well that's awkward, because I'm the Detective."}
      - {by: 阿華, text: "對跳了 雞排珍奶買起來 🍿"}
      - {by: Alice, text: "> Well that's awkward, because I'm the Detective.\n\nYou told me civilian. Yesterday. In writing."}
      - {by: Bob, text: "and you published it within the hour, so I'd say lying to you was the correct play"}
      - {by: Alice, text: "...annoyingly fair"}
      - {by: 小明, text: "哪裡fair 被抓包才改口 這種我在板上看多了\n你是偵探的話 前兩輪查到什麼 說啊"}
      - by: Bob
        text: |-
          Sure.

          Round 1: looked at Alice, learned nothing much.
          Round 2: gave 阿華 a mark to see who would come sniffing.
          Round 3: fed Alice a fake role to see if she leaks.

          She leaks, and 小明 came sniffing. Who stares at the same player two turns running? Someone who thinks he's found the sacrifice and wants to be sure before he gets the knife out.
      - {by: 阿華, text: "所以我是餌？？？"}
      - {by: Bob, text: "a valued one"}
      - {by: 小明, text: "事後諸葛 亂玩三輪硬要說是佈局"}
      - by: 阿華
        text: |-
          我整理一下 有錯再跟我說

          1. 小明真 Bob假：Bob八成邪教徒，出來幫祭司擋
          2. Bob真 小明假：小明是祭司，我快死了
          3. 兩個都假：這團沒救

          小明先跳有加分，畢竟那時候沒人在懷疑他。可是#14問的我也想知道，你幹嘛一直看我？
      - {by: Alice, text: "3"}
      - {by: 小明, text: "因為你被塞牌了啊 有變動的地方當然要在看一次"}
      - {by: 小明, text: "再 不是在 手機選字 不要鞭"}
      - {by: Alice, text: "Serious answer: I'm about 60/40 for 小明. His story in #7 came before he needed one. But I'd like him to check Bob this turn rather than look at 阿華 a third time."}
      - {by: 阿華, text: "+1"}
      - {by: Bob, text: "What does that prove? He checks me, says I'm evil, I say he's lying, and we're right back here on Thursday"}
      - {by: 小明, text: "那我檢查Alice 你又會說我不敢查你 話都給你講就好"}
      - {by: Alice, text: "Why am I suddenly on the menu?"}
      - {by: 阿華, text: "舉例而已 妳反應也太大"}
      - {by: Bob, text: "noting that Alice loves checks as long as they happen to other people 📝"}
      - {by: Alice, text: "Check me if you like, it's a wasted turn. I have meetings until six, try not to kill anyone."}
      - {by: 阿華, text: "小明人勒 該不會在想怎麼編"}
      - {by: 小明, text: "在加班啦幹嘛 老闆站我後面\n我會檢查Bob，到家就寄給主持人\n\n小明"}
      - {by: 阿華, text: "社畜幫QQ"}
  - waiting: declare
    posts:
      - {by: 小明, text: "喔喔喔 Alice檢查Bob了 坐等開獎"}
      - {by: Bob, text: "Go on then. Tell them how boring I am."}
      - {by: Alice, text: "I've seen it. Before I declare anything, I'd like Bob to say what he thinks I saw."}
      - {by: 阿華, text: "這招好賤 我喜歡"}
      - {by: Bob, text: "Nope. If I go first you just pick whichever story makes me look worst. You checked, you declare"}
      - {by: 小明, text: "好人應該不怕先講吧"}
      - {by: 阿華, text: "也不一定 萬一他是祭品 先講不就等於自殺"}
      - {by: Alice, text: "阿華, can we not do the Priest's homework in public?"}
      - {by: 阿華, text: "我說萬一嘛 拍謝"}
      - by: Bob
        text: |-
          I want this on the record BEFORE she speaks.

          Alice has had three turns. She gave 小明 a mark, she passed, and then the minute I asked why she passed, she checked me. That isn't investigating, that's getting yourself a microphone. Whatever she says next, none of you can verify it.

          If she says I'm clean, fine. If she says cultist, she's the Priest and you should act accordingly.

          - Bob
      - {by: 小明, text: "翻譯：說我好話就是好人 說我壞話就是祭司"}
      - {by: Bob, text: "well yes, because I know my own card"}
      - {by: Alice, text: "Ten minutes ago it was \"tell them how boring I am\". Now it's three paragraphs of defence against something I haven't said."}
      - {by: 阿華, text: "預防針打好打滿"}
      - {by: 小明, text: "問個規則 宣告是可以說謊的對吧？還是只有邪教那邊可以"}
      - {by: 阿華, text: "都可以啊 你第幾場了還在問\n裝新手扣分喔"}
      - {by: 小明, text: "我是真的忘了QQ 上次玩都過年的事了"}
      - {by: Alice, text: "Anyone can lie. And suppose I did see the sacrifice, I'd obviously say civilian, so don't read too much into it either way."}
      - {by: Bob, text: "> don't read too much into it either way\n\nthen WHAT are we waiting for"}
      - by: 阿華
        text: |-
          我覺得Alice拖這麼久本身就是資訊。

          如果看到邪教徒，她是好人早就喊出來了，沒理由等。如果看到普通民眾，也沒什麼好想的。會卡住只有兩種：看到要保護的人，或是她自己有鬼，正在看風向決定要怎麼講。

          #18 又很像在先鋪路。我目前偏後者，大概六成。
      - {by: Alice, text: "Or, third option, I'm at the dentist."}
      - {by: 小明, text: "XDDDDD 分析一大篇 結果人家在洗牙"}
      - {by: 阿華, text: "洗牙還能回四封信 妳牙醫人真好"}
      - {by: Bob, text: "I'm with 阿華 on #20. Also 小明 has agreed with Alice all game and she gave him that mark. Just saying"}
      - {by: 小明, text: "被給標記也算我的喔？\n算了直接講 我警官啦 誰再亂咬我下一個就查誰"}
      - {by: 阿華, text: "連規則都不記得的警官 台灣治安堪憂"}
      - {by: Bob, text: "lmao"}
      - {by: Alice, text: "Waiting room, 阿華. And I believe #25, actually. Nobody fake-claims that clumsily."}
      - {by: 小明, text: "謝謝 但怎麼有被嗆到的感覺"}
      - {by: Bob, text: "Fine, you win, civilian. You saw a civilian. Can we please move on with our lives"}
      - {by: 阿華, text: "他招了 換妳 不要再富奸了"}
      - {by: Alice, text: "Thank you, that's all I wanted. They're calling my name, so I'll send my declaration to the moderator afterwards. One of you is going to be surprised 🙂"}
  - waiting: 阿華
    posts:
      - {by: Bob, text: "Day three of waiting for 阿華. Supplies are low."}
      - {by: 小明, text: "阿華 醒醒 換你了"}
      - {by: 阿華, text: "抱歉抱歉 回台南吃喜酒 信一堆 有沒有懶人包"}
      - by: Alice
        text: |-
          Short version:

          - Bob checked 小明 and declared cultist
          - 小明 says Bob is lying
          - I looked at Bob's marks
          - 小明 pointed at two of my marks and won't say why

          You're the only one who hasn't picked a side.
      - {by: 小明, text: "這懶人包有偏頗 我明明有說 是妳不接受"}
      - {by: Bob, text: "\"vibes\" is not a reason"}
      - {by: 阿華, text: "才離開一個週末就變這樣\n所以現在是要我殺小明的意思？"}
      - {by: Bob, text: "yes"}
      - {by: Alice, text: "No! Nobody kill anybody. If we're wrong and he's the sacrifice we've handed them the game."}
      - by: 小明
        text: |-
          各位大大聽小弟一言

          我如果是邪教徒，第二輪阿華根本沒人顧，我幹嘛不去翻他的標記，還浪費一手跟他密談？而且密談裡我講了什麼阿華最清楚，那是壞人會講的話嗎

          反觀Bob，前面整場划水，一檢查就中，然後馬上叫別人動手，自己手都不用髒。

          這不是借刀殺人什麼才是
      - {by: 阿華, text: "你密談有一半在問我Switch要不要賣"}
      - {by: 小明, text: "另一半啊！！重點是另一半"}
      - {by: Alice, text: "What was the other half?"}
      - {by: 阿華, text: "他說他是先知 叫我先不要講\n啊"}
      - {by: 小明, text: "......"}
      - {by: Bob, text: "😂😂😂"}
      - {by: Alice, text: "Okay, that does matter. He claimed Prophet two rounds before he was in any trouble, so it isn't something he made up to get out of the check."}
      - by: Bob
        text: |-
          Re #17, it matters the other way round. A real Prophet has no idea whether 阿華 is safe in round two, so why would he tell him? A cultist loses nothing. He plants it early, and when he gets caught there's a witness waiting.

          I saw what I saw. If I were the Priest, why would I start a 1v1 when nobody was even looking at me?
      - {by: 阿華, text: "可惡 兩邊都好有道理"}
      - {by: 小明, text: "> nobody was even looking at me\n\n我上一輪才說要查你 你就先下手了 大家可以去爬文"}
      - {by: Alice, text: "He did say that. I just searched my inbox."}
      - {by: Bob, text: "he says that about everyone, he threatened to check the moderator"}
      - {by: 阿華, text: "Alice 妳看Bob的標記到底看到什麼 #4 直接跳過去欸"}
      - {by: Alice, text: "One I expected and one I didn't. I'd rather you look for yourself and tell us first, so you know I'm not steering you."}
      - {by: 阿華, text: "查看Bob的標記喔... 可是這樣等於兩個人花兩手看同一個東西 有點虧"}
      - {by: 小明, text: "不虧 拜託去看 贏了請你吃牛肉湯"}
      - {by: Bob, text: "Bribery! Officer, arrest this man. If we have an Officer"}
      - {by: 阿華, text: "我剛從台南回來 你拿台北的牛肉湯收買我？"}
      - {by: Alice, text: "Honestly the most suspicious thing he's done."}
      - {by: 小明, text: "好 我閉嘴"}
      - {by: Bob, text: "Whatever you do, don't pass. And when this is over I want an apology from all three of you, in both languages.\n\nBob"}
      - {by: 阿華, text: "決定了 這輪不殺 先確認標記\n看誰的先保密 等等私訊主持人"}
  - waiting: Alice
    posts:
      - {by: 小明, text: "[閒聊] 這輪是不是就要結束了 我手在抖"}
      - {by: Alice, text: "Possibly. It's my turn and I don't want to rush it. Everyone give me your role and your top suspect, one line each."}
      - {by: Bob, text: "Civilian. 阿華."}
      - {by: 阿華, text: "警官，懷疑Bob"}
      - {by: 小明, text: "民眾\n懷疑妳 不好意思"}
      - {by: Alice, text: "No offence taken. Why?"}
      - by: 小明
        text: |-
          因為妳整場都沒被檢查過啊
          每次有人說要查妳，就剛好有別的事情吵起來，而且兩次都是Bob起的頭

          一次是巧合 兩次我就覺得毛毛的
      - {by: Bob, text: "I start fights because it's my personality, not as a service"}
      - {by: 阿華, text: "推#7 小明終於上線了"}
      - by: Alice
        text: |-
          All right, cards on the table. I'm the Prophet. I've stayed quiet because I've had a fair idea who the sacrifice is since round two, and I didn't want anyone watching who I was protecting.

          Here's my problem with 阿華. He says he's the Officer, and he says he checked Bob and saw a cultist. But on his very next turn he gave a mark to 小明 and never mentioned Bob at all. If you've caught one, why wander off?

          My problem with Bob is simpler: he has been called a cultist for a week and doesn't seem to mind.

          So it's one of those two, and I get one try.
      - {by: 阿華, text: "> why wander off?\n\n因為我要抓的是祭司不是小弟啊 Bob留著才看得出來他在幫誰\n現在看出來了 謝謝"}
      - {by: Bob, text: "I do mind! I've been minding quietly"}
      - {by: 小明, text: "最後一輪才跳先知 這個時間點很母湯"}
      - {by: Alice, text: "When would have been a good time? Round one, so I could be dead by Tuesday?"}
      - {by: Bob, text: "exactly"}
      - {by: 阿華, text: "你看 又來護航"}
      - {by: Bob, text: "ok I disagree with Alice. Alice is terrible. better?"}
      - {by: 小明, text: "更可疑了XD"}
      - by: 阿華
        text: |-
          小明你聽好，這可能是我的遺言

          我檢查Bob那次講的是真的。後來給你標記，是想讓祭司搞不清楚哪張是原本的。結果下一手誰馬上跑去查看你？Alice。

          她說她第二輪就知道祭品是誰，那第四輪還看你幹嘛？#10 跟她自己的動作根本兜不起來。

          如果我掛了遊戲還沒結束，不要再信他們兩個任何一句話。

          阿華 絕筆
      - {by: Bob, text: "give this man a Golden Horse"}
      - {by: Alice, text: "I said a fair idea, not certain. I looked again because you had just tampered with the pile."}
      - {by: 小明, text: "等一下 為什麼你們講得好像祭品就是我"}
      - {by: 阿華, text: "呃"}
      - {by: Bob, text: "nobody said that buddy. stay right where you are"}
      - {by: 小明, text: "靠北喔 😱 我要下車"}
      - {by: Alice, text: "Bob, you are really not helping. Straight question: if I kill 阿華 and I'm wrong, what do you do on your turn?"}
      - {by: Bob, text: "Pass, probably. Then cry.\n\nBut you're not wrong. Read #19 agian, he admits he messed with the marks and somehow makes it sound like police work"}
      - {by: 阿華, text: "真先知的話就殺Bob證明給大家看啊 反正妳說二選一 敢不敢"}
      - {by: 小明, text: "同意樓上"}
      - {by: Alice, text: "I'm not killing someone on a dare at 1am. Sleeping on it, and my move goes in before work. Whatever happens, this has been the best game we've had.\n\nA."}
      - {by: 阿華, text: "這完全是反派的台詞吧\n先說gg 輸的週六請鹹酥雞"}
      - {by: 小明, text: "我要甜不辣跟四季豆 如果我還活著的話🙏"}
