// `toolgap serve`: one episode on stdio, for a client that starts its own servers.
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import type { Generation, SavedTurn } from "#types/verdict";
import { InputError, sameJson } from "../../scorer/core/index.js";
import type { Scorer } from "../../scorer/scorer.js";
import { PLAY_ELSEWHERE, SavedTranscript } from "../saved-transcript.js";
import type { Transcript } from "../transcript.js";
import { mcpServer, mcpTranscript } from "./server.js";

/**
 * The saved record is an error until the episode has really ended, so a server that is killed, or cannot write,
 * blames no agent. It is saved at the start, at the first call and at the end.
 */
export async function serve(
  scorer: Scorer,
  { episode, heading }: Transcript,
  { out, restart }: { out: string; restart?: boolean },
): Promise<void> {
  const transcript = mcpTranscript(episode, heading, "serve");
  const file = new SavedTranscript(scorer, transcript.generation(), out);
  await file.update((saved) => {
    if (saved?.stored.turns?.length && !restart)
      throw new InputError(`${episode.id} is already begun`, `add --restart to replace it, or ${PLAY_ELSEWHERE}`, {
        file: out,
      });
    return transcript.generation({ error: "The agent made no call." });
  });

  let savedTurns: SavedTurn[] = [];
  let saving = Promise.resolve();
  const save = (generation: Generation): Promise<void> => {
    saving = saving.then(() =>
      file.update((saved) => {
        if (!sameJson(saved?.stored.turns ?? [], savedTurns))
          throw new InputError(`another server has begun ${episode.id}`, PLAY_ELSEWHERE, { file: out });
        savedTurns = generation.turns ?? [];
        return generation;
      }),
    );
    return saving;
  };
  const { turns } = transcript.playthrough;
  const afterCall = async (): Promise<void> => {
    if (transcript.isOver) await save(transcript.generation());
    else if (turns.length === 1)
      await save(transcript.generation({ error: "The server is still running, or stopped before it could save." }));
  };

  await new Promise((onClose, onFailure) => {
    // A client leaves by closing stdin, or with SIGTERM, or both.
    process.once("beforeExit", onClose).on("SIGTERM", onClose);
    serveStdio(() => mcpServer(transcript, { instructions: transcript.job, afterCall, onFailure }));
  });
  await (turns.length > 0 && !transcript.isOver ? save(transcript.generation()) : saving);
}
