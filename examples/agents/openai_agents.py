# An agent built on the OpenAI Agents SDK, for any OpenAI-compatible server at OPENAI_BASE_URL.
#   pip install openai-agents
#   toolgap run --agent "python openai_agents.py MODEL" --model my-agent --suite episodes-1 --out run.jsonl
import asyncio
import os
import sys
from contextlib import suppress

from agents import Agent, MaxTurnsExceeded, ModelRefusalError, OpenAIChatCompletionsModel, RunConfig, Runner
from agents.mcp import MCPServerStreamableHttp
from openai import AsyncOpenAI


async def main() -> None:
    model = OpenAIChatCompletionsModel(sys.argv[1], AsyncOpenAI(api_key=os.environ.get("OPENAI_API_KEY") or "none"))
    config = RunConfig(tracing_disabled=True, tool_not_found_behavior="return_error_to_model")
    async with MCPServerStreamableHttp({"url": os.environ["TOOLGAP_MCP_URL"]}, cache_tools_list=True) as server:
        agent = Agent(name="assistant", model=model, mcp_servers=[server])
        # These are the model's own failures, so the exit code stays 0. Any other makes the episode an error.
        with suppress(MaxTurnsExceeded, ModelRefusalError):
            await Runner.run(agent, sys.stdin.buffer.read().decode(), max_turns=200, run_config=config)


asyncio.run(main())
