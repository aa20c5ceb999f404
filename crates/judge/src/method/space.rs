//! How the heap that a call adds grows with the input, less what its answer takes.
//!
//! A count of bytes is the same on every run, so nothing here is measured twice.

use std::rc::Rc;
use std::time::Duration;

use floodmark_model::problem::method::Demand;
use floodmark_syntax::Language;

use super::Obstacle;
use super::growth::{Growth, Rise};
use super::ladder::{Ladder, Sample};
use crate::grader::Grader;
use crate::runner::Runner;
use floodmark_languages::Profile;
use floodmark_model::error::Result;
use floodmark_model::problem::Problem;
use floodmark_model::value::{Type, Value};

const LARGEST: usize = 12_288;

/// Below this size, a table with an entry for each character is still filling up, and so seems to grow.
const LEAST_TO_TELL_CONSTANT: usize = 3072;
const LEAST_SIZE: usize = 192;

/// The smallest size is this many times smaller than the largest.
const SPAN: usize = 64;

/// The series that use the most at the smallest size are followed to the larger ones.
const FINALISTS: usize = 3;

/// Added to each count, so that a few bytes after none are no growth.
const SLACK_BYTES: f64 = 128.0;

/// While an array grows by doubling, it takes up to this many times its final size.
const GROWING_ARRAY: f64 = 2.5;

/// All the copies that it leaves behind as it grows come to this many times its final size.
const EVERY_COPY_OF_AN_ARRAY: f64 = 7.0;

/// No table takes more than this for each element. A count of all arrays that is higher has the same
/// room in it many times over.
const MOST_BYTES_FOR_AN_ELEMENT: f64 = 200.0;

/// A finished one may have this much room to spare.
const FINISHED_ARRAY: f64 = 1.15;

const CALL_LIMIT: Duration = Duration::from_secs(1);

/// What Python takes for a number, unless it is one of the integers from -5 to 256, which it shares.
const PYTHON_NUMBER: f64 = 32.0;

/// The growth and the bytes that show it, where they are certain however the answer was built.
pub type Measured = std::result::Result<(Growth, Rise), Obstacle>;

/// The bytes of `value`: those in arrays, and those in objects of their own.
fn bytes_of(value: &Value, ty: &Type, language: Language) -> (f64, f64) {
    let is_python = language == Language::Python;
    let count = value.size() as f64;
    match ty {
        Type::Array(element) => {
            let parts = value
                .items()
                .iter()
                .map(|it| bytes_of(it, element, language));
            let header = if is_python { 56.0 } else { 24.0 };
            parts.fold((header, 0.0), |a, b| (a.0 + b.0, a.1 + b.1))
        }
        Type::Nullable(inner) => bytes_of(value, inner, language),
        Type::Linked | Type::Tree | Type::Nested => {
            (0.0, count * if is_python { 160.0 } else { 48.0 })
        }
        Type::Str if is_python => (8.0 + count, 49.0),
        Type::Str => (32.0 + count, 0.0),
        _ if is_python => match value {
            Value::Int(-5..=256) | Value::Bool(_) | Value::Str(_) => (8.0, 0.0),
            _ => (8.0, PYTHON_NUMBER),
        },
        Type::Bool | Type::Char => (if language == Language::Rust { 4.0 } else { 1.0 }, 0.0),
        _ if language == Language::Go => (8.0, 0.0),
        Type::I32 | Type::U32 => (4.0, 0.0),
        Type::I64 | Type::U64 | Type::F64 => (8.0, 0.0),
    }
}

/// Whether the answer is the input rearranged, and so needs no memory of its own.
fn reuses_input(problem: &Problem) -> bool {
    let signature = problem.signature();
    let mut rules = problem.method.rules.iter();
    let limits_space = rules.any(|it| matches!(it.demand, Demand::Space(_) | Demand::MoveNodes));
    let is_nodes = matches!(signature.answer_type(), Some(Type::Linked | Type::Tree));
    signature.answer().changed().is_some() || (is_nodes && limits_space)
}

/// The extra bytes of one call: the least and the most that they can be.
struct Extra {
    sample: Rc<Sample>,
    least: f64,
    most: f64,
}

/// For each input its extra bytes, the largest first. Nothing if a call fails, or there is no input.
fn extras(
    problem: &Problem,
    runner: &mut Runner,
    samples: Vec<Rc<Sample>>,
) -> Result<Option<Vec<Extra>>> {
    let outcomes = runner.call_all(samples.iter().map(|it| it.case.arguments.as_str()))?;
    let answer_type = problem.signature().answer_type();
    let answer_type = answer_type.filter(|_| !reuses_input(problem));
    let mut extras = Vec::new();
    for (sample, outcome) in samples.into_iter().zip(outcomes) {
        let Ok(reply) = outcome.result else {
            return Ok(None);
        };
        let language = runner.driver.facts().syntax;
        let sizes = answer_type.map(|ty| bytes_of(&reply.value, ty, language));
        let (arrays, mut objects) = sizes.unwrap_or_default();
        let mut growing = GROWING_ARRAY;
        if counting_profile(runner) == Some(Profile::Arrays) {
            (objects, growing) = (0.0, EVERY_COPY_OF_AN_ARRAY);
        }
        let beyond =
            |room: f64| (reply.heap as f64 - room * arrays - objects).max(0.0) + SLACK_BYTES;
        // While a Python answer is worked out, each of its places may hold a number of its own.
        let holds_numbers = answer_type.is_some_and(|ty| ty.leaf().is_number() && ty.depth() > 0);
        let passing_numbers = match language == Language::Python && holds_numbers {
            true => (PYTHON_NUMBER * reply.value.size() as f64 - objects).max(0.0),
            false => 0.0,
        };
        extras.push(Extra {
            sample,
            least: beyond(growing) - passing_numbers,
            most: beyond(FINISHED_ARRAY),
        });
    }
    extras.sort_by(|a, b| b.most.total_cmp(&a.most));
    Ok(Some(extras).filter(|it| !it.is_empty()))
}

