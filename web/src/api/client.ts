// Calls the server. A reply is a stream with one update a line, and its last line has the result.
import { tell } from "../state/notices";
import { Store } from "../state/store";
import type { Calls, Update } from "./types";

export type Name = keyof Calls;
export type Request<N extends Name> = Calls[N]["request"];
export type Reply<N extends Name> = Calls[N]["reply"];
export type Options = { signal?: AbortSignal; onUpdate?: (update: Update) => void };

export const OUTAGES = {
  stopped: "floodmark is not running. Start it again with “floodmark web”.",
  restarted: "floodmark was restarted. Open the address that it printed, and this tab will carry on.",
  moved: "floodmark is now serving another workspace. Start it in this one again, or reload to change over.",
};

/** Why the server cannot be used at present. */
export const outage = new Store<keyof typeof OUTAGES | null>(null);

let workspaceId: string | null = null;

/** Keeps this page's edits out of another workspace that is later served on the same port. */
export function bindTo(id: string): void {
  workspaceId = id;
}

const toldAlready = new Set<string>();

function fail(kind: keyof typeof OUTAGES): never {
  outage.set(kind);
  throw new Error(OUTAGES[kind]);
}

async function* updates(body: ReadableStream<Uint8Array<ArrayBuffer>>, lost: () => never): AsyncGenerator<Update> {
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (;;) {
    const { value, done } = await reader.read().catch(lost);
    if (done) return;
    const lines = (rest + value).split("\n");
    rest = lines.pop() ?? "";
    for (const line of lines) yield JSON.parse(line) as Update;
  }
}

export async function call<N extends Name>(name: N, request: Request<N>, options: Options = {}): Promise<Reply<N>> {
  const { signal, onUpdate } = options;
  const lost = (): never => {
    signal?.throwIfAborted();
    return fail("stopped");
  };
  const headers: HeadersInit = workspaceId ? { "floodmark-workspace": workspaceId } : {};
  const body = JSON.stringify(request);
  const response = await fetch(`/api/${name}`, { method: "POST", headers, body, signal }).catch(lost);
  if (response.status === 401) fail("restarted");
  if (response.status === 409) fail("moved");
  outage.set(null);
  if (!response.ok || !response.body) throw new Error((await response.text()).trim() || response.statusText);

  for await (const update of updates(response.body, lost)) {
    if (update.event === "done") return update.value as Reply<N>;
    if (update.event === "error") throw new Error(update.message);
    if (update.event !== "notice") onUpdate?.(update);
    // Each call opens the workspace afresh, and would repeat what it has to say of it.
    else if (!toldAlready.has(update.text)) {
      toldAlready.add(update.text);
      tell(update.text, update.is_warning);
    }
  }
  throw new Error("floodmark gave no answer. Its terminal may say why.");
}
