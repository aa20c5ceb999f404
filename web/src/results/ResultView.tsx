// The latest job's progress, and then its result.
import type { JSX } from "preact";

import { type Job, act } from "../api/hooks";
import type { Desk, FailingInput, Judged, Verdicts } from "../api/types";
import { saveCase } from "../problem/Cases";
import type { InputActions, Kind, Result } from "../problem/jobs";
import { MODIFIER } from "../shell/keys";
import { tell } from "../state/notices";
import { Button } from "../widgets/Button";
import { plural, sentence } from "../widgets/labels";
import { Empty, Failure, Waiting } from "../widgets/states";
import { Growth, WhatNext } from "./Accepted";
import { BenchView } from "./BenchView";
import { RunView } from "./RunView";
import { Findings, Headline, Verdict } from "./Verdict";

const DOING: Record<Kind, string> = {
  run: "Running…",
  submit: "Judging…",
  stress: "Trying random inputs…",
  bench: "Timing…",
};

const STAGES: Record<string, string> = { stored: "Stored cases" };

type Shared = { desk: Desk; actions: InputActions; onRead: (tab: string) => void };

function InputButtons({ input, actions }: { input: FailingInput | null; actions: InputActions }): JSX.Element | null {
  if (!input) return null;
  const { text } = input;
  return (
    <div class="row">
      {input.can_trace && <Button onClick={() => actions.trace(text)}>Trace it</Button>}
      {input.can_replay && <Button onClick={() => actions.replay(text)}>Replay the answer</Button>}
      <Button onClick={() => saveCase(actions.problem, { name: "the input", text, expected: "" })}>
        Keep as a case
      </Button>
    </div>
  );
}

function Doubt({ judged: { problem, doubtful_case } }: { judged: Judged }): JSX.Element | null {
  if (doubtful_case === null) return null;
  const rule = (is_valid: boolean) =>
    act("rule_on_case", { problem, case: doubtful_case, is_valid }, () => tell("Noted. Submit again for the verdict."));
  return (
    <div class="row">
      <span>Does the statement allow this input?</span>
      <Button onClick={() => rule(true)}>It is valid</Button>
      <Button onClick={() => rule(false)}>It is invalid</Button>
    </div>
  );
}

function Trouble({ message }: { message: string }): JSX.Element {
  return (
    <Failure message={message}>
      <a href="#/doctor">See which languages work here</a>
    </Failure>
  );
}

function VerdictList({ verdicts, actions }: { verdicts: Verdicts; actions: InputActions }): JSX.Element {
  return (
    <>
      {verdicts.errors.map((error) => (
        <Trouble key={error} message={error} />
      ))}
      {verdicts.judged.map((judged) => (
        <Verdict key={judged.solver} judged={judged}>
          <InputButtons input={judged.input} actions={actions} />
          <Doubt judged={judged} />
        </Verdict>
      ))}
    </>
  );
}

function Finished({ result, desk, actions, onRead }: Shared & { result: Result }): JSX.Element {
  switch (result.kind) {
    case "run":
      return <RunView ran={result.ran} onTrace={desk.is_in_interview ? undefined : actions.trace} />;
    case "submit": {
      const isAccepted = result.verdicts.judged.some(({ verdict }) => verdict === "accepted");
      const adopt = () => act("make_reference", result.code, () => tell("It is now the problem’s reference."));
      return (
        <div class="abreast">
          <div class="stack tight">
            <VerdictList verdicts={result.verdicts} actions={actions} />
            {result.verdicts.judged[0]?.is_solved && <WhatNext desk={desk} onRead={onRead} />}
            {isAccepted && desk.lacks_reference && (
              <Button onClick={adopt}>LeetCode accepted it: make it the reference</Button>
            )}
          </div>
          {isAccepted && !desk.lacks_reference && (
            <div class="growth">
              <Growth code={result.code} />
            </div>
          )}
        </div>
      );
    }
    case "stress": {
      const { badge, headline, input, evidence, remarks } = result.hunted;
      return (
        <>
          <div class="row spread">
            {" "}
            <Headline badge={badge}>{headline}</Headline>
            <InputButtons input={input} actions={actions} />
          </div>
          <Findings evidence={evidence} remarks={remarks} />
        </>
      );
    }
    case "bench":
      return (
        <>
          <BenchView benched={result.benched} />
          <VerdictList verdicts={result.benched.unfit} actions={actions} />
        </>
      );
  }
}

export function ResultView({ job, kind, ...shared }: Shared & { job: Job<Result>; kind: Kind }): JSX.Element {
  if (job.status === "idle") {
    return (
      <Empty>
        <p>
          <kbd>{MODIFIER} '</kbd> runs your code on the cases.
        </p>
        {!shared.desk.is_in_interview && (
          <p>
            <kbd>{MODIFIER} Enter</kbd> submits it to the judge.
          </p>
        )}
      </Empty>
    );
  }
  const doing = job.failure ? "Looking for clues…" : job.step ? sentence(job.step) : DOING[kind];
  return (
    <div class="stack tight">
      {(job.stages.length > 0 || job.status === "running") && (
        <div class="row stages">
          {job.stages.map(({ stage, passed }, position) => (
            <span key={position} class="tag" title={plural(passed, "input")}>
              <span class="good">✓</span> {STAGES[stage] ?? sentence(stage)} <b>{passed.toLocaleString("en")}</b>
            </span>
          ))}
          {job.status === "running" && <Waiting>{doing}</Waiting>}
        </div>
      )}
      {job.value && <Finished result={job.value} {...shared} />}
      {!job.value && job.failure && (
        <Verdict judged={job.failure}>
          <InputButtons input={job.failure.input} actions={shared.actions} />
        </Verdict>
      )}
      {job.status === "cancelled" && <output class="quiet">Cancelled.</output>}
      {job.error && <Trouble message={job.error} />}
    </div>
  );
}
