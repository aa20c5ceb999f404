//! Finds a problem by any of its names, reading other problems' files only when folder names are not enough.

use std::collections::{BTreeSet, HashMap};
use std::path::PathBuf;
use std::sync::OnceLock;

use heck::ToKebabCase;

use crate::error::{Error, Result, nearest};
use crate::problem::{Folder, Problem, built_in_names, is_clutter};

/// A number or a slug, to the folders that have it.
type Index = HashMap<String, BTreeSet<String>>;

pub struct Catalog {
    pub root: PathBuf,
    names: OnceLock<BTreeSet<String>>,
    by_folder: OnceLock<Index>,
    by_manifest: OnceLock<Index>,
}

/// `0909-snakes` is 909 and `snakes`.
pub fn split_name(name: &str) -> (Option<u64>, &str) {
    let (head, rest) = name.split_once('-').unwrap_or((name, ""));
    head.parse()
        .map_or((None, name), |number| (Some(number), rest))
}

/// The slug in a LeetCode address anywhere in `text`.
pub fn slug_in_url(text: &str) -> Option<&str> {
    let rest = text[text.find("leetcode")?..].split_once("/problems/")?.1;
    rest.split(|c: char| !c.is_ascii_alphanumeric() && c != '-')
        .next()
}

fn index(entries: impl Iterator<Item = (String, Vec<Option<String>>)>) -> Index {
    let mut index = Index::new();
    for (name, keys) in entries {
        for key in keys.into_iter().flatten() {
            index.entry(key).or_default().insert(name.clone());
        }
    }
    index
}

fn single(names: Option<&BTreeSet<String>>) -> Option<&str> {
    names
        .filter(|names| names.len() == 1)?
        .first()
        .map(String::as_str)
}

impl Catalog {
    pub fn new(root: PathBuf) -> Self {
        Self {
            root,
            names: OnceLock::new(),
            by_folder: OnceLock::new(),
            by_manifest: OnceLock::new(),
        }
    }

    pub fn names(&self) -> &BTreeSet<String> {
        self.names.get_or_init(|| {
            let own = std::fs::read_dir(&self.root)
                .into_iter()
                .flatten()
                .flatten();
            let own = own
                .filter(|entry| entry.file_type().is_ok_and(|kind| !kind.is_file()))
                .filter_map(|entry| entry.file_name().into_string().ok());
            own.filter(|name| !is_clutter(name))
                .chain(built_in_names().map(str::to_owned))
                .collect()
        })
    }

    pub fn load(&self, name: &str) -> Result<Problem> {
        Problem::load(Folder::new(&self.root, name))
    }

    fn by_folder(&self) -> &Index {
        self.by_folder.get_or_init(|| {
            index(self.names().iter().map(|name| {
                let plain = name.to_kebab_case();
                let (number, slug) = split_name(&plain);
                (
                    name.clone(),
                    vec![
                        number.map(|n| n.to_string()),
                        Some(slug.to_owned()),
                        Some(plain),
                    ],
                )
            }))
        })
    }

    fn by_manifest(&self) -> &Index {
        self.by_manifest.get_or_init(|| {
            let problems = self.names().iter().filter_map(|name| self.load(name).ok());
            index(problems.map(|p| {
                (
                    p.name().to_owned(),
                    vec![
                        p.number.map(|n| n.to_string()),
                        Some(p.title.to_kebab_case()),
                        p.slug,
                    ],
                )
            }))
        })
    }

    /// The one folder whose own name has exactly this number or slug.
    pub fn in_folder_names(&self, key: &str) -> Option<&str> {
        single(self.by_folder().get(key))
    }

    /// The one problem with exactly this number, slug or title.
    pub fn exactly(&self, key: &str) -> Option<&str> {
        self.in_folder_names(key)
            .or_else(|| single(self.by_manifest().get(key)))
    }

    /// The folder that a number, a folder name, a slug, a unique part of one or an address stands for.
    pub fn resolve(&self, query: &str) -> Result<&str> {
        let query = query.trim().trim_end_matches(['/', '\\']);
        let query = query.strip_prefix("problems/").unwrap_or(query);
        if let Some(name) = self.names().get(query) {
            return Ok(name);
        }
        let words = slug_in_url(query).unwrap_or(query).to_kebab_case();
        let number = words.parse::<u64>().ok();
        let key = number.map_or(words, |number| number.to_string());
        if let Some(name) = self.exactly(&key) {
            return Ok(name);
        }
        let whole = number.is_some() || slug_in_url(query).is_some() || key.is_empty();
        // Whole words are a surer sign than letters: `island` is not meant for `islands`.
        let parts = if whole {
            Vec::new()
        } else {
            vec![format!("-{key}-"), key.clone()]
        };
        let matching = |index: &Index| {
            let having = |fits: &dyn Fn(&str) -> bool| {
                index
                    .iter()
                    .filter(|(known, _)| fits(known))
                    .flat_map(|(_, names)| names.clone())
                    .collect::<BTreeSet<_>>()
            };
            let partial = parts
                .iter()
                .map(|part| having(&|known| format!("-{known}-").contains(part)));
            [having(&|known| known == key)]
                .into_iter()
                .chain(partial)
                .find(|found| !found.is_empty())
        };
        let found = matching(self.by_folder())
            .or_else(|| matching(self.by_manifest()))
            .unwrap_or_default();
        if let Some(name) = single(Some(&found)).and_then(|name| self.names().get(name)) {
            return Ok(name);
        }
        if !found.is_empty() {
            return Err(Error::new(
                format!("`{query}` matches several problems"),
                format!("name one of: {}", Vec::from_iter(found).join(", ")),
            ));
        }
        let keys: BTreeSet<&str> = self.by_folder().keys().map(String::as_str).collect();
        let guess = nearest(&key, keys)
            .map(|near| format!("; did you mean {near}?"))
            .unwrap_or_default();
        Err(Error::new(
            format!("no problem {query}{guess}"),
            "`floodmark list` shows them all, and `floodmark problem import` adds one",
        ))
    }

    pub fn find(&self, query: &str) -> Result<Problem> {
        self.load(self.resolve(query)?)
    }
}
