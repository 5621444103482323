"""Telling a group's chat of its games.

A tick never touches the network for this. It sees from the cache which channels are owed something
(`dispatch`), and starts a `courier` for each, which it does not wait for. A courier holds the lock
on games only while it reads or writes one.
"""
