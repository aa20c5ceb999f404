// The tabs that are read: the statement, the hints, the editorial and the lesson.
import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { act, useReply } from "../api/hooks";
import type { Desk, Reading, Row } from "../api/types";
import { address, goToPlace } from "../state/route";
import { Button } from "../widgets/Button";
import { Difficulty, STATES } from "../widgets/labels";
import { Markup } from "../widgets/Markup";
import { ProblemTable } from "../widgets/ProblemTable";
import { Empty, Loaded } from "../widgets/states";
import { Statement } from "./Statement";

function Steering({ desk }: { desk: Desk }): JSX.Element {
  const { problem, mark, state } = desk.row;
  const markAs = (to: Row["mark"]) => () => act("mark", { problem, mark: to });
  return (
    <div class="row">
      {(state === "solved" || state === "due") && !desk.is_in_review && (
        <Button onClick={() => act("review", { problem }, goToPlace)}>Solve it again, from a blank start</Button>
      )}
      {mark === null ? (
        <>
          <Button onClick={markAs("skipped")}>Skip it</Button>
          <Button onClick={markAs("known")}>I know it already</Button>
        </>
      ) : (
        <Button onClick={markAs(null)}>Take it up again</Button>
      )}
      {desk.url?.startsWith("https://") && (
        <a href={desk.url} target="_blank" rel="noreferrer">
          Open on LeetCode
        </a>
      )}
    </div>
  );
}

export function Description({ desk }: { desk: Desk }): JSX.Element {
  const { title, difficulty, state, tags } = desk.row;
  return (
    <div class="stack">
      <h1>{title}</h1>
      <div class="row">
        <Difficulty level={difficulty} />
        {state !== "new" && <span class={`state ${state}`}>{`${STATES[state].sign} ${STATES[state].words}`}</span>}
        {desk.is_in_review && <span class="tag">Review</span>}
        {tags.map((tag) => (
          <a key={tag} class="tag" href={address("problems", "", { tag })}>
            {tag}
          </a>
        ))}
      </div>
      <Statement statement={desk.statement} />
      {!desk.is_in_interview && <Steering desk={desk} />}
    </div>
  );
}

export function Hints({ desk: { row, hints, hint_count } }: { desk: Desk }): JSX.Element {
  return (
    <div class="stack" aria-live="polite">
      {hints.map((hint, position) => (
        <div key={position} class="callout">
          <strong>Hint {position + 1}</strong>
          <Markup class="prose" html={hint} />
        </div>
      ))}
      {hints.length < hint_count && (
        <Empty>
          <p>A hint counts as help, so the problem comes back for review sooner.</p>
          <Button onClick={() => act("hint", { problem: row.problem })}>
            Show hint {hints.length + 1} of {hint_count}
          </Button>
        </Empty>
      )}
    </div>
  );
}

function EditorialText(reading: Reading): JSX.Element {
  const editorial = useReply("editorial", reading);
  return <Loaded of={editorial}>{(html) => <Markup class="prose" html={html} />}</Loaded>;
}

/** The problems whose editorial the user has agreed to see, since the page was loaded. */
const revealed = new Set<string>();

export function Editorial({ name, language, isSolved }: Reading & { isSolved: boolean }): JSX.Element {
  const [isRevealed, setRevealed] = useState(revealed.has(name));
  if (isRevealed || isSolved) return <EditorialText name={name} language={language} />;
  return (
    <Empty>
      <p>The editorial gives the answer away. Reading it before you solve the problem brings its review sooner.</p>
      <Button onClick={() => setRevealed(Boolean(revealed.add(name)))}>Show the editorial</Button>
    </Empty>
  );
}

export function Lesson({ name, language }: Reading): JSX.Element {
  const lesson = useReply("problem_lesson", { name, language });
  return (
    <Loaded of={lesson}>
      {({ title, text, practice }) => (
        <div class="stack">
          <h1>{title}</h1>
          <Markup class="prose" html={text} />
          {practice.length > 0 && <ProblemTable rows={practice} />}
          <a href="#/lessons">The lessons on every pattern</a>
        </div>
      )}
    </Loaded>
  );
}
