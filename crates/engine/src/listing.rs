//! A study list with the user's progress on it.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use super::Session;
use floodmark_model::error::{Error, Result, suggest};
use floodmark_model::problem::Problem;
use floodmark_study::lists::{self, Item, StudyList};
use floodmark_study::planner::{self, Difficulty};
use floodmark_study::progress::{Progress, Standing};

/// A problem, and how the user stands on it.
pub struct Row {
    pub problem: Problem,
    pub standing: Standing,
}

/// How a problem is coloured on a map of its list.
#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum State {
    Solved,
    /// Solved, and due for review.
    Due,
    Tried,
    /// Known or skipped.
    Aside,
    New,
}

impl State {
    pub fn of(standing: &Standing, today: chrono::NaiveDate) -> Self {
        if standing.solved && standing.is_due(today) {
            Self::Due
        } else if standing.solved {
            Self::Solved
        } else if standing.mark.is_some() {
            Self::Aside
        } else if standing.is_tried() {
            Self::Tried
        } else {
            Self::New
        }
    }
}

/// Stands in for the topics of the problems that are being asked.
const INTERVIEW_TOPIC: &str = "In the interview";

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Tally {
    pub solved: usize,
    pub total: usize,
    pub attempts: usize,
}

impl Tally {
    pub fn add(&mut self, standing: &Standing) {
        self.solved += usize::from(standing.solved);
        self.total += 1;
        self.attempts += standing.attempts;
    }
}

pub enum Entry {
    Here(Box<Row>),
    /// A problem that is neither built in nor imported.
    Missing(Item),
}

impl Entry {
    pub fn missing(&self) -> Option<&Item> {
        match self {
            Self::Here(_) => None,
            Self::Missing(item) => Some(item),
        }
    }
}

pub struct Topic {
    pub name: String,
    pub has_lesson: bool,
    pub tally: Tally,
    pub entries: Vec<Entry>,
}

/// How far a study list has been worked through.
#[derive(Clone, Serialize)]
pub struct Summary {
    pub list: String,
    pub title: String,
    #[serde(flatten)]
    pub tally: Tally,
    /// How many of its problems the workspace lacks.
    pub missing: usize,
}

pub struct Listing {
    /// Each problem's place, if the list's order is not topic by topic.
    places: BTreeMap<String, usize>,
    pub summary: Summary,
    pub topics: Vec<Topic>,
}

impl Summary {
    /// Loads no problem.
    pub(super) fn of(session: &Session, list: &StudyList, progress: &Progress) -> Self {
        let mut tally = Tally::default();
        let mut missing = 0;
        for item in list.items() {
            let found = item.find(&session.workspace.catalog);
            tally.add(
                &found
                    .map(|name| progress.standing(name))
                    .unwrap_or_default(),
            );
            missing += usize::from(found.is_none());
        }
        Self {
            list: list.name.clone(),
            title: list.title.clone(),
            tally,
            missing,
        }
    }
}

impl Topic {
    pub fn rows(&self) -> impl Iterator<Item = &Row> {
        self.entries.iter().filter_map(|entry| match entry {
            Entry::Here(row) => Some(&**row),
            Entry::Missing(_) => None,
        })
    }
}

/// Moves the problems of the interview that is under way out of their topics, which would give them away.
fn with_interview_apart(session: &Session, mut topics: Vec<lists::Topic>) -> Vec<lists::Topic> {
    let Ok(Some(interview)) = session.workspace.interview() else {
        return topics;
    };
    let position = |item: &Item| {
        let name = item.find(&session.workspace.catalog)?;
        interview.questions.iter().position(|it| it.problem == name)
    };
    let mut items = Vec::new();
    for topic in &mut topics {
        items.extend(topic.items.extract_if(.., |item| position(item).is_some()));
    }
    items.sort_by_key(position);
    if !items.is_empty() {
        topics.push(lists::Topic {
            name: INTERVIEW_TOPIC.to_owned(),
            lesson: None,
            items,
        });
    }
    topics
}

impl Listing {
    /// The list called `name`, or else the workspace's usual one.
    pub(super) fn read(session: &Session, name: Option<&str>) -> Result<(Self, Progress)> {
        let (list, catalog) = (session.workspace.list(name)?, &session.workspace.catalog);
        let names = Vec::from_iter(list.items().filter_map(|item| item.find(catalog)));
        let (problems, progress) = session.problems_and_progress(&names)?;
        Ok((Self::of(session, list, &problems, &progress), progress))
    }

