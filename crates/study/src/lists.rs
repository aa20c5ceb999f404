//! Study lists: problems by topic, in the order in which to solve them.

use std::collections::BTreeSet;
use std::path::PathBuf;

use heck::ToKebabCase;
use serde::{Deserialize, Serialize};

use super::names::slug_in_url;
use super::{Catalog, Workspace};
use floodmark_model::catalogue::LISTS as FOLDER;
use floodmark_model::disk;
use floodmark_model::error::{Error, Result, suggest};
use floodmark_model::problem::{Source, document, is_clutter};

/// The list that a workspace follows until it chooses one.
const DEFAULT: &str = "neetcode-150";

/// A problem as a list names it. The workspace need not have it.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Item {
    pub number: Option<u64>,
    pub slug: Option<String>,
    pub difficulty: Option<String>,
    /// For a list whose order interleaves its topics.
    #[serde(skip_serializing)]
    pub topic: Option<String>,
}

#[derive(Deserialize)]
#[serde(
    untagged,
    expecting = "expected a number, a name in quotes, or { number = 1, slug = \"two-sum\" }"
)]
enum Written {
    Number(u64),
    Name(String),
    Table(Item),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenTopic {
    name: String,
    lesson: Option<String>,
    problems: Vec<Written>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    title: Option<String>,
    /// The problems that are under no topic, or that each name their own.
    #[serde(default)]
    problems: Vec<Written>,
    #[serde(default)]
    topic: Vec<WrittenTopic>,
}

#[derive(Debug)]
pub struct Topic {
    pub name: String,
    /// Markdown, to be read before the topic's problems.
    pub lesson: Option<String>,
    pub items: Vec<Item>,
}

#[derive(Debug)]
pub struct StudyList {
    pub name: String,
    pub title: String,
    pub topics: Vec<Topic>,
    /// The order in which to solve its problems, if that is not topic by topic.
    pub own_order: Vec<Item>,
}

impl From<Written> for Item {
    fn from(written: Written) -> Self {
        let (number, slug) = match written {
            Written::Table(item) => return item,
            Written::Number(number) => (Some(number), None),
            Written::Name(name) => match name.trim().parse() {
                Ok(number) => (Some(number), None),
                Err(_) => (None, Some(name.trim().to_owned())),
            },
        };
        Self {
            number,
            slug,
            ..Self::default()
        }
    }
}

impl Item {
    /// Its number, or else its slug.
    pub fn handle(&self) -> String {
        let number = self.number.map(|number| number.to_string());
        number.or(self.slug.clone()).unwrap_or_default()
    }

    /// What `problem import` finds it by.
    pub fn address(&self) -> String {
        let handle = self.handle();
        if self.number.is_some() {
            return handle;
        }
        let slug = slug_in_url(&handle).unwrap_or(&handle).to_kebab_case();
        format!("https://leetcode.com/problems/{slug}/")
    }

    /// The problem's folder, if the workspace has it. A part of a name would be a guess.
    pub fn find<'c>(&self, catalog: &'c Catalog) -> Option<&'c str> {
        let by_slug = self.slug.as_deref().and_then(|slug| catalog.named(slug));
        by_slug.or_else(|| catalog.exactly(&self.number?.to_string()))
    }
}

impl StudyList {
    pub fn items(&self) -> impl Iterator<Item = &Item> {
        self.topics.iter().flat_map(|topic| &topic.items)
    }
}

/// The topics that the items name, in the order in which they first come.
fn by_own_topics(items: Vec<Item>) -> Vec<Topic> {
    let mut topics: Vec<Topic> = Vec::new();
    for item in items {
        let name = item.topic.as_deref().unwrap_or("Problems");
        match topics.iter_mut().find(|topic| topic.name == name) {
            Some(topic) => topic.items.push(item),
            None => topics.push(Topic {
                name: name.to_owned(),
                lesson: None,
                items: vec![item],
            }),
        }
    }
    topics
}

fn read(name: &str, source: &Source) -> Result<StudyList> {
    let file: File = document::deserialize(source)?;
    let loose = Vec::from_iter(file.problems.into_iter().map(Item::from));
    let interleaves = loose.iter().any(|item| item.topic.is_some());
    let own_order = if interleaves {
        loose.clone()
    } else {
        Vec::new()
    };
    let mut topics = by_own_topics(loose);
    let written = file.topic.into_iter().filter(|it| !it.problems.is_empty());
    topics.extend(written.map(|topic| Topic {
        name: topic.name,
        lesson: topic.lesson,
        items: topic.problems.into_iter().map(Item::from).collect(),
    }));
    let mut items = topics.iter().flat_map(|topic| &topic.items);
    let fault = if topics.is_empty() {
        "names no problems"
    } else if items.any(|item| item.number.is_none() && item.slug.is_none()) {
        "has a problem with neither a number nor a slug"
    } else {
        return Ok(StudyList {
            name: name.to_owned(),
            title: file
                .title
                .filter(|title| !title.trim().is_empty())
                .unwrap_or_else(|| name.to_owned()),
            topics,
            own_order,
        });
    };
    let help = "write, for example, problems = [1, \"rotting-oranges\"]";
    Err(Error::new(format!("{} {fault}", source.name), help))
}

