//! What `problem promises` says.

use colored::Colorize;

use super::command;
use floodmark_engine::promises::{Promise, Unsettled};
use floodmark_model::text::{clip, one_line, plural};

const SAMPLE_WIDTH: usize = 100;

/// A promise, and the answers that the user may give.
pub fn choices(promise: &Promise, has_validator: bool) -> String {
    let mut out = format!("\n{}\n", one_line(&promise.words).bold());
    for (number, suggestion) in (1..).zip(&promise.suggestions) {
        out += &format!("  {number}  {}\n", one_line(&suggestion.rules.join("; ")));
        if suggestion.rules == ["exists(answer)"] {
            out += "       right only if the reference answers -1, false or nothing, or fails, where there is no answer\n";
            continue;
        }
        for sample in &suggestion.samples {
            out += &format!(
                "       {}\n",
                clip(&one_line(sample), SAMPLE_WIDTH).dimmed()
            );
        }
    }
    out += "  n  it rules out no input\n";
    out += match has_validator {
        true => "  k  the setter's `validate` keeps it\n",
        false => "  v  start a validator, to say it in code\n",
    };
    out + "Or type constraints, with `;` between them. Enter leaves it as it is.\n"
}

pub fn validator_started(file: &str) -> String {
    format!(
        "Fill in `validate` in {}. Then run this again, and answer k.\n",
        one_line(file)
    )
}

pub fn summary(left: &Unsettled) -> String {
    match left.promises.len() {
        0 => format!(
            "Every promise is understood.\nNext: {}\n",
            command(&["test", &left.handle])
        ),
        count => format!(
            "{} left. Until there are none, generated inputs decide no verdict.\n",
            plural(count, "promise")
        ),
    }
}
