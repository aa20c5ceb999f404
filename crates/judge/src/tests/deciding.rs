//! From cases to a verdict, with its counts, hints and notes.

use std::cell::RefCell;
use std::time::Duration;

use super::{MANIFEST, WORKER, cases, doubling, scripted, with_grader};
use crate::case_runs::PATIENCE;
use crate::fault::Cause;
use crate::generators::sweep::Generated;
use crate::remark::{Hint, Note};
use crate::selection::Selection;
use crate::test_plan::{Sweep, TestPlan};
use crate::{Judgement, Progress, Strength, Verdict, stages};
use floodmark_model::problem::Case;
use floodmark_model::problem::cases::{Maker, Suite};
use floodmark_model::problem::mistakes::{Trace, digest};
use floodmark_model::value::Value;

/// Stored cases from 1 to 30, and a sweep from 100 to 199.
struct Setting {
    manifest: String,
    suite: Suite,
    sweep: Vec<Case>,
    strength: Strength,
    selection: Selection,
    has_reference: bool,
    runs_all: bool,
    told: RefCell<Vec<Progress>>,
    time_limit: Duration,
}

impl Setting {
    fn new() -> Self {
        Self {
            manifest: MANIFEST.to_owned(),
            suite: Suite {
                cases: cases(Maker::Person, 1..=30),
                ..Suite::default()
            },
            sweep: cases(Maker::Sweep, 100..200),
            strength: Strength::Full,
            selection: Selection::Everything,
            has_reference: false,
            runs_all: false,
            told: RefCell::default(),
            time_limit: Duration::from_secs(20),
        }
    }

    fn with_reference() -> Self {
        Self {
            has_reference: true,
            ..Self::new()
        }
    }

    fn judge_script(&self, script: &str) -> floodmark_model::error::Result<Judgement> {
        with_grader(&[("problem.toml", &self.manifest)], |grader| {
            if self.has_reference {
                grader.take_reference(doubling(grader, ":"));
            }
            let mut runner = scripted(grader, script);
            runner.budget.cpu = self.time_limit;
            let generated = Generated {
                cases: self.sweep.clone(),
                kinds: vec!["random".to_owned(); self.sweep.len()],
                waiting: 0,
            };
            let mut sweep = Sweep::new(grader, generated, Vec::new());
            sweep.strength = self.strength;
            let plan = TestPlan::of(self.suite.clone(), self.selection.clone()).with_sweep(sweep);
            let tell = |_: &Judgement, progress| self.told.borrow_mut().push(progress);
            stages::judge(grader, runner, &plan, self.runs_all, &tell)
        })
    }

    fn judge(&self, quirk: &str) -> Judgement {
        self.judge_script(&WORKER.replace("QUIRK", quirk)).unwrap()
    }
}

/// The verdict; then how many cases were passed, stored, skipped and swept.
fn tally(it: &Judgement) -> (Verdict, [usize; 4]) {
    (it.verdict, [it.passed, it.total, it.skipped, it.swept])
}

#[test]
fn a_right_solution_meets_every_case_and_its_times_are_added_up() {
    let judgement = Setting::new().judge(":");
    assert_eq!(tally(&judgement), (Verdict::Accepted, [30, 30, 0, 100]));
    // With no generated case stored, sixteen of the sweep's are timed too.
    assert_eq!((judgement.nanos, judgement.sweep_nanos), (46 * 7, 100 * 7));
    assert!(judgement.is_solved() && judgement.notes.is_empty());
    assert_eq!(judgement.name(), "a.py");

    let mut setting = Setting::new();
    setting.suite.cases.extend(cases(Maker::Search, [40]));
    setting.strength = Strength::Examples;
    let judgement = setting.judge(":");
    assert_eq!((judgement.nanos, judgement.is_solved()), (31 * 7, false));
}

#[test]
fn wrong_answers_are_all_counted_and_the_smallest_is_shown_with_its_own_prints() {
    let judgement = Setting::new().judge("echo saw $n; [ $((n % 7)) = 0 ] && answer=0");
    assert_eq!(tally(&judgement), (Verdict::WrongAnswer, [26, 30, 0, 0]));
    assert!(!judgement.is_solved() && judgement.hints.is_empty());
    let failure = judgement.failure.unwrap();
    assert_eq!((&*failure.case.name, &*failure.prints), ("n-7", "saw 7\n"));
    assert_eq!(failure.actual, Some(Value::Int(0)));
}

#[test]
fn prints_that_begin_in_the_middle_of_a_batch_are_still_matched_to_their_case() {
    let judgement = Setting::new().judge("[ $n -gt 8 ] && echo saw $n; [ $n = 12 ] && answer=0");
    assert_eq!(tally(&judgement), (Verdict::WrongAnswer, [29, 30, 0, 0]));
    assert_eq!(judgement.failure.unwrap().prints, "saw 12\n");
}

