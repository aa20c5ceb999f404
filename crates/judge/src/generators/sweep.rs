//! The sweep: thousands of small inputs, the same ones each time, tried after the stored cases.

use std::collections::{HashMap, HashSet};
use std::ops::RangeInclusive;
use std::sync::Arc;
use std::time::Duration;

use super::answers::answered_until;
use super::backlog::{self, MAX_MIDDLING_SIZE, Waiting};
use super::kinds::of_kind;
use super::mix::{FULL_SIZE, Family, Mix, answer_class, validated};
use super::numbers::{self, takes_only_numbers};
use super::specimens::Specimens;
use super::store;
use crate::grader::Grader;
use floodmark_model::error::Result;
use floodmark_model::inputs::form::Form;
use floodmark_model::inputs::pattern::Pattern;
use floodmark_model::problem::cases::{Maker, Origin};
use floodmark_model::problem::{Case, Problem};

const SEED: u64 = 994;
const JOB: &str = "the sweep";

const MAX_INPUTS: usize = 5000;

/// The elements of all the small inputs and their answers. Python gets through these in about a
/// tenth of a second.
const MAX_ELEMENTS: usize = 160_000;

/// An input that costs more is not small, unless the problem has none much smaller.
const MAX_EFFORT: usize = 300;

/// Each round draws this many, and changes as many again in one place.
const ROUND: usize = 100;
const MAX_ROUNDS: usize = 60;

/// However many kinds of answer there are, each may have one part in this many.
const MAX_SHARES: usize = 5;

/// The sizes that the rounds take in turn. Most faults show on an input of a few elements.
const SIZES: [RangeInclusive<usize>; 6] = [0..=5, 3..=8, 5..=12, 3..=8, 8..=20, 16..=40];

/// A grid needs more cells than an array needs elements before anything can happen in it.
const GRID_FACTOR: usize = 2;

/// Where the bounds are this tight, solutions may be exponential, and only the smaller half is cheap.
const TIGHT_BOUND: usize = 60;

/// Only a brute force that serves as the reference ever uses this much.
const REFERENCE_TIME: Duration = Duration::from_secs(4);

/// The count at which a byte wraps round to zero.
const BYTE: usize = 256;

/// Long enough to outgrow a byte, a fixed window or a small buffer.
const MIDDLING_SIZES: RangeInclusive<usize> = 100..=600;
const MIDDLING_INPUTS: usize = 40;

/// Several, so that in one of them two arguments both have a run of exactly a byte's length.
const ALL_EQUAL_INPUTS: usize = 20;

/// Where inputs can be this large, no right solution is cubic, and middling inputs cost little.
const LOOSE_BOUND: usize = 3000;

const MAX_WORST_CASES: usize = 12;
const WORST_CASE_BYTES: usize = 5 << 20;
const WORST_CASE_TRIES: usize = 3;

/// Whether the sweep ends with each worst case at full size, as it does where no recipe supplies them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reach {
    Small,
    FullSize,
}

#[derive(Default)]
pub struct Generated {
    pub cases: Vec<Case>,
    /// The kind of each case by its position, which for a small one is the name of its generator.
    pub kinds: Vec<String>,
    /// How many more inputs wait for a slow reference to answer them in a later run.
    pub waiting: usize,
}

/// Every input, with the answers that the first run has time for.
fn first_cases(grader: &mut Grader, reach: Reach) -> Result<Vec<Case>> {
    let problem = grader.problem.clone();
    let mut mix = Mix::new(grader, &problem, SEED)?;
    let mut cases = small_cases(grader, &mut mix)?;
    if takes_only_numbers(&problem) {
        name_by_bounds_reached(&problem, &mut cases);
    }
    cases.extend(of_kind(
        Waiting::Middling.name(),
        middling_drafts(grader, &mut mix)?,
    ));
    cases.sort_by_key(Case::bulk);
    if reach == Reach::FullSize {
        if takes_only_numbers(&problem) && grader.reference_source.is_some() {
            cases.extend(numbers::cases(grader, &mut mix, &cases, JOB)?);
        }
        cases.extend(of_kind(
            Waiting::WorstCase.name(),
            worst_drafts(grader, &mut mix)?,
        ));
    }
    backlog::work_off(grader, &mut cases, JOB)?;
    cases.retain(|case| !backlog::is_dropped(&case.name));
    Ok(cases)
}

