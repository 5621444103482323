# A menu: its headings, how to pick, and the labels of its choices.
menu:
  choose: 還沒有執行，也沒有公開。你要哪一個？
  soon: 如果你沒有再來信，我會在 {when} 幫你執行第 1 項。
  stopped: 這一步不會自動執行了，還要的話請選一個。
  answered: 你的問題沒有公開。如果是要問其他玩家：
  kept: 你寫的這些話還沒送出，需要的話還是可以選：
  host_plays: "主辦人自己也在玩，或是正在候補，所以這段話可能會被另一位玩家看到。還是要送出嗎？"
  crossed: 你回的那封信之後，遊戲已經往前走了。{situation} 現在還是要執行嗎？
  how:
    confirm: 回信寫號碼就好。「確認」是選 1，「取消」是都不要。不回信就不會執行。
    number: 請回信寫號碼，或寫「取消」。不回信就不會執行。
    soon: 想馬上執行請回「確認」。不是這個意思的話，請回「取消」或改寄別的指令。
    spare: 要的話請回「確認」加上號碼。
    invitation: 回信寫號碼就好，「確認」是選 1。
  left_out: 最後這幾行像是簽名檔，所以沒有算進去：
  both: '{deeds}，並{words}'
  only: 只{words}
  publish: 公開{which}
  ask_the_table: 改問大家
  send: 送出{which}（{to}）
  apart: 把下面的話分開送出
  apart_whole: 把上面的話分開送出，連同最後那幾行
  which:
    below: 下面這段話
    earlier: 先前的這段話
    whole: 含最後幾行的全文
  reader: （{to}）
  everyone: 公開給所有人
  graveyard: 到墓園，遊戲結束前只有死者看得到
  join: 用「{name}」這個名字加入
  move_here: 把我的信改寄到新信箱
  move_others: 其他局也一起搬過去
  ask: 這是要問主持人的
  leave: 退出這一局
  first_post: "討論串是給全桌看的：之後你在那裡回的信會直接公開，不會再收到回條。行動和要問我的事，請回這種私人信。第一次先跟你確認："
  misplaced: 這封信寫在討論串裡，但可能不是要照這樣給大家看，所以還沒有執行，也沒有公開。你要哪一個？
  alias: "想從這個信箱改過去的話："
  it_was_me: "對，這一局是我開的"
  another: "要再來一局嗎？請回「再來一局」或「這次不跟」。"
