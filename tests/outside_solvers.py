"""Has Storm, OpenSpiel and Gambit solve exported games, and compares their answers with ours. See docs/reports.md.

Usage: outside_solvers.py [PROGRAM]
"""

import json
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from fractions import Fraction
from pathlib import Path
from typing import Any, NamedTuple

import pygambit
import pyspiel
import stormpy
from open_spiel.python import policy
from open_spiel.python.algorithms import best_response

TESTS: Path = Path(__file__).resolve().parent
PROGRAM: Path = Path(sys.argv[1]).resolve() if len(sys.argv) > 1 else TESTS.parent / "target/release/skillratio"
ROUNDING: float = 1e-12
# By default Storm stops iterating once a round changes little, which leaves a larger error.
ITERATION: float = 1e-4

# A name that ends in .toml is a file in tests/exports.
FOR_STORM: list[str] = [
    "thirties",
    "thirties --objective reach-30",
    "thirties --objective shortfall",
    "thirties-whole",
    "roulette",
    "red-dog",
    "bail",
    "pig",
    "blackjack --set most_hands=1",
    "dawdling.toml",
    "free-spins.toml",
    "ups-and-downs.toml",
    "fair-coin.toml",
]
FOR_ONE_PLAYER: list[str] = ["three-throws", "golden-ten", "awkward-labels.toml"]
FOR_SEVERAL_PLAYERS: list[str] = [
    "kuhn-poker",
    "leduc-poker",
    "von-neumann-poker",
    "kuhn-three",
    "kuhn-three --set rake=10%",
]
# Gambit's exact equilibrium takes long for larger games.
FOR_EQUILIBRIUM: list[str] = ["kuhn-poker"]


class Comparison(NamedTuple):
    subject: str
    ours: float
    theirs: float
    tolerance: float = ROUNDING


def skillratio(arguments: str, *more: str) -> str:
    command = [str(PROGRAM), *arguments.split(), *more]
    return subprocess.run(command, cwd=TESTS / "exports", check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def analyze(game: str, player: str) -> dict[str, Any]:
    return json.loads(skillratio(f"analyze {game} --only {player} --format json"))


def export(game: str, path: Path) -> Path:
    skillratio(f"export {game} --output", str(path))
    return path


def by_storm(game: str, folder: Path) -> Iterator[Comparison]:
    """Does what the file's first lines advise, in each arithmetic that they allow."""
    path = export(game, folder / "game.drn")
    advice = re.search(r"// Property: (.*)\n// O = (?:(\S+) ([+-]) )?result\n// Arithmetic: (\w+)", path.read_text())
    assert advice, f"{game} has no advice"
    query, offset, sign, arithmetic = advice.groups()
    ours: float = analyze(game, "optimal")["optimal"]["value"]
    modes: list[tuple[str, type, float]] = [("exact", stormpy.Rational, ROUNDING)]
    if arithmetic == "any":
        modes.append(("floating point", float, ITERATION))
    for mode, number, tolerance in modes:
        model = stormpy.build_model_from_drn[number](str(path))
        values = stormpy.model_checking(model, stormpy.parse_properties(query)[0])
        result = Fraction(str(values.get_value(model.initial_states[0])))
        theirs = Fraction(offset or 0) + (-result if sign == "-" else result)
        yield Comparison(f"Storm, {mode}, O of {game}", ours, float(theirs), tolerance)


def by_openspiel(game: str, tree: pyspiel.Game, origin: str) -> Iterator[Comparison]:
    """Each seat's best reply to random play."""
    result = analyze(game, "optimal")
    for seat, ours in enumerate(result.get("seats", [result])):
        reply = best_response.BestResponsePolicy(tree, seat, policy.UniformRandomPolicy(tree))
        subject = f"OpenSpiel on {origin}, O of {game}, seat {seat + 1}"
        yield Comparison(subject, ours["optimal"]["value"], reply.value(tree.new_initial_state()))


def first_seat(game: str, player: str) -> float:
    result = analyze(game, player)
    return result.get("seats", [result])[0][player]["value"]


def by_gambit(game: str, path: Path) -> Comparison:
    """The first player's result if everybody picks at random."""
    profile = pygambit.read_efg(str(path)).mixed_behavior_profile(rational=True)
    ours = first_seat(f"{game} --beginner random", "beginner")
    return Comparison(f"Gambit, random play of {game}", ours, float(profile.payoffs["Player 1"]))


def equilibrium_by_gambit(game: str, path: Path) -> Comparison:
    equilibrium = pygambit.nash.lp_solve(pygambit.read_efg(str(path)), rational=True).equilibrium
    ours = first_seat(f"{game} --opponent equilibrium", "optimal")
    return Comparison(f"Gambit, equilibrium of {game}", ours, float(equilibrium.payoffs["Player 1"]))


def comparisons(folder: Path) -> Iterator[Comparison]:
    for game in FOR_STORM:
        yield from by_storm(game, folder)
    for game in FOR_ONE_PLAYER + [f"{game} --opponent random" for game in FOR_SEVERAL_PLAYERS]:
        path = export(game, folder / "game.efg")
        yield from by_openspiel(game, pyspiel.load_efg_game(path.read_text()), "the export")
        yield by_gambit(game, path)
    yield from by_openspiel("kuhn-three --opponent random", pyspiel.load_game("kuhn_poker(players=3)"), "its own rules")
    for game in FOR_EQUILIBRIUM:
        yield equilibrium_by_gambit(game, export(game, folder / "game.efg"))


def main() -> int:
    agreements: list[bool] = []
    with tempfile.TemporaryDirectory() as folder:
        for subject, ours, theirs, tolerance in comparisons(Path(folder)):
            agreements.append(abs(ours - theirs) < tolerance)
            print(f"{'agrees ' if agreements[-1] else 'DIFFERS'} {subject}: {ours} and {theirs}", flush=True)
    print(f"{agreements.count(True)} passed, {agreements.count(False)} failed")
    return 0 if all(agreements) else 1


if __name__ == "__main__":
    sys.exit(main())
