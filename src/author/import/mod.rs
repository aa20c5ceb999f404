//! `problem import`: a pasted statement and starter code become a problem's files.

mod limits;
mod matching;
mod pattern;
mod phrases;
mod promises;
mod statement;
mod wording;

use heck::{ToKebabCase, ToTitleCase};

use super::scaffold::Manifest;
use crate::error::{Error, Result};
use crate::language;
use crate::problem::case_writer::case_toml;
use crate::problem::{Case, Source};
use crate::text::plain_spaces;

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

pub fn import(text: &Source, starter: &Source) -> Result<Imported> {
    if let Some(source) = [text, starter]
        .into_iter()
        .find(|source| source.text.len() > MAX_BYTES)
    {
        return Err(Error::new(
            format!(
                "{} is larger than the limit of {} MB for an import",
                source.name,
                MAX_BYTES >> 20
            ),
            "copy only the statement, or only the code",
        ));
    }
    let statement = statement::read(&text.text);
    let refusal = |what: String| {
        Error::new(
            what,
            "floodmark judges a function or a class over numbers, strings, arrays, linked lists and binary trees",
        )
    };
    if let Some(kind) = wording::unsupported(&statement, &starter.text) {
        return Err(refusal(format!("{}: {kind} are not supported", text.name)));
    }
    let unfit = |why: String| {
        refusal(format!(
            "{}: {why}{}",
            starter.name,
            if pattern::pattern!(r"\bNode\b").is_match(&why) {
                " (graph and n-ary `Node` types are not)"
            } else {
                ""
            }
        ))
    };
    let outline = language::for_source(starter)?
        .outline(&plain_spaces(&starter.text))
        .map_err(unfit)?;
    if statement.examples.is_empty() {
        return Err(Error::new(
            format!("no examples were found in {}", text.name),
            "copy the whole statement, with its `Input:` and `Output:` lines",
        ));
    }
    let fitted = matching::signature(&outline, &statement).map_err(unfit)?;
    let signature = fitted.signature;
    signature
        .functions()
        .try_for_each(|function| {
            function
                .to_string()
                .parse::<crate::value::Function>()
                .map(drop)
        })
        .map_err(unfit)?;
    let inputs: Vec<_> = fitted
        .examples
        .iter()
        .map(|(input, _)| input.clone())
        .collect();
    let reading = limits::read(&statement, &signature, &inputs);
    let (comparison, words) = wording::comparison(&statement, &signature);

    let mut warnings = Vec::new();
    if !reading.guesses.is_empty() {
        warnings.push(format!(
            "copying seems to have flattened superscripts, so as a guess floodmark read {}",
            reading.guesses.join(", ")
        ));
    }
    if comparison.checker {
        warnings.push("many answers seem right, so a checker is needed: until setter.rs has `check`, an answer that differs from the expected one gets no verdict".to_owned());
    }
    let case = |(position, (input, answer)): (usize, &(_, crate::value::Value))| {
        let input: &crate::value::Input = input;
        case_toml(
            &signature,
            &Case {
                expected: Some(answer.clone()),
                ..Case::new(&signature, &format!("example-{}", position + 1), input)
            },
        )
    };
    let cases: String = fitted.examples.iter().enumerate().map(case).collect();
    let title = statement
        .title
        .unwrap_or_else(|| signature.entry().name.to_title_case());
    let slug = title.replace(['\'', '’'], "").to_kebab_case();
    Ok(Imported {
        folder: statement
            .number
            .map_or(slug.clone(), |number| format!("{number:04}-{slug}")),
        files: vec![
            ("statement.md".into(), statement.markdown),
            (
                "cases/examples.toml".into(),
                format!("version = 1\n{cases}"),
            ),
        ],
        examples: inputs.len(),
        manifest: Manifest {
            title,
            number: statement.number,
            difficulty: statement.difficulty,
            signature,
            rules: reading.rules,
            not_understood: reading.not_understood,
            comparison,
        },
        comparison: words,
        warnings,
    })
}

#[cfg(test)]
mod tests;
