//! What `doctor` needs of each language: how to find its tool, install it, and try it.

use std::path::PathBuf;
use std::process::Command;

use super::{Toolbox, search_path};
use floodmark_model::error::Result;

/// The built-in problem that each [`Setup::solution`] solves.
pub const SAMPLE_PROBLEM: &str = "0001-two-sum";

pub struct Setup {
    pub(super) language: &'static str,
    pub(super) programs: &'static [&'static str],
    pub(super) version_flag: &'static str,
    /// On Debian or Ubuntu, on macOS, and on Windows.
    pub(super) install: [&'static str; 3],
    /// Right on the examples.
    pub solution: &'static str,
}

impl Setup {
    /// The command that installs the tool on this system.
    pub fn install(&self) -> &'static str {
        let [linux, mac, windows] = self.install;
        match std::env::consts::OS {
            "macos" => mac,
            "windows" => windows,
            _ => linux,
        }
    }

    /// Whether a file of this name is the tool, as `python3.12` and `x86_64-linux-gnu-g++-14` are.
    pub fn is_tool_name(&self, file_name: &str) -> bool {
        let name = file_name.trim_end_matches(".exe");
        let is_version = |c: char| c.is_ascii_digit() || c == '.' || c == '-';
        let unversioned = name.trim_end_matches(is_version);
        let tool = unversioned.rsplit('-').next().unwrap_or_default();
        let aliases = match self.language {
            "cpp" => &["c++"][..],
            "java" => &["java"],
            "python" => &["pypy"],
            _ => &[],
        };
        self.programs.contains(&tool) || aliases.contains(&tool)
    }

    /// The first program that answers, with the first line of what it says of itself.
    pub fn find(&self, tools: &Toolbox) -> Result<(PathBuf, String)> {
        tools.find(self.language, self.programs, "it", |program| {
            let mut command = Command::new(program);
            command.current_dir(search_path::neutral_folder(&tools.cache.scratch));
            command.arg(self.version_flag).env("GOTOOLCHAIN", "local");
            let said = tools.ask(&mut command)?;
            let version = said.lines().next().unwrap_or_default().to_owned();
            Ok((program.to_owned(), version))
        })
    }
}
