"""Solves the two-coins game with Storm, and prints the value and the seconds for building and solving as JSON.

Usage: storm.py FLIPS float|exact
"""

import json
import sys
import time
from pathlib import Path

import stormpy


def main(flips: int, arithmetic: str) -> None:
    program = stormpy.parse_prism_program(str(Path(__file__).with_name("two-coins.prism")))
    properties = stormpy.parse_properties('Pmax=? [F "ahead"]', program)
    program, properties = stormpy.instantiate_constants(program, {"flips": flips}, properties)
    start: float = time.perf_counter()
    model = stormpy.build_model[stormpy.Rational if arithmetic == "exact" else float](program, properties)
    result = stormpy.model_checking(model, properties[0], only_initial_states=True)
    seconds: float = time.perf_counter() - start
    print(json.dumps({"value": str(result.get_value(model.initial_states[0])), "seconds": seconds}))


if __name__ == "__main__":
    main(int(sys.argv[1]), sys.argv[2])
