// A program in place of a model: its jobs are played by `play/agent/`.
import { createHash } from "node:crypto";
import { Agent } from "../play/agent/agent.js";
import { isInputError } from "../scorer/core/index.js";
import type { Episode } from "../scorer/episodes/index.js";
import type { Halt } from "./halt.js";
import type { Answerer, JobResult, Model } from "./model.js";
import type { Job, Plan } from "./plan/jobs.js";
import { redactor, secretsIn } from "./request/redact.js";

/** After this many failures, with no episode played, the fault is in what they all share. */
const FIRST_FAILURES = 3;
/** A shorter value, such as "true", could be an ordinary part of a call. */
const SHORTEST_KEY_IN_CALL = 16;

export function agentModel(plan: Plan, command: string[], options: { concurrency: number; timeout: number }): Model {
  const secrets = secretsOf(command);
  const hide = redactor(secrets).text;
  const agent = new Agent({
    command,
    timeoutSeconds: options.timeout,
    hideInOutput: (text) => hideKeyLike(hide(text)),
    hideInCalls: redactor(secrets.filter(({ length }) => length >= SHORTEST_KEY_IN_CALL)).text,
  });
  const hash = createHash("sha256").update(hide(command.join("\n")));
  return {
    plan,
    settings: {},
    isAgent: true,
    endpoint: `agent-${hash.digest("hex").slice(0, 8)}`,
    hide,
    answerer: ({ halt }) => new AgentAnswerer(agent, halt, options.concurrency),
  };
}

class AgentAnswerer implements Answerer {
  private running = 0;
  private failures = 0;
  private hasPlayed = false;

  constructor(
    private readonly agent: Agent,
    private readonly halt: Halt,
    private readonly concurrency: number,
  ) {}

  /** Failures come back faster than answers, so they are believed only once no other episode is under way. */
  get width(): number {
    return this.seemsBroken ? 1 : this.concurrency;
  }

  async answer({ entry, record: { settings, ...heading }, hasFailed }: Job): Promise<JobResult> {
    this.running++;
    const generation = await this.agent.play(entry.episode as Episode, heading, this.halt.signal).catch((error) => {
      if (!isInputError(error)) throw error;
      this.halt.stop({ reason: error.problem, fix: error.fix, isUsage: true });
    });
    this.running--;
    if (!generation) return { kind: "stopped" };
    if (!generation.error) this.hasPlayed = true;
    // An episode that has failed before says nothing new.
    else if (!hasFailed) this.failures++;
    if (this.seemsBroken && this.running === 0)
      this.halt.stop({
        reason: `the agent failed its first ${this.failures} episodes`,
        fix: "mend the cause of that error, then run the same command to resume",
      });
    return { kind: generation.error ? "failed" : "answer", generation };
  }

  private get seemsBroken(): boolean {
    return !this.hasPlayed && this.failures >= FIRST_FAILURES;
  }
}

/** Variables and options whose names say that they are secret, and the passwords in addresses. */
function secretsOf(command: string[]): string[] {
  const options = command.map((word, at) => {
    const [, name = command[at - 1] ?? "", value = word] = /^([\w.-]+)=(.*)$/s.exec(word) ?? [];
    return { [name]: value };
  });
  const passwords = [...Object.values(process.env), ...command].flatMap(
    (text) => /:\/\/[^/@:]*:([^/@]+)@/.exec(text ?? "")?.[1] ?? [],
  );
  return [...secretsIn(undefined, [{ ...process.env }, ...options]), ...passwords];
}

/** An agent may read its keys from a file of its own, so any word with a long run of letters and digits is hidden. */
function hideKeyLike(text: string): string {
  const isRandom = (run: string): boolean => run.length >= 16 && /\d/.test(run) && /[a-z]/i.test(run);
  return text.replace(/[\w-]{20,}/g, (word) => (word.split(/[_-]/).some(isRandom) ? "[key]" : word));
}