#[test]
fn a_failure_in_the_sweep_counts_as_one_more_case_and_is_shrunk() {
    let quirk = "[ $n -ge 150 ] && answer=0; echo saw $n";
    let judgement = Setting::with_reference().judge(quirk);
    assert_eq!(tally(&judgement), (Verdict::WrongAnswer, [30, 31, 0, 51]));
    assert_eq!(judgement.failure.unwrap().prints, "saw 150\n");
    let file = "a.py".to_owned();
    assert_eq!(judgement.notes, [Note::ExpectedBy { file }]);

    let judgement = Setting::with_reference().judge("[ $n -ge 50 ] && answer=0");
    let shrunk = judgement.shrunk.unwrap().case;
    assert_eq!(shrunk.arguments, "[50]");
    assert_eq!(shrunk.expected, Some(Value::Int(100).into()));
}

#[test]
fn shrinking_keeps_to_the_first_verdict() {
    let quirk = r#"[ $n -ge 50 ] && answer=0
        [ $n -ge 70 ] && echo 'error "oh"' >&9 && continue"#;
    let judgement = Setting::with_reference().judge(quirk);
    assert_eq!(
        (judgement.verdict, judgement.notes),
        (Verdict::RuntimeError, vec![])
    );
    assert_eq!(judgement.shrunk.unwrap().case.arguments, "[70]");
}

