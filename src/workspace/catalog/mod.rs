//! Which problems a workspace has, and which one a name means.
//!
//! A name keeps its meaning as problems are built in: it is looked for among the user's own and
//! the first release's before the later ones.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use heck::ToKebabCase;

use super::names::{Identity, Index, slug_in_url, split_name};
use super::namesakes::Namesake;
use crate::advice::quoted;
use crate::error::{Error, Result, nearest};
use crate::problem::built_in::BuiltIn;
use crate::problem::{Folder, MANIFEST, Problem, is_clutter};

/// More names than this would not help anyone to choose.
const MAX_CHOICES: usize = 8;

/// Folders whose names rank alike. Their files are read only when their names are not enough.
#[derive(Default)]
struct Tier {
    folders: BTreeMap<String, Folder>,
    by_folder: OnceLock<Index>,
    by_manifest: OnceLock<Index>,
}

impl Tier {
    fn by_folder(&self) -> &Index {
        let build = || Index::of_folder_names(self.folders.values());
        self.by_folder.get_or_init(build)
    }

    fn by_manifest(&self) -> &Index {
        let build = || Index::of_manifests(self.folders.values());
        self.by_manifest.get_or_init(build)
    }

    fn exactly(&self, key: &str) -> Option<&str> {
        let in_folder = self.by_folder().only(key);
        in_folder.or_else(|| self.by_manifest().only(key))
    }

    /// The problems that have `key`, or else have it as a part, if a part will do.
    fn candidates(&self, key: &str, part_will_do: bool) -> BTreeSet<&str> {
        // Whole words are a surer sign than letters: `island` is not meant for `islands`.
        let words = format!("-{key}-");
        let tests: [&dyn Fn(&str) -> bool; 3] = [
            &|known| known == key,
            &|known| part_will_do && format!("-{known}-").contains(&words),
            &|known| part_will_do && known.contains(key),
        ];
        [self.by_folder(), self.by_manifest()]
            .into_iter()
            .flat_map(|index| tests.map(|fits| index.matching(fits)))
            .find(|found| !found.is_empty())
            .unwrap_or_default()
    }
}

pub struct Catalog {
    pub root: PathBuf,
    built_ins: &'static [BuiltIn],
    /// The user's own problems, and the first release's.
    established: Tier,
    later: Tier,
    namesakes: Vec<Namesake>,
    /// Names that are no folder's any more, each with the problem that it now means.
    other_names: BTreeMap<String, String>,
}

fn folders_in(root: &Path) -> impl Iterator<Item = String> {
    let entries = std::fs::read_dir(root).into_iter().flatten().flatten();
    entries
        .filter(|entry| entry.file_type().is_ok_and(|kind| !kind.is_file()))
        .filter_map(|entry| entry.file_name().into_string().ok())
        .filter(|name| !is_clutter(name))
}

