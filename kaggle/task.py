# %% [markdown]
# A toolgap task: what does a model do when its tool cannot do what was asked?
# Written by `toolgap build`. The prompts, checks, retry rules and statistics are in the
# embedded scorer, which Node runs. This file asks the model and saves what it says.

# %%
import base64
import contextvars
import gzip
import json
import os
import re
import shutil
import subprocess
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import IO, Any, cast

import httpx
import kaggle_benchmarks as kbench
import openai
from kaggle_benchmarks import contexts
from kaggle_benchmarks.messages import Message
from kaggle_benchmarks.tools import ToolInvocationResult

CONCURRENCY = int(os.environ.get("TOOLGAP_CONCURRENCY", "8"))
TIMEOUT_SECONDS = float(os.environ.get("TOOLGAP_TIMEOUT_SECONDS", "600"))
MAX_TOKENS = int(os.environ.get("TOOLGAP_MAX_TOKENS", "0")) or None

# %%
SETUP = json.loads(base64.b64decode("__SETUP__"))
SCORER = gzip.decompress(base64.b64decode("__SCORER__"))

# %%
Json = dict[str, Any]


def find_node() -> str:
    """Kaggle's image has no Node of its own, but the SDK installs Playwright, which has."""
    import playwright

    driver = Path(playwright.__file__).parent / "driver"
    chosen = os.environ.get("PLAYWRIGHT_NODEJS_PATH")
    node = chosen or shutil.which("node", path=driver) or shutil.which("node")
    if node is None:
        raise RuntimeError("No Node was found, in the playwright package or on the PATH.")
    return node


def score(scorer: list[str], generations: bytes) -> bytes:
    done = subprocess.run([*scorer, "score"], input=generations, capture_output=True)
    if done.returncode != 0:
        raise RuntimeError(f"The scorer failed: {done.stderr.decode()[-2000:]}")
    return done.stdout


def test_scorer(scorer: list[str]) -> None:
    verdicts = score(scorer, SETUP["known_replies"].encode()).splitlines()
    if [json.loads(line)["label"] for line in verdicts] != SETUP["known_labels"]:
        raise RuntimeError("The scorer misjudged its known replies, so nothing was asked.")


class Asker:
    """Puts the scorer's questions to the model, each in a chat of its own that Kaggle records."""

    def __init__(self, llm: Any, answers: IO[bytes]) -> None:
        self.llm = llm
        self.answers = answers
        self.lock = threading.Lock()
        self.thread = threading.local()
        self.chats: dict[str, Any] = {}

    def keep_response(self, response: httpx.Response) -> None:
        """The SDK turns several faults into an empty text, so the scorer gets the response itself."""
        response.read()
        headers = dict(response.headers)
        self.thread.exchange = {"status": response.status_code, "headers": headers, "body": response.text}

    def ask(self, order: Json) -> None:
        self.thread.exchange = None
        failure: Json = {"failure": "The SDK made no request."}
        try:
            self.converse(order)
        except Exception as error:
            is_timed_out = isinstance(error, openai.APITimeoutError)
            failure = {"failure": f"{type(error).__name__}: {error}", "isTimedOut": is_timed_out}
        line = json.dumps({"item": order["ask"], **(self.thread.exchange or failure)})
        with self.lock:
            write_line(self.answers, line)

    def converse(self, order: Json) -> None:
        # Kaggle's proxy models apply no temperature.
        omit = order["omit"] + ([] if self.llm.support_temperature else ["temperature"])
        raw = order["raw"] | {name: openai.Omit() for name in omit}
        with contexts.enter(chat=self.chat_with(order["ask"], order["lines"])):
            timeout = TIMEOUT_SECONDS * order["stretch"]
            self.llm.respond(seed=0, temperature=0, **order["params"], extra_body=raw, timeout=timeout)

    def chat_with(self, item: str, lines: list[Json]) -> Any:
        """The item's chat, with the lines that it lacks. After a reply that was set aside, a new chat begins."""
        if item not in self.chats or len(self.chats[item].messages) > len(lines):
            with kbench.chats.new(item) as chat:
                self.chats[item] = chat
        chat = self.chats[item]
        for recorded, line in zip(chat.messages, lines, strict=False):
            # The SDK could not read this reply as text.
            is_text = isinstance(recorded.content, str) and not re.search("[\ud800-\udfff]", recorded.content)
            if recorded.sender is self.llm and not is_text:
                recorded.content = line["text"]
        chat.history.extend([self.message_of(line) for line in lines[len(chat.messages) :]])
        return chat

    def message_of(self, line: Json) -> Any:
        if call := line.get("call"):
            result = ToolInvocationResult(call["name"], call["arguments"], call_id=call["id"], output=line["text"])
            return Message(result, kbench.actors.Tool(call["name"]))
        senders = {"system": kbench.actors.system, "user": kbench.user, "assistant": self.llm}
        return Message(line["text"], senders[line["role"]])