#[test]
fn patience_runs_out_with_the_cost_of_each_fault() {
    let skipped = |quirk| Setting::new().judge(quirk).skipped;
    assert_eq!(skipped(r#"echo 'error "oh"' >&9; continue"#), 0);
    assert_eq!(skipped("exit 1"), 30 - PATIENCE);
    assert_eq!(skipped(r#"echo 'stack ""' >&9; continue"#), 28);
    let mut setting = Setting::new();
    setting.time_limit = Duration::from_millis(60);
    let spinning = "while [ $n = 3 ]; do :; done";
    assert_eq!(
        tally(&setting.judge(spinning)),
        (Verdict::TimeLimit, [2, 30, 27, 0])
    );
    setting.runs_all = true;
    assert_eq!(
        tally(&setting.judge(spinning)),
        (Verdict::TimeLimit, [29, 30, 0, 0])
    );
}

#[test]
fn a_case_that_passes_alone_is_blamed_on_state_that_leaks() {
    let judgement = Setting::new().judge("[ $calls = 5 ] && answer=0");
    assert_eq!(judgement.hints, [Hint::StateLeaks]);
}

#[test]
fn memory_is_held_against_a_case_only_if_it_runs_out_alone() {
    let verdict = |when: &str| {
        let quirk = format!(r#"[ {when} ] && echo 'memory ""' >&9 && continue"#);
        Setting::new().judge(&quirk).verdict
    };
    assert_eq!(verdict("$calls = 20"), Verdict::Accepted);
    assert_eq!(verdict("$n = 20"), Verdict::MemoryLimit);
    assert_eq!(verdict("$n = 120"), Verdict::MemoryLimit);
}

#[test]
fn a_worker_that_cannot_start_is_a_compile_error_or_no_verdict_at_all() {
    let start =
        |script: &str| Setting::new().judge_script(&WORKER.replace("echo ready >&9", script));
    let judgement = start(r#"echo 'rejected "bad syntax"' >&9"#).unwrap();
    assert_eq!(tally(&judgement), (Verdict::CompileError, [0, 30, 0, 0]));
    assert_eq!(judgement.message.unwrap(), "bad syntax");
    let judgement = start(r#"echo 'signature "no f"' >&9"#).unwrap();
    assert!(judgement.message.unwrap().contains("def double("));
    assert!(start(r#"echo 'missing "pip install it"' >&9"#).is_err());
    assert!(start("exit 70").is_err());
}

#[test]
fn an_input_that_may_be_invalid_leaves_the_verdict_undecided() {
    let mut setting = Setting::new();
    setting.manifest += "not_understood = ['n is prime']";
    let judgement = setting.judge("[ $n = 110 ] && answer=0");
    assert_eq!(tally(&judgement), (Verdict::Undecided, [30, 31, 0, 11]));
    assert!(!judgement.is_solved());
    assert_eq!(judgement.failure.unwrap().case.name, "n-110");
    assert_eq!(
        setting.judge("[ $n = 9 ] && answer=0").verdict,
        Verdict::WrongAnswer
    );
    assert_eq!(setting.judge(":").verdict, Verdict::Accepted);
}

#[test]
fn each_stage_that_is_passed_is_told_and_one_that_fails_is_not() {
    let told = |quirk| {
        let setting = Setting::with_reference();
        setting.judge(quirk);
        setting.told.into_inner()
    };
    let passed = |stage, inputs| Progress::Passed { stage, inputs };
    let all = told(":");
    assert_eq!(all[..2], [passed("stored", 30), passed("sweep", 100)]);
    let is_passed =
        |it: &Progress, name| matches!(it, Progress::Passed { stage, .. } if *stage == name);
    assert!(all.len() == 4 && is_passed(&all[2], "search") && is_passed(&all[3], "method"));
    assert_eq!(
        told("[ $n = 150 ] && answer=0"),
        [passed("stored", 30), Progress::Failed]
    );
    assert_eq!(told("[ $n = 15 ] && answer=0"), [Progress::Failed]);
}

#[test]
fn a_wrong_answer_does_not_wait_for_a_later_case_that_never_ends() {
    let mut setting = Setting::new();
    setting.time_limit = Duration::from_secs(100_000);
    let judgement = setting.judge("[ $n = 7 ] && answer=0; while [ $n = 9 ]; do :; done");
    assert_eq!(tally(&judgement), (Verdict::WrongAnswer, [7, 30, 22, 0]));
}

#[test]
fn a_wrong_answer_in_the_sweep_does_not_wait_for_a_slow_stored_case() {
    let mut setting = Setting::with_reference();
    setting.time_limit = Duration::from_secs(100_000);
    // A tiny case would first be looked into, after a share of this limit.
    setting.suite.cases[29].size = 100;
    let judgement = setting.judge("[ $n = 101 ] && answer=0; while [ $n = 30 ]; do :; done");
    assert_eq!(tally(&judgement), (Verdict::WrongAnswer, [29, 31, 1, 2]));
}

#[test]
fn with_no_expected_value_only_a_fault_fails() {
    let mut setting = Setting::new();
    for case in &mut setting.sweep {
        case.expected = None;
    }
    let judgement = setting.judge("[ $n -ge 100 ] && answer=0");
    assert_eq!(
        (judgement.verdict, judgement.nanos),
        (Verdict::Accepted, 30 * 7)
    );
    let failure = setting.judge("[ $n -ge 100 ] && exit 1").failure.unwrap();
    assert!(matches!(failure.cause, Some(Cause::Died(_))));
}

#[test]
fn a_users_case_is_doubted_where_the_reference_agrees_with_the_solution() {
    let mut setting = Setting::with_reference();
    assert_eq!(setting.judge("[ $n = 1 ] && answer=9").notes, []);
    setting.suite.cases[0].expected = Some(Value::Int(9).into());
    let file = String::new();
    assert_eq!(setting.judge(":").notes, [Note::ReferenceAgrees { file }]);
}

#[test]
fn a_known_mistake_is_named_by_its_wrong_answers() {
    let mut setting = Setting::new();
    setting.suite.cases.extend(cases(Maker::Search, [40]));
    setting.suite.traces.push(Trace {
        name: "nine".to_owned(),
        hint: "it says nine".to_owned(),
        wrong: [(0, digest(&Value::Int(9)))].into(),
    });
    let hints = |answer| {
        setting
            .judge(&format!("[ $n = 40 ] && answer={answer}"))
            .hints
    };
    assert_eq!(hints(9), [Hint::KnownMistake("it says nine".to_owned())]);
    assert_eq!(hints(8), []);
}

#[test]
fn a_stored_case_is_shrunk_only_if_it_is_large_and_a_reference_can_answer() {
    let is_shrunk = |mut setting: Setting, size| {
        setting.suite.cases = cases(Maker::Person, [90]);
        setting.suite.cases[0].size = size;
        setting.judge("[ $n -gt 50 ] && answer=0").shrunk.is_some()
    };
    assert!(is_shrunk(Setting::with_reference(), 21));
    assert!(!is_shrunk(Setting::with_reference(), 20));
    assert!(!is_shrunk(Setting::new(), 21));
}

#[test]
fn an_answer_in_another_order_is_pointed_out_where_order_may_be_free() {
    let has_note = |answer: &str| {
        let mut setting = Setting::new();
        setting.manifest = "function = 'f(n: i32) -> Vec<i32>'".to_owned();
        setting.suite.cases.truncate(1);
        setting.suite.cases[0].expected = Some(Value::List([1, 2].map(Value::Int).into()).into());
        let notes = setting.judge(&format!("answer='{answer}'")).notes;
        matches!(notes[..], [Note::OnlyOrderDiffers { .. }])
    };
    assert!(has_note("[2,1]"));
    assert!(!has_note("[2,2]"));
}
