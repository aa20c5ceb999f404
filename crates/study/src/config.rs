//! `floodmark.toml`.

use std::collections::BTreeMap;
use std::num::NonZeroU32;
use std::path::Path;

use serde::{Deserialize, Deserializer};

use crate::Template;
use floodmark_model::error::Result;
use floodmark_model::problem::method::Enforcement;
use floodmark_model::problem::{Host, Source, document};
use floodmark_model::viewpoint::Viewpoint;

pub use floodmark_model::CONFIG_FILE;

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Config {
    /// What `start` writes and `show` shows.
    pub language: Option<String>,
    /// The study list that `next` follows.
    pub list: Option<String>,
    /// What each starter opens with, as a comment.
    pub header: Option<Template>,
    /// Where a starter goes under `solutions/`, without its ending.
    #[serde(deserialize_with = "Template::for_files")]
    pub file_name: Option<Template>,
    /// What it means to break a rule that a problem says must be kept.
    pub rules: Enforcement,
    /// Where `problem import` looks for a number, a slug or `daily`.
    pub site: Host,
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
    pub fn read(root: &Path, viewpoint: &Viewpoint) -> Result<Self> {
        let file = root.join(CONFIG_FILE);
        if !file.exists() {
            return Ok(Self::default());
        }
        document::deserialize(&Source::read(&file, viewpoint)?)
    }
}
