//! What the benchmarks share: a throwaway workspace, and the built-in problems.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// A built-in problem's folder in the checkout.
pub struct Shipped {
    pub name: String,
    folder: PathBuf,
}

impl Shipped {
    pub fn all() -> Vec<Self> {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("problems");
        let entries = root.read_dir().expect("the checkout's problems").flatten();
        let mut all = Vec::from_iter(entries.map(|entry| Self {
            name: entry.file_name().to_string_lossy().into_owned(),
            folder: entry.path(),
        }));
        all.retain(|problem| problem.folder.join("problem.toml").exists());
        all.sort_by(|a, b| a.name.cmp(&b.name));
        all
    }

    pub fn read(&self, file: impl AsRef<Path>) -> String {
        std::fs::read_to_string(self.folder.join(file)).expect("a shipped file")
    }

    /// The code of the reference that sets the pace for files with this ending, if there is one.
    pub fn pace_setter(&self, ending: &str) -> Option<String> {
        let manifest: toml::Table = self.read("problem.toml").parse().ok()?;
        let is_named_by = |key: &str, file: &Path| {
            let name = manifest.get(key).and_then(|name| name.as_str());
            name.is_some_and(|name| file.ends_with(name) || file.with_extension("").ends_with(name))
        };
        let entries = self.folder.join("reference").read_dir().ok()?.flatten();
        let mut files: Vec<PathBuf> = entries.map(|entry| entry.path()).collect();
        files.retain(|file| file.extension().is_some_and(|its| its == ending));
        files.retain(|file| !is_named_by("oracle", file));
        files.sort_by_key(|file| (!is_named_by("reference", file), file.clone()));
        Some(self.read(files.first()?))
    }
}

/// Whether the command line leaves `name` in: it does if it names nothing, or a part of `name`.
pub fn wanted(name: &str) -> bool {
    let words = std::env::args().skip(1);
    let filters: Vec<String> = words.filter(|word| !word.starts_with('-')).collect();
    filters.is_empty() || filters.iter().any(|filter| name.contains(filter))
}

/// The number that the command line gives as `--NAME=N`.
pub fn option(name: &str) -> Option<usize> {
    let prefix = format!("--{name}=");
    std::env::args().find_map(|word| word.strip_prefix(&prefix)?.parse().ok())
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
        let folder = path.parent().expect("a file in the workspace");
        std::fs::create_dir_all(folder).expect("a writable workspace");
        std::fs::write(&path, text).expect("a writable workspace");
    }

    pub fn command(&self, program: impl Into<OsString>, args: &[&str]) -> Command {
        let mut command = Command::new(program.into());
        command.args(args).current_dir(self.0.path());
        command.stdout(Stdio::null()).stderr(Stdio::null());
        command
    }

    /// `FLOODMARK_BENCH_BINARY` names another build to measure, such as an older release.
    pub fn floodmark(&self, args: &[&str]) -> Command {
        let other = std::env::var_os("FLOODMARK_BENCH_BINARY");
        let program = other.unwrap_or(env!("CARGO_BIN_EXE_floodmark").into());
        let mut command = self.command(program, args);
        command.env("FLOODMARK_CACHE_DIR", self.path("cache"));
        command
    }

    pub fn json(&self, args: &[&str]) -> serde_json::Value {
        let mut command = self.floodmark(args);
        command.arg("--json").stdout(Stdio::piped());
        let output = command.output().expect("floodmark runs");
        serde_json::from_slice(&output.stdout)
            .unwrap_or_else(|_| panic!("floodmark {args:?} failed"))
    }
}
