//! Many problems, many solutions and many cases.

use chrono::{Days, Utc};
use serde_json::json;

use crate::common::{Bench, Shipped, option};
use crate::stopwatch::{millis, peak_megabytes, side_by_side};

const SOLUTIONS: usize = 150;
const ATTEMPTS_A_DAY: usize = 10;

fn after_a_years_practice() -> Bench {
    let (bench, shipped) = (Bench::new(), Shipped::all());
    let mut history = String::new();
    for attempt in 0..365 * ATTEMPTS_A_DAY {
        let problem = &shipped[attempt / 3 % shipped.len()].name;
        let entry = json!({
            "version": 1,
            "time": Utc::now() - Days::new(365 - (attempt / ATTEMPTS_A_DAY) as u64),
            "problem": problem,
            "event": "attempt",
            "solution": format!("solutions/{problem}/solution.py"),
            "digest": format!("{attempt:016x}"),
            "verdict": if attempt % 3 == 2 { "accepted" } else { "wrong_answer" },
        });
        history += &format!("{entry}\n");
    }
    bench.write(".floodmark/history.jsonl", &history);
    bench
}

pub fn browsing() {
    let bench = after_a_years_practice();
    let run = |words: &[&str]| millis(&mut bench.floodmark(words));
    let [bare, times @ ..] = side_by_side(
        11,
        [
            &|| millis(&mut bench.command("python3", &["-c", "pass"])),
            &|| run(&["list"]),
            &|| run(&["show", "909"]),
            &|| run(&["next"]),
            &|| run(&["stats"]),
        ],
    );
    println!("\n| `python3 -c pass` | `list` | `show` | `next` | `stats` |\n|--:|--:|--:|--:|--:|");
    let ratios = times.map(|time| format!(" {:.2}× |", time / bare)).concat();
    println!("| {bare:.0} ms |{ratios}");
}

/// Each solution is a problem's Rust reference, already compiled.
pub fn workspace() {
    let (bench, mut names) = (Bench::new(), Vec::new());
    for problem in Shipped::all()
        .into_iter()
        .take(option("solutions").unwrap_or(SOLUTIONS))
    {
        let code = problem.pace_setter("rs").expect("a Rust reference");
        let file = format!("solutions/{}/a.rs", problem.name);
        bench.write(&file, &code);
        if bench
            .floodmark(&["test", &file])
            .status()
            .is_ok_and(|it| it.success())
        {
            names.push(problem.name);
        } else {
            // LeetCode offers some problems in no Rust form.
            std::fs::remove_file(bench.path(&file)).expect("a writable workspace");
        }
    }
    let one = |name: &String| millis(&mut bench.floodmark(&["test", name]));
    let all = || bench.floodmark(&["test"]);
    let [singly, together] =
        side_by_side(1, [&|| names.iter().map(one).sum(), &|| millis(&mut all())]);
    println!(
        "\n`test` over {} solutions: {:.1} s, which is {:.2}× a command for each, in {:.0} MB",
        names.len(),
        together / 1e3,
        together / singly,
        peak_megabytes(&mut all())
    );
}

fn with_sums() -> Bench {
    let bench = Bench::new();
    let manifest = "function = 'total(nums: Vec<i32>) -> i64'";
    bench.write("problems/sums/problem.toml", manifest);
    bench
}

pub fn cases() {
    let add = |count: usize| {
        let bench = with_sums();
        let block = |n| format!("input: [{n}]\noutput: {n}\n\n");
        bench.write("new.txt", &(0..count).map(block).collect::<String>());
        millis(&mut bench.floodmark(&["case", "add", "sums", "new.txt"]))
    };
    let [few, many] = side_by_side(3, [&|| add(2000), &|| add(20_000)]);
    let ratio = many / few;
    println!("\n`case add`: 2,000 cases take {few:.0} ms, and 20,000 take {ratio:.1}× that");

    let bench = with_sums();
    let nums = Vec::from_iter(1000..6000);
    let text = format!("[[case]]\ninput.nums = {nums:?}\nexpected = 0\n").repeat(1000);
    bench.write("problems/sums/cases/custom.toml", &text);
    let peak = peak_megabytes(&mut bench.floodmark(&["case", "list", "sums"]));
    println!(
        "A case file of {} MB is read in {peak:.0} MB",
        text.len() / 1_000_000
    );
}

pub fn stress() {
    println!("\n| Problem | `stress` cases a second |\n|---|--:|");
    let is_measured = |it: &&Shipped| ["0909", "0994", "2814"].contains(&&it.name[..4]);
    for problem in Shipped::all().iter().filter(is_measured) {
        let (bench, name) = (Bench::new(), &problem.name);
        bench.write(
            "a.rs",
            &problem.pace_setter("rs").expect("a Rust reference"),
        );
        let hunt = bench.json(&["stress", name, "a.rs", "--seconds", "3", "--seed", "1"]);
        let [cases, seconds] = ["cases_run", "seconds"].map(|key| hunt[key].as_f64());
        let rate = cases.zip(seconds).map(|(cases, seconds)| cases / seconds);
        println!("| {name} | {:.0} |", rate.expect("a finished run"));
    }
}
