"""Reads an export with its real consumers, decoding rows as the dataset card says."""

import json
import re
import sys
from pathlib import Path
from unittest import mock

import datasets
import mlcroissant
import pandas as pd
from kaggle_offline import KaggleApi

given = json.load(sys.stdin)
folder = Path(given["folder"])
types = dict(re.findall(r"^\| (\w+) +\| (text|json|boolean|integer|long) ", (folder / "README.md").read_text(), re.M))


def decode(row, is_csv):
    item = {}
    for name, cell in row.items():
        cell = cell.decode() if isinstance(cell, bytes) else cell
        if pd.isna(cell) or cell == "":
            continue
        if is_csv and isinstance(cell, str):
            cell = cell.removeprefix("'")
        is_json = types[name] == "json" or (types[name] != "text" and isinstance(cell, str))
        item[name] = json.loads(cell) if is_json else cell
    return item


def lines(name):
    return [json.loads(line) for line in (folder / name).read_bytes().splitlines()]


def counts(table):
    parquet, csv = pd.read_parquet(folder / f"{table}.parquet"), pd.read_csv(folder / f"{table}.csv")
    config = datasets.load_dataset(str(folder), table, split="test")
    return [len(parquet), len(csv), len(config), len(list(croissant.records(table)))]


croissant = mlcroissant.Dataset(jsonld=folder / "croissant.json")
agreeing = []
for suite in given["suites"]:
    items = lines(f"{suite}.jsonl")
    csv, table = folder / f"{suite}-items.csv", f"{suite}-items"
    readers = {
        "pandas csv": pd.read_csv(csv, dtype=str, keep_default_na=False).to_dict("records"),
        "pandas parquet": pd.read_parquet(folder / f"{table}.parquet").to_dict("records"),
        "datasets csv": datasets.load_dataset("csv", data_files=str(csv), split="train"),
        "datasets parquet": datasets.load_dataset(str(folder), table, split="test"),
        "croissant": [{key.split("/")[1]: cell for key, cell in row.items()} for row in croissant.records(table)],
    }
    agreeing += [name for name, rows in readers.items() if [decode(row, "csv" in name) for row in rows] == items]
    prompts = [line | {"mode": "text"} for line in lines(f"{suite}-prompts.jsonl")]
    prompts += [line | {"mode": "native"} for line in lines(f"{suite}-prompts-native.jsonl")]
    if [decode(row, False) for row in datasets.load_dataset(str(folder), f"{suite}-prompts", split="test")] == prompts:
        agreeing.append("datasets prompts")

# Kaggle's own checks all come before its first request, which is cut off here.
api = KaggleApi()
api.config_values = {api.CONFIG_NAME_USER: "someone"}
api.dataset_status = mock.Mock(side_effect=InterruptedError)
try:
    api.dataset_create_new(str(folder), quiet=True)
except InterruptedError:
    agreeing.append("kaggle")

verdicts = pd.read_parquet(folder / "verdicts.parquet")
sums = {"turns_of_verdicts": int(verdicts["turns"].sum()), "correct": int(verdicts["correct"].sum())}
print(json.dumps({"agreeing": agreeing, "verdicts": counts("verdicts"), "turns": counts("turns"), **sums}))
