//! A benchmark for a terminal.

use colored::Colorize;

use super::passage::Coloured;
use super::plot::plot;
use super::table::table;
use super::{indent, line};
use floodmark_engine::wording::bench::{self, name};
use floodmark_judge::bench::{Benchmark, Measured, Role};

const HEADINGS: [&str; 7] = [
    ">",
    "solution",
    ">ratio",
    ">95% interval",
    ">time",
    ">peak heap",
    "growth",
];

fn findings(benchmark: &Benchmark, row: &Measured) -> String {
    let spans = bench::findings(benchmark, row);
    let lines = Vec::from_iter(spans.iter().map(|span| span.coloured().to_string()));
    format!("\n{}\n{}", name(row).bold(), indent(&lines.join("\n"), 2))
}

fn cells(benchmark: &Benchmark, rank: usize, row: &Measured) -> Vec<String> {
    let title = match row.role {
        Role::Solution => name(row).bold().to_string(),
        Role::Baseline | Role::Reference => name(row),
    };
    let mut cells = vec![rank.to_string(), title];
    cells.extend(bench::measurements(benchmark, row));
    cells
}

pub fn benchmark(benchmark: &Benchmark) -> String {
    let ranked = (1..).zip(&benchmark.rows);
    let rows = ranked.map(|(rank, row)| cells(benchmark, rank, row));
    let mut out = table(&HEADINGS, &rows.collect::<Vec<_>>());
    out.extend(bench::omissions(benchmark).iter().map(line));
    let solutions = benchmark
        .rows
        .iter()
        .filter(|row| row.role == Role::Solution);
    out.extend(solutions.map(|row| findings(benchmark, row)));
    let curves = bench::curves(benchmark);
    match &benchmark.unit {
        Ok(unit) if !curves.is_empty() => out + "\n" + &plot(&curves, unit),
        Ok(_) => out + "\ntoo few sizes could be timed to fit growth\n",
        Err(why) => format!("{out}\n{why}\n"),
    }
}
