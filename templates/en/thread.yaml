# The table's thread. No other subject may hold the words "table talk".
thread:
  sender: The Ritual Table
  title: 'table talk: replies are public'
  title_on_a_bbs: table talk (public)
  head_table: Reply here, and everyone reads it
  head_graveyard: You are dead, so a reply here goes to the graveyard
  head_host: A reply here is offered to you as an announcement
  head_nowhere: You are watching, so you can read this but not post
  to_moderator: To move or to ask the moderator, answer your latest private mail from The Ritual.
  earlier: Earlier
  new: New
  bbs_footer: Answer with y, type at the top, keep the title, and send with Ctrl+X. The title holds your key, so never repost or forward this.
  recent: "To remove something, write \"host hide\" and its number, or \"host hide name\" and whose. A remark of the graveyard has a number such as G3, which its reporter can give you."
