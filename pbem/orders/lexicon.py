"""The everyday words from which a move is guessed, by what each is evidence of.

Nothing here is ever played at once, so this is no public interface. Words are matched folded and
longest first. A word that starts with `~` is weak evidence, as it has other uses too.
"""

from enum import Enum, auto


class Sense(Enum):
    # What is done
    CHECK = auto()
    TAKE = auto()
    GIVE = auto()
    TRANSFER = auto()  # either way
    KILL = auto()
    PEEK = auto()
    SWAP = auto()
    INVESTIGATE = auto()
    PREDICT = auto()
    PROTECT = auto()
    USE = auto()  # whichever ability the card has
    SUICIDE = auto()
    START = auto()
    DECLARE = auto()
    WHISPER = auto()
    PUBLISH = auto()
    EXTEND = auto()
    PASS = auto()
    STATUS = auto()
    RULES = auto()
    HELP = auto()
    # To whom, and with what
    PLAYER = auto()
    MARK = auto()
    NTH = auto()  # the first, second or last of a hand
    ME = auto()
    CARD = auto()
    PILE = auto()  # the middle, or the time cards
    SACRIFICE = auto()
    SUCCESS = auto()
    FAILURE = auto()
    YES = auto()
    NO = auto()
    TRUTH = auto()
    LIE = auto()
    # How it is meant
    NOT = auto()
    RETRACT = auto()
    CORRECT = auto()
    HEDGE = auto()  # a condition, a possibility or a plan for later
    QUESTION = auto()
    HEARSAY = auto()  # of the past, or of what others do
    YOU = auto()
    LINK = auto()  # a preposition, which makes the name after it an object
    FILLER = auto()
    BREAK = auto()
    OTHER = auto()


