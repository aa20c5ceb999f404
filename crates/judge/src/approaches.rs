//! The code of a problem's approaches, in each language.

use floodmark_languages::Driver;
use floodmark_model::error::Result;
use floodmark_model::problem::approach::Approach;
use floodmark_model::problem::{Problem, Source};
use floodmark_syntax::{Language, without_types};

/// `approach` in `driver`'s language. Where it has no JavaScript, that is made from its TypeScript.
pub fn code(problem: &Problem, approach: &Approach, driver: &dyn Driver) -> Result<Option<Source>> {
    if !driver.takes(problem) {
        return Ok(None);
    }
    let facts = driver.facts();
    let own = problem.folder.read(&approach.file(facts.extensions[0]))?;
    if own.is_some() || facts.syntax != Language::JavaScript {
        return Ok(own);
    }
    let typescript = problem.folder.read(&approach.file("ts"))?;
    Ok(typescript.map(|source| Source {
        name: format!("{}.js", source.name.trim_end_matches(".ts")),
        text: without_types(&source.text),
        path: None,
        ..source
    }))
}

/// The main approach in `driver`'s language, if the problem has it.
pub fn main_code(problem: &Problem, driver: &dyn Driver) -> Result<Option<Source>> {
    match problem.approaches()?.main() {
        Some(main) => code(problem, main, driver),
        None => Ok(None),
    }
}

/// Every file in `reference/`, and the main approach's JavaScript where that is made.
pub fn all_references(problem: &Problem) -> Result<Vec<Source>> {
    let folder = &problem.folder;
    let mut all = folder.read_all("reference", floodmark_languages::is_code)?;
    let made = main_code(problem, floodmark_languages::named("javascript")?)?;
    let made = made.filter(|made| all.iter().all(|it| it.name != made.name));
    all.extend(made);
    Ok(all)
}
