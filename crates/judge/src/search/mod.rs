//! Looks for a failing input by reading a solution's text and watching it run.
//!
//! All choices come from a seed, and the work is counted in inputs and in probes passed, so one file
//! meets the same inputs every time. A clock only stops a solution whose work the probes cannot see.

mod climb;
mod corpus;
mod explore;
mod large;
mod parts;
pub mod probes;

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use floodmark_model::error::Result;
use floodmark_model::inputs::aimed::Aimer;
use floodmark_model::problem::cases::{FOUND_PREFIX, Maker, Origin};
use floodmark_model::problem::{Case, Problem};
use floodmark_model::value::{Input, Value};
use xxhash_rust::xxh3::xxh3_64;

use self::corpus::Corpus;
use crate::case_queue::make_room_for_answers;
use crate::generators::answers::answered;
use crate::generators::mix::{Mix, arguments, validated};
use crate::grader::Grader;
use crate::rounding::unvetted_case;
use crate::runner::Runner;
use crate::{Failure, Verdict};

const JOB: &str = "the search";

/// Inputs go to a worker this many at a time, and fewer at first, so that a slow solution stops soon
/// after its time is up.
const FIRST_BATCH: usize = 4;
const LONGEST_BATCH: usize = 256;

/// The probed build gets this part of the time limit. An input that needs more is judged on the real build.
const PROBED_SHARE: u32 = 20;
const LEAST_PROBED_TIME: Duration = Duration::from_millis(100);

/// A time-out counts only on an input that the usual solution would pass in the same language. That
/// takes at most this many times the reference's CPU time, in Python and in the other languages.
const INTERPRETED_SLOWNESS: u32 = 60;
const COMPILED_SLOWNESS: u32 = 10;

/// The time scale that marks an interpreted language.
const INTERPRETED: u32 = 5;

/// One run of the solution.
#[derive(Clone)]
pub struct Observation {
    /// The input, with its expected answer.
    pub case: Case,
    /// How often each probe was passed, as pairs of a probe and a count. Empty without probes.
    pub counts: Vec<(usize, u64)>,
    /// Only a run on the probed build can have a failure that the real build does not.
    pub failure: Option<Failure>,
}

impl Observation {
    pub fn work(&self) -> u64 {
        self.counts.iter().map(|(_, count)| count).sum()
    }
}

/// What a part of the search may spend.
#[derive(Clone, Copy)]
pub struct Allowance {
    pub inputs: usize,
    /// Probes passed.
    pub work: u64,
    /// The CPU time of the solution and the reference together.
    pub time: Duration,
}

impl Allowance {
    const NONE: Self = Self {
        inputs: 0,
        work: 0,
        time: Duration::ZERO,
    };
}

pub struct Search<'s, 'a> {
    grader: &'s mut Grader<'a>,
    /// The build that decides.
    real: &'s mut Runner<'a>,
    /// The build with probes, which most inputs run on once it is there.
    probed: Option<Runner<'a>>,
    problem: &'s Problem,
    mix: Mix<'s>,
    aimer: Aimer<'s>,
    corpus: Corpus,
    origin: Arc<Origin>,
    /// The digests of the inputs that have been drafted.
    seen: HashSet<u64>,
    /// The least that any fresh input has cost, by [`Sampler::effort`](floodmark_model::inputs::sample::Sampler::effort).
    least_effort: usize,
    left: Allowance,
    batch_length: usize,
    /// Whether a failure ends the search. Otherwise it is only observed, and is not confirmed.
    stops_at_a_failure: bool,
    pub inputs_run: usize,
    pub found: Option<Failure>,
    /// A large input that the solution passed, but works far harder on than on others of its size.
    pub costliest: Option<Case>,
}

impl<'s, 'a> Search<'s, 'a> {
    /// `problem` is the grader's, which must have a reference.
    pub fn new(
        grader: &'s mut Grader<'a>,
        real: &'s mut Runner<'a>,
        problem: &'s Problem,
        seed: u64,
    ) -> Result<Self> {
        let mix = Mix::new(grader, problem, seed)?;
        let origin = Origin {
            file: JOB.to_owned(),
            stem: "found".to_owned(),
            maker: Maker::Aimed,
            unvetted: true,
            ..Origin::default()
        };
        Ok(Self {
            aimer: Aimer::new(mix.sampler.clone(), probes::constants(real)),
            grader,
            real,
            probed: None,
            problem,
            mix,
            corpus: Corpus::default(),
            origin: Arc::new(origin),
            seen: HashSet::new(),
            least_effort: usize::MAX / 2,
            left: Allowance::NONE,
            batch_length: FIRST_BATCH,
            stops_at_a_failure: true,
            inputs_run: 0,
            found: None,
            costliest: None,
        })
    }

    /// Builds the solution with probes, and returns each probe's line. Where that build fails, the
    /// search goes on unguided.
    pub fn use_probes(&mut self) -> Result<Vec<usize>> {
        let Some((mut probed, lines)) = probes::build(self.real)? else {
            return Ok(Vec::new());
        };
        probed.budget.cpu = (probed.budget.cpu / PROBED_SHARE).max(LEAST_PROBED_TIME);
        self.probed = probed.start()?.is_none().then_some(probed);
        Ok(lines)
    }

