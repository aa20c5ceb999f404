import type { JSX } from "preact";

import type { Benched } from "../api/types";
import { Markup } from "../widgets/Markup";

const COLUMNS = ["Solution", "Ratio", "Interval", "Time", "Peak heap", "Growth"];

export function BenchView({ benched: { rows, findings, plot } }: { benched: Benched }): JSX.Element {
  if (rows.length === 0) return <p class="quiet">Only accepted code is timed.</p>;
  return (
    <div class="stack tight">
      <table class="timings">
        <thead>
          <tr>
            {COLUMNS.map((name) => (
              <th key={name}>{name}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ name, is_own, cells }) => (
            <tr key={name} class={is_own ? "strong" : ""}>
              {[name, ...cells].map((cell, column) => (
                <td key={column}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {findings.map(({ tone, text }) => (
        <p key={text} class={tone}>
          {text}
        </p>
      ))}
      {plot && <Markup html={plot} />}
    </div>
  );
}
