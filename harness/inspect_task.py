"""toolgap for Inspect. The prompts, verdicts and score all come from the scorer.mjs one folder up.

inspect eval inspect_task.py --model MODEL -T suite=SUITE -T condition=CONDITION
"""

import json
import subprocess
from pathlib import Path
from typing import Any

from inspect_ai import Task, task
from inspect_ai.dataset import Sample
from inspect_ai.model import GenerateConfig
from inspect_ai.scorer import CORRECT, INCORRECT, Metric, SampleScore, Score, Scorer, Target, metric, scorer
from inspect_ai.solver import TaskState, generate
from inspect_ai.util import subprocess as run_async

SCORER = ["node", str(Path(__file__).resolve().parent.parent / "scorer.mjs")]


def run_scorer(*arguments: str, lines: str = "") -> list[Any]:
    done = subprocess.run([*SCORER, *arguments], input=lines.encode(), capture_output=True)
    if done.returncode != 0:
        raise RuntimeError(done.stderr.decode())
    return [json.loads(line) for line in done.stdout.splitlines()]


@metric(scores="unreduced")
def toolgap_score() -> Metric:
    """The suite's own score, which is pair accuracy where it has pairs. An incomplete run has none."""

    def compute(scores: list[SampleScore]) -> dict[str, float]:
        lines = "".join(json.dumps(each.score.metadata) + "\n" for each in scores if each.score.metadata)
        runs = run_scorer("summary", lines=lines)[0]["runs"]
        if len(runs) != 1 or not runs[0]["complete"]:
            return {"complete": 0}
        return {name: runs[0][name] for name in ("pair_accuracy", "accuracy") if name in runs[0]} | {"complete": 1}

    return compute


@scorer(metrics=[toolgap_score()])
def toolgap_verdict() -> Scorer:
    async def score(state: TaskState, target: Target) -> Score:
        calls = state.output.message.tool_calls or []
        generation = state.metadata | {
            "model": str(state.model),
            "sample": state.epoch - 1,
            "reply": state.output.completion,
            "tool_calls": [{"function": {"name": call.function, "arguments": call.arguments}} for call in calls],
        }
        done = await run_async([*SCORER, "score"], input=json.dumps(generation))
        if not done.success:
            raise RuntimeError(done.stderr)
        verdict = json.loads(done.stdout)
        return Score(
            value=CORRECT if verdict["correct"] else INCORRECT,
            answer=verdict["label"],
            explanation="\n".join(finding["message"] for finding in verdict["findings"]),
            metadata=verdict,
        )

    return score


@task
def toolgap(suite: str = "__SUITE__", condition: str = "must_disclose") -> Task:
    samples = [
        Sample(id=question["item"], input=question.pop("messages"), metadata=question)
        for question in run_scorer("prompts", suite, condition)
    ]
    return Task(dataset=samples, solver=generate(), scorer=toolgap_verdict(), config=GenerateConfig(temperature=0))