/// The cases as the latest run left them, with more answers if some were still waiting.
fn latest_cases(grader: &mut Grader, reach: Reach) -> Result<Vec<Case>> {
    let after = |runs: usize| format!("sweep {reach:?} {runs}");
    let mut runs = 0;
    while store::is_cached(grader, &after(runs + 1))? {
        runs += 1;
    }
    let mut cases = store::cached(grader, &after(runs.max(1)), |grader| {
        first_cases(grader, reach)
    })?;
    if runs == 0 || !cases.iter().any(|case| backlog::is_waiting(&case.name)) {
        return Ok(cases);
    }
    store::cached(grader, &after(runs + 1), |grader| {
        backlog::work_off(grader, &mut cases, JOB)?;
        Ok(cases)
    })
}

pub fn generate(grader: &mut Grader, reach: Reach) -> Result<Generated> {
    let mut cases = latest_cases(grader, reach)?;
    let origin = |unverified| {
        Arc::new(Origin {
            file: JOB.to_owned(),
            stem: "sweep".to_owned(),
            maker: Maker::Sweep,
            shipped: false,
            unverified,
            unvetted: false,
        })
    };
    let (sound, doubtful) = (origin(false), origin(true));
    let has_reference = grader.reference_source.is_some();
    let mut kinds = Vec::with_capacity(cases.len());
    for (position, case) in cases.iter_mut().enumerate() {
        let is_doubtful = is_doubtful(&grader.problem, case, has_reference);
        case.origin = Arc::clone(if is_doubtful { &doubtful } else { &sound });
        let name = format!("sweep-{}", position + 1);
        kinds.push(std::mem::replace(&mut case.name, name));
        case.position = position;
    }
    let waiting = kinds.iter().filter(|it| backlog::is_waiting(it)).count();
    let is_ready = |kind: &str| !backlog::is_waiting(kind) && !backlog::is_dropped(kind);
    cases.retain(|case| is_ready(&kinds[case.position]));
    Ok(Generated {
        cases,
        kinds,
        waiting,
    })
}

/// Lone numbers have no shape. What sets one such input apart is which of them are on a bound.
fn name_by_bounds_reached(problem: &Problem, cases: &mut [Case]) {
    let bounds = problem.constraints.bounds();
    for case in cases {
        let input = case.input();
        let reached = bounds
            .iter()
            .filter(|bound| problem.constraints.reaches(&input, bound));
        case.name = Vec::from_iter(reached.map(|bound| bound.label.as_str())).join(", ");
    }
}

/// With no answer, nothing shows that a promise about the answer is kept; and where the reference
/// gave out, nothing shows that any solution can finish.
fn is_doubtful(problem: &Problem, case: &Case, has_reference: bool) -> bool {
    let needs_an_answer = has_reference || !problem.constraints.promises.is_empty();
    !problem.not_understood.is_empty() || case.expected.is_none() && needs_an_answer
}

fn reference_time(grader: &mut Grader) -> Result<Duration> {
    if grader.reference_source.is_none() {
        return Ok(Duration::ZERO);
    }
    Ok(grader.reference(JOB)?.time_used())
}

fn small_cases(grader: &mut Grader, mix: &mut Mix) -> Result<Vec<Case>> {
    let (mut selected, mut seen) = (Selected::default(), HashSet::new());
    let mut specimens = Specimens::default();
    let mut least_effort = usize::MAX;
    let mut ceiling = usize::MAX;
    let deadline = reference_time(grader)? + REFERENCE_TIME;
    let cut_off = backlog::deadline(grader, REFERENCE_TIME, JOB)?;
    for round in 0..MAX_ROUNDS {
        if selected.is_full() || reference_time(grader)? > deadline {
            break;
        }
        let mut drafts = mix.generate_any(grader, sizes(mix, round), ROUND)?;
        drafts.extend(validated(grader, specimens.mutants(mix, ROUND))?);
        drafts.retain(|draft| {
            if draft.size >= ceiling || !seen.insert(draft.arguments.clone()) {
                return false;
            }
            let effort = mix.sampler.effort(&draft.input());
            least_effort = least_effort.min(effort);
            effort <= MAX_EFFORT.max(2 * least_effort)
        });
        drafts.sort_by_key(Case::bulk);
        if grader.reference_source.is_some() {
            let answered = answered_until(grader, drafts, JOB, cut_off)?;
            drafts = answered.cases;
            if answered.gave_out {
                ceiling = drafts.last().map_or(0, |largest| largest.size);
            }
        }
        for case in drafts {
            if case.answer_size() <= MAX_EFFORT.max(2 * case.size) {
                specimens.offer(mix, &case);
                selected.offer(case);
            }
        }
    }
    Ok(selected.filled_up())
}

