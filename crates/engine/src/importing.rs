//! `problem import`.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use super::authoring::{Created, create};
use super::judging::judge;
use super::targets::Found;
use super::{Notice, Session};
use floodmark_import::Imported;
use floodmark_import::checkers::Checker;
use floodmark_import::site::{Refusal, Site, plain_number};
use floodmark_judge::author::generate::unverified_warning;
use floodmark_judge::batch::{Group, Options, Selection};
use floodmark_judge::{Judgement, Verdict};
use floodmark_model::advice::quoted;
use floodmark_model::constraint::promise::Promise;
use floodmark_model::disk;
use floodmark_model::error::{Error, Result};
use floodmark_model::problem::{Host, MANIFEST, Problem, Source};
use floodmark_model::text;
use floodmark_study::slug_in_url;

/// LeetCode's slugs by number. A number keeps its slug, on both sites, so only a new one needs them fetched again.
const SLUGS_FILE: &str = "leetcode-slugs.json";

/// What the user adds to an import.
pub struct Extras<'a> {
    pub name: Option<&'a str>,
    pub reference: Option<Source>,
}

pub struct Import {
    pub created: Created,
    pub problem: Arc<Problem>,
    pub examples: usize,
    /// How answers are compared, in words.
    pub comparison: String,
    pub warnings: Vec<String>,
}

pub enum Fetched {
    New(Import),
    AlreadyHere(Box<Problem>),
}

/// The first of a file's solutions that does not pass the examples.
pub(super) fn failure_on_examples(
    session: &Session,
    problem: &Arc<Problem>,
    source: &Source,
) -> Result<Option<Judgement>> {
    let group = Group {
        problem: problem.clone(),
        sources: vec![Arc::new(source.clone())],
    };
    let found = Found {
        groups: vec![group],
        ..Found::default()
    };
    let options = Options {
        selection: Selection::Examples,
        ..Options::default()
    };
    let judgements = judge(session, &found, &options, |_| false)?.judgements;
    Ok(judgements
        .into_iter()
        .find(|it| it.verdict != Verdict::Accepted))
}

impl Session {
    /// A promise that the answer fits its type is kept by dropping the inputs whose answer does not.
    pub(super) fn warn_of_silent_overflow(&self, problem: &Problem, reference: &Source) {
        let mut promises = problem.constraints.promises.iter();
        let is_promised = promises.any(|(_, promise)| *promise == Promise::Fits);
        let driver = floodmark_languages::for_path(&reference.name);
        if is_promised && driver.is_some_and(|it| it.facts().name != "python") {
            self.notice(Notice::ReferenceMayOverflow);
        }
    }
}

/// A shipped checker is in Python. Without that, it would leave the problem with no verdict at all.
fn add_checker(session: &Session, imported: &mut Imported) -> Result<()> {
    let Some(checker) = Checker::find(&*session.workspace.shipped, imported) else {
        return Ok(());
    };
    let python = floodmark_languages::named("python")?.setup();
    if python.find(session.tools()?).is_ok() {
        checker.add_to(imported);
    } else {
        imported.warnings.push(format!(
            "floodmark has a checker for this problem, but it needs Python. To get it, run `{}`, \
             and import the problem again under another --name",
            python.install()
        ));
    }
    Ok(())
}

/// Writes what the importer made as a problem's folder.
fn write(session: &Session, mut imported: Imported, extras: Extras) -> Result<Import> {
    add_checker(session, &mut imported)?;
    let usual_name = imported.folder();
    let mut files = imported.files;
    files.push((MANIFEST.to_owned(), imported.manifest.to_toml()));
    if let Some(source) = &extras.reference {
        let ending = floodmark_languages::for_source(source)?.facts().extensions[0];
        files.push((format!("reference/reference.{ending}"), source.text.clone()));
    }
    let name = extras.name.unwrap_or(&usual_name);
    let mut import = Import {
        created: create(session, name, &files)?,
        problem: Arc::new(session.workspace.catalog.load(name)?),
        examples: imported.examples,
        comparison: imported.comparison,
        warnings: imported.warnings,
    };
    let lacks_checker = import.problem.awaits_a_checker()?;
    if lacks_checker {
        import.warnings.push(format!(
            "many answers seem right, so a checker is needed: until there is one, an answer that \
             differs from the expected one gets no verdict. {} starts it",
            quoted(&["problem", "checker", &import.problem.handle()])
        ));
    }
    for warning in import
        .warnings
        .iter()
        .cloned()
        .chain(unverified_warning(&import.problem))
    {
        session.notice(Notice::Authoring(warning));
    }
    let Some(reference) = &extras.reference else {
        session.notice(Notice::NeedsReference(import.problem.handle()));
        return Ok(import);
    };
    session.warn_of_silent_overflow(&import.problem, reference);
    // With no checker, an answer that differs proves nothing against the reference.
    if !lacks_checker
        && let Some(failure) = failure_on_examples(session, &import.problem, reference)?
    {
        let folder = import.created.path.clone();
        session.notice(Notice::ReferenceFails {
            verdict: failure.verdict,
            folder,
        });
    }
    Ok(import)
}

