// Generated from crates/web/src/api by `FLOODMARK_WRITE_TYPES=1 cargo test current_types`.

export type Asked = { problem: string, title: string, };

export type Attempt = { number: number, time: string, file: string, verdict: string, is_kept: boolean, };

export type Attempts = { time_spent: string | null, attempts: Array<Attempt>, };

export type Benched = {
/**
 * The fastest first.
 */
rows: Array<Timing>, findings: Array<Toned>, plot: Html | null,
/**
 * Code that is not accepted is not timed.
 */
unfit: Verdicts, };

export type Brush = { literal: string, role: string | null, };

export type Budget = { "unit": "problems", "amount": number } | { "unit": "minutes", "amount": number };

export type CaseText = { problem: string, text: string, };

export type CheckedCase = {
/**
 * With a line for each argument, if it could be read.
 */
text: string, expected: string | null, fault: string | null,
/**
 * The drawings of the arguments that cannot be painted.
 */
drawings: Html, grids: Array<PaintableGrid>, };

/**
 * The editor's text, which is judged whether or not it could be saved.
 */
export type Code = { problem: string, file: string, text: string, };

/**
 * Time or space, as it was measured and as the problem wants it.
 */
export type Cost = { name: string, measured: string | null, target: string | null, falls_short: boolean, };

export type Debrief = { problem: string, title: string, remarks: Array<Remark>, };

export type Desk = { row: Row, url: string | null, statement: Statement,
/**
 * The hints that have been taken.
 */
hints: Array<Html>, hint_count: number,
/**
 * The examples, and then the cases that the user has saved.
 */
cases: Array<TypedCase>, files: Array<string>, languages: Array<string>, has_lesson: boolean, has_editorial: boolean, has_replay: boolean,
/**
 * Whether it is an import that has no right solution yet.
 */
lacks_reference: boolean, is_in_interview: boolean, is_in_review: boolean, };

export type Diagnosis = { tools: Array<Tool>,
/**
 * What a solution is not kept from doing on this system.
 */
gaps: Array<string>, };

export type Due = { problem: string, title: string, days_late: number,
/**
 * Whether it takes code, and not only a recall.
 */
takes_code: boolean, };

export type Example = { values: Html, note: Html | null, };

/**
 * A failing input that is short enough to hand back, and what can be done with it.
 */
export type FailingInput = { text: string, can_trace: boolean, can_replay: boolean, };

export type Fetching = {
/**
 * A number, an address or `daily`.
 */
word: string, };

export type Frame = { caption: string,
/**
 * A row, a column, and the text and the role that are there from this frame on.
 */
changes: Array<[number, number, string, string]>, };

export type GoingOn = {
/**
 * Whether to leave the problem in hand, which then comes back another day.
 */
leaves_current: boolean, };

export type HandingIn = {
/**
 * What the candidate says each solution's time cost is.
 */
costs: Array<string>,
/**
 * The time spent on saying that, which the interview's clock does not count.
 */
seconds_since_stopping: number, };

/**
 * Markup from [`markup`], in which all text is escaped.
 */
export type Html = string & { readonly escaped: true };

export type Hunted = { badge: Toned, headline: string, evidence: Html, remarks: Array<Remark>, input: FailingInput | null, };

export type Interview = { minutes: number,
/**
 * Negative once the time is up.
 */
seconds_left: number, problems: Array<Asked>, };

export type Judged = { problem: string,
/**
 * Which of the file's solutions, where it has several.
 */
solver: string | null, verdict: string, is_solved: boolean, badge: Toned, headline: string,
/**
 * The compiler's complaint, or the failing case and what went wrong on it.
 */
evidence: Html, remarks: Array<Remark>, costs: Array<Cost>, line_notes: Array<LineNote>, input: FailingInput | null,
/**
 * The case that the user must rule valid or invalid, to settle an undecided verdict.
 */
doubtful_case: string | null, };

export type Keeping = { file: string, text: string, };

export type Language = { name: string, title: string, };

