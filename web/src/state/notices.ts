import { Store } from "./store";

export type Notice = { text: string; isWarning: boolean };

const NOTE_MS = 5000;
const MAX_SHOWN = 4;

export const notices = new Store<Notice[]>([]);

export function dismiss(notice: Notice): void {
  notices.set(notices.value.filter((other) => other !== notice));
}

/** A note goes by itself, and a warning stays until it is dismissed. */
export function tell(text: string, isWarning = false): void {
  const notice = { text, isWarning };
  notices.set([...notices.value.filter((other) => other.text !== text), notice].slice(-MAX_SHOWN));
  if (!isWarning) setTimeout(() => dismiss(notice), NOTE_MS);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function warnOf(error: unknown): void {
  tell(messageOf(error), true);
}