    /// From now on failures are gathered, for a solution that is known to be wrong.
    pub fn observe_failures(&mut self) {
        self.stops_at_a_failure = false;
    }

    pub fn allow(&mut self, allowance: Allowance) {
        self.left = allowance;
    }

    pub fn constants(&self) -> Vec<i128> {
        self.aimer.constants.unusual_numbers().collect()
    }

    pub fn is_over(&self) -> bool {
        let left = self.left;
        self.found.is_some() || left.inputs == 0 || left.work == 0 || left.time.is_zero()
    }

    fn case_of(&self, input: &[Value]) -> Case {
        unvetted_case(self.problem.signature(), FOUND_PREFIX, input)
    }

    fn time_used(&mut self) -> Result<Duration> {
        let probed = self
            .probed
            .as_ref()
            .map_or(Duration::ZERO, Runner::time_used);
        Ok(probed + self.real.time_used() + self.grader.reference(JOB)?.time_used())
    }

    /// Runs those of `inputs` that are new and that the setter allows, for as long as the allowance lasts.
    fn run(&mut self, inputs: impl IntoIterator<Item = Input>) -> Result<Vec<Observation>> {
        let mut drafts = Vec::from_iter(inputs.into_iter().map(|input| self.case_of(&input)));
        drafts.retain(|draft| self.seen.insert(xxh3_64(draft.arguments.as_bytes())));
        let mut drafts = validated(self.grader, drafts)?;
        let mut observations = Vec::new();
        while !drafts.is_empty() && !self.is_over() {
            let length = self.batch_length.min(drafts.len()).min(self.left.inputs);
            self.batch_length = (2 * self.batch_length).min(LONGEST_BATCH);
            // Starting a runtime is no cost of the solution's.
            self.probed.as_mut().unwrap_or(self.real).start()?;
            let before = self.time_used()?;
            let batch = self.run_batch(drafts.drain(..length).collect())?;
            let work = batch.iter().map(Observation::work).sum();
            self.left = Allowance {
                inputs: self.left.inputs.saturating_sub(length),
                work: self.left.work.saturating_sub(work),
                time: self.left.time.saturating_sub(self.time_used()? - before),
            };
            observations.extend(batch);
        }
        Ok(observations)
    }

    fn run_batch(&mut self, drafts: Vec<Case>) -> Result<Vec<Observation>> {
        let cases = answered(self.grader, drafts, JOB)?.cases;
        let runner = self.probed.as_mut().unwrap_or(self.real);
        make_room_for_answers(runner, &Vec::from_iter(&cases));
        let outcomes = runner.call_all(arguments(&cases))?;
        let mut observations = Vec::new();
        for (case, mut outcome) in cases.into_iter().zip(outcomes) {
            self.inputs_run += 1;
            let counts = std::mem::take(&mut outcome.counts);
            let failure = self.grader.grade(&case, outcome)?;
            if failure.is_some() && self.stops_at_a_failure {
                self.judge(&case)?;
            }
            observations.push(Observation {
                case,
                counts,
                failure,
            });
            if self.found.is_some() {
                break;
            }
        }
        Ok(observations)
    }

    /// Runs `case`, which has its answer, on the real build and under the real limits.
    fn judge(&mut self, case: &Case) -> Result<()> {
        make_room_for_answers(self.real, &[case]);
        let Some(mut failure) = self.grader.try_case(self.real, case)? else {
            return Ok(());
        };
        // Memory and prints pile up over many calls, and the limits are for one.
        if matches!(failure.verdict, Verdict::MemoryLimit | Verdict::OutputLimit) {
            match self.grader.try_case(self.real, case)? {
                Some(again) => failure = again,
                None => return Ok(()),
            }
        }
        if failure.verdict.is_a_limit() && !self.is_easy_for_the_reference(case)? {
            return Ok(());
        }
        failure.case.origin = self.origin.clone();
        name(&mut failure.case);
        self.found = Some(failure);
        Ok(())
    }

    fn is_easy_for_the_reference(&mut self, case: &Case) -> Result<bool> {
        let slowness = if self.is_compiled() {
            COMPILED_SLOWNESS
        } else {
            INTERPRETED_SLOWNESS
        };
        let easy = self.real.budget.cpu / slowness;
        // The CPU clock includes reading the input, but unlike a call's own time it ignores a busy machine.
        let reference = self.grader.reference(JOB)?;
        let before = reference.time_used();
        let has_answered = reference.call(&case.arguments)?.result.is_ok();
        Ok(has_answered && reference.time_used() - before <= easy)
    }

    fn is_compiled(&self) -> bool {
        self.real.driver.facts().time_scale < INTERPRETED
    }
}

/// Names a found input after its digest, so that it has one name on every machine.
pub fn name(case: &mut Case) {
    let digest = xxh3_64(case.arguments.as_bytes()) >> 40;
    case.name = format!("{FOUND_PREFIX}{digest:06x}");
}
