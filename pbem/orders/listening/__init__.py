"""The third step of reading: proposing what a mail's prose may mean. Nothing here acts.

`sentences/` holds example sentences, and says how they are written. A text becomes `units`, in
which `hearing` finds the sentences. `proposals` says what those add up to, and `sign_ups` does that
for a stranger. `remarks` does it for what bots hear, with the sentences in `table_talk.yaml`.
A mail of exact orders needs none of this, so it is imported late.
"""
