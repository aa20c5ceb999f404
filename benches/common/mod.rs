//! What the benchmarks share: a throwaway workspace, and the core problems.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// Each core problem's folder and timing reference.
pub const CORE: [(&str, &str); 7] = [
    ("2814-escape-the-flood", "two_bfs"),
    ("daves-on-fire", "two_bfs"),
    ("island-backfire", "direct"),
    ("2258-escape-the-spreading-fire", "two_bfs"),
    ("0994-rotting-oranges", "multi_source_bfs"),
    ("1293-obstacle-elimination", "best_budget"),
    ("0909-snakes-and-ladders", "bfs"),
];

pub fn references(problem: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("problems")
        .join(problem)
        .join("reference")
}

/// Whether the command line leaves `name` in: it does if it names nothing, or a part of `name`.
pub fn wanted(name: &str) -> bool {
    let filters: Vec<String> = std::env::args()
        .skip(1)
        .filter(|word| !word.starts_with('-'))
        .collect();
    filters.is_empty() || filters.iter().any(|filter| name.contains(filter))
}

/// A workspace with a cache of its own.
pub struct Bench(tempfile::TempDir);

impl Bench {
    pub fn new() -> Self {
        Self(tempfile::tempdir().expect("a temporary folder"))
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, text: &str) {
        let path = self.path(name);
        path.parent()
            .map_or(Ok(()), std::fs::create_dir_all)
            .and_then(|()| std::fs::write(&path, text))
            .expect("a writable workspace");
    }

    pub fn command(&self, program: &str, args: &[&str]) -> Command {
        let mut command = Command::new(if program == "floodmark" {
            env!("CARGO_BIN_EXE_floodmark")
        } else {
            program
        });
        command
            .args(args)
            .current_dir(self.0.path())
            .env("FLOODMARK_CACHE_DIR", self.path("cache"))
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        command
    }

    pub fn json(&self, args: &[&str]) -> serde_json::Value {
        let output = self
            .command("floodmark", args)
            .arg("--json")
            .stdout(Stdio::piped())
            .output()
            .expect("floodmark runs");
        serde_json::from_slice(&output.stdout)
            .unwrap_or_else(|_| panic!("floodmark {args:?} failed"))
    }
}
