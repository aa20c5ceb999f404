import type { JSX } from "preact";
import { useState } from "preact/hooks";

import type { Ran, Toned } from "../api/types";
import { Button } from "../widgets/Button";
import { plural } from "../widgets/labels";
import { Markup } from "../widgets/Markup";
import { Headline } from "./Verdict";

function badge({ cases, rejection }: Ran): Toned {
  const count = (isRight: boolean) => cases.filter((it) => it.is_right === isRight).length;
  if (rejection) return { tone: "bad", text: "✗ It could not be run" };
  if (count(false) > 0) return { tone: "bad", text: `✗ ${count(false)} of ${plural(cases.length, "case")} failed` };
  if (count(true) < cases.length) return { tone: "plain", text: `Ran ${plural(cases.length, "case")}` };
  return { tone: "good", text: `✓ ${plural(cases.length, "case")} passed` };
}

export function RunView({ ran, onTrace }: { ran: Ran; onTrace?: (input: string) => void }): JSX.Element {
  const [chosen, choose] = useState(
    Math.max(
      0,
      ran.cases.findIndex((it) => it.is_right === false),
    ),
  );
  const shown = ran.cases[chosen];
  return (
    <div class="stack tight">
      <Headline badge={badge(ran)}>
        {ran.skipped > 0 && `${plural(ran.skipped, "case")} skipped after a time-out`}
      </Headline>
      {ran.rejection && <Markup html={ran.rejection} />}
      <div class="row">
        {ran.cases.map(({ name, solver, is_right }, position) => (
          <button
            key={position}
            type="button"
            class="pill"
            aria-pressed={position === chosen}
            onClick={() => choose(position)}
          >
            {is_right !== null && <span class={is_right ? "good" : "bad"}>{is_right ? "✓ " : "✗ "}</span>}
            {solver ? `${solver}: ${name}` : name}
          </button>
        ))}
        {shown?.can_trace && onTrace && <Button onClick={() => onTrace(shown.text)}>Trace it</Button>}
      </div>
      {shown && <Markup class="abreast" html={[shown.input, shown.outcome]} />}
      {shown?.prints && (
        <div>
          <span class="quiet">It printed</span>
          <Markup html={shown.prints} />
        </div>
      )}
    </div>
  );
}
