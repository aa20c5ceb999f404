//! How a solution's time grows, from its slowest input at each size of a ladder.
//!
//! A busy machine only ever adds to a time, so each time is the least of a few tries. Growth counts
//! as too steep only if it is so over a wide span, over the last step alone, again when measured
//! afresh, and on inputs where the reference's is not.

use std::rc::Rc;
use std::time::Duration;

use super::growth::{Growth, Rise};
use super::ladder::{Ladder, Sample};
use crate::grader::Grader;
use crate::runner::Runner;
use crate::timing::{LONG_NANOS, time_call};
use floodmark_languages::Driver;
use floodmark_languages::rust::Rust;
use floodmark_model::error::Result;

/// A span is this many steps of the ladder, which is 64 times the size. It needs at least two.
const STEPS_IN_A_SPAN: usize = 3;
const LEAST_SPAN: f64 = 10.0;

/// How much of the way to the next whole power growth must go to be too steep. A logarithm and the
/// processor's caches together explain up to about 0.45 over a span.
const MARGIN: f64 = 0.6;
const MARGIN_OF_LAST_STEP: f64 = 0.5;

/// The same where the size is a number, so that caches play no part and a square root can be seen.
const MARGIN_FOR_NUMBERS: f64 = 0.4;

/// Growth that is this far above the target is followed further than usual.
const SUSPICIOUS: f64 = 0.3;

/// Every family is tried up to this size or this time, and after that only the slowest few.
const SCREENING_SIZE: usize = 768;
const SCREENING_NANOS: f64 = 150e3;
const FINALISTS: usize = 3;

/// Where the climb ends for growth that seems to meet the target, and for growth that does not.
const USUAL_END: (usize, f64) = (12_288, 1e6);
const SUSPICIOUS_END: (usize, f64) = (49_152, 8e6);

/// The same for growth that is steep over its last step, and not yet over a whole span.
const DOUBTFUL_END_NANOS: f64 = 50e6;

/// A call that is quicker than this is not accused of growing faster than linear.
const NOTICEABLE_NANOS: f64 = 500e3;

/// The same for a target of less than linear time, in compiled code and in an interpreter.
const NOTICEABLE_IF_SUBLINEAR: f64 = 8e3;
const NOTICEABLE_IF_INTERPRETED: f64 = 60e3;

/// What a call may take, and what all calls together may take.
const CALL_LIMIT: Duration = Duration::from_millis(1500);
const ALLOWANCE: Duration = Duration::from_secs(2);

/// A call that is quicker than this leaves time to measure its heap, which slows it tenfold.
const QUICK_NANOS: f64 = 8e6;

const CONFIRMING_ROUNDS: usize = 5;
const MAX_RETIMINGS: usize = 12;

/// The time scale that marks an interpreter.
const INTERPRETER_TIME_SCALE: u32 = 5;

#[derive(Default)]
pub struct Measured {
    /// How the time grows. For a class, it is the time of one call.
    pub growth: Option<Growth>,
    /// Present if the growth is certainly steeper than the target, or than linear if there is none.
    pub excess: Option<Excess>,
    /// The largest size of the ladder at which a call is still quick.
    pub largest_quick_size: usize,
}

pub struct Excess {
    pub rise: Rise,
    /// Its time over the reference's, on the largest input.
    pub ratio: f64,
    pub input_name: String,
}

/// The inputs of one size with their times, the slowest first.
struct Step {
    size: usize,
    times: Vec<(Rc<Sample>, f64)>,
}

impl Step {
    fn slowest(&self) -> &Sample {
        &self.times[0].0
    }

    fn nanos(&self) -> f64 {
        self.times[0].1
    }

    fn sort(&mut self) {
        self.times.sort_by(|a, b| b.1.total_cmp(&a.1));
    }

    fn rise_to(&self, later: &Self) -> Rise {
        Rise {
            sizes: (self.slowest().size, later.slowest().size),
            costs: (self.nanos(), later.nanos()),
        }
    }

