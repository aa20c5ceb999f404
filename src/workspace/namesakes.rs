//! Users' problems that floodmark has since built in.
//!
//! Each pair is recorded when it is first seen. So the user is told once, and what they stored
//! under their own name is still found if they move to the built-in problem.

use std::collections::BTreeMap;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::{STATE_FOLDER, Workspace};
use crate::{disk, text};

const FILE: &str = "namesakes.json";

#[derive(Clone, Debug, PartialEq)]
pub struct Namesake {
    pub own: String,
    pub built_in: String,
}

#[derive(Serialize, Deserialize)]
struct Record {
    version: u32,
    /// By the name of the user's problem.
    built_in: BTreeMap<String, String>,
}

/// The built-in name of each user's problem that has been seen to have one.
pub fn recorded(root: &Path) -> BTreeMap<String, String> {
    let text = text::read(&root.join(STATE_FOLDER).join(FILE)).unwrap_or_default();
    let record = serde_json::from_str::<Record>(&text);
    record.map(|record| record.built_in).unwrap_or_default()
}

impl Workspace {
    /// The pairs that have not been seen before, which are now recorded.
    pub fn new_namesakes(&self) -> Vec<Namesake> {
        let mut built_in = recorded(&self.root);
        let mut fresh = self.catalog.namesakes().to_vec();
        fresh.retain(|pair| !built_in.contains_key(&pair.own));
        if !fresh.is_empty() {
            built_in.extend(fresh.iter().cloned().map(|pair| (pair.own, pair.built_in)));
            let record = Record {
                version: 1,
                built_in,
            };
            // A workspace that cannot be written is told again next time.
            if let Ok(text) = serde_json::to_string_pretty(&record) {
                let _ = disk::replace(&self.state(FILE), text + "\n");
            }
        }
        fresh
    }
}
