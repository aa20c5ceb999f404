//! The practice log: one JSON object a line, only ever appended to.

use std::io::{Read, Seek, SeekFrom, Write};

use chrono::{DateTime, Local, NaiveDate, Utc};
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::Xxh3;

use super::Workspace;
use crate::error::{Error, IoContext, Result};
use crate::{disk, text};

const FILE: &str = "history.jsonl";
const VERSION: u32 = 1;

/// The digests of the solutions that floodmark's checkout has, or has had, in `solutions/`.
const SAMPLES: [&str; 4] = [
    "29d1d01706337574",
    "a93fe5516bc88641",
    "0d0b7177aee24950",
    "1ca3d1b103b514ea",
];

/// A `test` on all of a problem's cases.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Attempt {
    pub solution: String,
    pub digest: String,
    pub verdict: String,
    pub time_ratio: Option<f64>,
    /// What the verdict rests on. The first release did not say.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub strength: Option<String>,
    /// The kind of mistake, where more is known than the verdict.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mistake: Option<String>,
}

impl Attempt {
    /// Identifies the code. Old logs hold these, so the method cannot change.
    pub fn digest_of(code: &str, solver: Option<&str>) -> String {
        let mut hasher = Xxh3::new();
        for part in [code, solver.unwrap_or_default()] {
            hasher.update(&(part.len() as u64).to_le_bytes());
            hasher.update(part.as_bytes());
        }
        format!("{:016x}", hasher.digest128() >> 64)
    }

    pub fn is_accepted(&self) -> bool {
        self.verdict == "accepted"
    }

    /// Passing the examples alone shows too little.
    pub fn solves(&self) -> bool {
        self.is_accepted() && self.strength.as_deref() != Some("examples")
    }

    /// A slip of the keyboard says nothing about knowing the idea.
    pub fn is_stumble(&self) -> bool {
        !self.is_accepted() && self.verdict != "compile_error"
    }

    /// Whether the code came with floodmark, and so is no work of the user's.
    pub fn is_sample(&self) -> bool {
        SAMPLES.contains(&self.digest.as_str())
    }

    pub fn is_sample_code(code: &str) -> bool {
        SAMPLES.contains(&Self::digest_of(code, None).as_str())
    }

