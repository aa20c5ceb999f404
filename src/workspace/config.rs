//! `floodmark.toml`.

use std::collections::BTreeMap;
use std::num::NonZeroU32;
use std::path::Path;

use serde::{Deserialize, Deserializer};
use toml_edit::DocumentMut;

use crate::error::{Error, Result};
use crate::problem::{Source, document};

pub const CONFIG_FILE: &str = "floodmark.toml";

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Config {
    /// What `start` writes and `show` shows.
    pub language: Option<String>,
    /// The study list that `next` follows.
    pub list: Option<String>,
    /// The program to use for a language, by the language's name.
    pub tools: BTreeMap<String, String>,
    #[serde(deserialize_with = "positive")]
    pub compile_seconds: Option<u64>,
    #[serde(deserialize_with = "positive")]
    pub cache_mb: Option<u64>,
}

fn positive<'de, D: Deserializer<'de>>(from: D) -> Result<Option<u64>, D::Error> {
    let number = NonZeroU32::deserialize(from)
        .map_err(|_| serde::de::Error::custom("expected a whole number, 1 or more"))?;
    Ok(Some(number.get().into()))
}

impl Config {
    pub fn read(root: &Path) -> Result<Self> {
        let file = root.join(CONFIG_FILE);
        if !file.exists() {
            return Ok(Self::default());
        }
        document::deserialize(&Source::read(&file)?)
    }
}

/// `text` with top-level keys set, keeping its comments and layout.
pub fn with_settings(text: &str, settings: &[(&str, &str)]) -> Result<String> {
    let mut document: DocumentMut = text.parse().map_err(|cause: toml_edit::TomlError| {
        let span = cause.span().unwrap_or_default();
        Error::at(
            CONFIG_FILE,
            text,
            span,
            cause.message(),
            "correct the TOML here",
        )
    })?;
    for (key, setting) in settings {
        let mut value = toml_edit::Value::from(*setting);
        if let Some(old) = document.get(key).and_then(toml_edit::Item::as_value) {
            *value.decor_mut() = old.decor().clone();
        }
        document[key] = value.into();
    }
    Ok(document.to_string())
}

#[cfg(test)]
#[test]
fn a_setting_changes_nothing_else() {
    let old = "# mine\nlanguage = 'rust' # why\n\n[tools]\npython = 'p'\n";
    let new = with_settings(old, &[("language", "python"), ("list", "blind-75")]).unwrap();
    assert_eq!(
        new,
        "# mine\nlanguage = \"python\" # why\nlist = \"blind-75\"\n\n[tools]\npython = 'p'\n"
    );
}
