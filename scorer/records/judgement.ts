import type { Judgement, Label } from "#types/verdict";

export interface Judged {
  judgement: Judgement;
  /** The number of the earlier wording that the record was asked in. Absent for today's. */
  wording?: number;
}

export function wholeReply(label: Label, message: string, correct: boolean | null = false): Judgement {
  return { label, correct, findings: [{ label, path: "", message }] };
}

export const endpointFailed = (): Judgement =>
  wholeReply("error", "The endpoint failed, so the model gave no answer.", null);