    fn repeats(&self, earlier: &Self) -> bool {
        self.solution == earlier.solution
            && self.digest == earlier.digest
            && self.verdict == earlier.verdict
            && self.solves() == earlier.solves()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Event {
    Attempt(Attempt),
    Hint,
    /// The reference or the editorial was read.
    Reference,
    /// A fresh attempt was started, in this file. The first release did not name it.
    Review {
        #[serde(default)]
        solution: Option<String>,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    #[serde(default = "first_version")]
    pub version: u32,
    pub time: DateTime<Utc>,
    pub problem: String,
    #[serde(flatten)]
    pub event: Event,
}

fn first_version() -> u32 {
    1
}

impl Entry {
    pub fn new(problem: &str, event: Event) -> Result<Self> {
        Ok(Self {
            version: VERSION,
            time: now()?,
            problem: problem.to_owned(),
            event,
        })
    }

    /// The same code with the same verdict is not another attempt.
    fn repeats(&self, earlier: &Self) -> bool {
        let (Event::Attempt(new), Event::Attempt(old)) = (&self.event, &earlier.event) else {
            return false;
        };
        self.problem == earlier.problem && new.repeats(old)
    }
}

/// The present, or the moment that `FLOODMARK_NOW` gives.
pub fn now() -> Result<DateTime<Utc>> {
    let Ok(text) = std::env::var("FLOODMARK_NOW") else {
        return Ok(Utc::now());
    };
    text.parse().map_err(|_| {
        Error::new(
            format!("FLOODMARK_NOW is `{text}`, which is not a time"),
            "write it as 2026-01-31T09:00:00Z, or unset it",
        )
    })
}

pub fn local_day(time: DateTime<Utc>) -> NaiveDate {
    time.with_timezone(&Local).date_naive()
}

#[derive(Default)]
pub struct History {
    pub entries: Vec<Entry>,
    /// The numbers of the lines that are torn, or from a later release.
    pub skipped: Vec<usize>,
}

fn parse(bytes: &[u8], is_wanted: impl Fn(&str) -> bool) -> History {
    let mut history = History::default();
    for (index, line) in text::decode_lossy(bytes).lines().enumerate() {
        if line.trim().is_empty() || !is_wanted(line) {
            continue;
        }
        match serde_json::from_str::<Entry>(line.trim_start_matches('\u{feff}')) {
            Ok(entry) if entry.version <= VERSION => history.entries.push(entry),
            _ => history.skipped.push(index + 1),
        }
    }
    history
}

impl Workspace {
    /// In order of time.
    pub fn history(&self) -> Result<History> {
        let path = self.state(FILE);
        if !path.exists() {
            return Ok(History::default());
        }
        let mut history = parse(&std::fs::read(&path).doing("read", &path)?, |_| true);
        history.entries.sort_by_key(|entry| entry.time);
        Ok(history)
    }

    /// Appends the entries that do not repeat an earlier attempt.
    pub fn record(&self, entries: &[Entry]) -> Result<()> {
        if entries.is_empty() {
            return Ok(());
        }
        let path = self.state(FILE);
        let mut file = disk::lock(&path)?;
        let mut bytes = Vec::new();
        file.seek(SeekFrom::Start(0))
            .and_then(|_| file.read_to_end(&mut bytes))
            .doing("read", &path)?;
        let may_be_repeated = |line: &str| entries.iter().any(|it| line.contains(&it.problem));
        let earlier = parse(&bytes, may_be_repeated).entries;
        let mut lines: String = entries
            .iter()
            .filter(|entry| !earlier.iter().any(|old| entry.repeats(old)))
            .filter_map(|entry| serde_json::to_string(entry).ok())
            .map(|line| line + "\n")
            .collect();
        let last_line_is_torn = bytes.last().is_some_and(|&last| last != b'\n');
        if last_line_is_torn && !lines.is_empty() {
            lines.insert(0, '\n');
        }
        file.write_all(lines.as_bytes()).doing("write", &path)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn attempt(code: &str, strength: &str) -> Entry {
        let attempt = Attempt {
            digest: Attempt::digest_of(code, None),
            verdict: "accepted".into(),
            strength: Some(strength.into()),
            ..Attempt::default()
        };
        Entry::new("p", Event::Attempt(attempt)).unwrap()
    }

    #[test]
    fn the_same_code_is_logged_again_only_once_its_pass_means_more() {
        let folder = tempfile::tempdir().unwrap();
        let workspace = Workspace::open(Some(folder.path())).unwrap();
        let mut lengths = Vec::new();
        for (code, strength) in [
            ("a", "examples"),
            ("a", "examples"),
            ("a", "full"),
            ("b", "full"),
        ] {
            workspace.record(&[attempt(code, strength)]).unwrap();
            lengths.push(workspace.history().unwrap().entries.len());
        }
        assert_eq!(lengths, [1, 1, 2, 3]);
    }

    #[test]
    fn torn_lines_and_later_versions_are_skipped_by_number() {
        let hint = r#""time":"2026-03-01T11:00:00Z","problem":"p","event":"hint"}"#;
        let log = format!("\u{feff}{{{hint}\r\n{{\"ti\n\n{{\"version\":2,{hint}\n");
        let history = parse(log.as_bytes(), |_| true);
        assert_eq!((history.entries.len(), history.skipped), (1, vec![2, 4]));
    }

    #[test]
    fn digests_are_those_of_the_first_release() {
        let code = include_str!("../../tests/release/workspace/solutions/total/first.py");
        let code = text::decode_lossy(code.as_bytes());
        assert_eq!(Attempt::digest_of(&code, None), "b8aca5d7238227bd");
    }
}
