//! The code of a problem's approaches, alone or beside the user's own.

use serde::Serialize;

use super::filling::{has_no_code, in_languages};
use crate::browse::{record_reading, to_spoil};
use crate::review::Version;
use crate::{Notice, Session, versions};
use floodmark_judge::approaches::all_references;
use floodmark_languages::Python;
use floodmark_model::advice::quoted;
use floodmark_model::error::{Error, Result};
use floodmark_model::problem::approach::Approaches;
use floodmark_model::problem::{Problem, Source};

#[derive(Serialize)]
pub struct Reference {
    pub name: String,
    pub language: &'static str,
    pub code: String,
    /// Whether it is the brute force that checks the others.
    pub is_oracle: bool,
    /// Whether it is the one to learn. Where no approach is named, that is the first.
    pub main: bool,
    /// These four are there if it is one of the named approaches.
    pub approach: Option<String>,
    pub title: Option<String>,
    pub time: Option<String>,
    pub space: Option<String>,
    #[serde(skip)]
    pub source: Source,
    #[serde(skip)]
    pub line_comment: &'static str,
}

#[derive(Serialize)]
pub struct References {
    pub problem: String,
    /// The main approach comes first, unless another was asked for.
    pub references: Vec<Reference>,
    /// The names of all the approaches, in any language.
    pub approaches: Vec<String>,
}

fn described(problem: &Problem, approaches: &Approaches, source: Source) -> Result<Reference> {
    let facts = floodmark_languages::for_source(&source)?.facts();
    let approach = approaches.of_code(source.stem());
    Ok(Reference {
        name: source.stem().to_owned(),
        language: facts.name,
        code: source.text.clone(),
        is_oracle: problem.oracle()?.is_some_and(|it| it.name == source.name),
        main: approach.is_some_and(|it| it.main),
        approach: approach.map(|it| it.name.clone()),
        title: approach.map(|it| it.title.clone()),
        time: approach.map(|it| it.time.clone()),
        space: approach.map(|it| it.space.clone()),
        line_comment: facts.line_comment,
        source,
    })
}

/// Every reference in `language`; failing that in Python, which most people can read.
fn all_in(problem: &Problem, approaches: &Approaches, language: &str) -> Result<Vec<Reference>> {
    let mut references = Vec::new();
    for source in all_references(problem)? {
        // Where Rust cannot have the problem's nodes, its reference is no solution to learn from.
        if floodmark_languages::for_source(&source)?.takes(problem) {
            references.push(described(problem, approaches, source)?);
        }
    }
    let has_main = references.iter().any(|it| it.main);
    let leaders = Vec::from_iter(references.iter().filter(|it| it.main || !has_main));
    let Some(first) = leaders.first().map(|it| it.language) else {
        return Err(problem.needs_reference("--reference"));
    };
    let has = |language: &&str| leaders.iter().any(|it| it.language == *language);
    let language = [language, "python"].into_iter().find(has).unwrap_or(first);
    references.retain(|reference| reference.language == language);
    references.sort_by_key(|it| (!it.main, it.is_oracle, it.approach.is_none()));
    references[0].main = true;
    Ok(references)
}

/// The references in the user's language, or only the one `approach`.
pub fn references(
    session: &Session,
    query: &str,
    lang: Option<&str>,
    approach: Option<&str>,
) -> Result<References> {
    let problem = to_spoil(session, query)?;
    let (wanted, approaches) = (session.language(lang)?, problem.approaches()?);
    let references = match approach {
        None => all_in(&problem, &approaches, wanted.facts().name)?,
        Some(name) => {
            let approach = approaches.named(name)?;
            let found = in_languages(&problem, approach, [wanted, &Python]).next();
            let (_, source) = found.ok_or_else(|| has_no_code(&problem, approach))??;
            vec![described(&problem, &approaches, source)?]
        }
    };
    if references[0].language != wanted.facts().name {
        session.notice(Notice::NoReferenceIn(wanted.facts().title));
    }
    record_reading(session, &problem);
    Ok(References {
        problem: problem.name().to_owned(),
        references,
        approaches: approaches.all.into_iter().map(|it| it.name).collect(),
    })
}

#[derive(Serialize)]
pub struct Comparison {
    pub problem: String,
    /// The user's latest code that solved the problem.
    pub solution: Version,
    /// The main approach, in that code's language.
    pub reference: Reference,
}

pub fn comparison(session: &Session, query: &str) -> Result<Comparison> {
    let problem = to_spoil(session, query)?;
    let Some(solution) = versions::last_to_solve(session, problem.name())? else {
        let alone = quoted(&["show", &problem.handle(), "--reference"]);
        return Err(Error::new(
            format!("you have no accepted code for {}", problem.name()),
            format!("solve it first; {alone} shows the main approach alone"),
        ));
    };
    let lang = floodmark_languages::for_path(&solution.file).map(|it| it.facts().name);
    let mut found = references(session, problem.name(), lang, None)?;
    Ok(Comparison {
        problem: found.problem,
        solution,
        reference: found.references.remove(0),
    })
}
