//! What `doctor` needs of each language: how to find its tool, install it, and try it.

use std::path::PathBuf;
use std::process::Command;

use super::{Driver, Toolbox};
use crate::error::Result;

/// The built-in problem that each [`Setup::solution`] solves.
pub const SAMPLE_PROBLEM: &str = "0001-two-sum";

pub struct Setup {
    language: &'static str,
    programs: &'static [&'static str],
    version_flag: &'static str,
    /// On Debian or Ubuntu, on macOS, and on Windows.
    install: [&'static str; 3],
    /// Right on the examples.
    pub solution: &'static str,
}

const RUSTUP: &str = "curl --proto '=https' -sSf https://sh.rustup.rs | sh";
const NODE: [&str; 3] = [
    "sudo apt install nodejs npm",
    "brew install node",
    "winget install OpenJS.NodeJS.LTS",
];

const SETUPS: &[Setup] = &[
    Setup {
        language: "rust",
        programs: &["rustc"],
        version_flag: "--version",
        install: [RUSTUP, RUSTUP, "winget install Rustlang.Rustup"],
        solution: "impl Solution { pub fn two_sum(a: Vec<i32>, t: i32) -> Vec<i32> {
            for j in 0..a.len() { for i in 0..j {
                if a[i] + a[j] == t { return vec![i as i32, j as i32]; } } }
            vec![] } }",
    },
    Setup {
        language: "python",
        programs: &["python3", "python"],
        version_flag: "--version",
        install: [
            "sudo apt install python3",
            "brew install python",
            "winget install Python.Python.3.13",
        ],
        solution: "class Solution:
            def twoSum(self, a, t):
                return next([i, j] for j in range(len(a)) for i in range(j) if a[i] + a[j] == t)",
    },
    Setup {
        language: "cpp",
        programs: &["g++", "clang++"],
        version_flag: "--version",
        install: [
            "sudo apt install g++",
            "xcode-select --install",
            "winget install BrechtSanders.WinLibs.POSIX.UCRT",
        ],
        solution: "class Solution { public: vector<int> twoSum(vector<int>& a, int t) {
            for (int j = 0; j < (int) a.size(); j++) for (int i = 0; i < j; i++)
                if (a[i] + a[j] == t) return {i, j};
            return {}; } };",
    },
    Setup {
        language: "java",
        programs: &["javac"],
        version_flag: "-version",
        install: [
            "sudo apt install default-jdk",
            "brew install --cask temurin",
            "winget install Microsoft.OpenJDK.21",
        ],
        solution: "class Solution { public int[] twoSum(int[] a, int t) {
            for (int j = 0; j < a.length; j++) for (int i = 0; i < j; i++)
                if (a[i] + a[j] == t) return new int[] {i, j};
            return new int[0]; } }",
    },
    Setup {
        language: "go",
        programs: &["go"],
        version_flag: "version",
        install: [
            "sudo snap install go --classic",
            "brew install go",
            "winget install GoLang.Go",
        ],
        solution: "func twoSum(a []int, t int) []int {
            for j := range a { for i := 0; i < j; i++ {
                if a[i]+a[j] == t { return []int{i, j} } } }
            return nil }",
    },
    Setup {
        language: "javascript",
        programs: &["node", "nodejs"],
        version_flag: "--version",
        install: NODE,
        solution: "var twoSum = function(a, t) {
            const j = a.findIndex((x, j) => a.slice(0, j).includes(t - x));
            return [a.indexOf(t - a[j]), j]; };",
    },
    Setup {
        language: "typescript",
        programs: &["node", "nodejs"],
        version_flag: "--version",
        install: NODE,
        solution: "function twoSum(a: number[], t: number): number[] {
            const j = a.findIndex((x, j) => a.slice(0, j).includes(t - x));
            return [a.indexOf(t - a[j]), j]; }",
    },
];

impl Setup {
    pub fn of(driver: &dyn Driver) -> Option<&'static Self> {
        SETUPS.iter().find(|it| it.language == driver.facts().name)
    }

    /// The command that installs the tool on this system.
    pub fn install(&self) -> &'static str {
        let [linux, mac, windows] = self.install;
        match std::env::consts::OS {
            "macos" => mac,
            "windows" => windows,
            _ => linux,
        }
    }

    pub fn find(&self, tools: &Toolbox) -> Result<PathBuf> {
        tools.find(self.language, self.programs, "it")
    }

    /// The first line of what the tool says of itself.
    pub fn version(&self, tools: &Toolbox) -> Option<String> {
        let said = tools
            .ask(Command::new(self.find(tools).ok()?).arg(self.version_flag))
            .ok()?;
        said.lines().next().map(str::to_owned)
    }
}

#[cfg(test)]
#[test]
fn every_language_has_a_setup() {
    for driver in super::DRIVERS {
        assert!(Setup::of(*driver).is_some(), "{}", driver.facts().name);
    }
}
