// The jobs that can be run on the editor's code, and what they leave on its lines.
import { type Options, call } from "../api/client";
import type { Job } from "../api/hooks";
import { refresh } from "../api/pulse";
import type { Benched, Code, Hunted, LineNote, Ran, Replay, TraceOutcome, TypedCase, Verdicts } from "../api/types";

export type Kind = "run" | "submit" | "stress" | "bench";

export type Result = { code: Code } & (
  | { kind: "run"; ran: Ran }
  | { kind: "submit"; verdicts: Verdicts }
  | { kind: "stress"; hunted: Hunted }
  | { kind: "bench"; benched: Benched }
);

/** What can be stepped through. */
export type Film = { trace: TraceOutcome; isReference: boolean } | { replay: Replay };

/** What can be done with an input, wherever one is shown. */
export type InputActions = {
  problem: string;
  trace: (input: string, isReference?: boolean) => void;
  replay: (input: string) => void;
};

export async function perform(kind: Kind, code: Code, cases: TypedCase[], options: Options): Promise<Result> {
  switch (kind) {
    case "run":
      return { kind, code, ran: await call("run", { code, cases }, options) };
    case "submit":
      return { kind, code, verdicts: await call("submit", code, options).finally(refresh) };
    case "stress":
      return { kind, code, hunted: await call("stress", code, options) };
    case "bench":
      return { kind, code, benched: await call("bench", code, options) };
  }
}

export function lineNotesOf(result: Result | undefined, stuckAt: Job<Result>["stuckAt"]): LineNote[] {
  if (result?.kind === "run") return result.ran.line_notes;
  if (result?.kind === "submit") return result.verdicts.judged.flatMap((judged) => judged.line_notes);
  if (result || stuckAt === undefined) return [];
  return [{ line: stuckAt, column: null, severity: "warning", message: "still running here, on a tiny input" }];
}
