import type { ComponentChildren, JSX } from "preact";

import type { Cost, Judged, Remark, Toned } from "../api/types";
import { sentence } from "../widgets/labels";
import { Markup } from "../widgets/Markup";

/** The judge's words, in which code stands between backticks. */
function Words({ text }: { text: string }): JSX.Element {
  return <>{text.split(/`([^`]+)`/).map((part, at) => (at % 2 === 1 ? <code key={at}>{part}</code> : part))}</>;
}

export function Remarks({ remarks }: { remarks: Remark[] }): JSX.Element | null {
  if (remarks.length === 0) return null;
  return (
    <dl class="remarks">
      {remarks.map(({ label, words }, position) => (
        <div key={position}>
          <dt>{sentence(label)}</dt>
          <dd class={words.tone}>
            <Words text={words.text} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

/** What went wrong, and beside it what the judge makes of that. */
export function Findings({ evidence, remarks }: Pick<Judged, "evidence" | "remarks">): JSX.Element {
  return (
    <div class="findings">
      {evidence && <Markup html={evidence} />}
      <Remarks remarks={remarks} />
    </div>
  );
}

export function Headline({ badge, children }: { badge: Toned; children?: ComponentChildren }): JSX.Element {
  return (
    <output class="headline">
      <strong class={badge.tone}>{badge.text}</strong> <span class="quiet">{children}</span>
    </output>
  );
}

function Costs({ costs }: { costs: Cost[] }): JSX.Element | null {
  const known = costs.filter(({ measured, target }) => measured ?? target);
  if (known.length === 0) return null;
  return (
    <dl class="costs callout">
      {known.map(({ name, measured, target, falls_short }) => (
        <div key={name}>
          <dt class="quiet">{sentence(name)}</dt>
          <dd class={falls_short ? "strong warning" : measured ? "strong" : "quiet"}>{measured ?? "not measured"}</dd>
          <dd class="quiet">{target && `target ${target}`}</dd>
        </div>
      ))}
    </dl>
  );
}

/** `children` are what can be done about it, and go beside its headline. */
export function Verdict({ judged, children }: { judged: Judged; children?: ComponentChildren }): JSX.Element {
  return (
    <div class="stack tight">
      <div class="row spread">
        <Headline badge={judged.badge}>{[judged.solver, judged.headline].filter(Boolean).join(": ")}</Headline>
        {children}
      </div>
      <Costs costs={judged.costs} />
      <Findings {...judged} />
    </div>
  );
}
