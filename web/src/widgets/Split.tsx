import type { ComponentChildren, JSX, TargetedPointerEvent } from "preact";
import { useRef } from "preact/hooks";

import { stored } from "../state/storage";
import { useStore } from "../state/store";

/** The first pane's share, in percent. */
const [LEAST, MOST, KEY_STEP] = [15, 85, 3];

type Props = {
  label: string;
  direction: "across" | "down";
  initial: number;
  children: [ComponentChildren, ComponentChildren];
};

/** Two panes, with a divider that the mouse or the arrow keys move. */
export function Split({ label, direction, initial, children: [first, second] }: Props): JSX.Element {
  const store = stored(`split ${direction}`, initial);
  const share = useStore(store);
  const whole = useRef<HTMLDivElement>(null);
  const resize = (to: number) => store.set(Math.min(Math.max(to, LEAST), MOST));
  const drag = (event: TargetedPointerEvent<HTMLElement>) => {
    const box = whole.current?.getBoundingClientRect();
    if (!box || !event.currentTarget.hasPointerCapture(event.pointerId)) return;
    resize(100 * (direction === "across" ? (event.x - box.x) / box.width : (event.y - box.y) / box.height));
  };
  const nudge = (event: KeyboardEvent) => {
    const sign = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
    if (sign) resize(share + sign * KEY_STEP);
  };
  return (
    <div class={`split ${direction}`} ref={whole} style={{ "--share": `${share}%` }}>
      <div class="first">{first}</div>
      <div
        role="separator"
        tabIndex={0}
        aria-label={label}
        aria-orientation={direction === "across" ? "vertical" : "horizontal"}
        aria-valuenow={Math.round(share)}
        onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
        onPointerMove={drag}
        onDblClick={() => resize(initial)}
        onKeyDown={nudge}
      />
      <div class="second">{second}</div>
    </div>
  );
}
