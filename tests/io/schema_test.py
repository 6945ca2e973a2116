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
EVERY_KEY = ROOT / "tests/io/fixtures/every_key"
RULEBOOK_FIXTURE = ROOT / "tests/io/fixtures/game/rulebook-1.json"
# Versions of jsonschema find another file in different ways, so the map's schema is put inside.
RULEBOOK_SCHEMA = {
    **json.loads((ROOT / "schema/rulebook.schema.json").read_text(encoding="utf-8")
                 .replace("map.schema.json#/", "#/$defs/map/")),
    "$defs": {**SCHEMA["$defs"], "map": SCHEMA},
}


def errors_in(document, schema=SCHEMA):
    return [error.message for error in Draft202012Validator(schema).iter_errors(document)]


def resolved(schema, name):
    """Follows references, to the schema that they end at and its name."""
    while "$ref" in schema:
        name = schema["$ref"].partition("#")[2]
        schema = SCHEMA
        for part in name.split("/")[1:]:
            schema = schema[part]
    return schema, name


def keys_described(schema, name="", within=()):
    """Yields the path of each key that the schema describes, however deep."""
    schema, name = resolved(schema, name)
    if name in within:
        return
    within = (*within, name)
    for key, member in schema.get("properties", {}).items():
        yield f"{name}/{key}"
        yield from keys_described(member, f"{name}/{key}", within)
    for keyword in ("items", "additionalProperties"):
        if isinstance(schema.get(keyword), dict):
            yield from keys_described(schema[keyword], f"{name}/*", within)


def keys_used(value, schema, name=""):
    """The same for those that the value has."""
    schema, name = resolved(schema, name)
    properties = schema.get("properties", {})
    if isinstance(value, list) and isinstance(schema.get("items"), dict):
        for element in value:
            yield from keys_used(element, schema["items"], f"{name}/*")
    for key, member in value.items() if isinstance(value, dict) else ():
        if key in properties:
            yield f"{name}/{key}"
            yield from keys_used(member, properties[key], f"{name}/{key}")
        elif isinstance(schema.get("additionalProperties"), dict):
            yield from keys_used(member, schema["additionalProperties"], f"{name}/*")


class SchemaTest(unittest.TestCase):
    def test_is_a_schema(self):
        Draft202012Validator.check_schema(SCHEMA)

    def test_accepts_every_shipped_map(self):
        maps = sorted(ROOT.glob("maps/**/*.json")) + sorted(ROOT.glob("examples/*/chapters/*.json"))
        self.assertTrue(maps)
        for path in maps + FIXTURES:
            with self.subTest(path.name):
                self.assertEqual(errors_in(load(path)), [])

    def test_one_frozen_map_uses_every_key_and_overlay(self):
        fixture = load(EVERY_KEY / "map.json")
        self.assertEqual(errors_in(fixture), [])
        described = set(keys_described(SCHEMA))
        self.assertIn("/$defs/ground_cell/terrain", described)
        self.assertEqual(set(keys_used(fixture, SCHEMA)), described)
        overlays = SCHEMA["$defs"]["scene"]["properties"]["overlays"]["items"]["enum"]
        self.assertIn(overlays, [scene.get("overlays") for scene in fixture["scenes"]])

    def test_one_frozen_rulebook_uses_every_key(self):
        fixture, schema = load(EVERY_KEY / "rulebook.json"), load(ROOT / "schema/rulebook.schema.json")
        self.assertEqual(errors_in(fixture, RULEBOOK_SCHEMA), [])
        described = set(keys_described(schema))
        self.assertIn("/$defs/profile/meets", described)
        self.assertEqual(set(keys_used(fixture, schema)), described)

    def test_rulebooks(self):
        Draft202012Validator.check_schema(RULEBOOK_SCHEMA)
        fixture = load(RULEBOOK_FIXTURE)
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
            {"scenes": [{"name": "s", "compare": {"side_by_side": True}}]},
            {"scenes": [{"name": "s", "compare": {"profile": "p", "nobody_hidden": True}}]},
            {"scenes": [{"name": "s", "compare": {"rules": {"ally": "block", "zoc": "stop"}}}]},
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
