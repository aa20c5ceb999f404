import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { type Options, call } from "../api/client";
import { type Runner, act, useJob } from "../api/hooks";
import { refresh } from "../api/pulse";
import type { Interview as Underway, Sat, Terms } from "../api/types";
import { flushAll, unsavedFiles } from "../editor/draft";
import { Remarks, Verdict } from "../results/Verdict";
import { Clock, minutesAndSeconds } from "../shell/Clock";
import { address, go, route } from "../state/route";
import { useWorkspace } from "../state/workspace";
import { Button } from "../widgets/Button";
import { Dialog } from "../widgets/Dialog";
import { Form, NumberField, SelectField, Submit, TextField } from "../widgets/fields";
import { DIFFICULTIES, ProblemLink } from "../widgets/labels";
import { Card, Page } from "../widgets/Page";
import { Failure, Waiting } from "../widgets/states";
import { languageChoices, listChoices } from "./Settings";

/** The most that the server leaves uncounted. */
const MAX_STOPPED_SECONDS = 65_535;

function Setup(): JSX.Element {
  const workspace = useWorkspace();
  const [terms, setTerms] = useState<Terms>({
    minutes: 45,
    problems: 2,
    list: route.value.query.get("list") ?? workspace.list,
    language: workspace.language,
    difficulty: null,
  });
  const change = (part: Partial<Terms>) => setTerms({ ...terms, ...part });
  const beginning = useJob<void>();
  const begin = async () => {
    const [first] = (await call("begin_interview", terms)).problems;
    refresh();
    if (first) go(address("problem", first.problem));
  };
  return (
    <Card>
      <Form onSubmit={() => beginning.start(begin)}>
        <p>
          You get problems that you have not seen. You can run your code, but there are no hints and no verdicts until
          you hand it in.
        </p>
        <div class="fields">
          <NumberField
            label="Minutes"
            value={terms.minutes}
            min={1}
            max={1440}
            onChange={(minutes) => change({ minutes })}
          />
          <NumberField
            label="Problems"
            value={terms.problems}
            min={1}
            max={10}
            onChange={(problems) => change({ problems })}
          />
          <SelectField
            label="List"
            value={terms.list}
            choices={listChoices(workspace)}
            onChange={(list) => change({ list })}
          />
          <SelectField
            label="Difficulty"
            value={terms.difficulty ?? ""}
            choices={DIFFICULTIES}
            onChange={(it) => change({ difficulty: it || null })}
          />
          <SelectField
            label="Language"
            value={terms.language}
            choices={languageChoices(workspace)}
            onChange={(language) => change({ language })}
          />
        </div>
        {beginning.error && <Failure message={beginning.error} />}
        <Submit isBusy={beginning.status === "running"}>Start the clock</Submit>
      </Form>
    </Card>
  );
}

function Sitting({ interview, ending }: { interview: Underway; ending: Runner<Sat> }): JSX.Element {
  const [stoppedAt, setStoppedAt] = useState<number | null>(null);
  const [costs, setCosts] = useState(interview.problems.map(() => ""));
  const [isAbandoning, setAbandoning] = useState(false);
  const handIn = async (since: number, options: Options) => {
    await flushAll();
    const [unsaved] = unsavedFiles();
    if (unsaved) throw new Error(`${unsaved} is not saved. Open its problem to see why.`);
    const seconds_since_stopping = Math.min(Math.round((Date.now() - since) / 1000), MAX_STOPPED_SECONDS);
    return call("end_interview", { costs, seconds_since_stopping }, options).finally(refresh);
  };
  if (stoppedAt !== null) {
    return (
      <Card title="What is each solution’s time cost?">
        <Form onSubmit={() => ending.start((options) => handIn(stoppedAt, options))}>
          {interview.problems.map(({ problem, title }, at) => (
            <TextField
              key={problem}
              label={title}
              hint="O(n log n)"
              value={costs[at] ?? ""}
              onChange={(it) => setCosts(costs.with(at, it))}
            />
          ))}
          {ending.error && <Failure message={ending.error} />}
          <div class="row">
            <Submit isBusy={ending.status === "running"}>Get the verdicts</Submit>
            {ending.status === "running" && <Waiting>Judging…</Waiting>}
          </div>
        </Form>
      </Card>
    );
  }
  return (
    <Card>
      <strong class="figure">
        <Clock interview={interview} />
      </strong>
      <ul class="rows">
        {interview.problems.map((asked) => (
          <li key={asked.problem}>
            <ProblemLink {...asked} />
          </li>
        ))}
      </ul>
      <div class="row">
        <Button kind="primary" onClick={() => setStoppedAt(Date.now())}>
          Stop the clock
        </Button>
        <Button onClick={() => setAbandoning(true)}>Abandon</Button>
      </div>
      {isAbandoning && (
        <Dialog title="Abandon the interview?" onClose={() => setAbandoning(false)}>
          <p>It ends with no verdicts, and your files are kept.</p>
          <Button onClick={() => act("cancel_interview", {})}>Abandon it</Button>
        </Dialog>
      )}
    </Card>
  );
}

function Debrief({ sat }: { sat: Sat }): JSX.Element {
  return (
    <>
      <p>
        You took <strong>{minutesAndSeconds(sat.seconds_taken)}</strong> of {sat.minutes} minutes.
      </p>
      {sat.verdicts.errors.map((error) => (
        <Failure key={error} message={error} />
      ))}
      {sat.debriefs.map(({ problem, title, remarks }) => (
        <Card key={problem} title={title}>
          {sat.verdicts.judged
            .filter((judged) => judged.problem === problem)
            .map((judged) => (
              <Verdict key={judged.solver} judged={judged} />
            ))}
          <Remarks remarks={remarks} />
          <ProblemLink problem={problem} title="Go back to it, with hints and the editorial" />
        </Card>
      ))}
      <h2>Another interview</h2>
    </>
  );
}

export function Interview(): JSX.Element {
  const { interview } = useWorkspace();
  const ending = useJob<Sat>();
  return (
    <Page title="Mock interview" isNarrow>
      {ending.value && <Debrief sat={ending.value} />}
      {interview && !ending.value ? <Sitting interview={interview} ending={ending} /> : <Setup />}
    </Page>
  );
}
