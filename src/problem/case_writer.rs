//! Writes cases as TOML, and adds them to a user's `custom.toml`.

use std::fmt::Write;
use std::path::PathBuf;

use super::cases::Suite;
use super::document::quote;
use super::{Case, Problem, Source, shown};
use crate::disk;
use crate::error::{Error, Result};
use crate::value::{Signature, Value};

/// A grid whose cells are each one character or digit, as a string for each row.
pub fn row_strings(grid: &Value) -> Option<Vec<String>> {
    grid.grid_shape()?;
    let cell = |value: &Value| match value {
        Value::Int(digit @ 0..=9) => Some((b'0' + *digit as u8) as char),
        Value::Str(text) if text.chars().count() == 1 => {
            text.chars().next().filter(|&c| c != '"' && !c.is_control())
        }
        _ => None,
    };
    grid.items()
        .iter()
        .map(|row| row.items().iter().map(cell).collect())
        .collect()
}

fn toml_value(value: &Value, is_grid: bool) -> String {
    fn native(value: &Value) -> bool {
        match value {
            Value::Null => false,
            Value::Int(n) => i64::try_from(*n).is_ok(),
            Value::Str(text) => !text.contains('\x7f'),
            _ => value.items().iter().all(native),
        }
    }
    match (value, row_strings(value).filter(|_| is_grid)) {
        (Value::Str(text), _) => quote(text),
        (_, Some(rows)) if rows.len() > 1 && rows[0].len() > 3 => {
            format!(
                "[\n{}]",
                rows.iter()
                    .map(|row| format!("  {},\n", quote(row)))
                    .collect::<String>()
            )
        }
        (_, Some(rows)) => format!(
            "[{}]",
            rows.iter()
                .map(|row| quote(row))
                .collect::<Vec<_>>()
                .join(", ")
        ),
        // A long array loads several times faster as one literal than as a TOML value for each element.
        _ if native(value) && value.size() <= 200 => value.to_string(),
        _ => quote(&value.to_string()),
    }
}

/// One `[[case]]` table, with a blank line before it.
pub fn case_toml(signature: &Signature, case: &Case) -> String {
    let mut out = format!("\n[[case]]\nname = {}\n", quote(&case.name));
    if let Some(note) = &case.note {
        let _ = writeln!(out, "note = {}", quote(note));
    }
    let input = case.input();
    if input.is_empty() {
        out.push_str("input = {}\n");
    }
    for (index, (name, value)) in signature.input_names().iter().zip(&input).enumerate() {
        let is_grid = !signature.is_class() && signature.entry().params[index].ty.is_grid();
        let _ = writeln!(out, "input.{name} = {}", toml_value(value, is_grid));
    }
    if let Some(expected) = &case.expected {
        let _ = writeln!(out, "expected = {}", toml_value(expected, false));
    }
    out
}

pub enum Added {
    /// With the name that it was given.
    New(String),
    /// The case that already has this input.
    Duplicate(Case),
}

impl Problem {
    pub fn custom_cases_path(&self) -> PathBuf {
        self.folder.path.join("cases").join("custom.toml")
    }

    /// Appends to `custom.toml`, leaving the text already there as it is. A case without a name is given one.
    pub fn add_cases(&self, cases: &[Case], lock: &std::path::Path) -> Result<Vec<Added>> {
        let _sole_use = disk::lock(lock)?;
        let path = self.custom_cases_path();
        let mut known = self.suite()?.cases;
        known.retain(|case| !case.origin.unverified);
        let mut text = if path.exists() {
            crate::text::read(&path)?
        } else {
            "version = 1\n".to_owned()
        };
        if !text.is_empty() && !text.ends_with('\n') {
            text.push('\n');
        }
        let (length, mut outcomes) = (text.len(), Vec::new());
        for case in cases {
            let same = |other: &&Case| other.arguments == case.arguments;
            if let Some(twin) = known.iter().find(same) {
                outcomes.push(Added::Duplicate(twin.clone()));
                continue;
            }
            let is_free = |name: &String| known.iter().all(|other| other.name != *name);
            let name = if case.name.is_empty() {
                (1..).map(|n| format!("custom-{n}")).find(is_free)
            } else {
                Some(case.name.clone()).filter(is_free)
            };
            let name = name.ok_or_else(|| {
                Error::new(
                    format!("{} already has a case `{}`", self.name(), case.name),
                    "choose another --name",
                )
            })?;
            let case = Case {
                name: name.clone(),
                ..case.clone()
            };
            text.push_str(&case_toml(self.signature(), &case));
            known.push(case);
            outcomes.push(Added::New(name));
        }
        if text.len() > length {
            let grown = Source {
                name: shown(&path),
                text,
                path: None,
                shipped: false,
            };
            self.read_cases(&grown, &mut Suite::default())
                .map_err(|error| {
                    Error::new(
                        format!("nothing was added, as the file would no longer load: {error}"),
                        "write its cases as `[[case]]` tables",
                    )
                })?;
            let crlf = std::fs::read(&path).is_ok_and(|bytes| bytes.contains(&b'\r'));
            disk::replace(
                &path,
                if crlf {
                    grown.text.replace('\n', "\r\n")
                } else {
                    grown.text
                },
            )?;
        }
        Ok(outcomes)
    }
}
