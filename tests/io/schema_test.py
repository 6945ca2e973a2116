"""Checks the JSON Schema against the shipped maps and the frozen fixtures."""

import json
import sys
import unittest
from pathlib import Path

try:
    from jsonschema import Draft202012Validator
except ImportError:
    print("SKIPPED: the schema test needs python3-jsonschema")
    sys.exit(77)

ROOT = Path(__file__).resolve().parents[2]


def load(path):
    return json.loads(path.read_text(encoding="utf-8"))


SCHEMA = load(ROOT / "schema/map.schema.json")
FIXTURES = sorted(ROOT.glob("tests/io/fixtures/*.json")) + [ROOT / "tests/io/fixtures/game/chapter.json"]
RULEBOOK_FIXTURE = ROOT / "tests/io/fixtures/game/rulebook-1.json"
# Versions of jsonschema find another file in different ways, so the map's schema is put inside.
RULEBOOK_SCHEMA = {
    **json.loads((ROOT / "schema/rulebook.schema.json").read_text(encoding="utf-8")
                 .replace("map.schema.json#/", "#/$defs/map/")),
    "$defs": {**SCHEMA["$defs"], "map": SCHEMA},
}


def errors_in(document, schema=SCHEMA):
    return [error.message for error in Draft202012Validator(schema).iter_errors(document)]


def keys_used(value, schema, name):
    """Yields (definition, key) for each key in the value that the schema describes."""
    if "$ref" in schema:
        name = schema["$ref"].rpartition("/")[2]
        schema = SCHEMA["$defs"][name]
    if "items" in schema:
        for element in value:
            yield from keys_used(element, schema["items"], name)
    for key, member in schema.get("properties", {}).items():
        if key in value:
            yield name, key
            yield from keys_used(value[key], member, name)


class SchemaTest(unittest.TestCase):
    def test_is_a_schema(self):
        Draft202012Validator.check_schema(SCHEMA)

    def test_accepts_every_shipped_map(self):
        maps = sorted(ROOT.glob("maps/**/*.json")) + sorted(ROOT.glob("examples/*/chapters/*.json"))
        self.assertTrue(maps)
        for path in maps + FIXTURES:
            with self.subTest(path.name):
                self.assertEqual(errors_in(load(path)), [])

    def test_fixtures_use_every_key(self):
        definitions = {"map": SCHEMA, **SCHEMA["$defs"]}
        described = {(name, key) for name, definition in definitions.items()
                     for key in definition.get("properties", {})}
        used = {key for path in FIXTURES for key in keys_used(load(path), SCHEMA, "map")}
        self.assertEqual(described - used, set())

    def test_rulebooks(self):
        Draft202012Validator.check_schema(RULEBOOK_SCHEMA)
        fixture = load(RULEBOOK_FIXTURE)
        self.assertEqual(set(fixture), set(RULEBOOK_SCHEMA["properties"]))
        for book in (fixture, load(ROOT / "examples/border-war/game.json")):
            self.assertEqual(errors_in(book, RULEBOOK_SCHEMA), [])
        for slip in ({"rows": ["."]}, {"variants": [{"id": "*"}]}, {"maps": ["a", "a"]}):
            with self.subTest(slip):
                self.assertNotEqual(errors_in({**fixture, **slip}, RULEBOOK_SCHEMA), [])

    def test_refuses_slips(self):
        for slip in (
            {"version": 3},
            {"unit": []},
            {"rules": {"diagonal": 3}},
            {"terrains": [{"id": "a", "symbol": ".", "cost": 0}]},
            {"terrains": [{"id": "a", "symbol": "  "}]},
            {"units": [{"id": "u", "at": [1]}]},
            {"units": [{"id": "u", "at": [1, 1], "size": 9}]},
            {"transitions": [{"cost": 0}]},
            {"objects": [{"kind": "blocker", "at": [0, 0], "open": True}]},
            {"expectations": [{"expect": "safe", "unit": "u", "at": [0, 0]}]},
            {"expectations": [{"expect": "reach", "unit": "u", "team": "t", "at": [0, 0]}]},
            {"expectations": [{"expect": "reach", "unit": "u", "region": "r", "at": [0, 0]}]},
            {"expectations": [{"expect": "no_reach", "team": "t", "every": True, "region": "r"}]},
        ):
            with self.subTest(slip):
                self.assertNotEqual(errors_in({**load(FIXTURES[0]), **slip}), [])


if __name__ == "__main__":
    unittest.main()
