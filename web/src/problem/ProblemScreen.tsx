import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

import { call } from "../api/client";
import { useLiveReply, useLoad } from "../api/hooks";
import { type Draft, draftOf } from "../editor/draft";
import { warnOf } from "../state/notices";
import { address, amendQuery, route } from "../state/route";
import { useStore } from "../state/store";
import { useWorkspace } from "../state/workspace";
import { useTitle } from "../widgets/Page";
import { Failure, Loaded } from "../widgets/states";
import { Workbench } from "./Workbench";

/** Loads a problem, and the file that the address names or else the one that suits. */
export function ProblemScreen({ name }: { name: string }): JSX.Element {
  const { id } = useWorkspace();
  const { query } = useStore(route);
  const [file, language] = [query.get("file"), query.get("language")];
  const desk = useLiveReply("problem", { problem: name });
  const [draft, setDraft] = useState<Draft | null>(null);
  const opening = useLoad(JSON.stringify([file, language]), async (signal) => {
    if (draft && draft.file === file) return;
    await draft?.flush();
    const opened = await call("open", { problem: name, file, language }, { signal });
    setDraft(draftOf(id, opened));
    // A reload must come back to this file, even if it could not be saved.
    amendQuery({ file: opened.file, language: null });
  });
  const problem = desk.value?.row.problem;
  useLayoutEffect(() => (problem ? draft?.watch(problem) : undefined), [draft, problem]);
  useLayoutEffect(() => void (draft && opening.error && warnOf(opening.error)), [draft, opening.error]);
  useTitle(desk.value?.row.title ?? name);

  if (!draft && opening.error) {
    return (
      <Failure message={opening.error}>
        {file ? <a href={address("problem", name)}>Open its usual file</a> : <a href="#/problems">Find a problem</a>}
      </Failure>
    );
  }
  const both = { ...desk, value: desk.value && draft ? { desk: desk.value, draft } : undefined };
  return <Loaded of={both}>{(loaded) => <Workbench key={loaded.draft.file} {...loaded} />}</Loaded>;
}
