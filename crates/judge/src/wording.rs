//! The words for the judge's causes, hints and notes.

use std::fmt::{self, Display, Formatter};

use serde::{Serialize, Serializer};

use super::fault::Cause;
use super::remark::{Growth, Hint, Note};
use floodmark_languages::process::platform::describe_exit;
use floodmark_languages::process::worker::MAX_PRINT_BYTES;
use floodmark_model::text::plural;

impl Display for Cause {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::Time(limit) => {
                let seconds = limit.as_secs_f64();
                write!(f, "it used more than {seconds} s of CPU time on this case")
            }
            Self::Slept(limit) => {
                let seconds = limit.as_secs_f64();
                write!(f, "it slept or waited past the limit of {seconds} s")
            }
            Self::Repeats { line } => write!(
                f,
                "it never ends: the loop at line {line} comes round with every variable as it was \
                 before"
            ),
            Self::Memory { limit_mb } => write!(f, "it wanted more than {limit_mb} MB of memory"),
            Self::Prints => {
                let limit_mb = MAX_PRINT_BYTES >> 20;
                write!(f, "it printed more than {limit_mb} MB on this case")
            }
            Self::HugeAnswer { limit_bytes } => {
                write!(f, "its answer is larger than {} MB", limit_bytes >> 20)
            }
            Self::StackOverflow(frames) => {
                write!(
                    f,
                    "stack overflow: the recursion is too deep, or has no end"
                )?;
                frames.iter().try_for_each(|frames| write!(f, "\n{frames}"))
            }
            Self::Died(status) => {
                let ended = describe_exit(*status);
                write!(f, "the process {ended} before it returned an answer")
            }
            Self::UnreadableAnswer(why) => {
                write!(f, "its answer is no value of the right type: {why}")
            }
            Self::Defect(defect) => defect.fmt(f),
            Self::WroteToChannel => write!(f, "it wrote to the judge's own channel"),
            Self::Thrown(text)
            | Self::Crashed(text)
            | Self::Rejected(text, _)
            | Self::Refused(text) => f.write_str(text),
        }
    }
}

impl Display for Hint {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::StateLeaks => write!(
                f,
                "this case passes when it is run alone, so state leaks between calls: look for a \
                 static or global that is not reset (or for randomness)"
            ),
            Self::KnownMistake(hint) => write!(f, "these answers match a known mistake: {hint}"),
            Self::Overflow(place) => write!(
                f,
                "an integer overflows at {place} on this input, and wraps silently as it does on \
                 LeetCode"
            ),
            Self::Advice(advice) => f.write_str(advice),
            Self::SeemsEndless { large_number: None } => write!(
                f,
                "it seems never to end, since no method needs this long for so small an input: look \
                 for a loop that does not move towards its exit"
            ),
            Self::SeemsEndless {
                large_number: Some(number),
            } => write!(
                f,
                "it seems never to end, unless it takes a step for each unit of a number as large \
                 as {number}"
            ),
            Self::SlowOnThisInputAlone => write!(
                f,
                "it seems never to end, since other inputs of this size take it a few milliseconds \
                 at most; or else this input is its worst case"
            ),
            Self::Grows {
                growth,
                times: [(small, short), (large, long)],
                size,
            } => {
                let how = match growth {
                    Growth::Quadratic => "is about quadratic in the size",
                    Growth::Cubic => "is about cubic in the size",
                    Growth::Explosive => "grows as an exponential does",
                };
                write!(
                    f,
                    "its time {how}: {short:.0?} at size {small} and {long:.0?} at size {large}, \
                     and this case has size {size}"
                )
            }
            Self::CalledFrom(place) => write!(f, "the panic is in code called from {place}"),
        }
    }
}

const ONLY_EXAMPLES: &str = "only the examples' answers were checked. Most wrong code passes those, \
                             so this does not count as solved.";

impl Display for Note {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::MayBeInvalid { promises, .. } => {
                write!(
                    f,
                    "this input was generated, and may break a promise that floodmark cannot check"
                )?;
                if !promises.is_empty() {
                    write!(f, " ({})", promises.join("; "))?;
                }
                write!(f, ". If it keeps every promise, the code is wrong")
            }
            Self::BeyondTheReference => write!(
                f,
                "the reference cannot finish this input either, so nothing shows that a solution \
                 can. If the problem allows an input like it, the code is wrong"
            ),
            Self::Unanswered { inputs } => write!(
                f,
                "its answers to {} were not checked, for want of a reference that can answer them; \
                 `floodmark problem reference PROBLEM FILE` supplies a faster one",
                plural(*inputs, "generated input")
            ),
            Self::AnswersToCome { inputs } => write!(
                f,
                "the reference is slow, so this run left out {} that it has yet to answer. Each \
                 `test` adds more of them",
                plural(*inputs, "larger input")
            ),
            Self::BeforeSubmitting(obstacle) => write!(
                f,
                "LeetCode would refuse line {}. Before you submit, {}",
                obstacle.line, obstacle.change
            ),
            Self::RaisedLimits => write!(
                f,
                "a limit was raised, so this does not count as solved, and is not in the history"
            ),
            Self::NotUnderstood { promises, manifest } => write!(
                f,
                "generated inputs may not be those that the problem means, as {} not understood: {}. `floodmark problem promises PROBLEM` \
                 asks what each means, and restates it under `constraints` in {manifest}",
                if promises.len() == 1 {
                    "a promise is"
                } else {
                    "some promises are"
                },
                promises.join("; ")
            ),
            Self::NeedsReference { folder } => write!(
                f,
                "{ONLY_EXAMPLES} Other inputs get no answers, and the code is not timed, until you \
                 put a right solution (a brute force will do) in {folder}; \
                 `floodmark problem reference PROBLEM FILE` does that"
            ),
            Self::NeedsChecker { folder } => write!(
                f,
                "{ONLY_EXAMPLES} Many answers are right, so write `check` in a setter in {folder}; \
                 `floodmark problem checker PROBLEM` starts one"
            ),
            Self::NothingGenerated => write!(
                f,
                "{ONLY_EXAMPLES} No input could be generated and answered: check the reference, \
                 and the constraints in problem.toml"
            ),
            Self::NoSweep(error) => write!(f, "no more inputs could be tried: {error}"),
            Self::SweepCutShort { of } => write!(
                f,
                "not all of the sweep's {} were tried, as the code takes long even on small ones; \
                 some of each kind were, and every large one",
                plural(*of, "input")
            ),
            Self::OnlyWithoutSanitizers => write!(
                f,
                "it passes when built with sanitizers and fails without them, which points to \
                 undefined behaviour: look for a variable that is read before it is set"
            ),
            Self::ExpectedBy { file } => write!(
                f,
                "the expected value is what {file} returns, so one of the two is wrong"
            ),
            Self::ReferenceIsWrong { file, case } => {
                write!(
                    f,
                    "{file} gets `{case}` wrong, so it was not used; correct it"
                )
            }
            Self::OnlyOrderDiffers { manifest } => write!(
                f,
                "only the order differs; if the problem allows any order, add `[compare]` and \
                 `any_order = [1]` to {manifest}"
            ),
            Self::ReferenceAgrees { file } => write!(
                f,
                "the reference gives your answer too; check the expected value in {file}"
            ),
            Self::ReferenceDoesNotFinish => {
                write!(f, "not timed: the reference does not finish every case")
            }
        }
    }
}

/// JSON has the same words as the terminal.
macro_rules! serialize_as_words {
    ($($remark:ty),*) => {$(
        impl Serialize for $remark {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }
    )*};
}

serialize_as_words!(Cause, Hint, Note);
