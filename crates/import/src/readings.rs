//! What is true of one problem alone, from its file in `readings/`.
//!
//! A key is a few words of a sentence, and its value is the rules that the sentence stands for,
//! or none if it rules out no input.

use std::collections::BTreeMap;

use serde::Deserialize;

use floodmark_model::catalogue::{Catalogue, READINGS};

#[derive(Default, Deserialize)]
pub struct OwnReadings(BTreeMap<String, Vec<String>>);

/// Spaces, marks and letter case differ between copies of a statement.
fn says(text: &str, words: &str) -> bool {
    let bare = |text: &str| {
        text.replace(|c: char| !c.is_alphanumeric(), "")
            .to_lowercase()
    };
    bare(text).contains(&bare(words))
}

impl OwnReadings {
    pub fn of(catalogue: &dyn Catalogue, slug: &str) -> Self {
        let text = catalogue.read_text(READINGS, &format!("{slug}.toml"));
        text.and_then(|it| toml::from_str(&it).ok())
            .unwrap_or_default()
    }

    /// Whether the general reader is to leave this sentence alone.
    pub fn covers(&self, sentence: &str) -> bool {
        self.0.keys().any(|words| says(sentence, words))
    }

    /// Each sentence of `statement` that has a reading here, and its rules. A sentence that LeetCode
    /// has since reworded has none, and goes to the general reader.
    pub fn said_in(&self, statement: &str) -> Vec<(String, Vec<String>)> {
        let sentences = || crate::wording::sentences(statement).chain(statement.lines());
        let read = |(words, rules): (&String, &Vec<String>)| {
            let sentence = sentences().find(|it| says(it, words))?;
            Some((sentence.trim_end_matches('.').to_owned(), rules.clone()))
        };
        self.0.iter().filter_map(read).collect()
    }
}

#[cfg(test)]
#[test]
fn every_file_of_readings_parses() {
    let catalogue = super::tests::checkout();
    let files = catalogue.files(READINGS);
    assert!(files.len() > 1);
    for file in files {
        let slug = file.strip_suffix(".toml").unwrap();
        assert!(!OwnReadings::of(&catalogue, slug).0.is_empty(), "{file}");
    }
}