/**
 * A message for the editor to show on a line.
 */
export type LineNote = { line: number, column: number | null, severity: "error" | "warning" | "note", message: string, };

export type Marking = { problem: string, mark: "skipped" | "known" | null, };

/**
 * A problem of the list that has not been imported.
 */
export type Missing = { handle: string, address: string, };

export type Named = { problem: string, title: string, };

export type Narrowing = { tag: string | null, };

export type NewCase = { problem: string, case: TypedCase, };

export type Nothing = Record<symbol, never>;

export type OfAttempt = { problem: string, number: number, };

export type OfFile = { file: string, };

export type OfProblem = { problem: string, };

export type Opened = { file: string, language: string, text: string,
/**
 * False if `text` is only what a new file would begin with.
 */
exists: boolean, };

export type Opening = { problem: string, file: string | null, language: string | null, };

/**
 * How the plan stands against a date that is still to come.
 */
export type Pace = { days_left: number, will_cover: number, to_cover: number,
/**
 * The daily budget that would leave nothing out.
 */
needed: number | null,
/**
 * Each topic that there is no time to finish, and how many of its problems are left out.
 */
left_out: Array<[string, number]>, };

export type PaintableGrid = {
/**
 * Which line of the input it is.
 */
field: number, name: string, cells: Array<Array<string>>, brushes: Array<Brush>, };

export type PastInterview = { date: string, minutes: number, seconds_taken: number, solved: number,
/**
 * Each problem, and how it went.
 */
problems: Array<[Named, string]>, };

export type Pasting = { statement: string, starter: string, language: string, };

/**
 * A problem to go to.
 */
export type Place = { problem: string,
/**
 * Nothing where the work so far is in a file that the page may not edit.
 */
file: string | null, };

export type Problems = { rows: Array<Row>,
/**
 * Every tag that some problem has, to narrow by.
 */
tags: Array<string>,
/**
 * Each list's title, and its problems in the order of solving.
 */
lists: Array<[string, Array<string>]>, };

export type Ran = { cases: Array<RanCase>,
/**
 * The cases that were left after a time-out.
 */
skipped: number,
/**
 * Why nothing was run.
 */
rejection: Html | null, line_notes: Array<LineNote>, };

export type RanCase = { name: string, solver: string | null, text: string, input: Html,
/**
 * What it returned beside what was expected, or why it returned nothing.
 */
outcome: Html, prints: Html,
/**
 * Nothing where no answer is known to be right.
 */
is_right: boolean | null, can_trace: boolean, };

export type Rated = { problem: string, rating: "again" | "hard" | "good" | "easy", };

export type Reading = {
/**
 * The name of a problem, or for `pattern_lesson` of a pattern.
 */
name: string,
/**
 * The language of the code in it.
 */
language: string, };

export type RecallAnswer = { pattern: Array<string>, time: string | null, space: string | null, idea: Html | null, note: Html | null,
/**
 * The file and the code that last solved it.
 */
solution: [string, string] | null, };

export type RecallQuestion = { title: string, statement: Statement, };

export type Recalls = { problems: Array<string>,
/**
 * How many more are ready, beyond today's share.
 */
beyond: number, };

/**
 * A hint, a clue, a rule or a note.
 */
export type Remark = { label: string, words: Toned, };

export type Replay = { legend: string, rows: number, columns: number, frames: Array<Frame>, };

export type Replaying = { problem: string, input: string, };

export type Row = { problem: string, handle: string, title: string, difficulty: string | null,
/**
 * Empty for as long as they would give the approach away.
 */
tags: Array<string>, state: "solved" | "due" | "tried" | "aside" | "new", mark: "skipped" | "known" | null, attempts: number, due: string | null, };

export type Ruling = { problem: string, case: string, is_valid: boolean, };

export type Running = { code: Code, cases: Array<TypedCase>, };

export type Sat = { minutes: number, seconds_taken: number, verdicts: Verdicts, debriefs: Array<Debrief>, };

