import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

import type { Interview } from "../api/types";

export function minutesAndSeconds(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** When each report of an interview was first shown, which is what its seconds count from. */
const heardAt = new WeakMap<Interview, number>();

function secondsLeft(interview: Interview): number {
  const since = heardAt.get(interview) ?? Date.now();
  heardAt.set(interview, since);
  return interview.seconds_left - Math.round((Date.now() - since) / 1000);
}

export function Clock({ interview }: { interview: Interview }): JSX.Element {
  const [left, setLeft] = useState(() => secondsLeft(interview));
  useEffect(() => {
    const timer = setInterval(() => setLeft(secondsLeft(interview)), 250);
    return () => clearInterval(timer);
  }, [interview]);
  return (
    <span role="timer" class={left < 0 ? "clock bad" : "clock"}>
      {minutesAndSeconds(Math.abs(left))} {left < 0 ? "over" : "left"}
    </span>
  );
}