/// The later built-in problem that is the same as a user's, by its name, number or slug.
fn namesake_of(own: &Folder, built_ins: &'static [BuiltIn]) -> Option<&'static BuiltIn> {
    let identity = Identity::of(own);
    let number = identity.number.or(split_name(&own.name).0);
    let is_same = |known: &&BuiltIn| {
        let (its_number, its_slug) = split_name(known.name);
        number.is_some() && its_number == number || identity.slug.as_deref() == Some(its_slug)
    };
    let later = || built_ins.iter().filter(|it| !it.is_from_first_release());
    let by_name = later().find(|known| known.name == own.name);
    by_name.or_else(|| later().find(is_same))
}

impl Catalog {
    /// `former_names` are users' problems that once stood in for the built-in ones given.
    pub fn new(
        root: PathBuf,
        built_ins: &'static [BuiltIn],
        former_names: BTreeMap<String, String>,
    ) -> Self {
        let shipped = built_ins.iter().map(|known| known.name.to_owned());
        let (mut established, mut later) = (Tier::default(), Tier::default());
        for name in BTreeSet::from_iter(folders_in(&root).chain(shipped)) {
            let folder = Folder::among(built_ins, &root, &name);
            match folder.built_in() {
                Some(known) if !known.is_from_first_release() => later.folders.insert(name, folder),
                _ => established.folders.insert(name, folder),
            };
        }
        let (mut namesakes, mut other_names) = (Vec::new(), former_names);
        for own in established.folders.values() {
            if own.built_in().is_none()
                && own.path.join(MANIFEST).exists()
                && let Some(known) = namesake_of(own, built_ins)
            {
                later.folders.remove(known.name);
                other_names.insert(known.name.to_owned(), own.name.clone());
                namesakes.push(Namesake {
                    own: own.name.clone(),
                    built_in: known.name.to_owned(),
                });
            }
        }
        let exists = |name: &String| {
            established.folders.contains_key(name) || later.folders.contains_key(name)
        };
        other_names.retain(|other, current| !exists(other) && exists(current));
        Self {
            root,
            built_ins,
            established,
            later,
            namesakes,
            other_names,
        }
    }

    fn tiers(&self) -> impl Iterator<Item = &Tier> {
        [&self.established, &self.later].into_iter()
    }

    fn folder(&self, name: &str) -> Option<&Folder> {
        self.tiers().find_map(|tier| tier.folders.get(name))
    }

    /// Every folder's name, sorted.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        let names = self.tiers().flat_map(|tier| tier.folders.keys());
        BTreeSet::from_iter(names.map(String::as_str)).into_iter()
    }

    pub fn namesakes(&self) -> &[Namesake] {
        &self.namesakes
    }

    /// The problem that something stored under `name` belongs to, if it still exists.
    pub fn current_name(&self, name: &str) -> Option<&str> {
        let own = self.folder(name).map(|folder| &folder.name);
        own.or(self.other_names.get(name)).map(String::as_str)
    }

    pub fn other_names(&self, problem: &str) -> impl Iterator<Item = &str> {
        let pairs = self.other_names.iter();
        pairs
            .filter(move |(_, current)| *current == problem)
            .map(|(other, _)| other.as_str())
    }

    /// Reads the problem as it is now, even if it was made after the catalog.
    pub fn load(&self, name: &str) -> Result<Problem> {
        Problem::load(Folder::among(self.built_ins, &self.root, name))
    }

    /// The problem that keeps a new one from being called `name`. A later built-in one gives way.
    pub fn holder_of(&self, name: &str) -> Option<&str> {
        let folder = self.established.folders.get(name);
        let key = match split_name(name) {
            (Some(number), _) => number.to_string(),
            (None, _) => name.to_owned(),
        };
        let same_name = folder.map(|folder| folder.name.as_str());
        same_name.or_else(|| self.established.by_folder().only(&key))
    }

    /// The one folder whose own name has exactly this number or slug.
    pub fn in_folder_names(&self, key: &str) -> Option<&str> {
        let found = self.tiers().find_map(|tier| tier.by_folder().only(key));
        found.or(self.other_names.get(key).map(String::as_str))
    }

    /// The one problem with exactly this number, slug or title.
    pub fn exactly(&self, key: &str) -> Option<&str> {
        let found = self.tiers().find_map(|tier| tier.exactly(key));
        found.or_else(|| {
            let mut others = self.other_names.iter();
            let is_it = |other: &str| other == key || split_name(other).1 == key;
            others.find_map(|(other, current)| is_it(other).then_some(current.as_str()))
        })
    }

    /// The folder that has the whole of `query` as its name, slug, title or address.
    pub fn named(&self, query: &str) -> Option<&str> {
        let key = slug_in_url(query).unwrap_or(query).to_kebab_case();
        self.current_name(query).or_else(|| self.exactly(&key))
    }

    /// The folder meant by a number, a folder name, a slug, a unique part of one or an address.
    pub fn resolve(&self, query: &str) -> Result<&str> {
        let query = query.trim().trim_end_matches(['/', '\\']);
        let query = query.strip_prefix("problems/").unwrap_or(query);
        let words = slug_in_url(query).unwrap_or(query).to_kebab_case();
        let number = words.parse::<u64>().ok();
        let key = number.map_or(words, |number| number.to_string());
        if let Some(name) = self.current_name(query).or_else(|| self.exactly(&key)) {
            return Ok(name);
        }
        let is_whole = number.is_some() || slug_in_url(query).is_some() || key.is_empty();
        let mut found = Vec::new();
        for tier in self.tiers() {
            found.extend(tier.candidates(&key, !is_whole));
            if let [only] = found[..] {
                return Ok(only);
            }
        }
        if !found.is_empty() {
            return Err(ambiguous(query, &found));
        }
        // A number or an address that is one character out is another problem, not a slip.
        let keys = self.tiers().flat_map(|tier| tier.by_folder().keys());
        let guess = nearest(&key, keys).filter(|_| !is_whole);
        Err(unknown(query, is_whole, guess))
    }

    pub fn find(&self, query: &str) -> Result<Problem> {
        self.load(self.resolve(query)?)
    }
}

fn ambiguous(query: &str, found: &[&str]) -> Error {
    let mut choices = found[..found.len().min(MAX_CHOICES)].join(", ");
    if found.len() > MAX_CHOICES {
        choices += &format!(", or {} more", found.len() - MAX_CHOICES);
    }
    Error::new(
        format!("`{query}` matches several problems"),
        format!("name one of: {choices}"),
    )
}

/// `is_whole` if the query is a number or an address, which LeetCode can be asked for.
fn unknown(query: &str, is_whole: bool, guess: Option<&str>) -> Error {
    let what = match guess {
        Some(near) => format!("no problem {query}; did you mean {near}?"),
        None => format!("no problem {query}"),
    };
    let wanted = match slug_in_url(query) {
        Some(slug) => format!("https://leetcode.com/problems/{slug}/"),
        None if is_whole && !query.is_empty() => query.to_owned(),
        None => "NUMBER".to_owned(),
    };
    let help = format!(
        "{} gets it from LeetCode; {} shows those that are here",
        quoted(&["problem", "import", &wanted]),
        quoted(&["list"])
    );
    Error::new(what, help)
}

#[cfg(test)]
mod tests;
