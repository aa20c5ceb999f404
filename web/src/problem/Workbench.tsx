// The three panes of a problem: what is read, the code, and the cases and results.
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";

import { call } from "../api/client";
import { useJob } from "../api/hooks";
import type { Code, Desk } from "../api/types";
import type { Draft } from "../editor/draft";
import { DraftTrouble } from "../editor/DraftStatus";
import { Editor } from "../editor/Editor";
import { FilmView } from "../results/FilmView";
import { ResultView } from "../results/ResultView";
import { useKeys } from "../shell/keys";
import { amendQuery, route } from "../state/route";
import { Store, useStore } from "../state/store";
import { useWorkspace } from "../state/workspace";
import { Button } from "../widgets/Button";
import { ProblemLink } from "../widgets/labels";
import { Split } from "../widgets/Split";
import { type Tab, Tabs } from "../widgets/Tabs";
import { Attempts } from "./Attempts";
import { Cases, useTypedCases } from "./Cases";
import { type Film, type InputActions, type Kind, type Result, lineNotesOf, perform } from "./jobs";
import { Notes } from "./Notes";
import { Description, Editorial, Hints, Lesson } from "./reading";
import { Toolbar } from "./Toolbar";

/** A narrow window shows the text or the code, and not both. */
const narrowness = matchMedia("(max-width: 900px)");
const isNarrowWindow = new Store(narrowness.matches);
narrowness.addEventListener("change", () => isNarrowWindow.set(narrowness.matches));

function readingTabs(desk: Desk, draft: Draft): (Tab | false)[] {
  const { problem } = desk.row;
  const reading = { name: problem, language: draft.language };
  const isSolved = desk.row.state === "solved" && !desk.is_in_review;
  return [
    { name: "Statement", content: <Description desk={desk} /> },
    desk.hint_count > 0 && { name: "Hints", content: <Hints desk={desk} /> },
    desk.has_editorial && { name: "Editorial", content: <Editorial {...reading} isSolved={isSolved} /> },
    desk.has_lesson && { name: "Lesson", content: <Lesson {...reading} /> },
    !desk.is_in_interview && { name: "Notes", content: <Notes problem={problem} /> },
    !desk.is_in_interview && { name: "Attempts", content: <Attempts problem={problem} draft={draft} /> },
  ];
}

export function Workbench({ desk, draft }: { desk: Desk; draft: Draft }): JSX.Element {
  const { problem } = desk.row;
  const { interview } = useWorkspace();
  const isNarrow = useStore(isNarrowWindow);
  const readingTab = useStore(route).query.get("tab");
  const typedCases = useTypedCases(problem);
  const [showsCode, setShowsCode] = useState(false);
  const [lowerTab, setLowerTab] = useState("Cases");
  const [kind, setKind] = useState<Kind>("run");
  const [filmName, setFilmName] = useState<string | null>(null);
  const [litLine, setLitLine] = useState<number | null>(null);
  const [job, film] = [useJob<Result>(), useJob<Film>()];
  const notes = useMemo(() => {
    // If the code was edited while the job ran, its lines have moved.
    const isStale = job.value && job.value.code.text !== draft.value.text;
    return isStale ? [] : lineNotesOf(job.value, job.stuckAt);
  }, [job.value, job.stuckAt, draft]);

  const code = (): Code => ({ problem, file: draft.file, text: draft.value.text });
  const start = (wanted: Kind) => {
    if (desk.is_in_interview && wanted !== "run") return;
    const cases = [...desk.cases, ...typedCases.value].filter(({ text }) => text.trim() !== "");
    setKind(wanted);
    setLowerTab("Result");
    setShowsCode(true);
    job.start((options) => draft.flush().then(() => perform(wanted, code(), cases, options)));
  };
  const showFilm = (name: string) => {
    setFilmName(name);
    if (isNarrow) setLowerTab(name);
    else amendQuery({ tab: name });
  };
  const actions: InputActions = {
    problem,
    trace: (input, isReference = false) => {
      showFilm("Trace");
      const request = { code: code(), input, reference: isReference };
      film.start(async (options) => ({ trace: await call("trace", request, options), isReference }));
    },
    replay: (input) => {
      showFilm("Replay");
      film.start(async (options) => ({ replay: await call("replay", { problem, input }, options) }));
    },
  };
  const openTab = (tab: string) => {
    amendQuery({ tab });
    setShowsCode(false);
  };
  useKeys({
    "Mod+'": () => start("run"),
    "Mod+Enter": () => start("submit"),
    "Mod+.": () => [job, film].forEach((it) => it.cancel()),
    "Mod+s": () => draft.flush(),
    e: () => {
      setShowsCode(true);
      setTimeout(() => document.querySelector<HTMLElement>(".code-pane .cm-content")?.focus());
    },
  });
  useEffect(() => {
    // It only saves time later. Whatever goes wrong comes up again in Run or Submit.
    call("warm", { problem, file: draft.file, text: draft.value.text }).catch(() => {});
  }, [problem, draft]);

  const filmTab = filmName !== null && {
    name: filmName,
    content: <FilmView job={film} draft={draft} actions={actions} onLight={setLitLine} />,
  };
  const reading = (
    <Tabs
      label="The problem"
      tabs={[...readingTabs(desk, draft), !isNarrow && filmTab]}
      chosen={readingTab}
      onChoose={(tab) => amendQuery({ tab })}
    >
      {desk.is_in_interview &&
        interview?.problems
          .filter((it) => it.problem !== problem)
          .map((it) => <ProblemLink key={it.problem} {...it} />)}
    </Tabs>
  );
  const lowerTabs = [
    { name: "Cases", content: <Cases desk={desk} onTrace={actions.trace} onReplay={actions.replay} /> },
    { name: "Result", content: <ResultView job={job} kind={kind} desk={desk} actions={actions} onRead={openTab} /> },
    isNarrow && filmTab,
  ];
  const coding = (
    <Split label="Height of the editor" direction="down" initial={52}>
      <section class="pane code-pane" aria-label="Your code">
        <Toolbar desk={desk} draft={draft} code={code} onStart={start} />
        <DraftTrouble draft={draft} />
        <Editor draft={draft} label="Code" notes={notes} litLine={litLine} />
      </section>
      <Tabs label="Cases and results" tabs={lowerTabs} chosen={lowerTab} onChoose={setLowerTab}>
        {job.status === "running" && <Button onClick={job.cancel}>Cancel</Button>}
        {!desk.is_in_interview && (
          <>
            <Button kind="ghost" title="Try new random inputs for ten seconds" onClick={() => start("stress")}>
              Stress
            </Button>
            <Button kind="ghost" title="Time it against the references" onClick={() => start("bench")}>
              Bench
            </Button>
          </>
        )}
      </Tabs>
    </Split>
  );
  return (
    <div class={`workbench ${showsCode ? "shows-code" : "shows-text"}`}>
      {isNarrow && (
        <div class="row switch">
          <button type="button" class="pill" aria-pressed={!showsCode} onClick={() => setShowsCode(false)}>
            Problem
          </button>
          <button type="button" class="pill" aria-pressed={showsCode} onClick={() => setShowsCode(true)}>
            Code
          </button>
        </div>
      )}
      <Split label="Width of the problem" direction="across" initial={43}>
        {reading}
        {coding}
      </Split>
    </div>
  );
}
