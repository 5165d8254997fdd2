"""Does what `kaggle b t push` does before it uploads, then runs one notebook in a kernel."""

import json
import sys
from pathlib import Path

import nbclient
import nbformat
from kaggle_offline import KaggleApi

given = json.load(sys.stdin)
for slug, path in given["tasks"]:
    KaggleApi._validate_task_in_file(slug, path, Path(path).read_text())

notebook = nbformat.reads(KaggleApi._convert_py_to_notebook(Path(given["run"]).read_text()), as_version=4)
nbclient.execute(notebook)
print(json.dumps({"accepted": len(given["tasks"]), "last_cell": notebook.cells[-1].source}))
