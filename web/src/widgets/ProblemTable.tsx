import type { JSX } from "preact";

import type { Row } from "../api/types";
import { Difficulty, ProblemLink, STATES, plural } from "./labels";

export function ProblemTable({ rows, hasTags = false }: { rows: Row[]; hasTags?: boolean }): JSX.Element {
  return (
    <table class="card">
      <thead>
        <tr>
          <th>{plural(rows.length, "problem")}</th>
          <th>Difficulty</th>
          <th>State</th>
          {hasTags && <th class="wide-only">Tags</th>}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.problem}>
            <td>
              <ProblemLink {...row} />
            </td>
            <td>
              <Difficulty level={row.difficulty} />
            </td>
            <td class={`state ${row.state}`}>
              {row.state !== "new" && `${STATES[row.state].sign} ${STATES[row.state].words}`}
            </td>
            {hasTags && <td class="wide-only quiet">{row.tags.join(", ")}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
