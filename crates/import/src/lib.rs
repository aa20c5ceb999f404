//! `problem import`: a statement and a signature, pasted or from LeetCode, become a problem's files.

mod calling;
pub mod checkers;
mod kinds;
mod manifest;
mod matching;
mod method;
mod objects;
mod pattern;
pub mod question;
mod reader;
mod readings;
pub mod site;
mod statement;
mod wording;

pub use self::reader::suggest;

use heck::{ToKebabCase, ToTitleCase};

use self::calling::CallTable;
use self::kinds::Provided;
use self::manifest::{Heading, Manifest};
use self::matching::Fitted;
use self::question::Question;
use self::readings::OwnReadings;
use self::statement::Statement;

use floodmark_languages::Outline;
use floodmark_model::catalogue::Catalogue;
use floodmark_model::error::{Error, Result};
use floodmark_model::problem::case_writer::case_toml;
use floodmark_model::problem::{Case, DIFFICULTIES, Host, Source};
use floodmark_model::text::plain_spaces;
use floodmark_model::value::Function;

/// Far longer than any real statement or solution.
const MAX_BYTES: usize = 1 << 20;

pub struct Imported {
    pub manifest: Manifest,
    /// LeetCode's name for it, or the one that its title suggests.
    slug: String,
    /// Every file but `problem.toml`.
    pub files: Vec<(String, String)>,
    pub examples: usize,
    /// How answers are compared, in words.
    pub comparison: String,
    pub warnings: Vec<String>,
}

impl Imported {
    /// The name that the folder gets unless the user gives one.
    pub fn folder(&self) -> String {
        match self.manifest.heading.number {
            Some(number) => format!("{number:04}-{}", self.slug),
            None => self.slug.clone(),
        }
    }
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
    Error::new(
        format!("{name}: {why}"),
        "floodmark imports a function or a class over numbers, strings, arrays, linked lists, \
         binary or n-ary trees, nested lists and intervals",
    )
}

fn check_kind(name: &str, statement: &Statement, code: &str) -> Result<()> {
    match wording::unsupported(statement, code) {
        Some(kind) => Err(unsupported(name, &format!("{kind} are not supported"))),
        None => Ok(()),
    }
}

/// The signature that the examples fit, if `problem.toml` can hold it.
fn fit(outline: &Outline, statement: &Statement, provided: Provided) -> Result<Fitted, String> {
    let fitted = match kinds::read(outline, statement, provided)? {
        Some(kind) => matching::of_kind(kind, statement)?,
        None => matching::signature(outline, statement)?,
    };
    for function in fitted.signature.functions() {
        function.to_string().parse::<Function>()?;
    }
    Ok(fitted)
}

fn examples_toml(
    Fitted {
        signature,
        examples,
        ..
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

fn assemble(
    catalogue: &dyn Catalogue,
    statement: Statement,
    fitted: Fitted,
    heading: Heading,
) -> Imported {
    let name = heading.slug.as_ref().unwrap_or(&heading.title);
    let slug = name.replace(['\'', '’'], "").to_kebab_case();
    let reading = reader::read(&statement, &fitted, &OwnReadings::of(catalogue, &slug));
    let (comparison, words) = wording::comparison(&statement, &fitted);
    let method = method::read(&statement.text);
    let mut warnings = Vec::new();
    if !reading.guesses.is_empty() {
        warnings.push(format!(
            "copying seems to have flattened superscripts, so as a guess floodmark read {}",
            reading.guesses.join(", ")
        ));
    }
    let remark = fitted.call.as_ref().and_then(CallTable::remark);
    Imported {
        slug,
        files: vec![
            (
                "statement.md".into(),
                statement.markdown + &remark.unwrap_or_default(),
            ),
            ("cases/examples.toml".into(), examples_toml(&fitted)),
        ],
        examples: fitted.examples.len(),
        manifest: Manifest {
            heading,
            signature: fitted.signature,
            call: fitted.call,
            rules: reading.rules,
            not_understood: reading.not_understood,
            comparison,
            method,
            java_declaration: None,
        },
        comparison: words,
        warnings,
    }
}

/// Makes a problem from a pasted statement, and starter code or a solution.
pub fn import(catalogue: &dyn Catalogue, text: &Source, starter: &Source) -> Result<Imported> {
    check_size(&text.name, &text.text)?;
    check_size(&starter.name, &starter.text)?;
    let statement = statement::read(&text.text);
    check_kind(&text.name, &statement, &starter.text)?;
    let unfit = |why: String| unsupported(&starter.name, &why);
    let driver = floodmark_languages::for_source(starter)?;
    let outline = kinds::outline(driver, &plain_spaces(&starter.text)).map_err(unfit)?;
    if statement.examples.is_empty() {
        return Err(Error::new(
            format!("no examples were found in {}", text.name),
            "copy the whole statement, with its `Input:` and `Output:` lines",
        ));
    }
    let fitted = fit(&outline, &statement, Provided::named_in(&starter.text)).map_err(unfit)?;
    let unnamed = || fitted.signature.entry().name.to_title_case();
    let heading = Heading {
        title: statement.title.clone().unwrap_or_else(unnamed),
        number: statement.number,
        difficulty: statement.difficulty.clone(),
        ..Heading::default()
    };
    Ok(assemble(catalogue, statement, fitted, heading))
}

/// An example's input may be garbled or abridged in the prose, and whole in the test box. So the box
/// is used if the prose does not fit the signature, or breaks more of the constraints.
fn fit_either(outline: &Outline, prose: &Statement, question: &Question) -> Result<Fitted, String> {
    let provided = Provided::named_in(question.snippet("cpp").unwrap_or_default());
    let mut boxed = prose.clone();
    boxed.take_inputs_from(question.example_testcases.as_deref().unwrap_or_default());
    let doubts = |fitted: &Fitted| {
        reader::read(prose, fitted, &OwnReadings::default())
            .not_understood
            .len()
    };
    match (
        fit(outline, prose, provided),
        fit(outline, &boxed, provided),
    ) {
        (Ok(one), Ok(other)) if one.examples != other.examples && doubts(&other) < doubts(&one) => {
            Ok(other)
        }
        (Ok(fitted), _) | (Err(_), Ok(fitted)) => Ok(fitted),
        (Err(why), Err(_)) => Err(why),
    }
}

/// Makes a problem from the site's reply about `slug`.
pub fn import_question(
    catalogue: &dyn Catalogue,
    host: Host,
    slug: &str,
    question: &Question,
) -> Result<Imported> {
    let content = question.content();
    check_size(slug, &content)?;
    let statement = statement::read_content(&content);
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
    let fitted = fit_either(&outline, &statement, question).map_err(unfit)?;
    let difficulty = question.difficulty.as_deref().map(str::to_lowercase);
    let heading = Heading {
        title: question.title.clone(),
        number: question.number(),
        slug: Some(slug.to_owned()),
        host,
        difficulty: difficulty.filter(|word| DIFFICULTIES.contains(&word.as_str())),
        tags: question.tags(),
        hints: question.hints(),
    };
    let mut imported = assemble(catalogue, statement, fitted, heading);
    let signature = &imported.manifest.signature;
    let java = question
        .java_declaration(&signature.entry().name)
        .filter(|_| !signature.is_class());
    imported.manifest.java_declaration = java.map(str::to_owned);
    Ok(imported)
}

#[cfg(test)]
mod tests;
