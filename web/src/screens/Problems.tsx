import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { useLiveReply } from "../api/hooks";
import type { Problems as Index, Row } from "../api/types";
import { address, amendQuery, go, route } from "../state/route";
import { useStore } from "../state/store";
import { type Choice, Form, Select } from "../widgets/fields";
import { DIFFICULTIES, STATES } from "../widgets/labels";
import { Page } from "../widgets/Page";
import { ProblemTable } from "../widgets/ProblemTable";
import { Empty, Loaded } from "../widgets/states";

const STATE_CHOICES = Object.entries(STATES).map(([state, { words }]): Choice => [state, words]);

/** The rows that the address's query asks for, in their list's order. One whose number was typed comes first. */
function matching({ rows, lists }: Index, query: URLSearchParams): Row[] {
  const words = (query.get("find") ?? "").toLowerCase().trim().split(/\s+/);
  const members = lists.find(([title]) => title === query.get("list"))?.[1];
  const found = rows.filter(
    (row) =>
      words.every((word) => `${row.title} ${row.problem}`.toLowerCase().includes(word)) &&
      (query.get("difficulty") ?? row.difficulty) === row.difficulty &&
      (query.get("state") ?? row.state) === row.state &&
      (members?.includes(row.problem) ?? true),
  );
  if (members) found.sort((a, b) => members.indexOf(a.problem) - members.indexOf(b.problem));
  return found.toSorted((a, b) => Number(b.handle === words[0]) - Number(a.handle === words[0]));
}

export function Problems(): JSX.Element {
  const { query } = useStore(route);
  const index = useLiveReply("problems", { tag: query.get("tag") });
  const rows = index.value ? matching(index.value, query) : [];
  const box = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => box.current?.focus(), []);
  const filter = (key: string, label: string, choices: Choice[]) => (
    <Select label={label} value={query.get(key) ?? ""} choices={choices} onChange={(it) => amendQuery({ [key]: it })} />
  );
  const named = (names: string[] = []) => names.map((name): Choice => [name, name]);
  return (
    <Page title="Problems">
      <Form onSubmit={() => rows[0] && go(address("problem", rows[0].problem))}>
        <div class="row">
          <input
            ref={box}
            type="search"
            class="grow"
            aria-label="Search"
            placeholder="A number or a title"
            value={query.get("find") ?? ""}
            onInput={(event) => amendQuery({ find: event.currentTarget.value })}
          />
          {filter("list", "List", [["", "Any list"], ...named(index.value?.lists.map(([title]) => title))])}
          {filter("difficulty", "Difficulty", DIFFICULTIES)}
          {filter("state", "State", [["", "Any state"], ...STATE_CHOICES])}
          {filter("tag", "Tag", [["", "Any tag"], ...named(index.value?.tags)])}
          <a class="button" href="#/import">
            Import
          </a>
        </div>
      </Form>
      <Loaded of={index}>
        {() =>
          rows.length > 0 ? (
            <ProblemTable rows={rows} hasTags />
          ) : (
            <Empty>
              No problem here matches. <a href="#/problems">Show all</a>, or{" "}
              <a href={address("import", "", { word: query.get("find") })}>import it from LeetCode</a>.
            </Empty>
          )
        }
      </Loaded>
    </Page>
  );
}
