// What the server refuses, route by route.
import { existsSync, mkdirSync, readdirSync, symlinkSync } from "node:fs";
import { type IncomingMessage, request } from "node:http";
import { text } from "node:stream/consumers";

import { CALLS } from "../src/api/types";
import { type Workbench, expect, test } from "./support";

type Headers = Record<string, string | undefined>;

const MAX_BODY_BYTES = 5 << 20;

/** Each route, and its status once a request is let in. No call runs, since the body is not JSON. */
const ROUTES: [method: string, path: string, status: number][] = [
  ["GET", "/", 200],
  ["GET", "/assets/main.js", 200],
  ["GET", "/assets/markup.css", 200],
  ["GET", "/no-such-route", 404],
  ["OPTIONS", "/api/run", 405],
  ...CALLS.map((name): [string, string, number] => ["POST", `/api/${name}`, 400]),
];

async function send({ url }: Workbench, method: string, path: string, all: Headers, body = "") {
  const headers = Object.fromEntries(Object.entries(all).filter(([, value]) => value !== undefined));
  const response = await new Promise<IncomingMessage>((resolve, reject) =>
    request({ host: url.hostname, port: url.port, method, path, headers, agent: false }, resolve)
      .on("error", reject)
      .end(body),
  );
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

/** The headers of the page's own requests. */
async function signIn(workbench: Workbench): Promise<Headers> {
  const { headers } = await send(workbench, "GET", `/${workbench.url.search}`, {});
  return { cookie: headers["set-cookie"]?.[0]?.split(";")[0], origin: workbench.url.origin };
}

test("every route refuses a missing token, a foreign Host or Origin, and an oversized body", async ({ workbench }) => {
  const own = await signIn(workbench);
  const { port } = workbench.url;
  const refusals: [Headers, number][] = [
    [{ cookie: undefined }, 401],
    [{ cookie: `floodmark-${port}=${"0".repeat(32)}` }, 401],
    [{ host: `elsewhere.example:${port}` }, 403],
    [{ host: `localhost:${port}` }, 403],
    [{ origin: "http://elsewhere.example" }, 403],
    [{ origin: `http://127.0.0.1:${Number(port) + 1}` }, 403],
    [{ origin: "null" }, 403],
    [{ "content-length": String(MAX_BODY_BYTES + 1) }, 413],
  ];
  for (const [method, path, status] of ROUTES) {
    const unnamed: [Headers, number] = [{ origin: undefined }, method === "GET" ? status : 403];
    const trials: [Headers, number][] = [[{}, status], unnamed, ...refusals];
    const replies = await Promise.all(trials.map(([change]) => send(workbench, method, path, { ...own, ...change })));
    expect(
      replies.map((it) => it.status),
      `${method} ${path}`,
    ).toEqual(trials.map(([, wanted]) => wanted));
    expect(replies.filter((it) => it.headers["access-control-allow-origin"])).toEqual([]);
  }
});

test("an oversized body that gives no length is refused too", async ({ workbench }) => {
  const headers = { ...(await signIn(workbench)), "transfer-encoding": "chunked" };
  const reply = await send(workbench, "POST", "/api/pulse", headers, "{}".padEnd(MAX_BODY_BYTES + 1));
  expect(reply.status).toBe(413);
});

test("the token opens only the first page, and becomes a strict cookie", async ({ workbench }) => {
  const { search, origin } = workbench.url;
  const { headers } = await send(workbench, "GET", `/${search}`, {});
  expect(headers["set-cookie"]?.[0]).toMatch(/; HttpOnly; SameSite=Strict$/);
  expect(headers["content-security-policy"]).toMatch(/^default-src 'none'; script-src 'self';/);
  expect((await send(workbench, "POST", `/api/pulse${search}`, { origin }, "{}")).status).toBe(401);
  expect((await send(workbench, "GET", `/${search}0`, {})).status).toBe(401);
});

test("no call that takes a file leaves the solutions and the notes", async ({ workbench }) => {
  const outside = test.info().outputPath("outside");
  mkdirSync(outside, { recursive: true });
  mkdirSync(workbench.path("solutions"));
  symlinkSync(outside, workbench.path("solutions/link"));
  const own = await signIn(workbench);
  const post = (name: string, file: string) => {
    const code = { problem: "1", file, text: "pass" };
    const body = { ...code, code, cases: [], reference: false };
    return send(workbench, "POST", `/api/${name}`, own, JSON.stringify(body));
  };
  const calls = "open read save keep_beside for_leetcode make_reference warm run submit trace growth stress bench";
  const files = [
    `${outside}/a.py`,
    "solutions/../a.py",
    "solutions/link/a.py",
    "floodmark.toml",
    "problems/a/setter.py",
  ];
  for (const name of calls.split(" ")) {
    for (const file of files) {
      expect((await post(name, file)).body, `${name} ${file}`).toContain("only code under solutions/");
    }
  }
  expect(readdirSync(outside)).toEqual([]);
  await post("save", "solutions/a.py");
  expect(existsSync(workbench.path("solutions/a.py"))).toBe(true);
});

test("no name of a problem, a lesson or an asset is taken as a path", async ({ workbench }) => {
  const own = await signIn(workbench);
  workbench.write("private/lesson.md", "a secret");
  workbench.write("private/statement.md", "a secret");
  workbench.write("private/problem.toml", "title = 'a secret'\nfunction = 'f(n: i32) -> i32'\n");
  for (const name of ["../private", workbench.path("private")]) {
    for (const call of ["problem", "journal", "editorial", "problem_lesson", "pattern_lesson"]) {
      const body = JSON.stringify({ problem: name, name, language: "python" });
      const reply = await send(workbench, "POST", `/api/${call}`, own, body);
      expect(reply.body, `${call} ${name}`).toContain('"event":"error"');
      expect(reply.body).not.toContain("a secret");
    }
  }
  expect((await send(workbench, "GET", "/assets/..%2Fpackage.json", own)).status).toBe(404);
});

test("a page of another workspace is refused", async ({ workbench }) => {
  const headers = { ...(await signIn(workbench)), "floodmark-workspace": "another" };
  expect((await send(workbench, "POST", "/api/pulse", headers, "{}")).status).toBe(409);
});

test("the server withholds what an interview hides", async ({ workbench }) => {
  const own = await signIn(workbench);
  const post = async (name: string, body: object) => {
    const reply = await send(workbench, "POST", `/api/${name}`, own, JSON.stringify(body));
    return JSON.parse(reply.body.trim().split("\n").at(-1) ?? "");
  };
  const terms = { minutes: 45, problems: 1, list: "blind-75", language: "python" };
  const { problem } = (await post("begin_interview", terms)).value.problems[0];
  const code = { problem, ...(await post("open", { problem })).value };
  const { row, hint_count, has_editorial, has_lesson } = (await post("problem", { problem })).value;
  expect([row.tags, hint_count, has_editorial, has_lesson]).toEqual([[], 0, false, false]);
  const withheld = "hint editorial problem_lesson starter submit stress bench growth trace review";
  const ownWork = "journal add_questions attempts attempt restore recall_answer";
  for (const name of `${withheld} ${ownWork}`.split(" ")) {
    const reply = await post(name, { ...code, code, name: problem, reference: true, number: 1 });
    expect(reply.message ?? reply.value?.errors?.join(), name).toMatch(/\sinterview/);
  }
});
