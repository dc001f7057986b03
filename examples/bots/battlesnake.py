"""A bot that speaks Battlesnake's protocol, with only the standard library. Change move.

    python3 battlesnake.py 8000
    npx snake-arcade bench --bot http://127.0.0.1:8000 --against easy --size 11

It also plays with no server: npx snake-arcade bench --bot battlesnake.py
"""

import json
import sys
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

# The cell (0, 0) is at the bottom left.
STEPS = {"up": (0, 1), "down": (0, -1), "left": (-1, 0), "right": (1, 0)}


def move(state: dict) -> dict:
    """Takes the safe step that gets nearest to a food."""
    board, head = state["board"], state["you"]["head"]
    wraps = state["game"]["ruleset"]["name"] == "wrapped"
    # The last cell of a body moves on. A tail that stays is listed twice.
    bodies = [cell for snake in board["snakes"] for cell in snake["body"][:-1]]
    blocked = {(cell["x"], cell["y"]) for cell in bodies + board["hazards"]}

    distances = {}
    for direction, (dx, dy) in STEPS.items():
        x, y = head["x"] + dx, head["y"] + dy
        if wraps:
            x, y = x % board["width"], y % board["height"]
        if 0 <= x < board["width"] and 0 <= y < board["height"] and (x, y) not in blocked:
            to_foods = (abs(food["x"] - x) + abs(food["y"] - y) for food in board["food"])
            distances[direction] = min(to_foods, default=0)
    return {"move": min(distances, key=distances.get, default="up")}


class Handler(BaseHTTPRequestHandler):
    # One connection for a whole game, and no wait between an answer's headers and its body.
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        self.answer({"apiversion": "1", "color": "#3776ab"})

    def do_POST(self) -> None:
        state = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        # /start and /end are for a bot that keeps something during a game.
        self.answer(move(state) if self.path == "/move" else {})

    def answer(self, data: dict) -> None:
        body = json.dumps(data).encode()
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_request(self, *_) -> None:
        """A line for every move would slow the game."""


if __name__ == "__main__":
    port = int(sys.argv[1]) if len(sys.argv) > 1 else 8000
    server = ThreadingHTTPServer(("127.0.0.1", port), Handler)
    print(f"The bot is at http://127.0.0.1:{server.server_port} (Ctrl+C stops it)", flush=True)
    try:
        server.serve_forever()
    except KeyboardInterrupt:
        pass
