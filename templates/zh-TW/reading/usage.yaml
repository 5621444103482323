# How this language is written. Mail already sent holds `secret_tag` and `senders`: never change one.
called: [zh-TW, zh, tw, zh-Hant, Chinese, 中文, 繁中, 繁體中文, 正體中文]
has_spaces: false
colon: "："
longest_subject: 32
secret_tag: 〔密〕
senders: [儀式討論串, 儀式主持人]
private_heading: 你的祕密（只有你看得到）
none: [關, 关, 關閉, 关闭, 無, 无, 取消]
units:
  1: [秒, 秒鐘]
  60: [分, 分鐘, 分钟]
  3600: [小時, 小时, 鐘頭, 钟头]
  86400: [天, 日]
  604800: [週, 周, 星期, 禮拜, 礼拜]
