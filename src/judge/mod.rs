//! Runs solutions against cases and returns what happened as data. Nothing here prints.

pub mod batch;
pub mod diagnose;
pub mod panel;
pub mod replay;
pub mod runner;
pub mod setter;
pub mod trial;

use std::sync::Arc;

use crate::problem::{Case, Problem, Source};
use crate::value::Value;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RuntimeError,
    CompileError,
    NotStarted,
}

impl Verdict {
    pub const ALL: [Self; 8] = [
        Self::Accepted,
        Self::WrongAnswer,
        Self::TimeLimit,
        Self::MemoryLimit,
        Self::OutputLimit,
        Self::RuntimeError,
        Self::CompileError,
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
            Self::NotStarted => "not_started",
        }
    }

    pub fn words(self) -> String {
        self.code().replace('_', " ")
    }
}

/// What went wrong on one case.
#[derive(Clone, Debug)]
pub struct Failure {
    /// Its expected value is filled in.
    pub case: Case,
    pub verdict: Verdict,
    pub actual: Option<Value>,
    /// The panic, the limit that was passed, or the checker's reason.
    pub message: Option<String>,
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
    pub passed: usize,
    pub total: usize,
    /// Cases that were not run, after a time-out or repeated crashes.
    pub skipped: usize,
    /// The time inside its calls.
    pub nanos: u64,
    pub peak_memory: u64,
    pub time_ratio: Option<f64>,
    /// The reference's language, if it is not the solution's.
    pub across_languages: Option<&'static str>,
    /// The smallest failing case.
    pub failure: Option<Failure>,
    /// A smaller input that fails the same way.
    pub shrunk: Option<Failure>,
    /// The compiler's complaint.
    pub message: Option<String>,
    /// The likely cause of the failure.
    pub hints: Vec<String>,
    pub notes: Vec<String>,
}

impl Judgement {
    pub fn new(
        problem: &Arc<Problem>,
        source: &Arc<Source>,
        verdict: Verdict,
        total: usize,
    ) -> Self {
        let (solver, time_ratio, across_languages, failure, shrunk, message, hints, notes) =
            Default::default();
        let (problem, source) = (problem.clone(), source.clone());
        Self {
            problem,
            source,
            solver,
            verdict,
            passed: 0,
            total,
            skipped: 0,
            nanos: 0,
            peak_memory: 0,
            time_ratio,
            across_languages,
            failure,
            shrunk,
            message,
            hints,
            notes,
        }
    }

    /// The file, and the solution within it if it has several.
    pub fn name(&self) -> String {
        self.solver.as_ref().map_or_else(
            || self.source.name.clone(),
            |solver| format!("{} ({solver})", self.source.name),
        )
    }
}