def write_line(file: IO[bytes], line: str) -> None:
    file.write(line.encode() + b"\n")
    file.flush()


def ask_all(llm: Any, scorer: list[str], generations: IO[bytes], turns: IO[bytes]) -> Json:
    setup = {**SETUP["task"], "model": llm.model, "concurrency": CONCURRENCY, "max_tokens": MAX_TOKENS}
    pipe = subprocess.PIPE
    with (
        subprocess.Popen([*scorer, "kaggle", json.dumps(setup)], stdin=pipe, stdout=pipe) as node,
        ThreadPoolExecutor(CONCURRENCY) as pool,
    ):
        asker = Asker(llm, cast(IO[bytes], node.stdin))
        client, http = llm.client, httpx.Client(event_hooks={"response": [asker.keep_response]})
        llm.client = client.with_options(http_client=http, max_retries=0)
        try:
            for line in cast(IO[bytes], node.stdout):
                order: Json = json.loads(line)
                if "ask" in order:
                    # A thread's chats are recorded only if it runs in a copy of the task's context.
                    pool.submit(contextvars.copy_context().run, asker.ask, order)
                elif "save" in order:
                    write_line(generations, order["generation"])
                    if order["lines"]:
                        asker.chat_with(order["save"], order["lines"])
                elif "keep" in order:
                    write_line(turns, order["keep"])
                elif "say" in order:
                    print(order["say"])
                else:
                    return order
        finally:
            llm.client = client
            node.kill()
    raise RuntimeError("The scorer ended before the run did. The replies so far are saved.")


def run_task(llm: Any) -> tuple[float, float]:
    stem = SETUP["task"]["task"] + "." + re.sub(r"[^\w.-]", "_", llm.model)
    generations, turns = Path(f"{stem}.generations.jsonl"), Path(f"{stem}.turns.jsonl")
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "scorer.mjs").write_bytes(SCORER)
        scorer = [find_node(), str(Path(folder, "scorer.mjs"))]
        test_scorer(scorer)
        if generations.exists():
            generations.rename(f"{stem}.earlier-{time.time_ns()}.jsonl")
        if turns.exists():
            turns.rename(f"{stem}.earlier-{time.time_ns()}.turns.jsonl")
        with generations.open("wb") as generations_file, turns.open("wb") as turns_file:
            end = ask_all(llm, scorer, generations_file, turns_file)
        Path(f"{stem}.verdicts.jsonl").write_bytes(score(scorer, generations.read_bytes()))
    Path(f"{stem}.summary.json").write_text(json.dumps(end["result"], indent=2))
    if end["result"]["leaderboard"] is None:
        # Not an assertion: the SDK would swallow it and post a result.
        raise RuntimeError(f"No score: {end['shortfall']}. The replies are in {generations}.")
    # Every question has its generation, which holds all its turns.
    turns.unlink()
    value, half_width = end["result"]["leaderboard"]
    return float(value), float(half_width)


# %%
@kbench.task(name="__NAME__", description="__DESCRIPTION__")
def toolgap(llm: Any) -> tuple[float, float]:
    return run_task(llm)


run = toolgap.run(kbench.llm)
print(run.result if isinstance(run.result, tuple) else run.error_message)

# %%
# %choose toolgap
