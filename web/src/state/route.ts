// Where the user is. It is kept after the address's `#`, so a reload and the back button work.
import { Store } from "./store";
import type { Place } from "../api/types";

export type Route = { screen: string; name: string; query: URLSearchParams };

function current(): Route {
  const [path = "", query] = location.hash.replace(/^#\/?/, "").split("?");
  const [screen, name = ""] = path.split("/");
  // Unlike decodeURIComponent, this accepts a stray `%`.
  const decoded = new URLSearchParams(`name=${name}`).get("name") ?? "";
  return { screen: screen || "today", name: decoded, query: new URLSearchParams(query) };
}

export const route = new Store(current());
addEventListener("hashchange", () => route.set(current()));

export function address(screen: string, name = "", query: Record<string, string | null> = {}): string {
  const pairs = Object.entries(query).filter((pair): pair is [string, string] => Boolean(pair[1]));
  const tail = pairs.length > 0 ? `?${new URLSearchParams(pairs)}` : "";
  return `#/${screen}${name && `/${encodeURIComponent(name)}`}${tail}`;
}

export function go(to: string): void {
  location.hash = to;
}

export function goToPlace({ problem, file }: Place): void {
  go(address("problem", problem, { file }));
}

/** Changes the address's query, and adds no step to the history. */
export function amendQuery(changes: Record<string, string | null>): void {
  const { screen, name, query } = route.value;
  history.replaceState(null, "", address(screen, name, { ...Object.fromEntries(query), ...changes }));
  route.set(current());
}
