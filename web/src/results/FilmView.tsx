// What is stepped through: a trace of code, or the replay of an answer on its grid.
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

import type { Runner } from "../api/hooks";
import type { Replay, Trace } from "../api/types";
import type { Draft } from "../editor/draft";
import { Listing } from "../editor/Editor";
import type { Film, InputActions } from "../problem/jobs";
import { useStore } from "../state/store";
import { Button } from "../widgets/Button";
import { Markup } from "../widgets/Markup";
import { Player } from "../widgets/Player";
import { Empty, Failure, Waiting } from "../widgets/states";
import { Verdict } from "./Verdict";

/** The side of a replay's board, and the bounds on a square's, in pixels. */
const [BOARD_SIDE, LEAST_SQUARE, MOST_SQUARE] = [480, 8, 40];

type Shared = { draft: Draft; actions: InputActions; onLight: (line: number | null) => void };

function TraceView({
  trace,
  isReference,
  draft,
  actions,
  onLight,
}: Shared & { trace: Trace; isReference: boolean }): JSX.Element {
  const [position, setPosition] = useState(0);
  const step = trace.steps[position];
  const isInEditor = useStore(draft).text === trace.code;
  const line = step?.line ?? null;
  useLayoutEffect(() => {
    onLight(isInEditor ? line : null);
    return () => onLight(null);
  }, [line, isInEditor, onLight]);
  const pieces = (positions: number[]) => positions.flatMap((at) => trace.pieces[at] ?? []);
  return (
    <div class="stack tight">
      {step && (
        <>
          <Player label="Step of the trace" position={position} length={trace.steps.length} onMove={setPosition} />
          <output class="strong">{step.caption}</output>
          {!isInEditor && (
            <Listing text={trace.code} language={draft.language} label="The traced code" litLine={line} />
          )}
          <Markup class="scene" html={pieces(step.scene)} />
          {step.calls.length > 0 && <Markup class="scene" html={pieces(step.calls)} />}
          <Markup class="legend" html={trace.legend} />
        </>
      )}
      <h2>The input, and how it ends</h2>
      <Markup html={[trace.input, trace.ending]} />
      <div class="row">
        <Button onClick={() => actions.trace(trace.input_text)}>Trace my code{isReference ? "" : " again"}</Button>
        {!isReference && (
          <Button onClick={() => actions.trace(trace.input_text, true)}>
            Trace the reference, which counts as help
          </Button>
        )}
      </div>
    </div>
  );
}

function ReplayView({ replay: { rows, columns, frames, legend } }: { replay: Replay }): JSX.Element {
  const [position, setPosition] = useState(0);
  const squares = Array.from({ length: rows * columns }, () => ({ text: "", role: "" }));
  for (const { changes } of frames.slice(0, position + 1)) {
    for (const [row, column, text, role] of changes) squares[row * columns + column] = { text, role };
  }
  const side = Math.min(Math.max(Math.floor(BOARD_SIDE / Math.max(rows, columns)), LEAST_SQUARE), MOST_SQUARE);
  return (
    <div class="stack tight">
      <Player label="Frame of the replay" position={position} length={frames.length} onMove={setPosition} />
      <output class="strong">{frames[position]?.caption}</output>
      <div class="board" style={{ "--cell": `${side}px`, gridTemplateColumns: `repeat(${columns}, auto)` }}>
        {squares.map(({ text, role }, at) => (
          <span key={at} class={role}>
            {text}
          </span>
        ))}
      </div>
      <p class="quiet mono spaced">{legend}</p>
    </div>
  );
}

export function FilmView({ job, ...shared }: Shared & { job: Runner<Film> }): JSX.Element {
  const film = job.value;
  if (job.error) return <Failure message={job.error} />;
  if (job.status === "cancelled") return <Empty>Cancelled.</Empty>;
  if (!film) {
    return (
      <div class="row spread">
        <Waiting>Recording…</Waiting>
        <Button onClick={job.cancel}>Cancel</Button>
      </div>
    );
  }
  if ("replay" in film) return <ReplayView replay={film.replay} />;
  if ("rejected" in film.trace) return <Verdict judged={film.trace.rejected} />;
  return <TraceView trace={film.trace.ran} isReference={film.isReference} {...shared} />;
}
