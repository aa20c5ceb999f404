//! `problem promises`: asks about each promise that is not understood.

use super::{Context, Status, output, prompt};
use crate::report::promises as report;
use floodmark_engine::promises::{self, Promise};
use floodmark_model::error::Result;

/// The rules that `answer` stands for, unless it is no answer at all.
fn rules_for(answer: &str, promise: &Promise, has_validator: bool) -> Option<Vec<String>> {
    match answer.to_lowercase().as_str() {
        "n" => Some(Vec::new()),
        "k" => has_validator.then(Vec::new),
        _ => match answer.parse::<usize>() {
            Ok(number) => Some(
                promise
                    .suggestions
                    .get(number.checked_sub(1)?)?
                    .rules
                    .clone(),
            ),
            Err(_) => {
                let rules = answer.split(';').map(str::trim).filter(|it| !it.is_empty());
                Some(Vec::from_iter(rules.map(str::to_owned))).filter(|rules| !rules.is_empty())
            }
        },
    }
}

/// Asks until the promise is settled or left. Returns false once the input has ended.
fn ask_about(context: &Context, query: &str, words: &str, lang: Option<&str>) -> Result<bool> {
    // An earlier answer may have changed what this one can mean.
    let now = promises::unsettled(context, query)?;
    let Some(promise) = now.promises.iter().find(|it| it.words == words) else {
        return Ok(true);
    };
    output::print(&report::choices(promise, now.has_validator))?;
    while let Some(answer) = prompt::ask("What does it mean?")? {
        if answer.is_empty() {
            return Ok(true);
        }
        if answer.eq_ignore_ascii_case("v") {
            let file = promises::start_validator(context, query, words, lang)?;
            return output::print(&report::validator_started(&file)).map(|()| true);
        }
        let Some(rules) = rules_for(&answer, promise, now.has_validator) else {
            output::error("that is not one of the choices");
            continue;
        };
        match promises::settle(context, query, words, &rules) {
            Ok(()) => return Ok(true),
            Err(refusal) => output::error(&refusal.to_string()),
        }
    }
    Ok(false)
}

/// With `--json` it asks nothing, and lists the promises with their suggestions.
pub fn run(context: &Context, query: &str, lang: Option<&str>) -> Result<Status> {
    if !context.json {
        for promise in promises::unsettled(context, query)?.promises {
            if !ask_about(context, query, &promise.words, lang)? {
                break;
            }
        }
    }
    let left = promises::unsettled(context, query)?;
    context.emit(&left, || report::summary(&left))
}