pub fn pasted(
    session: &Session,
    statement: &Source,
    starter: &Source,
    extras: Extras,
) -> Result<Import> {
    write(
        session,
        floodmark_import::import(&*session.workspace.shipped, statement, starter)?,
        extras,
    )
}

enum Wanted<'a> {
    /// As in `3123`, or leetcode.cn's `LCR 120`.
    Number(String),
    Slug(&'a str),
    Daily,
}

/// Whether it numbers a problem in one of leetcode.cn's own series.
fn is_of_a_series(word: &str) -> bool {
    let word = plain_number(word);
    let series = word.trim_end_matches(|c: char| c.is_ascii_digit() || c == '.');
    series.len() < word.len() && ["LCR", "LCP", "LCS", "面试题"].contains(&series)
}

impl<'a> Wanted<'a> {
    fn read(word: &'a str) -> Result<Self> {
        let word = word.trim_matches(text::is_blank);
        let is_slug = word.chars().all(|c| c.is_ascii_alphanumeric() || c == '-');
        if let Ok(number) = word
            .trim_start_matches('#')
            .trim_end_matches('.')
            .parse::<u64>()
        {
            Ok(Self::Number(number.to_string()))
        } else if is_of_a_series(word) {
            Ok(Self::Number(plain_number(word)))
        } else if word.eq_ignore_ascii_case("daily") {
            Ok(Self::Daily)
        } else if let Some(slug) = slug_in_url(word).filter(|slug| !slug.is_empty()) {
            Ok(Self::Slug(slug))
        } else if is_slug && word.len() > 1 && !Path::new(word).exists() {
            Ok(Self::Slug(word))
        } else {
            Err(Error::new(
                format!("`{word}` is not a problem's number, address or slug, or `daily`"),
                "a pasted statement needs its starter code too: add --starter FILE",
            ))
        }
    }
}

fn slug_of(session: &Session, site: &Site, number: &str) -> Result<String> {
    let path = session.workspace.state(SLUGS_FILE);
    let stored = text::read(&path).unwrap_or_default();
    let mut slugs: BTreeMap<String, String> = serde_json::from_str(&stored).unwrap_or_default();
    if !slugs.contains_key(number) {
        slugs.extend(site.slugs()?);
        if let Ok(text) = serde_json::to_string(&slugs) {
            // Without the file, the next import only takes longer.
            let _ = disk::replace(&path, text);
        }
    }
    Ok(slugs
        .remove(number)
        .ok_or(Refusal::Unknown(number.to_string()))?)
}

/// Asks LeetCode for a number, an address, a slug or `daily`, unless the workspace has the problem.
pub fn fetch(session: &Session, word: &str, extras: Extras) -> Result<Fetched> {
    let catalog = &session.workspace.catalog;
    let wants_a_copy = extras.name.is_some() || extras.reference.is_some();
    let here = |key: &str| {
        let name = catalog.exactly(key).filter(|_| !wants_a_copy)?;
        Some(catalog.load(name).map(Box::new).map(Fetched::AlreadyHere))
    };
    let named = Host::named_in(word).or(is_of_a_series(word).then_some(Host::China));
    let site = Site::of(named.unwrap_or(session.workspace.config.site));
    let task = session.task("asking LeetCode");
    let slug = match Wanted::read(word)? {
        Wanted::Number(number) => match here(&number) {
            Some(found) => return found,
            None => slug_of(session, &site, &number)?,
        },
        // Some of leetcode.cn's slugs have capitals.
        Wanted::Slug(slug) if site.host == Host::China => slug.to_owned(),
        Wanted::Slug(slug) => slug.to_lowercase(),
        Wanted::Daily => site.daily()?,
    };
    if let Some(found) = here(&slug) {
        return found;
    }
    let question = site.question(&slug)?;
    drop(task);
    write(
        session,
        floodmark_import::import_question(
            &*session.workspace.shipped,
            site.host,
            &slug,
            &question,
        )?,
        extras,
    )
    .map(Fetched::New)
}