    /// Times the samples, or returns nothing if a call fails or there is no input.
    fn time(runner: &mut Runner, size: usize, samples: Vec<Rc<Sample>>) -> Result<Option<Self>> {
        let arguments = samples.iter().map(|it| it.case.arguments.as_str());
        let Some(times) = runner.time_all(arguments)?.filter(|it| !it.is_empty()) else {
            return Ok(None);
        };
        let times = times.into_iter().map(|nanos| nanos.max(1) as f64);
        let times = samples.into_iter().zip(times).collect();
        let mut step = Self { size, times };
        step.sort();
        // The slowest may only have been interrupted, so it is timed again until one stays the slowest.
        let mut retimed: Vec<Rc<Sample>> = Vec::new();
        while retimed.len() < MAX_RETIMINGS {
            let (sample, nanos) = &mut step.times[0];
            if retimed.iter().any(|it| Rc::ptr_eq(it, sample)) {
                break;
            }
            let Some(again) = time_call(runner, &sample.case.arguments, 1)? else {
                return Ok(None);
            };
            retimed.push(sample.clone());
            let is_confirmed = again > LONG_NANOS as f64;
            *nanos = nanos.min(again);
            if is_confirmed {
                break;
            }
            step.sort();
        }
        Ok(Some(step))
    }

    fn slowest_series(&self, count: usize) -> Vec<usize> {
        let slowest = self.times.iter().take(count);
        slowest.map(|(sample, _)| sample.series).collect()
    }
}

/// The first step of a span, the one before its last, and its last.
struct Span<'s>([&'s Step; 3]);

impl<'s> Span<'s> {
    fn ending(steps: &'s [Step]) -> Option<Self> {
        let [.., before, last] = steps else {
            return None;
        };
        let start = steps.len().saturating_sub(STEPS_IN_A_SPAN + 1);
        // A time that is mostly the fixed cost of a call would flatten the span, so it starts a step later.
        let is_mostly_fixed = steps[start].nanos() < 2.0 * steps[0].nanos();
        let can_spare_it = steps.len() > STEPS_IN_A_SPAN && last.nanos() > NOTICEABLE_NANOS;
        let first = &steps[start + usize::from(is_mostly_fixed && can_spare_it)];
        (first.rise_to(last).span() >= LEAST_SPAN).then_some(Self([first, before, last]))
    }

    fn whole(&self) -> Rise {
        self.0[0].rise_to(self.0[2])
    }

    fn last_step(&self) -> Rise {
        self.0[1].rise_to(self.0[2])
    }

    /// A fixed cost flattens the whole span, and noise may flatten one step.
    fn steepest(&self) -> f64 {
        self.whole().power().max(self.last_step().power())
    }

    /// Its steps timed afresh and in turns, so that a just-in-time compiler treats them alike.
    /// Nothing if a call fails.
    fn timed_again(&self, runner: &mut Runner) -> Result<Option<Vec<Step>>> {
        let untimed = |step: &Step, count: usize| {
            let slowest = step.times.iter().take(count);
            Step {
                size: step.size,
                times: slowest.map(|it| (it.0.clone(), f64::INFINITY)).collect(),
            }
        };
        let [first, before, last] = self.0;
        let mut steps = vec![
            untimed(first, FINALISTS),
            untimed(before, 1),
            untimed(last, 1),
        ];
        let is_long = last.nanos() > LONG_NANOS as f64;
        for _ in 0..if is_long { 2 } else { CONFIRMING_ROUNDS } {
            for (sample, least) in steps.iter_mut().flat_map(|step| &mut step.times) {
                match time_call(runner, &sample.case.arguments, 1)? {
                    Some(nanos) => *least = least.min(nanos),
                    None => return Ok(None),
                }
            }
        }
        steps.iter_mut().for_each(Step::sort);
        Ok(Some(steps))
    }
}

/// What a solution's growth is held against.
struct Standard {
    /// The power that the target allows a whole input, which for a class is all of its calls.
    power: f64,
    has_only_numbers: bool,
    is_on_a_grid: bool,
    is_interpreted: bool,
    is_a_class: bool,
}

impl Standard {
    fn is_sublinear(&self) -> bool {
        self.power < 1.0
    }

    /// A call that is quicker than this may owe its time to cold caches alone.
    fn noticeable_nanos(&self) -> f64 {
        match (self.is_sublinear(), self.is_interpreted) {
            (false, _) => NOTICEABLE_NANOS,
            (true, true) => NOTICEABLE_IF_INTERPRETED,
            (true, false) => NOTICEABLE_IF_SUBLINEAR,
        }
    }

    /// Whether the slowest call of `step` was too quick to have read all of its input. On a grid that
    /// proves too little, as a walk along one side reads little of it too.
    fn skips_input(&self, step: &Step) -> bool {
        let least_for_an_element = if self.is_interpreted { 3.0 } else { 0.05 };
        let can_tell = !self.has_only_numbers && !self.is_on_a_grid;
        can_tell && step.nanos() < least_for_an_element * step.size as f64
    }

