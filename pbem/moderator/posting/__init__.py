"""Posting games on PTT and reading their pushes.

A tick never touches the network for this. It decides whether a visit is called for (`dispatch`),
and starts it as a process of its own (`process`), which it does not wait for. The visit (`visit`)
holds the lock on games only while it writes one.

Only the holder of the board's lock changes an article or the account's file. A visit takes that
lock before the lock on games; a tick, which already holds that one, never waits for it.
"""
