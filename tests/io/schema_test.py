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
FIXTURES = sorted(ROOT.glob("tests/io/fixtures/*.json"))


def errors_in(document):
    return [error.message for error in Draft202012Validator(SCHEMA).iter_errors(document)]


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
        maps = sorted(ROOT.glob("maps/**/*.json"))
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
        ):
            with self.subTest(slip):
                self.assertNotEqual(errors_in({**load(FIXTURES[0]), **slip}), [])


if __name__ == "__main__":
    unittest.main()
