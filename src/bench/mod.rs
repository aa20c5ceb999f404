//! `bench`: how a right solution compares with the references, and how its time grows.

pub mod growth;
pub mod pairing;
pub mod stats;

use std::sync::Arc;
use std::time::Duration;

use self::growth::{Growth, Sweep};
use self::pairing::Pairing;
use crate::error::Result;
use crate::judge::batch::in_parallel;
use crate::judge::panel::Panel;
use crate::judge::runner::Runner;
use crate::judge::trial;
use crate::language::{self, Profile};
use crate::problem::{Case, Source};

/// A solution's share of the time, where each other reference has one.
const SOLUTION_SHARE: u32 = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Solution,
    /// The reference that every ratio is against.
    Baseline,
    Reference,
}

pub struct Measured {
    pub source: Arc<Source>,
    pub solver: Option<String>,
    pub role: Role,
    /// Nothing for the baseline, and for a reference that finishes no case.
    pub pairing: Option<Pairing>,
    /// The most heap that one call added, where the language can tell.
    pub peak_heap: Option<u64>,
    pub growth: Option<Growth>,
    pub across_languages: bool,
}

impl Measured {
    pub fn ratio(&self) -> f64 {
        self.pairing.as_ref().map_or(
            if self.role == Role::Baseline {
                1.0
            } else {
                f64::INFINITY
            },
            |pairing| pairing.estimate.ratio,
        )
    }
}

pub struct Benchmark {
    /// Fastest first.
    pub rows: Vec<Measured>,
    pub cases: usize,
    /// What size is counted in, or why growth cannot be fitted.
    pub unit: std::result::Result<&'static str, String>,
}

/// Measures solutions that are known to be right. `progress` is told the step, and the share of the work that is done.
pub fn bench(
    panel: &mut Panel,
    solutions: &[Arc<Source>],
    cases: &[Case],
    time: Duration,
    progress: &dyn Fn(&str, f64),
) -> Result<Benchmark> {
    let (tools, problem) = (panel.tools, panel.problem.clone());
    let mut baseline = panel.reference("bench")?.sibling(0);
    let references = problem
        .folder
        .read_all("reference", language::is_code)?
        .into_iter()
        .map(Arc::new);
    let role_of = |source: &Source| {
        if source.name == baseline.source.name {
            Role::Baseline
        } else {
            Role::Reference
        }
    };
    let sources: Vec<(Arc<Source>, Role)> = solutions
        .iter()
        .map(|source| (source.clone(), Role::Solution))
        .chain(references.map(|source| (source.clone(), role_of(&source))))
        .collect();
    progress("building", 0.0);
    let builds: Vec<_> = sources
        .iter()
        .flat_map(|(source, _)| [(source, Profile::Timed), (source, Profile::Heap)])
        .collect();
    in_parallel(&builds, |(source, profile)| {
        Runner::build(tools, &problem, source, *profile, problem.limits).is_ok()
    });
    let mut contenders = Vec::new();
    for (source, role) in &sources {
        contenders.extend(
            panel
                .build_own(source, Profile::Timed)?
                .each_entry()
                .map(|runner| (runner, *role)),
        );
    }
    let cases = trial::in_order(cases.iter().filter(|case| !case.origin.unverified));
    let sweep = Sweep::new(panel)?;
    let share_of = |role: Role| {
        if role == Role::Solution {
            SOLUTION_SHARE
        } else {
            1
        }
    };
    let shares: u32 = contenders.iter().map(|(_, role)| share_of(*role)).sum();
    let (mut rows, mut done) = (Vec::new(), 0);
    for (mut runner, role) in contenders {
        let (share, name) = (
            time * share_of(role) / shares,
            runner.source.stem().to_owned(),
        );
        let report = |part: f64| {
            progress(
                &name,
                (f64::from(done) + part * f64::from(share_of(role))) / f64::from(shares),
            )
        };
        let pairing = if role == Role::Baseline {
            None
        } else {
            pairing::measure(&mut runner, &mut baseline, &cases, share * 2 / 3, &|part| {
                report(part * 2.0 / 3.0)
            })?
        };
        let growth = sweep
            .as_ref()
            .ok()
            .map(|sweep| sweep.measure(&mut runner, share / 4))
            .transpose()?
            .flatten();
        let peak_heap = peak_heap(panel, &runner, &cases, share / 10)?;
        let across_languages = runner.driver.facts().name != baseline.driver.facts().name;
        rows.push(Measured {
            source: runner.source.clone(),
            solver: runner.solver(),
            role,
            pairing,
            peak_heap,
            growth,
            across_languages,
        });
        done += share_of(role);
    }
    rows.sort_by(|a, b| a.ratio().total_cmp(&b.ratio()));
    Ok(Benchmark {
        rows,
        cases: cases.len(),
        unit: sweep.map(|sweep| sweep.unit),
    })
}

/// Over the largest cases, as many as there is time for.
fn peak_heap(
    panel: &Panel,
    timed: &Runner,
    cases: &[&Case],
    time: Duration,
) -> Result<Option<u64>> {
    if !timed.driver.facts().profiles.contains(&Profile::Heap) {
        return Ok(None);
    }
    // A file with an allocator of its own does not build with ours.
    let Ok(counting) = Runner::build(
        panel.tools,
        &panel.problem,
        &timed.source,
        Profile::Heap,
        panel.limits,
    )?
    else {
        return Ok(None);
    };
    let (mut counting, started, mut peak) = (
        counting.sibling(timed.entry),
        std::time::Instant::now(),
        None,
    );
    counting.budget.cpu = counting
        .budget
        .cpu
        .min(time.max(Duration::from_millis(300)));
    for case in cases.iter().rev() {
        peak = peak.max(
            counting
                .call(&case.arguments)?
                .result
                .ok()
                .map(|reply| reply.heap),
        );
        if started.elapsed() > time {
            break;
        }
    }
    Ok(peak)
}