/// The growth over three sizes. It must show over the last step too, as a table that has filled up
/// has stopped growing.
fn growth_of(whole: Rise, last_step: Rise) -> Growth {
    match whole.power().min(last_step.power()) {
        ..0.3 => Growth::Constant,
        ..0.7 => Growth::SquareRoot,
        power => Growth::nearest(power - 0.1),
    }
}

/// A count of all arrays cannot tell a copy of a grid from a passing copy of each row in turn.
fn counting_profile(timed: &Runner) -> Option<Profile> {
    let mut profiles = timed.driver.facts().profiles.iter().copied();
    profiles.find(|&profile| {
        profile == Profile::Heap
            || (profile == Profile::Arrays && !super::is_on_a_grid(timed.problem()))
    })
}

/// The build that counts the heap, if that can tell anything. A file with an allocator of its own
/// does not build with ours.
pub fn counting_build<'a>(timed: &Runner<'a>) -> Option<Runner<'a>> {
    let problem = timed.problem();
    let mut target = problem.method.time.iter();
    let is_exponential = target.any(|time| time.power(false).is_infinite());
    // A class's heap is mixed with the results of its calls, and a round trip's with its text.
    let is_one_call = problem.interface.call().is_some();
    let profile = counting_profile(timed).filter(|_| is_one_call && !is_exponential)?;
    timed.rebuilt(profile).ok()?
}

/// `rewrites_input` says whether the code stores the results of arithmetic in an argument.
pub fn measure(
    grader: &mut Grader,
    timed: &Runner,
    ladder: &mut Ladder,
    largest_quick_size: usize,
    rewrites_input: bool,
) -> Result<Measured> {
    let (problem, mut measured) = (ladder.problem, Err(Obstacle::Unclear));
    if counting_profile(timed).is_none() {
        return Ok(Err(Obstacle::Language));
    }
    let target = problem.method.space.as_ref();
    let may_be_constant = target.is_none_or(|space| super::allowed_power(problem, space) < 1.0);
    let least = match may_be_constant && !ladder.has_only_numbers {
        true => LEAST_TO_TELL_CONSTANT,
        false => LEAST_SIZE,
    };
    if largest_quick_size < least {
        return Ok(measured);
    }
    let Some(mut runner) = counting_build(timed) else {
        return Ok(measured);
    };
    runner.budget.cpu = runner.budget.cpu.min(CALL_LIMIT);
    let mut rules = problem.method.rules.iter();
    if rules.any(|rule| matches!(rule.demand, Demand::Space(_) | Demand::InPlace)) {
        ladder.allow_many_values();
    }
    let largest = largest_quick_size.min(LARGEST);
    let (mut steps, mut series) = (Vec::new(), ladder.all_series());
    for size in [largest / SPAN, largest / 4, largest] {
        let samples = ladder.samples(grader, &series, size)?;
        // A first call may also pay for an import or a cache.
        if let (true, Some(first)) = (steps.is_empty(), samples.first()) {
            runner.call(&first.case.arguments)?;
        }
        let Some(step) = extras(problem, &mut runner, samples)? else {
            return Ok(measured);
        };
        series = step
            .iter()
            .take(FINALISTS)
            .map(|it| it.sample.series)
            .collect();
        steps.push(step);
    }
    let (last, before) = (&steps[2][0], &steps[1][0]);
    let rise_from = |earlier: &Extra| Rise {
        sizes: (earlier.sample.size, last.sample.size),
        costs: (earlier.most, last.most),
    };
    let whole = rise_from(&steps[0][0]);
    let mut growth = growth_of(whole, rise_from(before));
    let is_on_a_grid = super::is_on_a_grid(problem);
    // An array for each side of a grid is small beside a call's fixed bytes, but keeps adding to them.
    let (earlier_gain, last_gain) = (before.most - steps[0][0].most, last.most - before.most);
    if is_on_a_grid && growth == Growth::Constant && last_gain > SLACK_BYTES.max(earlier_gain) {
        growth = Growth::SquareRoot;
    }
    let is_python = timed.driver.facts().syntax == Language::Python;
    // A number that is worked out and stored in place is a new object in Python, and no extra space.
    let excused = match is_python && rewrites_input {
        true => PYTHON_NUMBER * last.sample.size as f64,
        false => 0.0,
    };
    // Only a grid has sides that grow as the square root of its size.
    let is_plausible = growth != Growth::SquareRoot || is_on_a_grid;
    let is_counted_again = counting_profile(timed) == Some(Profile::Arrays)
        && (growth > Growth::Linear
            || last.most > MOST_BYTES_FOR_AN_ELEMENT * last.sample.size as f64);
    let is_plausible = is_plausible && !is_counted_again;
    if growth == Growth::Constant || (is_plausible && last.least > excused + SLACK_BYTES) {
        measured = Ok((growth, whole));
    }
    Ok(measured)
}