    fn is_exceeded_by(&self, span: &Span) -> bool {
        let to_next_power = self.power.floor() + 1.0 - self.power;
        let (whole, last) = match self.has_only_numbers && self.is_sublinear() {
            true => (MARGIN_FOR_NUMBERS, SUSPICIOUS),
            false => (MARGIN, MARGIN_OF_LAST_STEP),
        };
        span.0[2].nanos() >= self.noticeable_nanos()
            && span.whole().power() >= self.power + whole * to_next_power
            && span.last_step().power() >= self.power + last * to_next_power
    }

    /// Whether `steps` have shown all that larger inputs would.
    fn is_settled_by(&self, steps: &[Step]) -> bool {
        let Some(last) = steps.last() else {
            return false;
        };
        let Some(span) = Span::ending(steps) else {
            return last.nanos() > LONG_NANOS as f64;
        };
        let is_suspicious = span.steepest() > self.power + SUSPICIOUS;
        // A quick pass over the input may still be hidden by the fixed cost of a call, which a class pays many times.
        let is_hidden = self.is_a_class || !self.is_sublinear() && span.steepest() < MARGIN;
        let (size, nanos) = if is_suspicious || is_hidden {
            SUSPICIOUS_END
        } else {
            USUAL_END
        };
        let is_large = last.size >= size && !self.has_only_numbers;
        if !self.is_sublinear() {
            let is_in_doubt =
                span.last_step().power() > self.power + SUSPICIOUS && !self.is_exceeded_by(&span);
            return is_large
                || last.nanos()
                    > if is_in_doubt {
                        DOUBTFUL_END_NANOS
                    } else {
                        nanos
                    };
        }
        // Twice the noticeable time leaves room for the call to be quicker when it is timed again.
        let is_exceeded =
            self.is_exceeded_by(&span) && last.nanos() > 2.0 * self.noticeable_nanos();
        is_exceeded
            || self.skips_input(last)
            || last.nanos() > nanos
            || (is_large && !is_suspicious)
    }

    /// The growth of a solution that is not shown to exceed the standard, if its times tell.
    fn growth_within(&self, span: &Span) -> Option<f64> {
        let (power, last) = (span.steepest(), span.0[2]);
        if self.is_sublinear() {
            let is_flat = span.whole().power() < MARGIN_FOR_NUMBERS;
            let is_quick = last.nanos() < self.noticeable_nanos() / 4.0 || self.skips_input(last);
            // A fixed cost may hide a pass over the input, unless it is too short for one.
            let hides_nothing = self.has_only_numbers || last.nanos() < self.noticeable_nanos();
            return (is_flat && hides_nothing || is_quick).then_some(0.0);
        }
        // Less than linear growth means that no input made the solution do its work.
        let least_steep = span.whole().power().min(span.last_step().power());
        let is_believable = power >= 0.5 && least_steep < self.power + MARGIN_OF_LAST_STEP;
        is_believable.then(|| power.round().min(self.power.floor()))
    }
}

fn climb(
    grader: &mut Grader,
    runner: &mut Runner,
    ladder: &mut Ladder,
    standard: &Standard,
) -> Result<Vec<Step>> {
    let deadline = runner.time_used() + ALLOWANCE;
    let (mut steps, mut series) = (Vec::<Step>::new(), ladder.all_series());
    for size in ladder.sizes() {
        let samples = ladder.samples(grader, &series, size)?;
        if samples.is_empty() && steps.is_empty() && size <= SCREENING_SIZE {
            continue;
        }
        let Some(step) = Step::time(runner, size, samples)? else {
            break;
        };
        let is_screened = size >= SCREENING_SIZE && !standard.has_only_numbers;
        if is_screened || step.nanos() > SCREENING_NANOS {
            // A search may end early by luck, so more of its inputs are kept while they are small.
            let needs_luck = standard.is_sublinear() && size < USUAL_END.0;
            series = step.slowest_series(if needs_luck { 3 * FINALISTS } else { FINALISTS });
        }
        if step.nanos() > SUSPICIOUS_END.1 {
            series.truncate(1);
        }
        steps.push(step);
        if standard.is_settled_by(&steps) || runner.time_used() > deadline {
            break;
        }
    }
    Ok(steps)
}

