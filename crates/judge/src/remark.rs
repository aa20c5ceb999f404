//! What a judgement says beside its verdict. `wording.rs` puts each remark into words.

use std::time::Duration;

pub use super::time_outs::Growth;

/// The likely cause of a failure.
#[derive(Clone, Debug, PartialEq)]
pub enum Hint {
    /// The case passes in a new worker.
    StateLeaks,
    /// The wrong answers are those of a recorded mistake, which declares this hint.
    KnownMistake(String),
    /// An integer overflows at this file and line.
    Overflow(String),
    /// The place in the solution that called the library code that panicked.
    CalledFrom(String),
    /// What the language has in place of something that the solution used.
    Advice(String),
    /// It timed out on an input that is too small for that, unless it counts up to a large number.
    SeemsEndless { large_number: Option<u128> },
    /// It timed out, though other inputs of that size take it no time.
    SlowOnThisInputAlone,
    /// It timed out on an input of `size`. `times` are those of two smaller sizes.
    Grows {
        growth: Growth,
        times: [(usize, Duration); 2],
        size: usize,
    },
}

/// Something that the reader should know about a verdict.
#[derive(Clone, Debug, PartialEq)]
pub enum Note {
    /// LeetCode refuses the file as it stands.
    BeforeSubmitting(floodmark_languages::submission::Obstacle),
    /// The failing input was generated, and may break one of these promises.
    MayBeInvalid {
        promises: Vec<String>,
        /// Whether the user has already ruled some input of this problem invalid.
        follows_a_ruling: bool,
    },
    /// The failing input is so large that the reference cannot finish it either.
    BeyondTheReference,
    /// This many generated inputs have no answer to compare with.
    Unanswered {
        inputs: usize,
    },
    /// This many generated inputs were left for later runs, as the reference is slow.
    AnswersToCome {
        inputs: usize,
    },
    RaisedLimits,
    NotUnderstood {
        promises: Vec<String>,
        manifest: String,
    },
    /// Only the examples have answers, for want of a reference in this folder.
    NeedsReference {
        folder: String,
    },
    /// Only the examples have answers, for want of a checker.
    NeedsChecker {
        folder: String,
    },
    /// Only the examples have answers, though nothing seems to be missing.
    NothingGenerated,
    /// The sweep could not be generated, because of this error.
    NoSweep(String),
    SweepCutShort {
        of: usize,
    },
    OnlyOrderDiffers {
        manifest: String,
    },
    /// The build with sanitizers passed, and the one that is timed did not.
    OnlyWithoutSanitizers,
    /// The reference gives the solution's answer, and not the one in this case file.
    ReferenceAgrees {
        file: String,
    },
    /// The expected value came from a user's reference.
    ExpectedBy {
        file: String,
    },
    ReferenceIsWrong {
        file: String,
        case: String,
    },
    ReferenceDoesNotFinish,
}
