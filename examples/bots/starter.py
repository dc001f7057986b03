"""A bot in Python. Change next_move, then watch it and measure it:

    npx snake-arcade watch --bot starter.py --against easy
    npx snake-arcade bench --bot starter.py --against easy
"""


def next_move(game):
    """Takes the safe step that gets nearest to a food. The cell (0, 0) is at the top left."""

    def distance(direction):
        x, y = game.next(game.me.head, direction)
        return min((abs(food.x - x) + abs(food.y - y) for food in game.food), default=0)

    return min(game.safe, key=distance, default=game.me.heading)
