//! A problem's named approaches, from `approaches.toml`.

use serde::{Deserialize, Serialize};

use super::{Problem, document};
use crate::error::{Error, Result, suggest};

pub const FILE: &str = "approaches.toml";

/// The one pattern that has no lesson.
pub const BRUTE_FORCE: &str = "brute-force";

#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Approach {
    /// What `--approach` and the editorial call it.
    pub name: String,
    pub title: String,
    /// Whether it is what a good candidate would write in an interview.
    #[serde(default)]
    pub main: bool,
    /// The name of the lesson that teaches it.
    pub pattern: String,
    pub time: String,
    pub space: String,
    /// The name, without an ending, of its files in `reference/`.
    pub code: String,
}

impl Approach {
    /// The path of its file with this ending, within the problem's folder.
    pub fn file(&self, ending: &str) -> String {
        format!("reference/{}.{ending}", self.code)
    }
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Approaches {
    /// A tuned file in `reference/`, which sets the pace in its own language in the main approach's place.
    pub pace: Option<String>,
    /// From the brute force to the best.
    #[serde(default, rename = "approach")]
    pub all: Vec<Approach>,
}

impl Approaches {
    pub fn main(&self) -> Option<&Approach> {
        self.all.iter().find(|it| it.main)
    }

    /// The approach whose files have this name, without the ending.
    pub fn of_code(&self, stem: &str) -> Option<&Approach> {
        self.all.iter().find(|it| it.code == stem)
    }

    /// Letter case, and the choice between `-`, `_` and a space, do not matter.
    pub fn named(&self, name: &str) -> Result<&Approach> {
        let plain = |name: &str| name.trim().to_lowercase().replace(['_', ' '], "-");
        let wanted = plain(name);
        let found = self.all.iter().find(|it| plain(&it.name) == wanted);
        found.ok_or_else(|| {
            let names = Vec::from_iter(self.all.iter().map(|it| it.name.as_str()));
            let help = match names[..] {
                [] => format!("this problem names none; they go in {FILE} in its folder"),
                _ => suggest(&wanted, &names),
            };
            Error::new(format!("there is no approach `{name}`"), help)
        })
    }
}

impl Problem {
    /// They are empty if the problem has no such file, as an import has none.
    pub fn approaches(&self) -> Result<Approaches> {
        let Some(source) = self.folder.read(FILE)? else {
            return Ok(Approaches::default());
        };
        let approaches: Approaches = document::deserialize(&source)?;
        let all = &approaches.all;
        let mains = all.iter().filter(|it| it.main).count();
        if !all.is_empty() && mains != 1 {
            let what = format!("{} has {mains} main approaches", source.name);
            return Err(Error::new(what, "write `main = true` in exactly one"));
        }
        for (at, approach) in all.iter().enumerate() {
            let clashes = |it: &Approach| it.name == approach.name || it.code == approach.code;
            if all[..at].iter().any(clashes) {
                let what = format!("{} has `{}` twice", source.name, approach.name);
                return Err(Error::new(what, "give each its own `name` and `code`"));
            }
            if approach.code.contains(['/', '\\']) {
                let what = format!("{}: the code of `{}` is a path", source.name, approach.name);
                return Err(Error::new(
                    what,
                    "name a file in reference/, with no ending",
                ));
            }
        }
        Ok(approaches)
    }
}
