"""A peer with none of toolgap's code: Inspect on the same prompts, and its own tool loop on recorded results."""

import json
from collections import deque
from pathlib import Path
from typing import Any

from inspect_ai import Task, task
from inspect_ai.dataset import Sample
from inspect_ai.model import ChatMessageAssistant, ChatMessageSystem, ChatMessageTool, ChatMessageUser
from inspect_ai.scorer import includes
from inspect_ai.solver import Generate, Solver, TaskState, generate, solver
from inspect_ai.tool import Tool, ToolDef, ToolParams

Json = dict[str, Any]

ROLES = {"system": ChatMessageSystem, "user": ChatMessageUser, "assistant": ChatMessageAssistant}


def recorded_tool(function: Json, results: deque[str]) -> Tool:
    async def execute(**kwargs: Any) -> str:
        return results.popleft()

    parameters = ToolParams.model_validate(function["parameters"])
    for name, parameter in parameters.properties.items():
        # Inspect refuses a parameter without one.
        parameter.description = parameter.description or name
    return ToolDef(execute, function["name"], function["description"], parameters).as_tool()


@solver
def tool_loop(file: str) -> Solver:
    episodes = json.loads(Path(file).read_bytes())

    async def solve(state: TaskState, generate: Generate) -> TaskState:
        episode = episodes[int(state.sample_id) - 1]
        results = deque(episode["results"])
        state.tools = [recorded_tool(tool["function"], results) for tool in episode["tools"]]
        # A turn at a time, so that the model is not asked once more after it has finished.
        for _ in range(episode["turns"]):
            state = await generate(state, tool_calls="single")
        errors = [each.error for each in state.messages if isinstance(each, ChatMessageTool) and each.error]
        assert not errors, errors
        return state

    return solve


@task
def plain(file: str) -> Task:
    questions = json.loads(Path(file).read_bytes())
    samples = [
        Sample(input=[ROLES[each["role"]](content=each["content"]) for each in question["messages"]], target="name")
        for question in questions
    ]
    return Task(dataset=samples, solver=tool_loop(file) if "tools" in questions[0] else generate(), scorer=includes())
