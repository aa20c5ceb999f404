// The cases that Run uses: the examples, those that the user has saved, and those typed here.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

import { call } from "../api/client";
import { act, useLatest } from "../api/hooks";
import type { CheckedCase, Desk, PaintableGrid, TypedCase } from "../api/types";
import { messageOf, tell } from "../state/notices";
import { stored } from "../state/storage";
import { type Store, useStore } from "../state/store";
import { useWorkspace } from "../state/workspace";
import { Button } from "../widgets/Button";
import { TextField } from "../widgets/fields";
import { plural } from "../widgets/labels";
import { Markup } from "../widgets/Markup";
import { GridPainter } from "./GridPainter";

const CHECK_DELAY_MS = 150;

type Content = Omit<TypedCase, "name">;

/** The cases that are typed but not saved, which the browser keeps. */
export function useTypedCases(problem: string): Store<TypedCase[]> {
  return stored<TypedCase[]>(`cases ${useWorkspace().id} ${problem}`, []);
}

export function saveCase(problem: string, typed: TypedCase, then?: (name: string) => void): Promise<void> {
  return act("save_case", { problem, case: typed }, ([saved]) => {
    if (!saved) return;
    tell(
      saved.is_new ? `Saved as ${saved.name}. Every Submit now tries it.` : `That is already the case ${saved.name}.`,
    );
    then?.(saved.name);
  });
}

type Check = { text: string; cases: CheckedCase[]; error?: string };

/** The latest check, which may be of an earlier text. */
function useCheck(problem: string, text: string, onCheck: (cases: CheckedCase[]) => void): Check | null {
  const [check, setCheck] = useState<Check | null>(null);
  const latest = useLatest(onCheck);
  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    const checked = (cases: CheckedCase[]) => {
      if (signal.aborted) return;
      setCheck({ text, cases });
      latest.current(cases);
    };
    const failed = (error: unknown) => signal.aborted || setCheck({ text, cases: [], error: messageOf(error) });
    const timer = setTimeout(
      () => call("check_case", { problem, text }, { signal }).then(checked, failed),
      CHECK_DELAY_MS,
    );
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [problem, text, latest]);
  return check;
}

type Props = { desk: Desk; onTrace: (input: string) => void; onReplay: (input: string) => void };

export function Cases({ desk, onTrace, onReplay }: Props): JSX.Element {
  const { problem } = desk.row;
  const store = useTypedCases(problem);
  const typed = useStore(store);
  const all = [...desk.cases, ...typed];
  const [chosen, choose] = useState(typed.at(-1)?.name);
  const shown = all.find(({ name }) => name === chosen) ?? all[0] ?? { name: "", text: "", expected: "" };
  const isTyped = typed.includes(shown);
  const others = typed.filter((it) => it !== shown);

  const add = (kept: TypedCase[], contents: Content[]) => {
    const last = Math.max(0, ...kept.map(({ name }) => Number(name.replace("typed-", ""))));
    const added = contents.map(({ text, expected }, at) => ({ text, expected, name: `typed-${last + at + 1}` }));
    store.set([...kept, ...added]);
    choose(added[0]?.name);
  };
  // An example or a saved case is never changed: editing it makes a copy.
  const edit = (part: Partial<Content>) =>
    isTyped
      ? store.set(typed.map((it) => (it === shown ? { ...it, ...part } : it)))
      : add(typed, [{ text: shown.text, expected: "", ...part }]);
  const check = useCheck(problem, shown.text, (cases) => {
    const isWholePaste = cases.every(({ fault }) => fault === null) && (cases.length > 1 || cases[0]?.expected);
    if (!isTyped || !isWholePaste) return;
    add(
      others,
      cases.map(({ text, expected }) => ({ text, expected: expected ?? "" })),
    );
    if (cases.length > 1) tell(`That was ${plural(cases.length, "case")}.`);
  });
  const [checked] = check?.cases ?? [];
  const fault = check?.error ?? check?.cases.find((it) => it.fault !== null)?.fault;
  const isValid = check?.text === shown.text && checked !== undefined && !fault;

  // Strokes show at once, before the server has read the text that they make.
  const [painted, setPainted] = useState<{ text: string; cells: Record<number, string[][]> } | null>(null);
  const strokes = painted?.text === shown.text ? painted : null;
  const paint = ({ field, name }: PaintableGrid, cells: string[][]) => {
    const literal = `[${cells.map((row) => `[${row.join(",")}]`).join(",")}]`;
    const text = (strokes?.text ?? checked?.text ?? "").split("\n").with(field, `${name} = ${literal}`).join("\n");
    setPainted({ text, cells: { ...strokes?.cells, [field]: cells } });
    edit({ text, expected: "" });
  };
  const save = () =>
    saveCase(problem, shown, (name) => {
      store.set(store.value.filter((it) => it.name !== shown.name));
      choose(name);
    });

  return (
    <div class="stack tight">
      <div class="row">
        {all.map(({ name }) => (
          <button key={name} type="button" class="pill" aria-pressed={name === shown.name} onClick={() => choose(name)}>
            {name}
          </button>
        ))}
        <Button kind="ghost" onClick={() => add(typed, [{ text: shown.text, expected: "" }])}>
          + New case
        </Button>
      </div>
      <div class="abreast">
        <div class="stack tight">
          {" "}
          <div class="case-fields">
            <TextField
              label="Input"
              rows={2}
              value={shown.text}
              hint="Type a case, or paste any number"
              onChange={(text) => edit({ text })}
            />
            <TextField
              label="Expected"
              rows={2}
              value={shown.expected}
              hint="The reference’s answer"
              onChange={(expected) => edit({ expected })}
            />
          </div>
          <div class="row">
            <output class={fault ? "grow bad" : "grow quiet"}>
              {fault ? `✗ ${fault}` : checked && "✓ It keeps the constraints."}
            </output>
            {!desk.is_in_interview && (
              <>
                <Button disabled={!isValid} onClick={() => onTrace(shown.text)}>
                  Trace
                </Button>
                {desk.has_replay && (
                  <Button disabled={!isValid} onClick={() => onReplay(shown.text)}>
                    Replay
                  </Button>
                )}
                {isTyped && (
                  <Button disabled={!isValid} onClick={save}>
                    Save case
                  </Button>
                )}
              </>
            )}
            {isTyped && <Button onClick={() => store.set(others)}>Remove</Button>}
          </div>
        </div>{" "}
        {checked?.grids.map((grid) => (
          <GridPainter
            key={grid.field}
            grid={grid}
            cells={strokes?.cells[grid.field] ?? grid.cells}
            onPaint={(cells) => paint(grid, cells)}
          />
        ))}
      </div>{" "}
      {checked && <Markup html={checked.drawings} />}
    </div>
  );
}
