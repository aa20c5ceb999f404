//! A benchmark's table and its findings.

use std::path::Path;

use super::amounts::{bytes, duration, figures, ratio};
use super::passage::{Span, Tone};
use floodmark_judge::bench::growth::Growth;
use floodmark_judge::bench::pairing::Pairing;
use floodmark_judge::bench::{Benchmark, Measured, Role};
use floodmark_model::problem::Source;
use floodmark_model::text::one_line;

/// A case is pointed out only if its ratio is this many times that of all the cases.
const NOTABLY_WORSE: f64 = 1.25;

const NOISY: &str =
    "the machine is too noisy to tell precisely: close other programs, or raise --seconds";

fn reference_name(source: &Source) -> String {
    let file = Path::new(&source.name).file_name().unwrap_or_default();
    format!("reference/{}", file.display())
}

pub fn name(row: &Measured) -> String {
    let mut name = match row.role {
        Role::Solution => row.source.name.clone(),
        Role::Baseline | Role::Reference => reference_name(&row.source),
    };
    if let Some(solver) = &row.solver {
        name += &format!(" ({solver})");
    }
    one_line(&name)
}

/// The time of one pass over every case, if there was time for one.
fn total_nanos(benchmark: &Benchmark, row: &Measured) -> Option<f64> {
    let is_whole = |pairing: &&Pairing| pairing.cases == benchmark.cases;
    if row.role == Role::Baseline {
        let mut pairings = benchmark.rows.iter().flat_map(|row| &row.pairing);
        return Some(pairings.find(is_whole)?.baseline_nanos);
    }
    Some(row.pairing.as_ref().filter(is_whole)?.nanos)
}

/// What a solution's row in the table does not say.
pub fn findings(benchmark: &Benchmark, row: &Measured) -> Vec<Span> {
    let mut lines = Vec::new();
    if let (Some(growth), Ok(unit)) = (&row.growth, &benchmark.unit) {
        let mut line = format!("grows like {unit}^{:.1}", growth.exponent);
        let baseline = benchmark.rows.iter().find(|row| row.role == Role::Baseline);
        if let Some(theirs) = baseline.and_then(|row| row.growth.as_ref()) {
            line += &format!("; the reference {:.1}", theirs.exponent);
        }
        lines.push(Tone::Plain.of(line));
    }
    if let Some(pairing) = &row.pairing {
        let (case, there) = (one_line(&pairing.worst.0), ratio(pairing.worst.1));
        if pairing.worst.1 >= NOTABLY_WORSE * pairing.estimate.ratio {
            lines.push(Tone::Plain.of(format!(
                "does worst on case {case}, at {there} the reference"
            )));
        }
        if pairing.estimate.noisy {
            lines.push(Tone::Warning.of(NOISY));
        }
    }
    if row.across_languages {
        lines.push(Tone::Plain.of("the ratio is across languages"));
    }
    lines
}

/// A row's ratio, its interval, the time, the peak heap and the growth. A dash stands for one that is not known.
pub fn measurements(benchmark: &Benchmark, row: &Measured) -> [String; 5] {
    let interval = row.pairing.as_ref().map(|it| it.estimate.interval);
    let growth = row.growth.as_ref().zip(benchmark.unit.as_ref().ok());
    let cells = [
        row.ratio().is_finite().then(|| ratio(row.ratio())),
        interval.map(|(low, high)| format!("{}–{}", figures(low), figures(high))),
        total_nanos(benchmark, row).map(duration),
        row.peak_heap.map(bytes),
        growth.map(|(growth, unit)| format!("{unit}^{:.1}", growth.exponent)),
    ];
    cells.map(|cell| cell.unwrap_or("-".to_owned()))
}

/// What the table leaves out.
pub fn omissions(benchmark: &Benchmark) -> Vec<String> {
    let mut lines = Vec::new();
    for row in &benchmark.rows {
        let timed = row.pairing.as_ref().map(|it| it.cases);
        if let Some(timed) = timed.filter(|&it| it < benchmark.cases) {
            let (name, all) = (name(row), benchmark.cases);
            lines.push(format!(
                "{name} is timed on only the {timed} smallest of the {all} cases"
            ));
        }
    }
    for source in &benchmark.left_out {
        let name = reference_name(source);
        lines.push(format!(
            "{name} is left out, as its language is not installed"
        ));
    }
    lines
}

/// Each growth that was fitted, with its name. The solutions come before the references.
pub fn curves(benchmark: &Benchmark) -> Vec<(String, &Growth)> {
    let mut rows = Vec::from_iter(&benchmark.rows);
    rows.sort_by_key(|row| row.role != Role::Solution);
    let curves = rows
        .into_iter()
        .filter_map(|row| Some((name(row), row.growth.as_ref()?)));
    curves.collect()
}
