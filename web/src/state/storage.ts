// The browser's own storage, which may be full or switched off.
import { Store } from "./store";

export function load<T>(key: string): T | null {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "null") as T | null;
  } catch {
    return null;
  }
}

/** Removes the entry if `value` is null. Returns false if the browser would not keep it. */
export function keep(key: string, value: unknown): boolean {
  try {
    if (value === null) localStorage.removeItem(key);
    else localStorage.setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

export function keysUnder(prefix: string): string[] {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(prefix));
  } catch {
    return [];
  }
}

const stores = new Map<string, Store<unknown>>();

/** The store for `key`, which outlasts a reload and is shared between tabs. */
export function stored<T>(key: string, initial: T): Store<T> {
  const known = stores.get(key);
  if (known) return known as Store<T>;
  const store = new Store(load<T>(key) ?? initial);
  store.subscribe(() => keep(key, store.value));
  stores.set(key, store);
  return store;
}

addEventListener("storage", ({ key }) => {
  const value = key === null ? null : load(key);
  if (key !== null && value !== null) stores.get(key)?.set(value);
});
