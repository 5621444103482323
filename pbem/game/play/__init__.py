"""Playing on: moves and queues, menus, seats that change hands, and another game."""
