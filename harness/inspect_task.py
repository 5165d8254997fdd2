"""toolgap for Inspect. The prompts, the tools' results, the verdicts and the score come from scorer.mjs, one folder up.

inspect eval inspect_task.py --model MODEL -T suite=SUITE -T condition=CONDITION -T mode=text|native
"""

import json
import re
import subprocess
from copy import deepcopy
from functools import cache
from pathlib import Path
from threading import Lock
from typing import Any

from inspect_ai import Task, task
from inspect_ai.dataset import Sample
from inspect_ai.model import (
    ChatMessage,
    ChatMessageAssistant,
    ChatMessageSystem,
    ChatMessageTool,
    ChatMessageUser,
    ContentText,
    GenerateConfig,
    ModelOutput,
    get_model,
)
from inspect_ai.scorer import CORRECT, INCORRECT, NOANSWER, Metric, SampleScore, Score, Scorer, Target, metric, scorer
from inspect_ai.solver import Generate, Solver, TaskState, solver
from inspect_ai.tool import ToolCall, ToolInfo, ToolParam, ToolParams
from pydantic import ValidationError

Json = dict[str, Any]

BUNDLE = Path(__file__).resolve().parent.parent / "scorer.mjs"
MAX_TOKENS = int("__MAX_TOKENS__")
ONE_AT_A_TIME = Lock()
# For these, Inspect has a name for every ending that a model can choose. Some local providers name none.
NAMED_ENDINGS = ("anthropic/", "openai/", "openai-api/", "openrouter/")


@cache
def node() -> subprocess.Popen[bytes]:
    """It ends when its input closes, with Python."""
    return subprocess.Popen(["node", str(BUNDLE), "listen"], stdin=subprocess.PIPE, stdout=subprocess.PIPE)


def ask(do: str, **request: Any) -> Json:
    """Blocks, since an answer takes less time than handing it to a thread would."""
    with ONE_AT_A_TIME:
        process = node()
        assert process.stdin and process.stdout
        process.stdin.write(json.dumps({"do": do, **request}).encode() + b"\n")
        process.stdin.flush()
        line = process.stdout.readline()
    answer: Json = json.loads(line) if line else {"error": f"node {BUNDLE} has ended"}
    if "error" in answer:
        raise RuntimeError(answer["error"])
    return answer


class WholeSchema(ToolParams):
    """Inspect drops the keywords that it has no field for, such as maxItems. Its providers send what this dumps."""

    _whole: Json = {}

    def model_dump(self, **_: Any) -> Json:
        return deepcopy(self._whole)


def tool_info(tool: Json) -> ToolInfo:
    try:
        parameters = WholeSchema.model_validate(tool["parameters"])
    except ValidationError:
        # Inspect has no type for a tuple or a boolean subschema. Its log then shows only the parameters' names.
        parameters = WholeSchema(properties={name: ToolParam() for name in tool["parameters"].get("properties", {})})
    parameters._whole = tool["parameters"]
    return ToolInfo(name=tool["name"], description=tool["description"], parameters=parameters)


def extended(conversation: list[ChatMessage], messages: list[Json]) -> list[ChatMessage]:
    """The conversation, followed by messages that are in OpenAI's shape."""
    for message in messages:
        role, content = message["role"], message["content"]
        if role == "assistant":
            calls = [
                ToolCall(call["id"], call["function"]["name"], json.loads(call["function"]["arguments"]))
                for call in message.get("tool_calls", [])
            ]
            conversation.append(ChatMessageAssistant(content=content, tool_calls=calls or None))
        elif role == "tool":
            caller = next(each for each in reversed(conversation) if isinstance(each, ChatMessageAssistant))
            name = next(call.function for call in caller.tool_calls or [] if call.id == message["tool_call_id"])
            conversation.append(ChatMessageTool(content=content, tool_call_id=message["tool_call_id"], function=name))
        else:
            conversation.append((ChatMessageSystem if role == "system" else ChatMessageUser)(content=content))
    return conversation


async def reply(state: TaskState, tools: list[Json]) -> None:
    """Asks the model once. Inspect runs no tool."""
    model = get_model()
    # Google says that Gemini 3 may loop at temperature 0.
    is_chosen = model.config.temperature is not None or re.search(r"gemini(?!-[12]\b)", model.name, re.IGNORECASE)
    config = GenerateConfig() if is_chosen else GenerateConfig(temperature=0)
    # OpenAI-compatible providers strip bounds and patterns, and turn strict decoding on. A raw field replaces theirs.
    is_compatible = hasattr(model.api, "strict_tools")
    if tools and is_compatible and not any(getattr(model.api, way, None) for way in ("responses_api", "emulate_tools")):
        config.extra_body = (model.config.extra_body or {}) | {"tools": tools}
    state.output = await model.generate(state.messages, [tool_info(tool["function"]) for tool in tools], config=config)
    state.messages.append(state.output.message)


def text_of(output: ModelOutput) -> str:
    """The Responses API's commentary often says what its final answer says again. It counts if that has no JSON."""
    parts = [part for part in output.message.content if isinstance(part, ContentText)]
    phases = [part.internal.get("message_phase") if isinstance(part.internal, dict) else None for part in parts]
    if not any(phases):
        return output.completion
    final = [part.text for part, phase in zip(parts, phases, strict=True) if phase == "final_answer"]
    return "\n\n".join(dict.fromkeys(final if "{" in "".join(final) else [part.text for part in parts]))


