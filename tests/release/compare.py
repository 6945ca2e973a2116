"""Holds today's command line to a released one, on that release's own maps.

Usage: compare.py RELEASED_SOURCE RELEASED_CLI TODAYS_CLI
"""

import json
import pathlib
import re
import subprocess
import sys
import tempfile
import unittest

SOURCE, OLD, NEW = (pathlib.Path(each).resolve() for each in sys.argv[1:4])
MAPS = sorted([*SOURCE.glob("maps/*.json"), *SOURCE.glob("tests/*/fixtures/version-*.json")])
# Sentences for people: the manual says that their wording may change.
PROSE = {"message", "found", "what", "source"}


def run(program, *arguments):
    return subprocess.run([program, *map(str, arguments)], capture_output=True, text=True, check=False)


def names_real_culprit(explanation):
    """Release 1 wrongly blamed the dearest steps of the detour."""
    return explanation["reason"] == "budget" and "-point way" in explanation["message"]


def subjects(fixes):
    """What each changes. New rules bring more fixes, and a new value of a rule may be the mildest."""
    return {fix["change"].split(" to ")[0] for fix in fixes}


def losses(old, new, place=""):
    """Where `new` lacks or changes something of `old`. It may have more keys."""
    if isinstance(old, dict) and isinstance(new, dict):
        for key, value in old.items():
            if key not in new:
                yield f"{place}.{key} is gone"
            elif key == "fixes":
                yield from (f"no fix is left like {gone}" for gone in subjects(value) - subjects(new[key]))
            elif key not in PROSE and not (key == "culprits" and names_real_culprit(new)):
                yield from losses(value, new[key], f"{place}.{key}")
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for index, pair in enumerate(zip(old, new)):
            yield from losses(*pair, f"{place}[{index}]")
    elif old != new:
        yield f"{place} was {old}, and is {new}"


def questions(file):
    units = json.loads(file.read_text("utf-8")).get("units", [])
    yield "info", file
    yield "check", file
    yield "diff", file, file
    for team in sorted({unit["team"] for unit in units if "team" in unit}):
        yield "threat", file, "--team", team
    for unit in units:
        who = file, "--unit", unit["id"]
        yield "range", *who
        yield "range", *who, "--turns", 3
        yield "range", *who, "--rule", "ally=block", "--rule", "zoc=stop"
        cells = json.loads(run(OLD, "range", *who, "--move", "inf", "--json").stdout)["cells"]
        for cell in cells[::len(cells) // 4 + 1]:
            target = "--to={},{}".format(*cell["at"])
            yield "path", *who, target
            yield "explain", *who, target


class Promises(unittest.TestCase):
    maxDiff = None

    def test_every_command_keeps_its_options(self):
        commands = re.findall(r"^  ([a-z]+)  ", run(OLD, "--help").stdout, re.MULTILINE)
        self.assertIn("range", commands)
        for command in commands:
            old, new = (set(re.findall(r"--[a-z-]+", run(cli, command, "--help").stdout)) for cli in (OLD, NEW))
            with self.subTest(command):
                self.assertEqual(old - new, set())

    def test_json_keeps_its_keys_and_values(self):
        asked = [question for file in MAPS for question in questions(file)]
        self.assertTrue(asked)
        for question in asked:
            old, new = (run(cli, *question, "--json") for cli in (OLD, NEW))
            with self.subTest(" ".join(map(str, question))):
                self.assertEqual(old.returncode, new.returncode)
                self.assertEqual(list(losses(json.loads(old.stdout), json.loads(new.stdout))), [])
        print(f"{len(asked)} answers on {len(MAPS)} maps compared", file=sys.stderr)

    def test_csv_is_the_same(self):
        for file in MAPS:
            unit = json.loads(file.read_text("utf-8"))["units"][0]["id"]
            for question in [("costs", file), ("field", file, "--unit", unit)]:
                with self.subTest(question):
                    self.assertEqual(run(OLD, *question).stdout, run(NEW, *question).stdout)

    def test_a_map_is_saved_again_as_the_release_would(self):
        with tempfile.TemporaryDirectory() as folder:
            old, new = pathlib.Path(folder, "old.json"), pathlib.Path(folder, "new.json")
            for file in MAPS:
                with self.subTest(file.name):
                    run(OLD, "convert", file, old).check_returncode()
                    run(NEW, "convert", old, new).check_returncode()
                    self.assertEqual(old.read_text("utf-8"), new.read_text("utf-8"))


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
