//! Runs solutions against cases and returns what happened as data. Nothing here prints.

pub mod approaches;
pub mod author;
mod baseline;
pub mod batch;
pub mod bench;
pub mod case_queue;
pub mod case_runs;
pub mod clues;
mod diagnose;
pub mod doubts;
pub mod fault;
pub mod generators;
pub mod grader;
pub mod hangs;
mod location;
pub mod method;
mod progress;
mod protocol;
pub mod remark;
pub mod replay;
mod rounding;
pub mod runner;
pub mod search;
pub mod selection;
pub mod setter;
mod shrinking;
mod slow;
mod stack_trace;
mod stages;
mod sweep_source;
pub mod test_plan;
#[cfg(all(test, unix))]
mod tests;
mod time_outs;
pub mod timing;
pub mod trace;
mod wording;

use std::sync::Arc;

use self::fault::Cause;
pub use self::progress::Progress;
use self::remark::{Hint, Note};
pub use self::slow::Slow;
pub use self::test_plan::Strength;

use floodmark_model::problem::{Case, Limits, Problem, Source};
use floodmark_model::value::Value;

#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RuntimeError,
    CompileError,
    /// Its answers are right, by a method that the statement forbids.
    RuleBroken,
    /// It fails only on a generated input that may be invalid.
    Undecided,
    NotStarted,
}

impl Verdict {
    pub const ALL: [Self; 10] = [
        Self::Accepted,
        Self::WrongAnswer,
        Self::TimeLimit,
        Self::MemoryLimit,
        Self::OutputLimit,
        Self::RuntimeError,
        Self::CompileError,
        Self::RuleBroken,
        Self::Undecided,
        Self::NotStarted,
    ];

    /// As JSON, the history and a mistake's file spell it.
    pub fn code(self) -> &'static str {
        match self {
            Self::Accepted => "accepted",
            Self::WrongAnswer => "wrong_answer",
            Self::TimeLimit => "time_limit",
            Self::MemoryLimit => "memory_limit",
            Self::OutputLimit => "output_limit",
            Self::RuntimeError => "runtime_error",
            Self::CompileError => "compile_error",
            Self::RuleBroken => "rule_broken",
            Self::Undecided => "undecided",
            Self::NotStarted => "not_started",
        }
    }

    /// Whether the code may be right, and only too costly.
    pub fn is_a_limit(self) -> bool {
        matches!(self, Self::TimeLimit | Self::MemoryLimit)
    }

    pub fn words(self) -> String {
        self.code().replace('_', " ")
    }
}

/// What went wrong on one case.
#[derive(Clone, Debug)]
pub struct Failure {
    /// Its expected value is filled in, if anything can supply one.
    pub case: Case,
    pub verdict: Verdict,
    pub actual: Option<Value>,
    /// Why the call failed. An answer that is simply not the one expected has no cause.
    pub cause: Option<Cause>,
    /// The line of the solution at which it crashed, or was running when it was stopped.
    pub line: Option<u32>,
    pub prints: String,
}

/// The result for one solution.
#[derive(Clone, Debug)]
pub struct Judgement {
    pub problem: Arc<Problem>,
    pub source: Arc<Source>,
    /// Which of the file's solutions, where it has several.
    pub solver: Option<String>,
    pub verdict: Verdict,
    pub strength: Strength,
    /// The limits that it was judged under, which a flag may have changed from the problem's own.
    pub limits: Limits,
    pub passed: usize,
    /// The stored cases, and a case of the sweep if one fails.
    pub total: usize,
    /// The inputs of the sweep that were tried.
    pub swept: usize,
    /// The inputs that the search made for this solution.
    pub searched: usize,
    /// Stored cases that were not run, because an earlier one failed.
    pub skipped: usize,
    /// The time inside its calls, on the cases that its ratio is for.
    pub nanos: u64,
    /// The time inside its calls on the sweep's inputs.
    pub sweep_nanos: u64,
    pub peak_memory: u64,
    pub time_ratio: Option<f64>,
    /// How far the ratio may be off, as a part of itself.
    pub time_ratio_error: Option<f64>,
    pub slow: Option<Slow>,
    /// Nothing unless its answers are right, and the problem's inputs can be generated.
    pub cost: Option<method::Cost>,
    /// How it stands with each of the problem's rules, once its answers are known to be right.
    pub rules: Vec<method::Finding>,
    /// The reference's language, if it is not the solution's.
    pub across_languages: Option<&'static str>,
    /// The smallest failing case.
    pub failure: Option<Failure>,
    /// A smaller input that fails the same way.
    pub shrunk: Option<Failure>,
    /// The compiler's complaint.
    pub message: Option<String>,
    /// The same complaint, place by place.
    pub diagnostics: Vec<floodmark_languages::Diagnostic>,
    pub hints: Vec<Hint>,
    pub clues: Vec<clues::Clue>,
    pub notes: Vec<Note>,
}

impl Judgement {
    pub fn new(
        problem: &Arc<Problem>,
        source: &Arc<Source>,
        verdict: Verdict,
        total: usize,
    ) -> Self {
        Self {
            problem: problem.clone(),
            source: source.clone(),
            solver: None,
            verdict,
            strength: Strength::Examples,
            limits: problem.limits,
            passed: 0,
            total,
            swept: 0,
            searched: 0,
            skipped: 0,
            nanos: 0,
            sweep_nanos: 0,
            peak_memory: 0,
            time_ratio: None,
            time_ratio_error: None,
            slow: None,
            cost: None,
            rules: Vec::new(),
            across_languages: None,
            failure: None,
            shrunk: None,
            message: None,
            diagnostics: Vec::new(),
            hints: Vec::new(),
            clues: Vec::new(),
            notes: Vec::new(),
        }
    }

    /// A pass on the examples alone, or under a raised limit, proves too little to count.
    pub fn is_solved(&self) -> bool {
        self.verdict == Verdict::Accepted
            && self.strength != Strength::Examples
            && !self.has_raised_limits()
    }

    pub fn has_raised_limits(&self) -> bool {
        let (used, own) = (self.limits, self.problem.limits);
        used.time_ms > own.time_ms || used.memory_mb > own.memory_mb
    }

    /// Whether the verdict might be another under the problem's own limits.
    pub fn depends_on_changed_limits(&self) -> bool {
        let (used, own) = (self.limits, self.problem.limits);
        match self.failure.as_ref().map_or(self.verdict, |it| it.verdict) {
            Verdict::Accepted => self.has_raised_limits(),
            Verdict::TimeLimit => used.time_ms < own.time_ms,
            Verdict::MemoryLimit => used.memory_mb < own.memory_mb,
            _ => false,
        }
    }

    /// The lines that its clues point to.
    pub fn suspect_lines(&self) -> Vec<usize> {
        let line = |clue: &clues::Clue| match clue {
            clues::Clue::Line(line) => Some(*line),
            _ => None,
        };
        self.clues.iter().filter_map(line).collect()
    }

    /// The file, and the solution within it if it has several.
    pub fn name(&self) -> String {
        match &self.solver {
            Some(solver) => format!("{} ({solver})", self.source.name),
            None => self.source.name.clone(),
        }
    }
}