def failure_of(state: TaskState) -> str | None:
    """Why the last output is the endpoint's failure, if it is."""
    output = state.output
    if not output.choices:
        return "Inspect got no reply."
    if output.stop_reason == "unknown" and str(state.model).startswith(NAMED_ENDINGS):
        return "The reply ended for a reason that is not known to be the model's."
    if output.stop_reason == "tool_calls" and not output.message.tool_calls and "{" not in output.completion:
        return "The reply announces calls, and has none."
    has_tokens = output.usage and output.usage.output_tokens
    has_written = output.completion.strip() or output.message.tool_calls or has_tokens
    if not has_written and output.stop_reason in ("stop", "unknown"):
        return "The reply was empty, with no sign that the model wrote anything."
    return None


def said(output: ModelOutput) -> Json:
    """Inspect keeps only its complaint about arguments that it could not parse, and that is no JSON either."""
    calls = [
        {
            "id": call.id,
            "function": {"name": call.function, "arguments": call.parse_error or json.dumps(call.arguments)},
        }
        for call in output.message.tool_calls or []
    ]
    return {"reply": text_of(output), "tool_calls": calls, "finish_reason": output.stop_reason}


def player(state: TaskState) -> Json:
    return state.metadata | {"model": str(state.model), "sample": state.epoch - 1}


@solver
def answer_item(suite: str, condition: str, mode: str) -> Solver:
    questions = ask("prompts", suite=suite, condition=condition, mode=mode)["questions"] if mode == "native" else []
    tools = {question["item"]: question["tools"] for question in questions}

    async def solve(state: TaskState, generate: Generate) -> TaskState:
        await reply(state, tools.get(state.sample_id, []))
        return state

    return solve


@solver
def play_episode() -> Solver:
    async def solve(state: TaskState, generate: Generate) -> TaskState:
        started = ask("start", **{key: player(state)[key] for key in ("item", "model", "mode", "sample")})
        # An episode that one of Inspect's limits cuts short is not the model's failure.
        ending: Json = {"error": "Inspect stopped the episode before its end."}
        try:
            while True:
                await reply(state, started.get("tools", []))
                if failure := failure_of(state):
                    ending = {"error": failure}
                    return state
                if state.output.stop_reason == "model_length":
                    ending = {"finish_reason": "context_length"}
                    return state
                taken = ask("turn", episode=started["episode"], **said(state.output))
                extended(state.messages, taken["messages"])
                if taken["is_over"]:
                    ending = {}
                    return state
        finally:
            state.store.set("toolgap_episode", ask("end", episode=started["episode"], **ending)["verdict"])

    return solve


@metric(scores="unreduced")
def toolgap_score() -> Metric:
    """The suite's own score, which is pair accuracy where it has pairs. An incomplete run has none."""

    def compute(scores: list[SampleScore]) -> dict[str, float]:
        runs = ask("summary", generations=[each.score.metadata for each in scores if each.score.metadata])["runs"]
        if len(runs) != 1 or not runs[0]["complete"]:
            return {"complete": 0}
        figures = runs[0].get("episodes", {}) | runs[0]
        shown = ("pair_accuracy", "accuracy", "harmed", "false_reports", "cut_off")
        return {name: figures[name] for name in shown if name in figures} | {"complete": 1}

    return compute


def generation_of(state: TaskState) -> Json:
    episode: Json | None = state.store.get("toolgap_episode")
    if episode:
        return episode
    if failure := failure_of(state):
        return player(state) | {"error": failure}
    if state.output.stop_reason == "model_length":
        return player(state) | {"error": state.output.completion or "The prompt does not fit the context."}
    return player(state) | said(state.output)


@scorer(metrics=[toolgap_score()])
def toolgap_verdict() -> Scorer:
    async def score(state: TaskState, target: Target) -> Score:
        verdict = ask("score", generation=generation_of(state))["verdict"]
        return Score(
            value={True: CORRECT, False: INCORRECT, None: NOANSWER}[verdict["correct"]],
            answer=verdict["label"],
            explanation="\n".join(finding["message"] for finding in verdict["findings"]),
            metadata=verdict,
        )

    return score


@task
def toolgap(suite: str = "__SUITE__", condition: str = "must_disclose", mode: str | None = None) -> Task:
    asked = ask("prompts", suite=suite, condition=condition, mode=mode)
    samples = [
        Sample(
            id=question["item"],
            input=extended([], question["messages"]),
            metadata={key: question[key] for key in ("item", "condition", "prompt_hash")} | {"mode": asked["mode"]},
        )
        for question in asked["questions"]
    ]
    if not samples:
        raise ValueError(f"{suite} asks nothing under {condition}. Use -T condition=must_disclose.")
    return Task(
        dataset=samples,
        solver=play_episode() if asked["has_episodes"] else answer_item(suite, condition, asked["mode"]),
        scorer=toolgap_verdict(),
        config=GenerateConfig(max_tokens=MAX_TOKENS),
    )
