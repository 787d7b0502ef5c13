"""Checks request bodies against Discord's OpenAPI description, where there is a copy."""

from functools import cache
from pathlib import Path

import orjson
from jsonschema import Draft202012Validator
from jsonschema.exceptions import best_match

DESCRIPTION = Path(__file__).resolve().parents[3] / "shared" / "discord-openapi.json"


def schema_problem(route, body):
    """Say how a body departs from its route's schema, or return None."""
    error = best_match(_validator(route).iter_errors(body))
    return error and f"{error.json_path}: {error.message[:300]}"


@cache
def _description():
    description = orjson.loads(DESCRIPTION.read_bytes())
    # Discord also takes ids as numbers, which is how discord.py sends them.
    description["components"]["schemas"]["SnowflakeType"]["type"] = ["string", "integer"]
    return description


@cache
def _validator(route):
    method, path = route.split()
    content = _description()["paths"][path][method.lower()]["requestBody"]["content"]
    schema = content["application/json"]["schema"]
    return Draft202012Validator(schema | {"components": _description()["components"]})
