//! `problem reference` and `problem checker`: what an import needs before its verdicts are full.

use serde::Serialize;

use super::importing::failure_on_examples;
use super::targets::Targets;
use super::{Event, Session, targets};
use floodmark_judge::author::checker;
use floodmark_model::disk;
use floodmark_model::error::{Error, Result};
use floodmark_model::problem::{MANIFEST, Problem, Source, document};
use floodmark_model::text;

#[derive(Serialize)]
pub struct Adopted {
    pub problem: String,
    pub reference: String,
    /// The reference before it, which now checks it.
    pub oracle: Option<String>,
    #[serde(skip)]
    pub handle: String,
}

pub(super) fn refuse_built_in(problem: &Problem) -> Result<()> {
    if problem.folder.built_in().is_none() {
        return Ok(());
    }
    Err(Error::new(
        format!(
            "{} is built in, and has its references and its checker",
            problem.name()
        ),
        "this command is for a problem that you imported or wrote",
    ))
}

/// Copies `source` into `reference/` under a name that no other code has, and returns the name.
fn keep_copy(problem: &Problem, source: &Source) -> Result<String> {
    let ending = floodmark_languages::for_source(source)?.facts().extensions[0];
    let folder = problem.folder.path.join("reference");
    let stem = source.stem();
    let mut name = format!("{stem}.{ending}");
    for count in 2.. {
        let path = folder.join(&name);
        if disk::create(&path, &source.text)? || text::read(&path)? == source.text {
            break;
        }
        name = format!("{stem}-{count}.{ending}");
    }
    Ok(name)
}

fn file_name(source: Source) -> Option<String> {
    Some(source.path?.file_name()?.to_str()?.to_owned())
}

/// Makes a solution the reference. If it fails an example, this tells the sink and returns nothing.
pub fn adopt(session: &Session, targets: &Targets) -> Result<Option<Adopted>> {
    let (problem, source) = targets::one_file(session, targets)?;
    refuse_built_in(&problem)?;
    if !problem.awaits_a_checker()?
        && let Some(failure) = failure_on_examples(session, &problem, &source)?
    {
        session.tell(Event::Judged {
            solution: session.workspace.name_of(&failure.source),
            judgement: Box::new(failure),
            follows_its_failure: false,
        });
        return Ok(None);
    }
    session.warn_of_silent_overflow(&problem, &source);
    let before = problem
        .reference(floodmark_languages::is_code)?
        .and_then(file_name);
    let manifest = problem.folder.path.join(MANIFEST);
    let old = text::read(&manifest)?;
    let name = keep_copy(&problem, &source)?;
    let has_oracle = problem.oracle()?.is_some();
    let oracle = before.filter(|before| *before != name && !has_oracle);
    let mut settings = vec![("reference", name.as_str())];
    settings.extend(oracle.as_deref().map(|oracle| ("oracle", oracle)));
    disk::replace_text(
        &manifest,
        &document::with_settings(&session.workspace.shown(&manifest), &old, &settings)?,
    )?;
    let path_of = |name: &str| {
        session
            .workspace
            .shown(&problem.folder.path.join("reference").join(name))
    };
    Ok(Some(Adopted {
        problem: problem.name().to_owned(),
        reference: path_of(&name),
        oracle: oracle.as_deref().map(path_of),
        handle: problem.handle(),
    }))
}

#[derive(Serialize)]
pub struct Checker {
    pub file: String,
    /// False if the problem had a setter already.
    pub created: bool,
}

/// Starts a checker: in Rust for someone who writes Rust, and otherwise in Python.
pub fn start_checker(session: &Session, query: &str, lang: Option<&str>) -> Result<Checker> {
    let problem = session.workspace.catalog.find(query)?;
    refuse_built_in(&problem)?;
    let writes_rust = session.language(lang)?.facts().name == "rust";
    let (name, code) = match checker::rust(&problem).filter(|_| writes_rust) {
        Some(code) => ("setter.rs", code),
        None => ("setter.py", checker::python(&problem)),
    };
    let path = problem.folder.path.join(name);
    let done = match problem.setter()? {
        Some(setter) => Checker {
            file: setter.name,
            created: false,
        },
        None => Checker {
            created: disk::create(&path, code)?,
            file: session.workspace.shown(&path),
        },
    };
    if !problem.comparison.checker {
        let manifest = problem.folder.path.join(MANIFEST);
        let text = document::edited(
            &session.workspace.shown(&manifest),
            &text::read(&manifest)?,
            |document| {
                document.entry("compare").or_insert_with(toml_edit::table)["checker"] = true.into();
            },
        )?;
        disk::replace_text(&manifest, &text)?;
    }
    Ok(done)
}
