//! `bench`: how a right solution compares with the references, and how its time grows.

pub mod curves;
pub mod growth;
mod heap;
pub mod pairing;
pub mod stats;

use std::sync::Arc;
use std::time::Duration;

use self::growth::{Growth, Ladder};
use self::pairing::{Coverage, Pairing};
use crate::batch::in_parallel;
use crate::case_queue::make_room_for_answers;
use crate::case_runs;
use crate::grader::Grader;
use crate::runner::Runner;
use floodmark_languages::Profile;
use floodmark_model::error::Result;
use floodmark_model::problem::{Case, Source};

/// The parts of a subject's time that go to each measurement.
const FOR_RATIO: f64 = 0.65;
const FOR_GROWTH: f64 = 0.25;
const FOR_HEAP: f64 = 0.1;

/// A reference that is only there for comparison is not timed on a case that takes it longer.
const LONGEST_REFERENCE_CALL: Duration = Duration::from_millis(500);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Solution,
    /// The reference that every ratio is against.
    Baseline,
    Reference,
}

impl Role {
    /// Its claim on the time.
    fn weight(self) -> f64 {
        match self {
            Self::Solution => 4.0,
            Self::Baseline | Self::Reference => 1.0,
        }
    }
}

pub struct Measured {
    pub source: Arc<Source>,
    pub solver: Option<String>,
    pub role: Role,
    /// Its times beside the baseline's. The baseline has none, nor has a reference that finishes no case.
    pub pairing: Option<Pairing>,
    /// The most heap that one call added, where the language can tell.
    pub peak_heap: Option<u64>,
    pub growth: Option<Growth>,
    pub across_languages: bool,
}

impl Measured {
    pub fn ratio(&self) -> f64 {
        match (&self.pairing, self.role) {
            (Some(pairing), _) => pairing.estimate.ratio,
            (None, Role::Baseline) => 1.0,
            (None, Role::Solution | Role::Reference) => f64::INFINITY,
        }
    }
}

pub struct Benchmark {
    /// Fastest first.
    pub rows: Vec<Measured>,
    pub cases: usize,
    /// What size is counted in, or why growth cannot be fitted.
    pub unit: Result<&'static str, String>,
    /// Built-in references whose language is not installed.
    pub left_out: Vec<Arc<Source>>,
}

/// Everything that is measured, built.
#[derive(Default)]
struct Subjects<'a> {
    runners: Vec<(Runner<'a>, Role)>,
    left_out: Vec<Arc<Source>>,
}

impl<'a> Subjects<'a> {
    fn build(grader: &Grader<'a>, solutions: &[Arc<Source>], baseline: &Runner) -> Result<Self> {
        let (tools, problem) = (grader.tools, &grader.problem);
        let mut sources = Vec::from_iter(solutions.iter().map(|it| (it.clone(), Role::Solution)));
        // A race against the same approach in six other languages would teach nothing.
        let language =
            |source: &Source| floodmark_languages::for_path(&source.name).map(|it| it.facts().name);
        let approaches = problem.approaches()?;
        let mut references = crate::approaches::all_references(problem)?;
        references.retain(|source| {
            let is_main = approaches.of_code(source.stem()).is_some_and(|it| it.main);
            let mut entrants = solutions.iter().chain([&baseline.source]);
            !is_main || entrants.any(|it| language(it) == language(source))
        });
        for source in references {
            sources.push(if source.name == baseline.source.name {
                (baseline.source.clone(), Role::Baseline)
            } else {
                (Arc::new(source), Role::Reference)
            });
        }
        // This only fills the cache, on every core. Any failure comes up again below.
        in_parallel(&sources, |(source, _)| {
            let build = |profile| {
                drop(Runner::build(
                    tools,
                    problem,
                    source,
                    profile,
                    problem.limits,
                ))
            };
            rayon::join(|| build(Profile::Timed), || build(Profile::Heap));
        });
        let mut subjects = Self::default();
        for (source, role) in sources {
            match grader.build_own(&source, Profile::Timed) {
                Ok(file) => subjects
                    .runners
                    .extend(file.each_entry().map(|it| (it, role))),
                Err(_) if source.shipped => subjects.left_out.push(source),
                Err(error) => return Err(error),
            }
        }
        Ok(subjects)
    }
}

/// The baseline of the solutions' language, if they share one.
fn baseline<'a>(grader: &mut Grader<'a>, solutions: &[Arc<Source>]) -> Result<Runner<'a>> {
    let drivers = solutions
        .iter()
        .map(|source| floodmark_languages::for_source(source));
    let mut drivers = drivers.collect::<Result<Vec<_>>>()?;
    drivers.dedup_by_key(|driver| driver.facts().name);
    if let [driver] = drivers[..]
        && let Some(baseline) = grader.baseline(driver)?
    {
        // A built-in reference is linked otherwise than a solution, which is worth a few per cent.
        let mut as_a_solution = Source::clone(&baseline.source);
        as_a_solution.shipped &= baseline.driver.facts().name != driver.facts().name;
        return grader.build_own(&Arc::new(as_a_solution), Profile::Timed);
    }
    Ok(grader.reference("bench")?.sibling(0))
}

/// Measures solutions that are known to be right. `progress` is told the step, and the share of the
/// work that is done.
pub fn bench(
    grader: &mut Grader,
    solutions: &[Arc<Source>],
    cases: &[Case],
    time: Duration,
    progress: &dyn Fn(&str, f64),
) -> Result<Benchmark> {
    progress("building", 0.0);
    let mut baseline = baseline(grader, solutions)?;
    let subjects = Subjects::build(grader, solutions, &baseline)?;
    let cases = case_runs::in_order(cases.iter().filter(|case| !case.origin.unverified));
    make_room_for_answers(&mut baseline, &cases);
    let problem = grader.problem.clone();
    let mut ladder = Ladder::new(grader, &problem)?;
    let weights: f64 = subjects.runners.iter().map(|(_, role)| role.weight()).sum();
    let (mut rows, mut done) = (Vec::new(), 0.0);
    for (mut runner, role) in subjects.runners {
        make_room_for_answers(&mut runner, &cases);
        if role == Role::Reference {
            runner.budget.cpu = runner.budget.cpu.min(LONGEST_REFERENCE_CALL);
        }
        let (source, share) = (runner.source.clone(), role.weight() / weights);
        let time_for = |part: f64| time.mul_f64(share * part);
        let report = |part: f64| progress(source.stem(), done + share * FOR_RATIO * part);
        let coverage = match role {
            Role::Solution => Some(Coverage::Every),
            Role::Reference => Some(Coverage::WhileQuick),
            Role::Baseline => None,
        };
        let measure = |coverage| {
            let pair = [&mut runner, &mut baseline];
            pairing::measure(pair, &cases, coverage, time_for(FOR_RATIO), &report)
        };
        let pairing = coverage.map(measure).transpose()?.flatten();
        let growth = match &mut ladder {
            Ok(ladder) => ladder.measure(grader, &mut runner, time_for(FOR_GROWTH))?,
            Err(_) => None,
        };
        rows.push(Measured {
            solver: runner.solver(),
            peak_heap: heap::peak(&runner, &cases, time_for(FOR_HEAP))?,
            across_languages: runner.driver.facts().name != baseline.driver.facts().name,
            source,
            role,
            pairing,
            growth,
        });
        done += share;
    }
    rows.sort_by(|a, b| a.ratio().total_cmp(&b.ratio()));
    Ok(Benchmark {
        rows,
        cases: cases.len(),
        unit: ladder.map(|ladder| ladder.unit),
        left_out: subjects.left_out,
    })
}
