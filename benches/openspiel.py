"""Plays rounds of OpenSpiel's C++ CFR+ on its Leduc poker, and prints their time and the gap that they leave.

Usage: openspiel.py ROUNDS with|without

The last word says whether cards have suits. Our model has none, which makes its tree five times smaller.
"""

import json
import sys
import time

import pyspiel


def main(rounds: int, has_suits: bool) -> None:
    game: pyspiel.Game = pyspiel.load_game("leduc_poker", {"suit_isomorphism": not has_suits})
    start: float = time.perf_counter()
    solver = pyspiel.CFRPlusSolver(game)
    for _ in range(rounds):
        solver.evaluate_and_update_policy()
    seconds: float = time.perf_counter() - start
    print(json.dumps({"seconds": seconds, "gap": pyspiel.nash_conv(game, solver.average_policy())}))


if __name__ == "__main__":
    main(int(sys.argv[1]), sys.argv[2] == "with")
