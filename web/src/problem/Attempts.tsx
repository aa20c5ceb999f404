import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { act, useLiveReply, useReply } from "../api/hooks";
import type { Attempt } from "../api/types";
import type { Draft } from "../editor/draft";
import { Listing } from "../editor/Editor";
import { goToPlace } from "../state/route";
import { useStore } from "../state/store";
import { Button } from "../widgets/Button";
import { Check } from "../widgets/fields";
import { sentence } from "../widgets/labels";
import { Empty, Loaded } from "../widgets/states";

type Props = { problem: string; draft: Draft };

function endingOf(file: string): string {
  return file.slice(file.lastIndexOf("."));
}

function Version({ problem, draft, attempt: { number, file } }: Props & { attempt: Attempt }): JSX.Element {
  const code = useReply("attempt", { problem, number });
  const { text } = useStore(draft);
  const isComparable = endingOf(file) === endingOf(draft.file);
  const [showsDiff, setShowsDiff] = useState(isComparable);
  const restore = () => draft.flush().then(() => act("restore", { problem, number }, goToPlace));
  return (
    <div class="stack">
      <div class="row spread">
        {isComparable && <Check label="Show what has changed since" checked={showsDiff} onChange={setShowsDiff} />}
        <Button onClick={restore}>Restore it</Button>
      </div>
      <Loaded of={code}>
        {(old) => (
          <Listing
            text={showsDiff ? text : old}
            against={showsDiff ? old : undefined}
            language={isComparable ? draft.language : ""}
            label={`Attempt ${number}`}
          />
        )}
      </Loaded>
    </div>
  );
}

export function Attempts(props: Props): JSX.Element {
  const all = useLiveReply("attempts", { problem: props.problem });
  const [shown, setShown] = useState<number | null>(null);
  return (
    <Loaded of={all}>
      {({ attempts, time_spent }) => (
        <div class="stack">
          {attempts.length === 0 && <Empty>Each version that you submit is kept here.</Empty>}
          {time_spent && <p class="quiet">You have spent {time_spent} on this problem.</p>}
          {attempts.toReversed().map((attempt) => {
            const { number, verdict, time, file, is_kept } = attempt;
            return (
              <div key={number} class="stack attempt">
                <div class="row">
                  <div class="grow">
                    <strong class={verdict === "accepted" ? "good" : "bad"}>
                      {number}. {sentence(verdict.replace("_", " "))}
                    </strong>
                    <div class="quiet">
                      {new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" })} ·{" "}
                      {file.split("/").at(-1)}
                    </div>
                  </div>
                  {is_kept && (
                    <Button onClick={() => setShown(shown === number ? null : number)}>
                      {shown === number ? "Hide" : "Show"} attempt {number}
                    </Button>
                  )}
                </div>
                {shown === number && <Version {...props} attempt={attempt} />}
              </div>
            );
          })}
        </div>
      )}
    </Loaded>
  );
}
