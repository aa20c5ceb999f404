import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";

import { useLatest } from "../api/hooks";
import { Button } from "./Button";

/** A whole play takes about this long, within the bounds on one step's time. */
const [WHOLE_MS, QUICKEST_MS, SLOWEST_MS] = [20_000, 30, 500];

type Props = { label: string; position: number; length: number; onMove: (position: number) => void };

/** The controls for stepping through a trace or a replay. */
export function Player({ label, position, length, onMove }: Props): JSX.Element {
  const [wantsPlay, setWantsPlay] = useState(false);
  const isAtEnd = position >= length - 1;
  const isPlaying = wantsPlay && !isAtEnd;
  const move = useLatest(onMove);
  useEffect(() => {
    if (!isPlaying) return;
    const delay = Math.min(Math.max(WHOLE_MS / length, QUICKEST_MS), SLOWEST_MS);
    const timer = setTimeout(() => move.current(position + 1), delay);
    return () => clearTimeout(timer);
  }, [isPlaying, position, length, move]);
  const slider = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    // The arrow keys then step at once, unless the user has gone back to typing.
    if (!document.activeElement?.closest(".cm-editor, textarea")) slider.current?.focus();
  }, []);
  const seek = (to: number) => {
    setWantsPlay(false);
    onMove(Math.min(Math.max(to, 0), length - 1));
  };
  const toggle = () => {
    if (isAtEnd) onMove(0);
    setWantsPlay(!isPlaying);
  };
  return (
    <div class="player">
      <Button onClick={toggle}>{isPlaying ? "Pause" : "Play"}</Button>
      <Button label="Step back" onClick={() => seek(position - 1)}>
        ←
      </Button>
      <Button label="Step forward" onClick={() => seek(position + 1)}>
        →
      </Button>
      <input
        ref={slider}
        type="range"
        aria-label={label}
        max={length - 1}
        value={position}
        onInput={(event) => seek(event.currentTarget.valueAsNumber)}
      />
      <span class="quiet count">
        {position + 1} / {length}
      </span>
    </div>
  );
}
