import type { JSX } from "preact";
import { useEffect } from "preact/hooks";

import { call } from "../api/client";
import { act, useLoad } from "../api/hooks";
import { type Draft, draftOf } from "../editor/draft";
import { DraftTrouble, SaveState } from "../editor/DraftStatus";
import { Editor } from "../editor/Editor";
import { useWorkspace } from "../state/workspace";
import { Button } from "../widgets/Button";
import { Loaded } from "../widgets/states";

function Journal({ problem, draft }: { problem: string; draft: Draft }): JSX.Element {
  useEffect(() => draft.watch(null), [draft]);
  const addQuestions = async () => {
    await draft.flush();
    await act("add_questions", { problem });
    // If this fails, the draft's own watch reads the file soon.
    await draft.reread().catch(() => {});
  };
  return (
    <div class="stack notes">
      <div class="row">
        <span class="quiet grow">{draft.file}</span>
        <SaveState draft={draft} />
        <Button onClick={addQuestions}>Add today’s questions</Button>
      </div>
      <DraftTrouble draft={draft} />
      <Editor draft={draft} label="Notes" />
    </div>
  );
}

export function Notes({ problem }: { problem: string }): JSX.Element {
  const { id } = useWorkspace();
  const journal = useLoad(problem, async (signal) => draftOf(id, await call("journal", { problem }, { signal })));
  return <Loaded of={journal}>{(draft) => <Journal problem={problem} draft={draft} />}</Loaded>;
}
