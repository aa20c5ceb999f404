// Small pieces that name a problem or an amount.
import type { JSX } from "preact";

import type { Row } from "../api/types";
import { address } from "../state/route";
import type { Choice } from "./fields";

export const STATES: Record<Row["state"], { sign: string; words: string }> = {
  solved: { sign: "✓", words: "Solved" },
  due: { sign: "↻", words: "Due for review" },
  tried: { sign: "◐", words: "Tried" },
  aside: { sign: "–", words: "Set aside" },
  new: { sign: "", words: "New" },
};

export const DIFFICULTIES: Choice[] = [
  ["", "Any difficulty"],
  ["easy", "Easy"],
  ["medium", "Medium"],
  ["hard", "Hard"],
];

export function plural(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

export function sentence(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** `day` is as in 2027-03-01. */
export function longDay(day: string): string {
  return new Date(`${day}T12:00`).toLocaleDateString("en-GB", { weekday: "long", day: "numeric", month: "long" });
}

export function Difficulty({ level }: { level: string | null }): JSX.Element | null {
  return level === null ? null : <span class={`difficulty ${level}`}>{sentence(level)}</span>;
}

export function ProblemLink({ problem, title }: { problem: string; title: string }): JSX.Element {
  return <a href={address("problem", problem)}>{title}</a>;
}

export function Meter({ name, solved, total }: { name: string; solved: number; total: number }): JSX.Element {
  return <progress aria-label={`Solved in ${name}`} value={solved} max={Math.max(total, 1)} />;
}
