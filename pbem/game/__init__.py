"""One hosted game: its members, lobby, clocks, queues, talk and the host's orders.

The way in is `door`: `handle` changes a game and `observe` looks at it. The modules beside it say
what a game is, and anyone may read them. The folders change a `Draft`, and are behind the door.
Nothing here knows an address, a key or a mail server.
"""
