//! `problem promises`: the user says what each promise means that the importer did not understand.

use serde::Serialize;
use toml_edit::{Array, DocumentMut};

use super::Session;
use super::reference::refuse_built_in;
use floodmark_judge::author::checker;
use floodmark_model::constraint::Constraints;
use floodmark_model::disk;
use floodmark_model::error::{Error, Result};
use floodmark_model::inputs::form::Form;
use floodmark_model::inputs::sample::Sampler;
use floodmark_model::problem::{MANIFEST, Problem, document};
use floodmark_model::text;
use floodmark_model::value::{Input, Value};
use floodmark_runtime::setter::Rng;

const SAMPLES: usize = 3;
const SAMPLE_TRIES: usize = 300;

/// Large enough to show a shape, and small enough for one line.
const SAMPLE_SIZE: usize = 7;

#[derive(Serialize)]
pub struct Suggestion {
    pub rules: Vec<String>,
    /// Inputs that the problem would have with these rules.
    pub samples: Vec<String>,
}

#[derive(Serialize)]
pub struct Promise {
    pub words: String,
    pub suggestions: Vec<Suggestion>,
}

#[derive(Serialize)]
pub struct Unsettled {
    pub problem: String,
    pub promises: Vec<Promise>,
    /// Whether the setter has a `validate` that is no longer the starter.
    pub has_validator: bool,
    #[serde(skip)]
    pub handle: String,
}

fn examples(problem: &Problem) -> Result<Vec<(Input, Value)>> {
    let suite = problem.suite_of(|stem| stem == "examples")?;
    let cases = suite.cases.iter();
    Ok(cases
        .filter_map(|case| Some((case.input(), case.answer()?.into_owned())))
        .collect())
}

/// The problem's constraints with `rules` added, or why one of those is refused.
fn with_rules(problem: &Problem, rules: &[String]) -> Result<Constraints, String> {
    let lines = problem.constraint_lines.iter().chain(rules);
    let lines = Vec::from_iter(lines.map(String::as_str));
    let (constraints, refused) = Constraints::parse(problem.signature(), &lines);
    match refused.first() {
        Some((at, why)) => Err(format!("`{}` is not a constraint: {why}", lines[*at])),
        None => Ok(constraints),
    }
}

fn samples(problem: &Problem, constraints: &Constraints) -> Vec<String> {
    let (sampler, mut rng) = (
        Sampler::new(constraints, problem.roles.as_ref()),
        Rng::new(0),
    );
    let mut lines = Vec::new();
    let inputs = (0..SAMPLE_TRIES).filter_map(|_| sampler.sample(&mut rng, SAMPLE_SIZE, Form::Any));
    for line in inputs.map(|(_, input)| problem.signature().input_line(&input)) {
        if !lines.contains(&line) {
            lines.push(line);
        }
        if lines.len() == SAMPLES {
            break;
        }
    }
    lines
}

fn has_validate(setter: &str) -> bool {
    setter.contains("def validate(") || setter.contains("fn validate(")
}

/// The promises that are not understood, each with what it may mean.
pub fn unsettled(session: &Session, query: &str) -> Result<Unsettled> {
    let problem = session.workspace.catalog.find(query)?;
    let examples = examples(&problem)?;
    let statement = problem.folder.read("statement.md")?.map(|it| it.text);
    let statement = [
        statement.unwrap_or_default(),
        problem.constraint_lines.join("\n"),
    ]
    .join("\n");
    // Rules under which nothing can be generated would leave the problem with only its examples.
    let suggestion = |rules: Vec<String>| {
        let samples = samples(&problem, &with_rules(&problem, &rules).ok()?);
        (!samples.is_empty()).then_some(Suggestion { rules, samples })
    };
    let promise = |words: &String| {
        let likely = floodmark_import::suggest(words, &statement, &problem.constraints, &examples);
        Promise {
            words: words.clone(),
            suggestions: likely.into_iter().filter_map(suggestion).collect(),
        }
    };
    let setter = problem.setter()?.map(|it| it.text).unwrap_or_default();
    Ok(Unsettled {
        problem: problem.name().to_owned(),
        promises: problem.not_understood.iter().map(promise).collect(),
        has_validator: has_validate(&setter) && !setter.contains(checker::UNWRITTEN_VALIDATOR),
        handle: problem.handle(),
    })
}

fn replace_promise(document: &mut DocumentMut, promise: &str, rules: &[String]) {
    let constraints = document
        .entry("constraints")
        .or_insert(toml_edit::value(Array::new()));
    if let Some(constraints) = constraints.as_array_mut() {
        for rule in rules {
            constraints.push_formatted(toml_edit::Value::from(rule).decorated("\n  ", ""));
        }
    }
    if let Some(listed) = document["not_understood"].as_array_mut() {
        listed.retain(|it| it.as_str() != Some(promise));
        if listed.is_empty() {
            document.remove("not_understood");
        }
    }
}

/// Puts `rules` in the place of `promise`. There are none if it rules out no input, or if the setter keeps it.
pub fn settle(session: &Session, query: &str, promise: &str, rules: &[String]) -> Result<()> {
    let problem = session.workspace.catalog.find(query)?;
    refuse_built_in(&problem)?;
    let refusal = |why: String| {
        Error::new(
            why,
            "nothing was changed; docs/authoring.md has the notation",
        )
    };
    if !problem.not_understood.iter().any(|it| it == promise) {
        return Err(refusal(format!(
            "`{promise}` is no longer listed as not understood"
        )));
    }
    let constraints = with_rules(&problem, rules).map_err(refusal)?;
    for (input, answer) in examples(&problem)? {
        if constraints.check(&input).is_err() || constraints.promise_broken_by(&answer).is_some() {
            let line = text::clip(&problem.signature().input_line(&input), 200).to_string();
            return Err(refusal(format!("an example breaks that: {line}")));
        }
    }
    let path = problem.folder.path.join(MANIFEST);
    let edit = |document: &mut DocumentMut| replace_promise(document, promise, rules);
    let edited = document::edited(&session.workspace.shown(&path), &text::read(&path)?, edit)?;
    disk::replace_text(&path, &edited)
}

/// Adds a starter of `validate` to the setter, unless it has one, and returns the setter's name. A new
/// setter is in Rust for someone who writes Rust, and otherwise in Python.
pub fn start_validator(
    session: &Session,
    query: &str,
    promise: &str,
    lang: Option<&str>,
) -> Result<String> {
    let problem = session.workspace.catalog.find(query)?;
    refuse_built_in(&problem)?;
    let setter = problem.setter()?;
    let is_rust = match &setter {
        Some(setter) => setter.name.ends_with(".rs"),
        None => session.language(lang)?.facts().name == "rust" && !problem.signature().is_class(),
    };
    let (name, code) = match is_rust {
        true => ("setter.rs", checker::rust_validator(&problem, promise)),
        false => ("setter.py", checker::python_validator(&problem, promise)),
    };
    let path = problem.folder.path.join(name);
    match setter {
        Some(setter) if has_validate(&setter.text) => {}
        Some(_) => disk::append(&path, format!("\n\n{code}").as_bytes())?,
        None => _ = disk::create(&path, code)?,
    }
    Ok(session.workspace.shown(&path))
}
