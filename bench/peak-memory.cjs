// Loaded into each measured Node process. Linux's maxRSS would start from the parent's, and VmHWM does not.
const { readFileSync, writeSync } = require("node:fs");

process.on("exit", () => {
  const { user, system } = process.cpuUsage();
  writeSync(2, `\n${readFileSync("/proc/self/status", "utf8").match(/^VmHWM:.*$/m)}\nCPU: ${user + system}\n`);
});
