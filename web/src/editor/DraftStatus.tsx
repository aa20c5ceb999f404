import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { outage } from "../api/client";
import { warnOf } from "../state/notices";
import { useStore } from "../state/store";
import { Button } from "../widgets/Button";
import { Dialog } from "../widgets/Dialog";
import type { Draft } from "./draft";
import { Listing } from "./Editor";

export function SaveState({ draft }: { draft: Draft }): JSX.Element {
  const { isUnsaved, error, theirs } = useStore(draft);
  if (error !== null || theirs !== null) return <span class="save-state bad">Not saved</span>;
  return <span class="save-state quiet">{isUnsaved ? "Saving…" : "Saved"}</span>;
}

/** Says why a draft is not on the disk, and lets the user settle a conflict. */
export function DraftTrouble({ draft }: { draft: Draft }): JSX.Element | null {
  const { text, error, theirs } = useStore(draft);
  const isOut = useStore(outage) !== null;
  const [isComparing, setComparing] = useState(false);
  if (theirs === null) {
    if (error === null || (isOut && !draft.isAtRisk)) return null;
    const whereabouts = draft.isAtRisk
      ? "The browser cannot keep your edits either, so copy them before you close this tab."
      : "Your edits are kept in this browser, and will be saved as soon as they can be.";
    return (
      <div class="banner bad" role="alert">
        {`${error}\n${whereabouts}`}
      </div>
    );
  }
  const choose = (choice: "mine" | "theirs") => draft.resolve(choice).then(() => setComparing(false), warnOf);
  const choices = (
    <>
      <Button onClick={() => choose("mine")}>Keep mine</Button>
      <Button onClick={() => choose("theirs")}>Take the file’s</Button>
    </>
  );
  return (
    <div class="banner warning" role="alert">
      <span>
        The file was changed elsewhere while you were typing. Whichever you choose, the other is kept beside it.
      </span>
      <Button onClick={() => setComparing(true)}>Compare</Button>
      {choices}
      {isComparing && (
        <Dialog title="The file’s version, and yours" onClose={() => setComparing(false)}>
          <p class="quiet">Red lines are only in {draft.file}, and green lines only in yours.</p>
          <Listing text={text} against={theirs} language={draft.language} label="The two versions" />
          <div class="row">{choices}</div>
        </Dialog>
      )}
    </div>
  );
}