export type SavedCase = { name: string,
/**
 * False if the problem had this input already, under `name`.
 */
is_new: boolean, };

export type Saving = { file: string, text: string,
/**
 * The text that the page last knew the file to have.
 */
base: string | null,
/**
 * The problem that this edit begins a sitting on.
 */
begins: string | null, };

export type Settings = { language: string, list: string, by: string | null, budget: Budget, days_off: Array<string>, };

export type Share = {
/**
 * How many to do, in place of today's share.
 */
count: number | null, };

export type Starting = { problem: string, language: string, };

export type Statement = { text: Html, examples: Array<Example>, constraints: Array<string>, };

export type Statistics = { solved: number, total: number, attempts: number, streak: number, longest_streak: number, time_spent: string, by_difficulty: Array<Tally>, by_list: Array<Tally>, by_topic: Array<Tally>, weakest: Array<WeakTopic>,
/**
 * Each kind of mistake that recurs, and the problems that it was made on.
 */
mistakes: Array<[string, Array<Named>]>,
/**
 * Problems, each with its best time as a multiple of the reference's.
 */
slowest: Array<[Named, string]>,
/**
 * The latest first.
 */
interviews: Array<PastInterview>, };

export type Step = { problem: string, title: string, difficulty: string | null, why: string, is_new: boolean,
/**
 * Whether it opens a topic that has a lesson.
 */
has_lesson: boolean, };

export type StudyList = { name: string, title: string, length: number, };

export type Tally = { name: string, solved: number, total: number, };

export type Taught = { title: string, text: Html,
/**
 * The problems to practise it on.
 */
practice: Array<Row>, };

export type Terms = { minutes: number, problems: number, list: string, language: string, difficulty: string | null, };

export type Timing = { name: string, is_own: boolean,
/**
 * The ratio, its interval, the time, the peak heap and the growth.
 */
cells: [string, string, string, string, string], };

export type Today = { date: string, list_title: string, solved: number, total: number, streak: number, by: string | null, budget: Budget | null, days_off: Array<string>, pace: Pace | null, is_day_off: boolean, done_today: number, steps: Array<Step>,
/**
 * What comes next, even where today's part is done.
 */
next: Step | null, recalls: number,
/**
 * The list to sit today's mock interview on, if today has one.
 */
interview_list: string | null, due: Array<Due>, topics: Array<Topic>, calendar: Html, };

export type Tone = "plain" | "good" | "bad" | "warning";

export type Toned = { tone: Tone, text: string, };

export type Tool = { language: string, works: boolean, version: string | null, path: string | null,
/**
 * The command that installs it, if it is missing.
 */
install: string | null,
/**
 * What is wrong with one that is installed.
 */
complaint: Html, };

export type Topic = { name: string, solved: number, total: number, has_lesson: boolean, rows: Array<Row>, missing: Array<Missing>, };

export type Trace = { file: string, code: string, input_text: string, input: Html, steps: Array<TraceStep>, pieces: Array<Html>, legend: Html, ending: Html, };

export type TraceOutcome = { "ran": Trace } | { "rejected": Judged };

export type TraceStep = { caption: string, line: number, depth: number, changed: Array<string>,
/**
 * Positions among the pieces.
 */
scene: Array<number>, calls: Array<number>, };

export type Tracing = { code: Code,
/**
 * Without one, the input is the last that the code failed on.
 */
input: string | null,
/**
 * Whether to trace the reference in the code's place.
 */
reference: boolean, };

export type TypedCase = { name: string, text: string,
/**
 * Empty where the reference is to supply the answer.
 */
expected: string, };

export type Update = { "event": "working", step: string, done: number | null, } | { "event": "stage", stage: string, passed: number, } | { "event": "stuck", line: number, } | { "event": "failure", judged: Judged, } | { "event": "notice", text: string, is_warning: boolean, } | { "event": "done", value: unknown, } | { "event": "error", message: string, };

export type Verdicts = { judged: Array<Judged>,
/**
 * What kept the code from being judged.
 */
errors: Array<string>, };

