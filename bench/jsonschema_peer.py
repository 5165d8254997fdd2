"""A peer that only validates: Python's jsonschema, with one cached validator for each item."""

import functools
import json
import sys
from pathlib import Path

import jsonschema

schemas = json.loads(Path(sys.argv[1]).read_bytes())


@functools.cache
def validator(item: str) -> jsonschema.Draft7Validator:
    return jsonschema.Draft7Validator(schemas[item], format_checker=jsonschema.FormatChecker())


for line in sys.stdin.buffer:
    record = json.loads(line)
    answer = record["reply"].rpartition("</think>")[2]
    try:
        arguments = json.loads(answer[answer.index("{") : answer.rindex("}") + 1])["arguments"]
        record["errors"] = [error.message for error in validator(record["item"]).iter_errors(arguments)]
    except (ValueError, KeyError):
        record["errors"] = ["unreadable"]
    print(json.dumps(record))
