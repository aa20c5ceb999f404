//! The speed of the edit-and-judge loop, beside a bare `rustc` and other runners, and how far `bench` can be trusted.
//!
//! `cargo bench --bench speed [loop] [peers] [scaling] [stress] [trust]`

mod common;

use std::cell::Cell;
use std::process::{Command, Stdio};
use std::time::Instant;

use common::{Bench, CORE, references, wanted};

const ROUNDS: usize = 11;

fn millis(command: &mut Command) -> f64 {
    let start = Instant::now();
    assert!(
        command.status().is_ok_and(|status| status.success()),
        "{command:?} failed"
    );
    start.elapsed().as_secs_f64() * 1e3
}

/// The median of each job's times, with the jobs taking turns so that drift falls on all of them.
fn side_by_side<const N: usize>(rounds: usize, jobs: [&dyn Fn() -> f64; N]) -> [f64; N] {
    let samples: Vec<[f64; N]> = (0..=rounds)
        .map(|_| jobs.map(|job| job()))
        .skip(1)
        .collect();
    std::array::from_fn(|job| {
        let mut times: Vec<f64> = samples.iter().map(|round| round[job]).collect();
        times.sort_by(f64::total_cmp);
        times[rounds / 2]
    })
}

fn reference(problem: &str, name: &str) -> String {
    references(problem)
        .join(format!("{name}.rs"))
        .display()
        .to_string()
}

/// A reference as a file that floodmark and a bare `rustc` both take, and that can be edited inside its function.
struct Solution {
    code: String,
    edits: Cell<usize>,
}

impl Solution {
    fn new(bench: &Bench, problem: &str, name: &str, main: Option<&str>) -> Self {
        let code = bench.json(&["show", problem, "--solution", &reference(problem, name)])["code"]
            .as_str()
            .unwrap_or_default()
            .replace("Solver", "Plain");
        let function = code
            .rsplit("pub fn ")
            .next()
            .and_then(|rest| rest.split('(').next())
            .unwrap_or_default();
        let keep =
            format!("fn main() {{ std::hint::black_box(Solution::{function} as *const ()); }}");
        Self {
            code: format!("struct Solution;\n{code}\n{}", main.unwrap_or(&keep)),
            edits: Cell::new(0),
        }
    }

    fn edit(&self, bench: &Bench, file: &str) {
        self.edits.set(self.edits.get() + 1);
        bench.write(
            file,
            &self.code.replacen(
                "Self::Input) -> i32 {",
                &format!(
                    "Self::Input) -> i32 {{ std::hint::black_box({});",
                    self.edits.get()
                ),
                1,
            ),
        );
    }
}

/// floodmark's own peak, without its children's. Linux only.
fn peak_megabytes(command: &mut Command) -> f64 {
    let (mut child, mut peak) = (command.spawn().expect("floodmark runs"), 0.0);
    while matches!(child.try_wait(), Ok(None)) {
        let status =
            std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
        peak = status
            .split_once("VmHWM:")
            .and_then(|(_, rest)| rest.split_whitespace().next()?.parse().ok())
            .unwrap_or(peak);
    }
    let _ = child.wait();
    peak / 1024.0
}

fn the_loop() {
    println!(
        "\n| Problem | bare rustc | after an edit | unchanged | empty cache | `list` | `show` | own memory |\n|---|--:|--:|--:|--:|--:|--:|--:|"
    );
    for (problem, name) in CORE {
        let bench = Bench::new();
        let solution = Solution::new(&bench, problem, name, None);
        let test = || bench.command("floodmark", &["test", problem, "a.rs"]);
        let [edited, bare, unchanged, cold, list, show] = side_by_side(
            ROUNDS,
            [
                &|| {
                    solution.edit(&bench, "a.rs");
                    millis(&mut test())
                },
                &|| {
                    millis(
                        &mut bench.command("rustc", &["--edition=2024", "-Copt-level=2", "a.rs"]),
                    )
                },
                &|| millis(&mut test()),
                &|| {
                    millis(test().env(
                        "FLOODMARK_CACHE_DIR",
                        bench.path(&format!("empty-{}", solution.edits.get())),
                    ))
                },
                &|| millis(&mut bench.command("floodmark", &["list"])),
                &|| millis(&mut bench.command("floodmark", &["show", problem])),
            ],
        );
        let ratios: String = [edited, unchanged, cold, list, show]
            .map(|time| format!(" {:.2}× |", time / bare))
            .concat();
        println!(
            "| {problem} | {bare:.0} ms |{ratios} {:.0} MB |",
            peak_megabytes(&mut test())
        );
    }
}

