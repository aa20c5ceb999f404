//! A benchmark's table, its findings and its plot.

use colored::Colorize;

use super::table::table;
use super::{bytes, duration, figures, ratio};
use crate::bench::growth::Growth;
use crate::bench::{Benchmark, Measured, Role};
use crate::text::one_line;

const PLOT_COLUMNS: usize = 56;
const PLOT_ROWS: usize = 14;
const MARKS: [char; 8] = ['●', '○', '▲', '△', '■', '□', '◆', '◇'];

/// Logarithmic axes that span some curves.
pub struct Axes {
    pub sizes: (f64, f64),
    pub nanos: (f64, f64),
}

impl Axes {
    pub fn around(curves: &[(String, &Growth)]) -> Self {
        let span = |part: fn(&(f64, f64)) -> f64| {
            curves
                .iter()
                .flat_map(|(_, growth)| &growth.points)
                .map(part)
                .fold((f64::MAX, 0.0f64), |(low, high), value| {
                    (low.min(value), high.max(value))
                })
        };
        Self {
            sizes: span(|point| point.0),
            nanos: span(|point| point.1),
        }
    }

    /// From 0 to 1 along each axis.
    pub fn place(&self, (size, nanos): (f64, f64)) -> (f64, f64) {
        let along =
            |value: f64, (low, high): (f64, f64)| (value / low).ln() / (high / low).ln().max(1e-9);
        (along(size, self.sizes), along(nanos, self.nanos))
    }
}

fn name(row: &Measured) -> String {
    let name = if row.role == Role::Solution {
        row.source.name.clone()
    } else {
        format!("reference/{}", row.source.stem())
    };
    one_line(
        &row.solver
            .as_ref()
            .map_or(name.clone(), |solver| format!("{name} ({solver})")),
    )
}

fn plot(curves: &[(String, &Growth)], unit: &str) -> String {
    let (axes, mut canvas) = (
        Axes::around(curves),
        vec![vec![' '; PLOT_COLUMNS]; PLOT_ROWS],
    );
    for ((_, growth), mark) in curves
        .iter()
        .zip(MARKS)
        .collect::<Vec<_>>()
        .into_iter()
        .rev()
    {
        for (x, y) in growth.points.iter().map(|&point| axes.place(point)) {
            canvas[((1.0 - y) * (PLOT_ROWS - 1) as f64).round() as usize]
                [(x * (PLOT_COLUMNS - 1) as f64).round() as usize] = mark;
        }
    }
    let mut out = String::new();
    for (position, row) in canvas.iter().enumerate() {
        let label = [(0, axes.nanos.1), (PLOT_ROWS - 1, axes.nanos.0)]
            .iter()
            .find(|(at, _)| *at == position)
            .map(|(_, nanos)| duration(*nanos))
            .unwrap_or_default();
        out += &format!(
            "{label:>9} │{}\n",
            row.iter().collect::<String>().trim_end()
        );
    }
    out += &format!(
        "{:9} └{}\n{:11}{:<10}{:^36}{:>10}\n",
        "",
        "─".repeat(PLOT_COLUMNS),
        "",
        axes.sizes.0,
        format!("{unit} (log-log)"),
        axes.sizes.1
    );
    out + &curves
        .iter()
        .zip(MARKS)
        .map(|((name, growth), mark)| {
            format!("{:11}{mark} {name}, on {}\n", "", one_line(&growth.family))
        })
        .collect::<String>()
}

fn findings(benchmark: &Benchmark, row: &Measured) -> String {
    let mut lines = Vec::new();
    let baseline = benchmark
        .rows
        .iter()
        .find(|row| row.role == Role::Baseline)
        .and_then(|row| row.growth.as_ref());
    if let (Some(growth), Ok(unit)) = (&row.growth, &benchmark.unit) {
        let theirs = baseline
            .map(|growth| format!("; the reference {:.1}", growth.exponent))
            .unwrap_or_default();
        lines.push(format!("grows like {unit}^{:.1}{theirs}", growth.exponent));
    }
    if let Some(pairing) = &row.pairing {
        lines.push(format!(
            "does worst on case {}, at {} the reference",
            one_line(&pairing.worst.0),
            ratio(pairing.worst.1)
        ));
        lines.extend((pairing.cases < benchmark.cases).then(|| {
            format!(
                "there was time for {} of the {} cases; --seconds allows more",
                pairing.cases, benchmark.cases
            )
        }));
        lines.extend(pairing.estimate.noisy.then(|| {
            "the machine is too noisy to tell precisely: close other programs, or raise --seconds"
                .yellow()
                .to_string()
        }));
    }
    lines.extend(
        row.across_languages
            .then(|| "the ratio is across languages".to_owned()),
    );
    format!(
        "\n{}\n{}",
        name(row).bold(),
        super::indent(&lines.join("\n"), 2)
    )
}

pub fn benchmark(benchmark: &Benchmark) -> String {
    let whole = |row: &&Measured| {
        row.pairing
            .as_ref()
            .is_some_and(|pairing| pairing.cases == benchmark.cases)
    };
    let baseline_nanos = benchmark
        .rows
        .iter()
        .filter(whole)
        .find_map(|row| row.pairing.as_ref())
        .map(|pairing| pairing.baseline_nanos);
    let row = |(rank, row): (usize, &Measured)| {
        let interval = row.pairing.as_ref().map(|pairing| {
            format!(
                "{}–{}",
                figures(pairing.estimate.interval.0),
                figures(pairing.estimate.interval.1)
            )
        });
        let nanos = if row.role == Role::Baseline {
            baseline_nanos
        } else {
            row.pairing
                .as_ref()
                .filter(|_| whole(&row))
                .map(|pairing| pairing.nanos)
        };
        let growth = row
            .growth
            .as_ref()
            .zip(benchmark.unit.as_ref().ok())
            .map(|(growth, unit)| format!("{unit}^{:.1}", growth.exponent));
        let cells = [
            row.ratio().is_finite().then(|| ratio(row.ratio())),
            interval,
            nanos.map(duration),
            row.peak_heap.map(bytes),
            growth,
        ];
        let title = if row.role == Role::Solution {
            name(row).bold().to_string()
        } else {
            name(row)
        };
        [(rank + 1).to_string(), title]
            .into_iter()
            .chain(cells.map(|cell| cell.unwrap_or("-".to_owned())))
            .collect()
    };
    let mut out = table(
        &[
            ">",
            "solution",
            ">ratio",
            ">95% interval",
            ">time",
            ">peak heap",
            "growth",
        ],
        &benchmark
            .rows
            .iter()
            .enumerate()
            .map(row)
            .collect::<Vec<_>>(),
    );
    out.extend(
        benchmark
            .rows
            .iter()
            .filter(|row| row.role == Role::Solution)
            .map(|row| findings(benchmark, row)),
    );
    let mut ordered: Vec<&Measured> = benchmark.rows.iter().collect();
    ordered.sort_by_key(|row| row.role != Role::Solution);
    let curves: Vec<(String, &Growth)> = ordered
        .into_iter()
        .filter_map(|row| Some((name(row), row.growth.as_ref()?)))
        .collect();
    match &benchmark.unit {
        Ok(unit) if !curves.is_empty() => out + "\n" + &plot(&curves, unit),
        Ok(_) => out + "\ntoo few sizes could be timed to fit growth\n",
        Err(why) => format!("{out}\n{why}\n"),
    }
}
