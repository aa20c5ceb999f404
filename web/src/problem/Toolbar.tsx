import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { call } from "../api/client";
import type { Code, Desk } from "../api/types";
import type { Draft } from "../editor/draft";
import { SaveState } from "../editor/DraftStatus";
import { MODIFIER } from "../shell/keys";
import { tell, warnOf } from "../state/notices";
import { amendQuery } from "../state/route";
import { useWorkspace } from "../state/workspace";
import { Button } from "../widgets/Button";
import { Dialog } from "../widgets/Dialog";
import { Select } from "../widgets/fields";
import type { Kind } from "./jobs";

function Reset({ problem, draft }: { problem: string; draft: Draft }): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  const reset = () =>
    call("starter", { problem, language: draft.language })
      .then((text) => draft.edit(text), warnOf)
      .then(() => setAsking(false));
  return (
    <>
      <Button kind="ghost" title="Go back to the starter" onClick={() => setAsking(true)}>
        Reset
      </Button>
      {isAsking && (
        <Dialog title="Go back to the starter?" onClose={() => setAsking(false)}>
          <p>
            It replaces the code in {draft.file}. <kbd>{MODIFIER} Z</kbd> in the editor brings that back until you leave
            this page, and what you have submitted stays under Attempts.
          </p>
          <Button onClick={reset}>Replace my code</Button>
        </Dialog>
      )}
    </>
  );
}

type Props = { desk: Desk; draft: Draft; code: () => Code; onStart: (kind: Kind) => void };

export function Toolbar({ desk, draft, code, onStart }: Props): JSX.Element {
  const offered = useWorkspace().languages.filter(({ name }) =>
    desk.is_in_interview ? name === draft.language : desk.languages.includes(name),
  );
  const files = [...new Set([...desk.files, draft.file])];
  const copy = () =>
    call("for_leetcode", code())
      .then((text) => navigator.clipboard.writeText(text))
      .then(() => tell("Copied, as LeetCode takes it."), warnOf);
  return (
    <div class="pane-bar toolbar">
      <Select
        label="Language"
        value={draft.language}
        choices={offered.map(({ name, title }) => [name, title])}
        onChange={(language) => amendQuery({ language, file: null })}
      />
      {files.length > 1 && !desk.is_in_interview && (
        <Select
          label="File"
          value={draft.file}
          choices={files.map((file) => [file, file.split("/").at(-1) ?? file])}
          onChange={(file) => amendQuery({ file, language: null })}
        />
      )}
      <span class="grow" title={draft.file}>
        <SaveState draft={draft} />
      </span>
      {!desk.is_in_interview && <Reset problem={desk.row.problem} draft={draft} />}
      <Button kind="ghost" title="Copy the code as LeetCode takes it" onClick={copy}>
        Copy
      </Button>
      <Button title={`Run the cases (${MODIFIER} ')`} onClick={() => onStart("run")}>
        Run
      </Button>
      {desk.is_in_interview ? (
        <a class="button primary" href="#/interview">
          Hand in…
        </a>
      ) : (
        <Button kind="primary" title={`Judge it (${MODIFIER} Enter)`} onClick={() => onStart("submit")}>
          Submit
        </Button>
      )}
    </div>
  );
}
