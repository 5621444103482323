"""Understanding a mail in its writer's own words, by matching it against example sentences.

`sentences/` holds them, and says how they are written. A text becomes `units`, in which `hearing`
finds the sentences. `meaning` says what those add up to, and `sign_ups` does that for a stranger.
`remarks` does it for what is said at the table, with the sentences in `table_talk/`.
A mail that is spelt as the manual spells it needs none of this, so it is imported late.
"""