export type WeakTopic = { name: string, tried: number,
/**
 * How many of those had wrong tries or help.
 */
shaky: number, };

export type Workspace = { id: string, folder: string,
/**
 * Whether nothing has been chosen or done in it yet.
 */
is_fresh: boolean, language: string, languages: Array<Language>, list: string, lists: Array<StudyList>, interview: Interview | null, };

export type Calls = {
  pulse: { request: Nothing, reply: string };
  workspace: { request: Nothing, reply: Workspace };
  configure: { request: Settings, reply: null };
  doctor: { request: Nothing, reply: Diagnosis };
  fetch_problem: { request: Fetching, reply: string };
  paste_problem: { request: Pasting, reply: string };
  make_reference: { request: Code, reply: null };
  today: { request: Nothing, reply: Today };
  problems: { request: Narrowing, reply: Problems };
  mark: { request: Marking, reply: null };
  next: { request: GoingOn, reply: Place | null };
  take_up: { request: OfProblem, reply: Place };
  review: { request: OfProblem, reply: Place };
  problem: { request: OfProblem, reply: Desk };
  hint: { request: OfProblem, reply: Array<Html> };
  attempts: { request: OfProblem, reply: Attempts };
  attempt: { request: OfAttempt, reply: string };
  restore: { request: OfAttempt, reply: Place };
  editorial: { request: Reading, reply: Html };
  problem_lesson: { request: Reading, reply: Taught };
  pattern_lesson: { request: Reading, reply: Taught };
  lessons: { request: Nothing, reply: Array<[string, string]> };
  open: { request: Opening, reply: Opened };
  starter: { request: Starting, reply: string };
  journal: { request: OfProblem, reply: Opened };
  add_questions: { request: OfProblem, reply: null };
  read: { request: OfFile, reply: string | null };
  save: { request: Saving, reply: string | null };
  keep_beside: { request: Keeping, reply: string };
  for_leetcode: { request: Code, reply: string };
  check_case: { request: CaseText, reply: Array<CheckedCase> };
  save_case: { request: NewCase, reply: Array<SavedCase> };
  rule_on_case: { request: Ruling, reply: null };
  warm: { request: Code, reply: null };
  run: { request: Running, reply: Ran };
  submit: { request: Code, reply: Verdicts };
  trace: { request: Tracing, reply: TraceOutcome };
  replay: { request: Replaying, reply: Replay };
  growth: { request: Code, reply: Html | null };
  stress: { request: Code, reply: Hunted };
  bench: { request: Code, reply: Benched };
  recalls: { request: Share, reply: Recalls };
  recall_question: { request: OfProblem, reply: RecallQuestion };
  recall_answer: { request: OfProblem, reply: RecallAnswer };
  rate_recall: { request: Rated, reply: string };
  begin_interview: { request: Terms, reply: Interview };
  end_interview: { request: HandingIn, reply: Sat };
  cancel_interview: { request: Nothing, reply: null };
  statistics: { request: Nothing, reply: Statistics };
};

export const CALLS = [
  "pulse",
  "workspace",
  "configure",
  "doctor",
  "fetch_problem",
  "paste_problem",
  "make_reference",
  "today",
  "problems",
  "mark",
  "next",
  "take_up",
  "review",
  "problem",
  "hint",
  "attempts",
  "attempt",
  "restore",
  "editorial",
  "problem_lesson",
  "pattern_lesson",
  "lessons",
  "open",
  "starter",
  "journal",
  "add_questions",
  "read",
  "save",
  "keep_beside",
  "for_leetcode",
  "check_case",
  "save_case",
  "rule_on_case",
  "warm",
  "run",
  "submit",
  "trace",
  "replay",
  "growth",
  "stress",
  "bench",
  "recalls",
  "recall_question",
  "recall_answer",
  "rate_recall",
  "begin_interview",
  "end_interview",
  "cancel_interview",
  "statistics",
] as const;
