// The least that any scorer must do: read each record, parse it and its reply, and write it back.
import { once } from "node:events";

// Building stack traces for broken replies would make the floor easier to reach.
Error.stackTraceLimit = 0;
let rest = "";
for await (const chunk of process.stdin.setEncoding("utf8")) {
  const lines = (rest + chunk).split("\n");
  rest = lines.pop();
  let output = "";
  for (const line of lines) {
    const record = JSON.parse(line);
    const start = record.reply.indexOf("{", record.reply.indexOf("</think>"));
    try {
      record.parsed = start >= 0 && Boolean(JSON.parse(record.reply.slice(start, record.reply.lastIndexOf("}") + 1)));
    } catch {
      record.parsed = false;
    }
    output += `${JSON.stringify(record)}\n`;
  }
  if (!process.stdout.write(output)) await once(process.stdout, "drain");
}