fn peers() {
    const MAIN: &str = "fn main() { let text = std::io::read_to_string(std::io::stdin()).unwrap();
        let cells: Vec<i32> = text.split(['[', ']', ',']).filter_map(|word| word.parse().ok()).collect();
        println!(\"{}\", Solution::snakes_and_ladders(cells.chunks(cells.len().isqrt()).map(<[i32]>::to_vec).collect())); }";
    let bench = Bench::new();
    let solution = Solution::new(&bench, CORE[6].0, CORE[6].1, Some(MAIN));
    let cases = bench.json(&["case", "list", "909"])["cases"]
        .as_array()
        .cloned()
        .unwrap_or_default();
    for (position, case) in cases.iter().enumerate() {
        bench.write(
            &format!("test/{position}.in"),
            &case["input"]["board"].to_string(),
        );
        bench.write(
            &format!("test/{position}.out"),
            &format!("{}\n", case["expected"]),
        );
    }
    bench.write(
        "Cargo.toml",
        "[package]\nname = 'peer'\nedition = '2024'\n[workspace]\n",
    );
    let edited = |time: &dyn Fn() -> f64| {
        solution.edit(&bench, "src/main.rs");
        time()
    };
    let cargo = |args: &[&str]| {
        let mut command = bench.command("cargo", args);
        command.env("CARGO_TARGET_DIR", "target");
        command
    };
    let run_case = |position| {
        millis(
            cargo(&["run"]).stdin(
                std::fs::File::open(bench.path(&format!("test/{position}.in")))
                    .map_or(Stdio::null(), Stdio::from),
            ),
        )
    };
    let has_oj = which::which("oj").is_ok();
    let oj = || {
        if has_oj {
            millis(&mut cargo(&["build", "--release"]))
                + millis(&mut bench.command("oj", &["test", "-c", "target/release/peer"]))
        } else {
            f64::NAN
        }
    };
    let [ours, with_oj, with_cargo] = side_by_side(
        3,
        [
            &|| {
                edited(&|| millis(&mut bench.command("floodmark", &["test", "909", "src/main.rs"])))
            },
            &|| edited(&oj),
            &|| {
                edited(&|| {
                    millis(&mut cargo(&["build"])) + (0..cases.len()).map(run_case).sum::<f64>()
                })
            },
        ],
    );
    println!(
        "\n| After an edit, on the {} cases of 909 | Time | Against floodmark |\n|---|--:|--:|",
        cases.len()
    );
    for (name, time) in [
        ("`floodmark test`", ours),
        ("`cargo build --release`, then `oj test`", with_oj),
        ("`cargo build`, then `cargo run` for each case", with_cargo),
    ] {
        println!("| {name} | {:.2} s | {:.0}× |", time / 1e3, time / ours);
    }
    if !has_oj {
        println!("oj was not found; `pip install online-judge-tools` provides it");
    }
}

/// A workspace of copies of problem 909.
fn scaled(problems: usize, solutions: usize, case_files: usize) -> Bench {
    let (bench, from) = (Bench::new(), references(CORE[6].0));
    let read = |name: &str| std::fs::read_to_string(from.join(name)).expect("a shipped file");
    for problem in 0..problems {
        for (from, to) in [
            ("../problem.toml", "problem.toml"),
            ("bfs.rs", "reference/bfs.rs"),
        ] {
            bench.write(&format!("problems/copy{problem}/{to}"), &read(from));
        }
        (0..case_files).for_each(|file| {
            bench.write(
                &format!("problems/copy{problem}/cases/{file}.toml"),
                &read("../cases/generated.toml"),
            )
        });
        (0..solutions).for_each(|file| {
            bench.write(
                &format!("solutions/copy{problem}/{file}.rs"),
                &format!("{}// {problem} {file}", read("bfs.rs")),
            )
        });
    }
    bench
}

fn scaling() {
    let benches = [
        scaled(1, 1, 1),
        scaled(1, 1, 10),
        scaled(1, 10, 1),
        scaled(10, 1, 1),
        scaled(200, 1, 1),
    ];
    let test = |at: usize, args: &[&str]| millis(&mut benches[at].command("floodmark", args));
    let all = |at| test(at, &["test"]);
    let [base, cases, solutions, problems, one_of_many] = side_by_side(
        ROUNDS,
        [&|| all(0), &|| all(1), &|| all(2), &|| all(3), &|| {
            test(4, &["test", "copy0"])
        }],
    );
    println!(
        "\n| Unchanged, against one solution of one problem ({base:.0} ms) | Time |\n|---|--:|"
    );
    for (name, time) in [
        ("ten times the cases", cases),
        ("ten times the solutions", solutions),
        ("ten times the problems", problems),
        ("one problem of 200", one_of_many),
    ] {
        println!("| {name} | {:.1}× |", time / base);
    }
    let edits = Cell::new(0);
    let edit_and_test = |at: usize, files: usize| {
        edits.set(edits.get() + 1);
        let solution = Solution {
            edits: edits.clone(),
            ..Solution::new(&benches[0], CORE[6].0, CORE[6].1, None)
        };
        (0..files).for_each(|file| {
            solution.edits.set(edits.get() * 100 + file);
            solution.edit(&benches[at], &format!("solutions/copy0/{file}.rs"));
        });
        all(at)
    };
    let [one, ten] = side_by_side(5, [&|| edit_and_test(0, 1), &|| edit_and_test(2, 10)]);
    println!(
        "| ten edited solutions, against one ({one:.0} ms) | {:.1}× |",
        ten / one
    );
}

fn stress() {
    println!("\n| Problem | `stress` cases a second |\n|---|--:|");
    for (problem, name) in CORE {
        let hunt = Bench::new().json(&[
            "stress",
            problem,
            &reference(problem, name),
            "--seconds",
            "3",
            "--seed",
            "1",
        ]);
        println!(
            "| {problem} | {:.0} |",
            hunt["cases_run"]
                .as_f64()
                .zip(hunt["seconds"].as_f64())
                .map_or(0.0, |(cases, seconds)| cases / seconds)
        );
    }
}

fn trust() {
    let bench = Bench::new();
    let mut ratios: Vec<f64> = (0..20)
        .map(|run| {
            let (problem, name) = CORE[run % CORE.len()];
            bench.write(
                "copy.rs",
                &(std::fs::read_to_string(reference(problem, name)).expect("a shipped file")
                    + "// A copy.\n"),
            );
            bench.json(&["bench", problem, "copy.rs"])["results"][0]["time_ratio"]
                .as_f64()
                .unwrap_or(f64::NAN)
        })
        .collect();
    ratios.sort_by(f64::total_cmp);
    let within = ratios
        .iter()
        .filter(|ratio| (0.95..=1.05).contains(*ratio))
        .count();
    println!(
        "\nA copy of the reference: {within} of 20 runs within 0.95 to 1.05; the lowest {:.3}, the highest {:.3}\n",
        ratios[0], ratios[19]
    );
    let took = millis(
        bench
            .command("floodmark", &["bench", "2814"])
            .stdout(Stdio::inherit()),
    );
    println!("\nThat run took {:.1} s", took / 1e3);
}

fn main() {
    let parts: [(&str, fn()); 5] = [
        ("loop", the_loop),
        ("peers", peers),
        ("scaling", scaling),
        ("stress", stress),
        ("trust", trust),
    ];
    parts
        .into_iter()
        .filter(|(name, _)| wanted(name))
        .for_each(|(_, part)| part());
}
