"""Has Storm and OpenSpiel solve exported games, and compares their answers with O. See docs/reports.md."""

import json
import subprocess
import sys
import tempfile
from fractions import Fraction
from pathlib import Path

import pyspiel
import stormpy
from open_spiel.python import policy
from open_spiel.python.algorithms import best_response

PROGRAM: Path = Path(__file__).parent.parent / "target/release/skillratio"
MAXIMUM: str = 'R{"objective"}max=? [F "end"]'
FOR_STORM: list[tuple[str, str]] = [
    ("thirties", MAXIMUM),
    ("thirties --objective reach-30", MAXIMUM),
    ("thirties --objective shortfall", 'R{"objective"}min=? [F "end"]'),
    ("thirties-whole", MAXIMUM),
    ("red-dog", MAXIMUM),
    ("bail", MAXIMUM),
    ("blackjack --set most_hands=1", MAXIMUM),
]
FOR_OPENSPIEL: list[str] = [
    "three-throws",
    "golden-ten",
    "kuhn-poker --opponent random",
    "leduc-poker --opponent random",
    "von-neumann-poker --opponent random",
]


def skillratio(arguments: str, *more: str) -> str:
    return subprocess.run([PROGRAM, *arguments.split(), *more], check=True, capture_output=True, text=True).stdout


def by_storm(path: Path, query: str) -> float:
    model = stormpy.build_model_from_drn[stormpy.Rational](str(path))
    result = stormpy.model_checking(model, stormpy.parse_properties(query)[0])
    return float(Fraction(str(result.get_value(model.initial_states[0]))))


def by_openspiel(path: Path) -> float:
    """The mean over the seats of the best reply to random play."""
    game = pyspiel.load_efg_game(path.read_text())
    seats = range(game.num_players())
    replies = (best_response.BestResponsePolicy(game, seat, policy.UniformRandomPolicy(game)) for seat in seats)
    return sum(reply.value(game.new_initial_state()) for reply in replies) / len(seats)


def main() -> int:
    differences: int = 0
    with tempfile.TemporaryDirectory() as folder:
        for game, query in FOR_STORM + [(game, "") for game in FOR_OPENSPIEL]:
            path = Path(folder) / ("game.drn" if query else "game.efg")
            skillratio(f"export {game} --output", str(path))
            theirs: float = by_storm(path, query) if query else by_openspiel(path)
            ours: float = json.loads(skillratio(f"analyze {game} --only optimal --format json"))["optimal"]["value"]
            agrees: bool = abs(ours - theirs) < 1e-12
            differences += not agrees
            print(f"{'agrees ' if agrees else 'DIFFERS'} {path.suffix} {game}: {ours} and {theirs}")
    return 1 if differences else 0


if __name__ == "__main__":
    sys.exit(main())
