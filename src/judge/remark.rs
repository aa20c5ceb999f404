//! What a judgement says beside its verdict. `report::wording` puts each remark into words.

/// The likely cause of a failure.
#[derive(Clone, Debug, PartialEq)]
pub enum Hint {
    /// The case passes in a new worker.
    StateLeaks,
    /// With the hint that the mistake's file declares.
    KnownMistake(String),
    /// With its file and line.
    Overflow(String),
    /// The place in the solution that called the library code that panicked.
    CalledFrom(String),
}

/// Something that the reader should know about a verdict.
#[derive(Clone, Debug, PartialEq)]
pub enum Note {
    /// It fails generated cases that may break a promise about the input.
    FailsUnverified {
        count: usize,
        example: String,
    },
    OnlyOrderDiffers {
        manifest: String,
    },
    /// The reference gives the solution's answer, and not the one in this case file.
    ReferenceAgrees {
        file: String,
    },
    ReferenceDoesNotFinish,
    NoReference {
        folder: String,
    },
}
