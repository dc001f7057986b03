"""Follows the cycle of cycle.js."""


def next_move(game):
    (x, y), last = game.me.head, game.width - 1
    if x == 0:
        return "right" if y == 0 else "up"
    if y % 2 == 0:
        return "down" if x == last else "right"
    return "down" if x == 1 and y < last else "left"
