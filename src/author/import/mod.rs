//! `problem import`: a statement and a signature, pasted or from LeetCode, become a problem's files.

mod alphabets;
mod graphs;
mod idioms;
mod indexes;
mod limits;
mod manifest;
mod matching;
mod measures;
mod names;
mod pattern;
mod phrases;
mod promises;
pub mod question;
pub mod site;
mod statement;
mod tidy;
mod wording;

use heck::{ToKebabCase, ToTitleCase};

use self::manifest::{Heading, Manifest};
use self::matching::Fitted;
use self::question::Question;
use self::statement::Statement;
use crate::error::{Error, Result};
use crate::language::{self, Outline};
use crate::problem::case_writer::case_toml;
use crate::problem::{Case, DIFFICULTIES, Source};
use crate::text::plain_spaces;
use crate::value::Function;

/// Far longer than any real statement or solution.
const MAX_BYTES: usize = 1 << 20;

pub struct Imported {
    pub manifest: Manifest,
    /// The name that the folder gets unless the user gives one.
    pub folder: String,
    /// Every file but `problem.toml`.
    pub files: Vec<(String, String)>,
    pub examples: usize,
    /// How answers are compared, in words.
    pub comparison: String,
    pub warnings: Vec<String>,
}

fn check_size(name: &str, text: &str) -> Result<()> {
    if text.len() <= MAX_BYTES {
        return Ok(());
    }
    let what = format!(
        "{name} is larger than the limit of {} MB for an import",
        MAX_BYTES >> 20
    );
    Err(Error::new(
        what,
        "copy only the statement, or only the code",
    ))
}

fn unsupported(name: &str, why: &str) -> Error {
    let is_about_nodes = pattern::pattern!(r"\bNode\b").is_match(why);
    let aside = if is_about_nodes {
        " (graph and n-ary `Node` types are not imported)"
    } else {
        ""
    };
    Error::new(
        format!("{name}: {why}{aside}"),
        "floodmark imports a function or a class over numbers, strings, arrays, linked lists and \
         binary trees",
    )
}

fn check_kind(name: &str, statement: &Statement, code: &str) -> Result<()> {
    match wording::unsupported(statement, code) {
        Some(kind) => Err(unsupported(name, &format!("{kind} are not supported"))),
        None => Ok(()),
    }
}

/// The signature that the examples fit, if `problem.toml` can hold it.
fn fit(outline: &Outline, statement: &Statement) -> Result<Fitted, String> {
    let fitted = matching::signature(outline, statement)?;
    for function in fitted.signature.functions() {
        function.to_string().parse::<Function>()?;
    }
    Ok(fitted)
}

fn examples_toml(
    Fitted {
        signature,
        examples,
    }: &Fitted,
) -> String {
    let mut text = "version = 1\n".to_owned();
    for (number, (input, answer)) in (1..).zip(examples) {
        let case = Case {
            expected: Some(answer.clone().into()),
            ..Case::new(signature, &format!("example-{number}"), input)
        };
        text += &case_toml(signature, &case);
    }
    text
}

fn assemble(statement: Statement, fitted: Fitted, heading: Heading) -> Imported {
    let reading = limits::read(&statement, &fitted);
    let (comparison, words) = wording::comparison(&statement, &fitted);
    let mut warnings = Vec::new();
    if !reading.guesses.is_empty() {
        warnings.push(format!(
            "copying seems to have flattened superscripts, so as a guess floodmark read {}",
            reading.guesses.join(", ")
        ));
    }
    let name = heading.slug.as_ref().unwrap_or(&heading.title);
    let slug = name.replace(['\'', '’'], "").to_kebab_case();
    Imported {
        folder: heading
            .number
            .map_or(slug.clone(), |number| format!("{number:04}-{slug}")),
        files: vec![
            ("statement.md".into(), statement.markdown),
            ("cases/examples.toml".into(), examples_toml(&fitted)),
        ],
        examples: fitted.examples.len(),
        manifest: Manifest {
            heading,
            signature: fitted.signature,
            rules: reading.rules,
            not_understood: reading.not_understood,
            comparison,
            java_declaration: None,
        },
        comparison: words,
        warnings,
    }
}

/// From a pasted statement, and starter code or a solution.
pub fn import(text: &Source, starter: &Source) -> Result<Imported> {
    check_size(&text.name, &text.text)?;
    check_size(&starter.name, &starter.text)?;
    let statement = statement::read(&text.text);
    check_kind(&text.name, &statement, &starter.text)?;
    let unfit = |why: String| unsupported(&starter.name, &why);
    let driver = language::for_source(starter)?;
    let outline = driver
        .outline(&plain_spaces(&starter.text))
        .map_err(unfit)?;
    if statement.examples.is_empty() {
        return Err(Error::new(
            format!("no examples were found in {}", text.name),
            "copy the whole statement, with its `Input:` and `Output:` lines",
        ));
    }
    let fitted = fit(&outline, &statement).map_err(unfit)?;
    let unnamed = || fitted.signature.entry().name.to_title_case();
    let heading = Heading {
        title: statement.title.clone().unwrap_or_else(unnamed),
        number: statement.number,
        difficulty: statement.difficulty.clone(),
        ..Heading::default()
    };
    Ok(assemble(statement, fitted, heading))
}

/// From what LeetCode says of the problem at `slug`.
pub fn import_question(slug: &str, question: &Question) -> Result<Imported> {
    check_size(slug, &question.content)?;
    let mut statement = statement::read_content(&question.content);
    check_kind(
        slug,
        &statement,
        question.snippet("mysql").unwrap_or_default(),
    )?;
    let unfit = |why: String| unsupported(slug, &why);
    let outline = question.outline().map_err(unfit)?;
    if statement.examples.is_empty() {
        return Err(unfit(
            "its statement has no examples with answers".to_owned(),
        ));
    }
    let fitted = fit(&outline, &statement).or_else(|why| {
        // An example's input may be garbled or abridged in the prose, and whole in the test box.
        statement.take_inputs_from(question.example_testcases.as_deref().unwrap_or_default());
        fit(&outline, &statement).map_err(|_| unfit(why))
    })?;
    let difficulty = question.difficulty.as_deref().map(str::to_lowercase);
    let heading = Heading {
        title: question.title.clone(),
        number: question.number(),
        slug: Some(slug.to_owned()),
        difficulty: difficulty.filter(|word| DIFFICULTIES.contains(&word.as_str())),
        tags: question.tags(),
        hints: question.hints(),
    };
    let mut imported = assemble(statement, fitted, heading);
    let signature = &imported.manifest.signature;
    let java = question
        .java_declaration(&signature.entry().name)
        .filter(|_| !signature.is_class());
    imported.manifest.java_declaration = java.map(str::to_owned);
    Ok(imported)
}

#[cfg(test)]
mod tests;