impl Workspace {
    /// Writes a new list, and returns its file. Nothing is written if there is a list of that name.
    pub fn create_list(&self, name: &str, items: &[Item]) -> Result<PathBuf> {
        let path = self.root.join(FOLDER).join(format!("{name}.toml"));
        let line = |item: &Item| match (item.find(&self.catalog), item.number) {
            (None, Some(number)) => format!("  {number},\n"),
            (found, _) => format!(
                "  {},\n",
                toml::Value::from(found.map_or(item.handle(), str::to_owned))
            ),
        };
        let problems: String = items.iter().map(line).collect();
        let is_taken = self.list_names().iter().any(|it| it == name);
        if is_taken || !disk::create(&path, format!("version = 1\nproblems = [\n{problems}]\n"))? {
            let what =
                format!("there is a list `{name}` already, and floodmark never overwrites one");
            return Err(Error::new(what, "choose another name with --name"));
        }
        Ok(path)
    }

    /// The built-in lists and the workspace's, sorted.
    pub fn list_names(&self) -> Vec<String> {
        let entries = std::fs::read_dir(self.root.join(FOLDER))
            .into_iter()
            .flatten()
            .flatten();
        let own = entries
            .filter_map(|entry| entry.file_name().into_string().ok())
            .filter(|file| !is_clutter(file))
            .filter_map(|file| file.strip_suffix(".toml").map(str::to_owned));
        let shipped = self.shipped.files(FOLDER).into_iter();
        let built_in = shipped.filter_map(|file| file.strip_suffix(".toml").map(str::to_owned));
        Vec::from_iter(BTreeSet::from_iter(own.chain(built_in)))
    }

    /// The topic with a lesson that holds `problem`: in the usual list, or else in any other that can be read.
    pub fn taught_topic(&self, problem: &str) -> Option<Topic> {
        let names = self.list_names();
        let choices = std::iter::once(None).chain(names.iter().map(|name| Some(name.as_str())));
        let lists = choices.filter_map(|name| self.list(name).ok());
        let is_it = |item: &Item| item.find(&self.catalog) == Some(problem);
        lists
            .flat_map(|list| list.topics)
            .find(|topic| topic.lesson.is_some() && topic.items.iter().any(is_it))
    }

    /// The list called `chosen`, or else the workspace's usual one.
    pub fn list(&self, chosen: Option<&str>) -> Result<StudyList> {
        let wanted = chosen.or(self.config.list.as_deref()).unwrap_or(DEFAULT);
        let names = self.list_names();
        let letters = |name: &str| name.to_lowercase().replace(['-', '_', ' '], "");
        let stem = wanted
            .trim_start_matches("lists/")
            .trim_end_matches(".toml");
        let exact = names.iter().find(|name| *name == stem);
        let Some(name) = exact.or(names.iter().find(|name| letters(name) == letters(stem))) else {
            let names: Vec<&str> = names.iter().map(String::as_str).collect();
            let help = format!("{} (or write your own in {FOLDER}/)", suggest(stem, &names));
            return Err(Error::new(format!("there is no list `{wanted}`"), help));
        };
        let file = format!("{FOLDER}/{name}.toml");
        let path = self.root.join(&file);
        let source = match self.shipped.read_text(FOLDER, &format!("{name}.toml")) {
            Some(text) if !path.exists() => Source {
                name: file,
                text,
                path: None,
                shipped: true,
            },
            _ => self.read(&path)?,
        };
        read(name, &source)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with_list(text: &str) -> (tempfile::TempDir, Workspace) {
        let folder = tempfile::tempdir().unwrap();
        floodmark_model::disk::replace(&folder.path().join("lists/mine.toml"), text).unwrap();
        let workspace = Workspace::for_test(folder.path());
        (folder, workspace)
    }

    #[test]
    fn each_built_in_list_is_as_long_as_its_name_says() {
        let (_folder, workspace) = with_list("");
        for (name, length) in [
            ("Blind 75", 75),
            ("leetcode75", 75),
            ("neetcode-150", 150),
            ("top-interview-150", 150),
            ("neetcode-250", 250),
            ("grind-75", 75),
            ("grind-169", 169),
            ("top-100-liked", 100),
        ] {
            let topics = workspace.list(Some(name)).unwrap().topics;
            let items = topics.iter().flat_map(|topic| &topic.items);
            assert_eq!(BTreeSet::from_iter(items.map(|it| it.number)).len(), length);
        }
    }

    #[test]
    fn a_users_list_names_problems_in_any_whole_way() {
        let (_folder, workspace) = with_list(
            "problems = [1, '994', “Daves On Fire”, 'https://leetcode.com/problems/lru-cache/', 'fire', 99999]",
        );
        let list = workspace.list(Some("mine")).unwrap();
        let found = list.topics[0]
            .items
            .iter()
            .map(|it| it.find(&workspace.catalog));
        assert_eq!(
            found.map(Option::unwrap_or_default).collect::<Vec<_>>(),
            [
                "0001-two-sum",
                "0994-rotting-oranges",
                "daves-on-fire",
                "0146-lru-cache",
                "",
                ""
            ]
        );
    }

    #[test]
    fn a_faulty_list_is_refused_with_its_place() {
        for (text, complaint) in [
            (
                "title = 'a'\nproblem = [1]",
                "mine.toml:2:1: unknown field `problem`",
            ),
            ("problems = [1.5]", "expected a number"),
            ("problems = [{}]", "neither a number nor a slug"),
            ("version = 2\nfuture = 1", "newer than"),
            ("", "names no problems"),
        ] {
            let (_folder, workspace) = with_list(text);
            let error = workspace.list(Some("mine")).unwrap_err().to_string();
            assert!(error.contains(complaint), "{error}");
        }
    }
}
