//! How far floodmark's own timings can be believed, on a quiet machine and on a busy one.

use std::sync::atomic::{AtomicBool, Ordering};

use crate::common::{Bench, Shipped};
use crate::subjects::CPP;

const BUSY_LOOPS_A_CORE: usize = 4;
const COPIES: usize = 3;
const REPEATS: usize = 4;

const ALL_PAIRS: &str = "pub fn two_sum(nums: Vec<i32>, target: i32) -> Vec<i32> {
    for i in 0..nums.len() {
        for j in i + 1..nums.len() {
            if nums[i] + nums[j] == target {
                return vec![i as i32, j as i32];
            }
        }
    }
    vec![]
}";

const SORTING: &str = "pub fn two_sum(nums: Vec<i32>, target: i32) -> Vec<i32> {
    let mut sorted: Vec<(i32, i32)> = nums.into_iter().zip(0..).collect();
    sorted.sort();
    let (mut low, mut high) = (0, sorted.len() - 1);
    while sorted[low].0 + sorted[high].0 != target {
        if sorted[low].0 + sorted[high].0 < target { low += 1 } else { high -= 1 }
    }
    vec![sorted[low].1, sorted[high].1]
}";

fn span(figures: impl Iterator<Item = Option<f64>>) -> String {
    let mut figures: Vec<f64> = figures.map(|it| it.expect("a figure")).collect();
    figures.sort_by(f64::total_cmp);
    format!("{:.2} to {:.2}", figures[0], figures[figures.len() - 1])
}

/// A copy of the reference should come out at exactly 1.
pub fn copies() {
    let (bench, shipped) = (Bench::new(), Shipped::all());
    let is_measured = |it: &&Shipped| ["0001", "0909", "2814"].contains(&&it.name[..4]);
    let problems = Vec::from_iter(shipped.iter().filter(is_measured).cycle().take(COPIES));
    for command in ["bench", "test"] {
        let ratios = problems.iter().map(|problem| {
            bench.write("copy.rs", &problem.pace_setter("rs")?);
            bench.json(&[command, &problem.name, "copy.rs"])["results"][0]["time_ratio"].as_f64()
        });
        println!("\n`{command}` on a copy of the reference: {}", span(ratios));
    }
}

fn print_row(machine: &str) {
    let bench = Bench::new();
    CPP.edit(&bench);
    let cpp = &bench.json(&CPP.test())["results"][0]["verdict"];
    let mut row = format!("| {machine} | {cpp} |");
    for code in [ALL_PAIRS, SORTING] {
        bench.write("a.rs", code);
        let run = |command| bench.json(&[command, "1", "a.rs"])["results"][0].clone();
        let tests = Vec::from_iter((0..REPEATS).map(|_| run("test")));
        let slow = tests.iter().filter(|it| !it["slow"].is_null()).count();
        let ratios = span(tests.iter().map(|it| it["time_ratio"].as_f64()));
        let exponents = span((0..2).map(|_| run("bench")["exponent"].as_f64()));
        row += &format!(" {ratios} | {slow} of {REPEATS} | {exponents} |");
    }
    println!("{row}");
}

pub fn under_load() {
    println!("\n| Machine | Right C++ | All pairs | slow | exponent | Sorting | slow | exponent |");
    println!("|---|---|--:|--:|--:|--:|--:|--:|");
    print_row("quiet");
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    static IS_OVER: AtomicBool = AtomicBool::new(false);
    for _ in 0..cores * BUSY_LOOPS_A_CORE {
        std::thread::spawn(|| {
            while !IS_OVER.load(Ordering::Relaxed) {
                std::hint::spin_loop()
            }
        });
    }
    print_row("busy");
    IS_OVER.store(true, Ordering::Relaxed);
}
