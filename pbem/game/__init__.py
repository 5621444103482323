"""One hosted game: its members, lobby, clocks, queues, talk and the host's orders.

The way in is `door`: `handle` changes a game and `observe` looks at it. Nothing here knows an
address, a key or a mail server.
"""