/// The reference's time on the largest input, unless the inputs and not the solution explain the
/// growth: the reference's is as steep on them, or the solution goes wrong beyond the bounds.
fn reference_nanos(
    grader: &mut Grader,
    runner: &mut Runner,
    standard: &Standard,
    span: &Span,
) -> Result<Option<f64>> {
    const JOB: &str = "measuring growth";
    let largest = span.0[2].slowest();
    if largest.is_beyond_bounds {
        let expected = grader.answer(&largest.case, JOB)?;
        let (Ok(expected), Ok(reply)) = (expected, runner.call(&largest.case.arguments)?.result)
        else {
            return Ok(None);
        };
        if grader
            .objection(&largest.case, &expected, &reply.value)?
            .is_some()
        {
            return Ok(None);
        }
    }
    let Some(steps) = span.timed_again(grader.reference(JOB)?)? else {
        return Ok(None);
    };
    let (own, theirs) = (span.whole(), steps[0].rise_to(&steps[2]));
    // Rust frees an argument inside the call, so on a tree even a Rust reference seems linear. Only
    // a built-in problem's target is known to be right without the reference's support.
    let is_rust = runner.driver.facts().name == Rust.facts().name;
    let stands = match standard.is_sublinear() {
        true => {
            (grader.problem.is_shipped() && !is_rust) || theirs.costs.1 < NOTICEABLE_IF_SUBLINEAR
        }
        false => theirs.power() < standard.power + MARGIN_FOR_NUMBERS,
    };
    let stands = stands || own.power() - theirs.power() >= MARGIN_OF_LAST_STEP;
    Ok(stands.then_some(theirs.costs.1))
}

fn conclude(
    grader: &mut Grader,
    runner: &mut Runner,
    standard: &Standard,
    span: &Span,
) -> Result<(Option<f64>, Option<Excess>)> {
    let within = standard.growth_within(span);
    if within.is_some() && span.steepest() < standard.power + MARGIN_OF_LAST_STEP {
        return Ok((within, None));
    }
    if standard.is_sublinear() && within.is_some() && !standard.is_exceeded_by(span) {
        return Ok((within, None));
    }
    let Some(again) = span.timed_again(runner)? else {
        return Ok((None, None));
    };
    let span = Span([&again[0], &again[1], &again[2]]);
    if !standard.is_exceeded_by(&span) {
        return Ok((standard.growth_within(&span), None));
    }
    let Some(theirs) = reference_nanos(grader, runner, standard, &span)? else {
        return Ok((None, None));
    };
    let (rise, largest) = (span.whole(), span.0[2].slowest());
    let excess = Excess {
        rise,
        ratio: rise.costs.1 / theirs,
        input_name: format!("{}-{}", largest.case.name, largest.size),
    };
    let power = match rise.power() {
        root if root < 0.75 && standard.has_only_numbers => 0.5,
        // The last step is the freer of fixed costs, and the more exposed to caches.
        _ => (span.steepest() - 0.1)
            .round()
            .max(standard.power.floor() + 1.0),
    };
    Ok((Some(power), Some(excess)))
}

pub fn measure(grader: &mut Grader, runner: &mut Runner, ladder: &mut Ladder) -> Result<Measured> {
    let problem = ladder.problem;
    let is_a_class = problem.signature().is_class();
    let calls = f64::from(u8::from(is_a_class));
    let target = problem.method.time.as_ref();
    let standard = Standard {
        power: target.map_or(1.0, |time| super::allowed_power(problem, time) + calls),
        has_only_numbers: ladder.has_only_numbers,
        is_on_a_grid: super::is_on_a_grid(problem),
        is_interpreted: runner.driver.facts().time_scale >= INTERPRETER_TIME_SCALE,
        is_a_class,
    };
    let mut measured = Measured::default();
    if standard.power.is_infinite() {
        return Ok(measured);
    }
    let budget = runner.budget;
    runner.budget.cpu = budget.cpu.min(CALL_LIMIT);
    let steps = climb(grader, runner, ladder, &standard)?;
    if let Some(span) = Span::ending(&steps) {
        let power;
        (power, measured.excess) = conclude(grader, runner, &standard, &span)?;
        measured.growth = power.map(|power| match power - calls {
            0.5 => Growth::SquareRoot,
            whole => Growth::nearest(whole),
        });
    }
    runner.budget = budget;
    if let Some(last) = steps.iter().rfind(|step| step.nanos() < QUICK_NANOS) {
        let next_is_quick = last.nanos() * 4f64.powf(standard.power) < QUICK_NANOS;
        let may_go_on = next_is_quick && !standard.has_only_numbers && measured.excess.is_none();
        measured.largest_quick_size = last.size * if may_go_on { 4 } else { 1 };
    }
    Ok(measured)
}
