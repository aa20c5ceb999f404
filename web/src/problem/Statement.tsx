import type { JSX } from "preact";

import type { Statement as Text } from "../api/types";
import { Markup } from "../widgets/Markup";

export function Statement({ statement: { text, examples, constraints } }: { statement: Text }): JSX.Element {
  return (
    <div class="prose">
      <Markup html={text} />
      {examples.map(({ values, note }, position) => (
        <div key={position}>
          <h2>Example {position + 1}</h2>
          <Markup html={values} />
          {note && <Markup class="quiet" html={note} />}
        </div>
      ))}
      {constraints.length > 0 && <h2>Constraints</h2>}
      <ul>
        {constraints.map((constraint) => (
          <li key={constraint}>
            <code>{constraint}</code>
          </li>
        ))}
      </ul>
    </div>
  );
}
