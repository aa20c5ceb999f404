// Notices what the terminal or another tab has done, by asking the server for a stamp of the workspace.
import { Store } from "../state/store";
import { call, outage } from "./client";

const BEAT_MS = 1500;

/** Counts the changes to the workspace. Whatever shows its data loads that again at each. */
export const revision = new Store(0);

export function refresh(): void {
  revision.set(revision.value + 1);
}

/** Calls `beat` regularly while the tab is shown, and as soon as the user returns to it. */
export function whileShown(beat: () => Promise<void>): () => void {
  let isBusy = false;
  const tick = () => {
    if (isBusy || document.hidden) return;
    isBusy = true;
    // A failure shows as an outage, and the next beat tries again.
    void beat()
      .catch(() => {})
      .finally(() => (isBusy = false));
  };
  const timer = setInterval(tick, BEAT_MS);
  addEventListener("focus", tick);
  tick();
  return () => {
    clearInterval(timer);
    removeEventListener("focus", tick);
  };
}

let stamp: string | null = null;

export function watchWorkspace(): void {
  outage.subscribe(() => outage.value === null && refresh());
  whileShown(async () => {
    const before = stamp;
    stamp = await call("pulse", {});
    if (before !== null && before !== stamp) refresh();
  });
}
