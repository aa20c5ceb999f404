//! An editorial or a lesson: Markdown, with lines in double braces that floodmark fills in.

use super::Source;
use crate::error::{Error, Result};

pub const EDITORIAL: &str = "editorial.md";
pub const LESSON: &str = "lesson.md";

#[derive(Clone, Debug, PartialEq)]
pub enum Part<'a> {
    /// One line of Markdown.
    Text(&'a str),
    /// `{{code APPROACH}}`
    Code(&'a str),
    /// `{{run APPROACH | INPUT | VARIABLE, VARIABLE}}`
    Run(Run<'a>),
    /// `{{slips}}`
    Slips,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Run<'a> {
    pub approach: &'a str,
    pub input: &'a str,
    pub variables: Vec<&'a str>,
}

fn run(rest: &str) -> Option<Part<'_>> {
    let (approach, rest) = rest.split_once('|')?;
    let (input, variables) = rest.rsplit_once('|')?;
    Some(Part::Run(Run {
        approach: approach.trim(),
        input: input.trim(),
        variables: variables.split(',').map(str::trim).collect(),
    }))
}

/// A line in braces that opens with any other word is plain text, such as a matrix in Java.
pub fn parts(source: &Source) -> Result<Vec<Part<'_>>> {
    let (mut parts, mut is_in_code, mut start) = (Vec::new(), false, 0);
    for whole_line in source.text.split_inclusive('\n') {
        let line = whole_line.trim_end_matches(['\r', '\n']);
        is_in_code ^= line.trim_start().starts_with("```");
        let inside = line.trim().strip_prefix("{{");
        let inside = inside.and_then(|it| it.strip_suffix("}}"));
        let inside = inside.filter(|_| !is_in_code).unwrap_or_default().trim();
        let (word, rest) = inside
            .split_once(char::is_whitespace)
            .unwrap_or((inside, ""));
        parts.push(match word.to_lowercase().as_str() {
            "code" => Part::Code(rest.trim()),
            "slips" => Part::Slips,
            "run" => run(rest).ok_or_else(|| {
                Error::at(
                    &source.name,
                    &source.text,
                    start..start + line.len(),
                    "a worked run needs an approach, an input and some variables",
                    "for example: {{run two-pointers | nums = [1,2,3] | left, right}}",
                )
            })?,
            _ => Part::Text(line),
        });
        start += whole_line.len();
    }
    Ok(parts)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn source(text: &str) -> Source {
        Source {
            name: EDITORIAL.to_owned(),
            text: text.to_owned(),
            path: None,
            shipped: false,
        }
    }

    #[test]
    fn only_known_words_outside_code_are_filled_in() {
        let text = source(
            "{{ Code  a }}\r\n{{1, 2}}\n```\n{{slips}}\n```\n{{run a | s = \"|\" | i,j}}\n{{slips}}",
        );
        let run = Run {
            approach: "a",
            input: "s = \"|\"",
            variables: vec!["i", "j"],
        };
        let plain = ["{{1, 2}}", "```", "{{slips}}", "```"].map(Part::Text);
        let wanted = [
            &[Part::Code("a")],
            &plain[..],
            &[Part::Run(run), Part::Slips],
        ]
        .concat();
        assert_eq!(parts(&text).unwrap(), wanted);
    }

    #[test]
    fn a_run_with_no_input_is_refused_at_its_line() {
        let error = parts(&source("Text.\n{{run a}}")).unwrap_err().to_string();
        assert!(error.contains("editorial.md:2"), "{error}");
    }
}