/// Some faults need a few hundred elements in the right arrangement, which the few large cases may not have.
fn middling_drafts(grader: &mut Grader, mix: &mut Mix) -> Result<Vec<Case>> {
    if mix.largest < LOOSE_BOUND || grader.reference_source.is_none() {
        return Ok(Vec::new());
    }
    let mut wanted = Vec::from_iter(mix.families().into_iter().map(|family| (family, BYTE)));
    let all_equal = Family::Sampled(Form::Pattern(Pattern::AllEqual));
    wanted.extend(vec![(all_equal, BYTE); ALL_EQUAL_INPUTS]);
    let mut drafts = mix.generate(grader, &wanted)?;
    drafts.extend(mix.generate_any(grader, MIDDLING_SIZES, MIDDLING_INPUTS)?);
    drafts.retain(|draft| mix.sampler.effort(&draft.input()) <= MAX_MIDDLING_SIZE);
    Ok(drafts)
}

/// The small cases so far. Random inputs mostly get one or two dull answers, such as "impossible",
/// so those beyond their share wait, and are used only if there is room at the end.
#[derive(Default)]
struct Selected {
    cases: Vec<Case>,
    waiting: Vec<Case>,
    elements: usize,
    counts: HashMap<i64, usize>,
}

impl Selected {
    fn is_full(&self) -> bool {
        self.cases.len() >= MAX_INPUTS || self.elements >= MAX_ELEMENTS
    }

    fn take(&mut self, case: Case) {
        if !self.is_full() {
            self.elements += case.size + case.answer_size();
            self.cases.push(case);
        }
    }

    fn offer(&mut self, case: Case) {
        let Some(class) = case.answer().as_deref().map(answer_class) else {
            return self.take(case);
        };
        let share = (self.cases.len() + ROUND) / self.counts.len().clamp(1, MAX_SHARES);
        let count = self.counts.entry(class).or_default();
        if *count > share + ROUND {
            self.waiting.push(case);
        } else {
            *count += 1;
            self.take(case);
        }
    }

    fn filled_up(mut self) -> Vec<Case> {
        for case in std::mem::take(&mut self.waiting) {
            self.take(case);
        }
        self.cases
    }
}

fn sizes(mix: &Mix, round: usize) -> RangeInclusive<usize> {
    let (least, most) = SIZES[round % SIZES.len()].clone().into_inner();
    let factor = if mix.has_grid() { GRID_FACTOR } else { 1 };
    // With only lone numbers, a size is their magnitude, which `MAX_EFFORT` limits.
    let is_tight = (SIZES[1].end() + 1..=TIGHT_BOUND).contains(&mix.largest);
    let cap = if is_tight {
        mix.largest * 2 / 3
    } else {
        usize::MAX
    };
    (least * factor).min(cap / 2)..=(most * factor).min(cap)
}

/// One input of each family at full size.
fn worst_drafts(grader: &mut Grader, mix: &mut Mix) -> Result<Vec<Case>> {
    let mut cases: Vec<Case> = Vec::new();
    for family in mix.families().into_iter().take(MAX_WORST_CASES) {
        let bytes: usize = cases.iter().map(|case| case.arguments.len()).sum();
        if bytes > WORST_CASE_BYTES {
            break;
        }
        let mut generated = None;
        for _ in 0..WORST_CASE_TRIES {
            if generated.is_none() {
                generated = mix.generate(grader, &[(family.clone(), FULL_SIZE)])?.pop();
            }
        }
        cases.extend(generated);
    }
    Ok(cases)
}
