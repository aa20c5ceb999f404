import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";

import { messageOf, warnOf } from "../state/notices";
import { useStore } from "../state/store";
import { call, type Name, type Options, type Reply, type Request } from "./client";
import { refresh, revision } from "./pulse";
import type { Judged, Update } from "./types";

/** While it is loading, it has neither a value nor an error. */
export type Loading<T> = { value?: T; error?: string; retry: () => void };

/** Loads once for each `key`, and again for each `version`, during which the old value stays. */
export function useLoad<T>(key: string, load: (signal: AbortSignal) => Promise<T>, version = 0): Loading<T> {
  const [state, setState] = useState<{ key: string; value?: T; error?: string }>({ key });
  const [tries, setTries] = useState(0);
  const latest = useLatest(load);
  useLayoutEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    latest.current(signal).then(
      (value) => signal.aborted || setState({ key, value }),
      (error) =>
        signal.aborted ||
        setState((old) => ({ key, value: old.key === key ? old.value : undefined, error: messageOf(error) })),
    );
    return () => controller.abort();
  }, [key, version, tries, latest]);
  const retry = () => {
    setState({ key });
    setTries(tries + 1);
  };
  return state.key === key ? { ...state, retry } : { retry };
}

/** A reply that is asked for once. */
export function useReply<N extends Name>(name: N, request: Request<N>, version = 0): Loading<Reply<N>> {
  return useLoad(JSON.stringify([name, request]), (signal) => call(name, request, { signal }), version);
}

/** A reply that is kept up with the workspace. */
export function useLiveReply<N extends Name>(name: N, request: Request<N>): Loading<Reply<N>> {
  return useReply(name, request, useStore(revision));
}

/** Lets a listener that is set up once see each render's value. */
export function useLatest<T>(value: T): { current: T } {
  const latest = useRef(value);
  useLayoutEffect(() => {
    latest.current = value;
  });
  return latest;
}

/** Makes a call that changes the workspace, and hands on its reply. A failure is shown as a warning. */
export function act<N extends Name>(name: N, request: Request<N>, then?: (reply: Reply<N>) => void): Promise<void> {
  return call(name, request).then(then).then(refresh, warnOf);
}

export type Progress = {
  step?: string;
  stages: { stage: string; passed: number }[];
  stuckAt?: number;
  /** A failure, while its clues are still being looked for. */
  failure?: Judged;
};

export type Job<T> = Progress & {
  status: "idle" | "running" | "done" | "cancelled" | "failed";
  value?: T;
  error?: string;
};

function advanced<T>(job: Job<T>, update: Update): Job<T> {
  if (update.event === "working") return { ...job, step: update.step };
  if (update.event === "stage") return { ...job, stages: [...job.stages, update] };
  if (update.event === "stuck") return { ...job, stuckAt: update.line };
  if (update.event === "failure") return { ...job, failure: update.judged };
  return job;
}

export type Runner<T> = Job<T> & { start: (work: (options: Options) => Promise<T>) => void; cancel: () => void };

/** Work that takes a while. Starting it again, or leaving the screen, cancels what is running. */
export function useJob<T>(): Runner<T> {
  const [job, setJob] = useState<Job<T>>({ status: "idle", stages: [] });
  const running = useRef<AbortController | null>(null);
  useEffect(() => () => running.current?.abort(), []);
  const start: Runner<T>["start"] = (work) => {
    running.current?.abort();
    const { signal } = (running.current = new AbortController());
    const change = (how: (old: Job<T>) => Job<T>) => signal.aborted || setJob(how);
    setJob({ status: "running", stages: [] });
    work({ signal, onUpdate: (update) => change((old) => advanced(old, update)) }).then(
      (value) => change((old) => ({ ...old, status: "done", value })),
      (error) => change((old) => ({ ...old, status: "failed", error: messageOf(error) })),
    );
  };
  const cancel = () => {
    running.current?.abort();
    setJob((old) => (old.status === "running" ? { ...old, status: "cancelled" } : old));
  };
  return { ...job, start, cancel };
}