WORDS: dict[Sense, str] = {
    Sense.CHECK: (
        "have a look|take a look|看一眼|看牌|檢查|互看|互查|檢視|檢驗|查一下|驗一下|查牌|驗牌|"
        "對牌|對看|盤查|搜身|~查|~驗|~看|~看看|~看一下|~瞧|~瞄|~確認一下|~查看|~查閱|~觀察|check|"
        "checking|chk|inspect|inspecting|examine|examining|compare|comparing|~look|~looking|~see|"
        "~view|~scan|~search|~verify|~show each other|對一下|對個牌|對對|cheque|is holding|"
        "手上有什麼|確認印記|time i checked"
    ),
    Sense.TAKE: (
        "拿|抽|搶|偷|取走|取得|拿走|抽走|摸走|幹走|奪|收走|索取|給我|歸我|~取|~摸|~幹|~借|~收|"
        "~要一張|~我要了|~要了|~挑|take|taking|grab|grabbing|steal|stealing|draw|drawing|pull|"
        "pulling|snatch|nab|nick|swipe|yoink|pinch|snag|pick up|to me|give me|gimme|~get|~borrow|"
        "~pick|~want|~have"
    ),
    Sense.GIVE: (
        "給|交給|送|塞|丟|扔|贈|遞|~傳|~分|give|giving|hand over|handing|gift|gifting|dump|"
        "dumping|donate|offload|unload|can have|goes to|gets|passing|sending|toss|~pass|~send|"
        "~hand|~slide|~offer"
    ),
    Sense.TRANSFER: ("轉運|轉移|~轉|~移|~→|~->|transfer|transferring|~move|~moving"),
    Sense.KILL: (
        "擊殺|殺|獻祭|處決|幹掉|做掉|砍|宰|刀|開槍|射|kill|killing|murder|stab|shoot|execute|"
        "eliminate|slay|take out|attack|~沙了|沙掉"
    ),
    Sense.PEEK: ("偷看|窺視|偷窺|窺探|偷瞄|透視|peek|peeking|peak|peep|spy"),
    Sense.SWAP: ("交換|對調|互換|調換|換牌|掉包|~換|swap|swapping|exchange|trade|~switch"),
    Sense.INVESTIGATE: (
        "查驗|調查|陣營|偵查|investigate|investigating|faction|alignment|which side|哪一邊|哪邊|"
        "身分|身份"
    ),
    Sense.PREDICT: (
        "預言|預測|~猜|~押|~賭|~壓|predict|predicting|prediction|prophecy|prophesy|foresee|"
        "forecast|~bet|~calling|prophet|先知"
    ),
    Sense.PROTECT: "保護|守護|護著|~守|protect|protecting|shield|guard|guarding",
    Sense.USE: (
        "能力|技能|發動|翻牌|亮牌|亮身分|亮身份|翻身分|開大|ability|power|skill|flip|flipping|"
        "reveal|revealing"
    ),
    Sense.SUICIDE: "自殺|自盡|自爆|自我了斷|suicide|kill myself",
    Sense.START: (
        "起始|先手|首家|起頭|開始|先攻|開頭|開局|打頭陣|帶頭|先發|第一個|第一棒|~先|starter|start|"
        "starts|starting|first|begin|begins|lead|leads|kick off|opens|~go|~goes|指定|當頭|首位|"
        "首發|頭香"
    ),
    Sense.DECLARE: (
        "宣告|宣布|宣稱|回答|答案|回報|~報|~說|~講|~答|~填|declare|declaring|declaration|answer|"
        "claim|announce|report|put me down|~say|~saying|~tell"
    ),
    Sense.WHISPER: (
        "私訊|私信|私聊|密語|悄悄話|私下|偷偷|悄悄|紙條|水球|站內信|~密|~私|whisper|whispering|"
        "privately|in private|private message|private note|secret note|secret message|secretly|"
        "~dm|~pm|~msg"
    ),
    Sense.PUBLISH: (
        "~全場說|~所有人說|~各位說|~大家說|~大家講|告訴全場|告訴所有人|在桌上說|announce to|"
        "post that|tell them all|跟大家說|跟大家講|對大家說|和大家說|向大家說|告訴大家|幫我說|"
        "幫我發|幫我貼|幫我轉達|公開發言|公開說|~發言|~留言|~喊話|~廣播|tell everyone|"
        "tell everybody|tell the table|tell the group|tell the others|say to everyone|"
        "to the group|to the table|to everyone|post this|table talk|post this to the group|"
        "~publish|~broadcast|~chat|message for everyone|message to everyone|for the table|"
        "轉告所有人|轉告大家|告訴各位"
    ),
    Sense.EXTEND: (
        "延長|延期|延後|延一下|展延|寬限|多給我|多一點時間|多點時間|extend|extension|more time|"
        "extra time|another day"
    ),
    Sense.PASS: ("跳過|棄權|不行動|不動作|過牌|skip|i pass|ill pass|do nothing"),
    Sense.STATUS: (
        "狀態|狀況|現況|進度|局勢|輪到誰|換誰|status|game state|current state|whose turn|recap|"
        "局面|場上|場況"
    ),
    Sense.RULES: "規則|玩法|rules|rulebook|how to play",
    Sense.HELP: (
        "操作說明|使用說明|怎麼下指令|怎麼回|怎麼寫|can type|can i type|can i write|"
        "list of orders|幫助|求助|指令表|指令列表|指令一覽|哪些指令|什麼指令|怎麼玩|教學|help|"
        "commands|instructions"
    ),
    Sense.ME: ("我|自己|本人|小弟|小妹|在下|i|im|ill|id|me|my|mine|myself"),
    Sense.CARD: ("印記|牌|一張|那張|這張|張|卡|mark|marks|card|cards"),
    Sense.PILE: "中央|中間|蓋牌|時間卡|middle|time card",
    Sense.SACRIFICE: "祭品|sacrifice",
    Sense.SUCCESS: ("成功|會成|success|succeed|succeeds|successful|works"),
    Sense.FAILURE: "失敗|會敗|failure|fail|fails|failing",
    Sense.YES: (
        "有|看到|看見|發現|找到|中了|中獎|抓到|~是的|~對|~是|yes|yeah|yep|yup|aye|affirmative|"
        "positive|saw|seen|found|spotted|bingo|~y|~has it|~got it|~is there|~did|yess|yesss|yea|"
        "ya|yas"
    ),
    Sense.NO: (
        "什麼都沒|啥都沒|什麼也沒|乾淨|安全|清白|虛驚|空的|空白|白的|槓龜|否|nope|nah|negative|"
        "none|nothing|nada|clean|clear|blank|blanks|safe|empty|noo|nooo|空包彈|沒東西"
    ),
    Sense.TRUTH: (
        "照實|如實|據實|實話|真話|老實|誠實|實說|真實|truth|truthful|truthfully|honest|honestly|"
        "as it is"
    ),
    Sense.LIE: ("說謊|撒謊|謊報|謊話|假話|騙|唬爛|反的|相反|反著|反話|lie|bluff|fib|opposite"),
    Sense.NOT: (
        "不|沒|沒有|無|別|勿|甭|未|不要|不想|不用|不會|不是|not|no|never|dont|didnt|wont|wouldnt|"
        "cant|isnt|wasnt|doesnt|havent|shouldnt|rather than|instead of|木有|沒油|梅有|美有|每有|"
        "冇|ㄇㄟˊ|ㄇㄟ"
    ),
    Sense.RETRACT: (
        "算了|取消|作廢|收回|撤回|等等|等一下|等下|先不要|先別|先不|不要發|別發|不要送|不要公開|"
        "別公開|再想|當我沒|才怪|開玩笑|手滑|按錯|誤觸|不算|還沒決定|還沒想|不行|且慢|暫緩|反悔|"
        "wait|hold on|hold off|hang on|scratch that|never mind|nevermind|nvm|ignore|disregard|"
        "cancel|undo|forget it|forget that|jk|kidding|joking|not yet|dont send|dont post|"
        "do not send|do not post|second thought|second thoughts|take that back|take it back|"
        "let me think|still thinking|leave it out|leave that out|delete that|drop that|not now|"
        "現在不要|刪掉|拿掉這"
    ),
    Sense.CORRECT: (
        "重來|換成|sorry i meant|my bad|不對|更正|修正|打錯|寫錯|看錯|說錯|講錯|弄錯|搞錯|改|改成|"
        "還是|我是說|應該是|actually|i mean|i meant|correction|typo|oops|make that|make it|"
        "change that|change to|changed my mind|autocorrect|ugh|*|手殘|我是要|阿不是|啊不是|才對"
    ),
    Sense.HEDGE: (
        "如果|要是|假如|假設|萬一|的話|除非|不然|否則|可能|也許|或許|考慮要|要不要|猶豫|下次|"
        "之後再|if|unless|otherwise|maybe|perhaps|might|probably|suppose|depends|later|idk|"
        "~下回合|~next turn"
    ),
    Sense.QUESTION: (
        "誰|什麼|為何|為啥|怎麼|幹嘛|哪一|哪個|哪位|是不是|有沒有|會不會|請問|who|whoever|what|"
        "why|how|when|which|should"
    ),
    Sense.HEARSAY: (
        "剛剛|剛才|上一輪|上輪|上回合|昨天|看過|查過|拿過|拿了|給了|查了|看了|被|一直|建議|叫我|"
        "有人|沒人|大家|我們|他們|took|gave|checked|killed|looked|stole|was going to|almost|"
        "someone|somebody|nobody|anyone|everyone|we|lets|they|keeps"
    ),
    Sense.YOU: "你|你們|您|you|your|youre|u",
    Sense.LINK: (
        "跟|和|與|從|向|找|把|將|由|讓|請|選|對象|目標|的|with|or|或|from|to|at|on|of|off|let|for|"
        "s|target"
    ),
    Sense.FILLER: (
        "lemme|shall|guess|主持人|主持|你好|您好|謝謝你|謝謝|感謝|麻煩你|請你|麻煩|幫我|不好意思|"
        "抱歉|這回合|這輪|這一輪|本回合|這次|下一輪|下輪|想要|要|想|決定|選擇|就|那|好了|好|吧|啦|"
        "囉|喔|哦|呀|啊|嗯|欸|了|一下|他|她|手上|那裡|那邊|身上|嗎|可以|來|去|用|使用|儀式|會|"
        "確定|確認|行動|玩家|大大|哈|嘿|還有|所有|沒問題|沒關係|不錯|不過|別人|無聊|隨便|hi|hello|"
        "hey|ok|okay|please|pls|plz|thanks|thank you|thx|sorry|can you|could you|would you|the|a|"
        "an|this|that|it|turn|round|next round|time|will|would|like|gonna|going|wanna|can|could|"
        "just|him|her|his|one|is|am|do|use|using|ritual|action|choose|lol|xd|um|umm|hmm|well|now|"
        "up|over|all|gm|no problem|no worries|is who|耶|捏|餒|唷|哩|ㄟ|對不起|選項"
    ),
    Sense.BREAK: ("但|但是|可是|所以|然後|因為|另外|but|so|then|because|since|and"),
    # Idioms, listed so that their parts are not taken for evidence.
    Sense.OTHER: (
        "看起來|看來|看戲|看法|看不|好看|難看|給推|給力|殺手|自殺是|有空|沒有空|沒空|有點|有夠|"
        "有趣|秘密|私人|take care|take it easy|give up|a break|looks|no idea|lets see|see you|"
        "i see|i guess|give me a break"
    ),
}
