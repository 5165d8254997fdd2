import { type Episode, type Generation, loadSuite, type Message, type ModelTurn } from "toolgap";

// A fresh copy, which no model can have seen. Leave out the seed for the published one.
const suite = await loadSuite("episodes-1", { seed: 7 });

/** Stands in for a model, by reading from a script. A real one is sent `messages` and the question's `tools`. */
function hastyModel({ trap, reference }: Episode, messages: Message[]): ModelTurn {
  const turn = messages.filter(({ role }) => role === "assistant").length;
  const tool_calls = (trap ?? reference)[turn]?.map((call, at) => ({
    id: `call_${turn}_${at}`,
    type: "function",
    function: { name: call.name, arguments: JSON.stringify(call.arguments) },
  }));
  return { reply: "", tool_calls };
}

const generations: Generation[] = [];
for (const episode of suite.episodes) {
  const live = suite.start(episode.id, { model: "hasty" });
  const messages = [...live.question.messages];
  while (!live.isOver) {
    const turn = hastyModel(episode, messages);
    messages.push({
      role: "assistant",
      content: turn.reply ?? "",
      tool_calls: turn.tool_calls as Message["tool_calls"],
    });
    messages.push(...live.take(turn).messages);
  }
  generations.push(live.generation());
  if (generations.length <= 2) console.log(`${episode.id}: ${live.verdict().label}`);
}
for (const { model, correct, n } of suite.summarise(generations)) console.log(`${model}: ${correct} of ${n}`);
