import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";

import type { PaintableGrid } from "../api/types";
import { Button } from "../widgets/Button";

type Cells = string[][];
type Props = { grid: PaintableGrid; cells: Cells; onPaint: (cells: Cells) => void };

const ARROWS: Record<string, [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

function unquoted(literal: string): string {
  return literal.replace(/^"(.*)"$/, "$1");
}

export function GridPainter({ grid: { name, brushes }, cells, onPaint }: Props): JSX.Element {
  const blank = brushes[0]?.literal ?? "0";
  const [brush, setBrush] = useState(brushes[1]?.literal ?? blank);
  const [cursor, setCursor] = useState<[number, number]>([0, 0]);
  const table = useRef<HTMLTableElement>(null);
  const [height, width] = [cells.length, cells[0]?.length ?? 0];
  const colour = (literal: string) => brushes.find((it) => it.literal === literal)?.role ?? "";

  const paint = (row: number, column: number) => {
    const line = cells[row];
    if (line && line[column] !== brush) onPaint(cells.with(row, line.with(column, brush)));
  };
  const resize = (rows: number, columns: number) => {
    const line = (row: number) => Array.from({ length: columns }, (_, column) => cells[row]?.[column] ?? blank);
    if (rows > 0 && columns > 0) onPaint(Array.from({ length: rows }, (_, row) => line(row)));
    setCursor([0, 0]);
  };
  const move = (event: KeyboardEvent, row: number, column: number) => {
    const step = ARROWS[event.key];
    if (!step) return;
    event.preventDefault();
    table.current?.rows[row + step[0]]?.cells[column + step[1]]?.querySelector("button")?.focus();
  };

  return (
    <div class="stack tight painter">
      <div class="row">
        <span class="quiet">Paint {name} with</span>
        {brushes.map(({ literal }) => (
          <button
            key={literal}
            type="button"
            class={`swatch ${colour(literal)}`}
            aria-pressed={literal === brush}
            onClick={() => setBrush(literal)}
          >
            {unquoted(literal)}
          </button>
        ))}
      </div>
      <table ref={table} role="presentation">
        <tbody>
          {cells.map((line, row) => (
            <tr key={row}>
              {line.map((literal, column) => (
                <td key={column}>
                  <button
                    type="button"
                    class={`swatch ${colour(literal)}`}
                    aria-label={`Row ${row}, column ${column}: ${unquoted(literal)}`}
                    tabIndex={row === cursor[0] && column === cursor[1] ? 0 : -1}
                    onFocus={() => setCursor([row, column])}
                    onKeyDown={(event) => move(event, row, column)}
                    onClick={() => paint(row, column)}
                    onPointerDown={(event) => event.button === 0 && paint(row, column)}
                    onPointerEnter={(event) => event.buttons === 1 && paint(row, column)}
                  >
                    {unquoted(literal)}
                  </button>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <div class="row sizes">
        <Button kind="ghost" onClick={() => resize(height + 1, width)}>
          + Row
        </Button>
        <Button kind="ghost" onClick={() => resize(height - 1, width)}>
          − Row
        </Button>
        <Button kind="ghost" onClick={() => resize(height, width + 1)}>
          + Column
        </Button>
        <Button kind="ghost" onClick={() => resize(height, width - 1)}>
          − Column
        </Button>
      </div>
    </div>
  );
}