    /// An item that is not among `problems` counts as missing.
    pub(super) fn of(
        session: &Session,
        list: StudyList,
        problems: &[Problem],
        progress: &Progress,
    ) -> Self {
        let summary = Summary::of(session, &list, progress);
        let entry = |item: Item| {
            let name = item.find(&session.workspace.catalog);
            let found = problems.iter().find(|it| Some(it.name()) == name);
            let Some(mut problem) = found.cloned() else {
                return Entry::Missing(item);
            };
            session.hide_tags_in_interview(&mut problem);
            let standing = progress.standing(problem.name());
            Entry::Here(Box::new(Row { problem, standing }))
        };
        let name_of = |item: &Item| item.find(&session.workspace.catalog).map(str::to_owned);
        let places = list.own_order.iter().filter_map(name_of).zip(0..).collect();
        let mut topics = Vec::new();
        for listed in with_interview_apart(session, list.topics) {
            let mut topic = Topic {
                name: listed.name,
                has_lesson: listed.lesson.is_some(),
                tally: Tally::default(),
                entries: listed.items.into_iter().map(entry).collect(),
            };
            let mut tally = Tally::default();
            topic.rows().for_each(|row| tally.add(&row.standing));
            topic.tally = Tally {
                total: topic.entries.len(),
                ..tally
            };
            topics.push(topic);
        }
        Self {
            places,
            summary,
            topics,
        }
    }

    /// The problems that the workspace has, in order, each with its topic.
    pub fn rows(&self) -> impl Iterator<Item = (&Topic, &Row)> {
        let topics = self.topics.iter();
        let mut rows = Vec::from_iter(topics.flat_map(|it| it.rows().map(move |row| (it, row))));
        rows.sort_by_key(|(_, row)| self.place(row.problem.name()));
        rows.into_iter()
    }

    pub fn interleaves_topics(&self) -> bool {
        !self.places.is_empty()
    }

    fn place(&self, problem: &str) -> usize {
        self.places.get(problem).copied().unwrap_or(usize::MAX)
    }

    pub fn missing(&self) -> impl Iterator<Item = &Item> {
        let entries = self.topics.iter().flat_map(|topic| &topic.entries);
        entries.filter_map(Entry::missing)
    }

    /// The list as the planner takes it, without the problems of an interview that is under way.
    pub(super) fn items(&self) -> Vec<planner::Item> {
        let mut items = Vec::new();
        for (position, topic) in self.topics.iter().enumerate() {
            if topic.name != INTERVIEW_TOPIC {
                items.extend(topic.rows().map(|row| planner::Item {
                    problem: row.problem.name().to_owned(),
                    topic: position,
                    difficulty: Difficulty::named(row.problem.difficulty.as_deref()),
                }));
            }
        }
        items.sort_by_key(|item| self.place(&item.problem));
        items
    }

    pub(super) fn find(&self, problem: &str) -> Option<(&Topic, &Row)> {
        self.rows().find(|(_, row)| row.problem.name() == problem)
    }

    /// The problems under the topic that `word` names; else those with that tag; else those under
    /// any topic with `word` in its name.
    fn about(&self, word: &str) -> Result<BTreeSet<String>> {
        let letters = |text: &str| {
            text.to_lowercase()
                .replace(|c: char| !c.is_alphanumeric(), "")
        };
        let wanted = letters(word);
        type Test<'t> = &'t dyn Fn(&Topic, &Row) -> bool;
        let tests: [Test; 3] = [
            &|topic, _| letters(&topic.name) == wanted,
            &|_, row| row.problem.tags.iter().any(|tag| letters(tag) == wanted),
            &|topic, _| !wanted.is_empty() && letters(&topic.name).contains(&wanted),
        ];
        for test in tests {
            let rows = self.rows().filter(|(topic, row)| test(topic, row));
            let names = BTreeSet::from_iter(rows.map(|(_, row)| row.problem.name().to_owned()));
            if !names.is_empty() {
                return Ok(names);
            }
        }
        let topics = Vec::from_iter(self.topics.iter().map(|topic| topic.name.as_str()));
        let what = format!("{} has no topic or tag `{word}`", self.summary.title);
        Err(Error::new(what, suggest(word, &topics)))
    }

    /// The problems that `choice` admits, or nothing if it admits all.
    pub(super) fn chosen(&self, choice: &Choice) -> Result<Option<BTreeSet<String>>> {
        if choice.topics.is_empty() && choice.difficulty.is_none() {
            return Ok(None);
        }
        let mut about = BTreeSet::new();
        for word in &choice.topics {
            about.extend(self.about(word)?);
        }
        let difficulty = choice.difficulty.as_deref().map(str::to_lowercase);
        let problems = self.rows().map(|(_, row)| &row.problem);
        let admitted = problems
            .filter(|it| about.is_empty() || about.contains(it.name()))
            .filter(|it| difficulty.is_none() || it.difficulty == difficulty);
        Ok(Some(admitted.map(|it| it.name().to_owned()).collect()))
    }
}

/// Narrows a list's problems to any of some topics or tags, and to one difficulty.
#[derive(Clone, Debug, Default)]
pub struct Choice {
    pub topics: Vec<String>,
    pub difficulty: Option<String>,
}
