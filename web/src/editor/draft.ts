// A file as the editor has it. Each edit goes to the browser's storage at once, and to the disk soon
// after, so that a reload, a stopped server and a full disk lose nothing.
import { call } from "../api/client";
import { whileShown } from "../api/pulse";
import type { Opened } from "../api/types";
import { messageOf, tell } from "../state/notices";
import { keep, keysUnder, load } from "../state/storage";
import { Store } from "../state/store";

const SAVE_DELAY_MS = 300;
const RETRY_MS = 2000;

/** Each tab has entries of its own, so that two tabs that cannot save do not overwrite each other. */
const TAB = crypto.randomUUID();

/** An edit that is not yet on the disk. A save may have been on its way, so there may be two `bases`. */
type Unsaved = { text: string; bases: (string | null)[] };

export type DraftState = {
  text: string;
  isUnsaved: boolean;
  /** Why the last save failed. */
  error: string | null;
  /** The file's text, where it and the editor's have both changed. */
  theirs: string | null;
};

export class Draft extends Store<DraftState> {
  readonly file: string;
  readonly language: string;
  /** The text that the file was last known to have, or null if there was no file. */
  private base: string | null;
  private sending: string | null = null;
  private queue: Promise<void> = Promise.resolve();
  private timer = 0;
  private isInStorage = true;
  /** The problem whose sitting the next save begins. */
  private begins: string | null = null;

  constructor(
    private readonly prefix: string,
    { file, language, text, exists }: Opened,
  ) {
    super({ text, isUnsaved: false, error: null, theirs: null });
    this.file = file;
    this.language = language;
    this.base = exists ? text : null;
    this.recover();
  }

  get isAtRisk(): boolean {
    return this.value.isUnsaved && !this.isInStorage;
  }

  edit(text: string): void {
    this.change({ text, isUnsaved: true });
    this.saveAfter(SAVE_DELAY_MS);
  }

  /** Saves now. It never fails: the state says what happened. */
  flush(): Promise<void> {
    clearTimeout(this.timer);
    return this.inTurn(() => this.save());
  }

  /** Follows the file on the disk, until the function that it returns is called. */
  watch(problem: string | null): () => void {
    this.begins = problem;
    const stop = whileShown(() => this.reread());
    return () => {
      stop();
      void this.flush();
    };
  }

  reread(): Promise<void> {
    return this.inTurn(async () => {
      const onDisk = await call("read", { file: this.file });
      if (onDisk === this.base) return this.change({ theirs: null });
      if (onDisk === null) {
        this.base = null;
        tell(`${this.file} was removed. Its text is still here, and your next edit writes it again.`, true);
        this.change({ theirs: null });
      } else if (this.value.isUnsaved && onDisk !== this.value.text) {
        this.change({ theirs: onDisk });
      } else {
        this.base = onDisk;
        this.change({ text: onDisk, isUnsaved: false, error: null, theirs: null });
      }
    });
  }

  /** Ends a conflict. The version that was not chosen is first written to a file of its own. */
  async resolve(choice: "mine" | "theirs"): Promise<void> {
    await this.inTurn(async () => {
      const { text, theirs } = this.value;
      if (theirs === null) return;
      const copy = await call("keep_beside", { file: this.file, text: choice === "mine" ? theirs : text });
      this.base = theirs;
      this.change(choice === "mine" ? { theirs: null } : { text: theirs, isUnsaved: false, theirs: null });
      tell(`The other version is in ${copy}.`);
    });
    await this.flush();
  }

  /** Reads and writes take turns, so that none mistakes this editor's own save for someone else's. */
  private inTurn(work: () => Promise<void>): Promise<void> {
    const turn = this.queue.then(work);
    this.queue = turn.catch(() => {});
    return turn;
  }

  private saveAfter(delay: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.flush(), delay);
  }

  private async save(): Promise<void> {
    const { text, isUnsaved, theirs } = this.value;
    if (!isUnsaved || theirs !== null) return;
    this.sending = text;
    this.change({});
    try {
      const onDisk = await call("save", { file: this.file, text, base: this.base, begins: this.begins });
      if (onDisk === null) [this.base, this.begins] = [text, null];
      this.sending = null;
      this.change({ isUnsaved: this.value.text !== this.base, error: null, theirs: onDisk });
    } catch (error) {
      this.change({ error: messageOf(error) });
      this.saveAfter(RETRY_MS);
    }
  }

  private change(changes: Partial<DraftState>): void {
    const state = { ...this.value, ...changes };
    const bases = this.sending === null ? [this.base] : [this.base, this.sending];
    const unsaved: Unsaved | null = state.isUnsaved ? { text: state.text, bases } : null;
    this.isInStorage = keep(this.prefix + TAB, unsaved);
    const keys = Object.keys(changes) as (keyof DraftState)[];
    if (keys.some((key) => state[key] !== this.value[key])) this.set(state);
  }

  /** Takes up the edits that an earlier page could not save. */
  private recover(): void {
    for (const key of keysUnder(this.prefix)) {
      const left = load<Unsaved>(key);
      if (left === null || left.text === this.value.text) {
        keep(key, null);
      } else if (this.value.isUnsaved) {
        const copied = (copy: string) => {
          keep(key, null);
          tell(`Another tab also had unsaved edits. They are in ${copy}.`, true);
        };
        // If that fails, the entry stays for the next time.
        call("keep_beside", { file: this.file, text: left.text }).then(copied, () => {});
      } else {
        const onDisk = this.base;
        const hasDiverged = onDisk !== null && !left.bases.includes(onDisk);
        if (hasDiverged) this.base = left.bases[0] ?? null;
        this.change({ text: left.text, isUnsaved: true, theirs: hasDiverged ? onDisk : null });
        if (this.isInStorage) keep(key, null);
        tell(`Your unsaved edits to ${this.file} were recovered.`);
        this.saveAfter(0);
      }
    }
  }
}

const drafts = new Map<string, Draft>();

/** A draft that is not saved outlives its screen, and goes on trying. */
export function draftOf(workspace: string, opened: Opened): Draft {
  const prefix = `draft ${JSON.stringify([workspace, opened.file])} `;
  const known = drafts.get(prefix);
  if (known?.value.isUnsaved) return known;
  const draft = new Draft(prefix, opened);
  drafts.set(prefix, draft);
  return draft;
}

export async function flushAll(): Promise<void> {
  await Promise.all([...drafts.values()].map((draft) => draft.flush()));
}

/** The files whose latest edits are not on the disk. */
export function unsavedFiles(): string[] {
  return [...drafts.values()].filter((draft) => draft.value.isUnsaved).map((draft) => draft.file);
}

// The user may be on the way to the terminal.
addEventListener("blur", () => void flushAll());
addEventListener("beforeunload", (event) => {
  if ([...drafts.values()].some((draft) => draft.isAtRisk)) event.preventDefault();
});
