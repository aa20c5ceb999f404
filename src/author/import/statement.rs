//! Takes a statement apart, whether it was copied as text, Markdown or HTML.

use regex_lite::Captures;

use super::pattern::pattern;
use crate::text::{is_blank, is_invisible};

pub struct Example {
    pub input: String,
    /// From the answer on, with whatever prose follows it.
    pub output: String,
}

pub struct Statement {
    pub title: Option<String>,
    pub number: Option<u64>,
    pub difficulty: Option<String>,
    /// All of it, as plain text.
    pub text: String,
    /// What comes before the examples, as plain text.
    pub task: String,
    /// The same as Markdown.
    pub markdown: String,
    pub examples: Vec<Example>,
    pub constraints: Vec<String>,
}

/// Tags in a string or in Markdown's code are a problem's data, and not its markup.
fn is_html(text: &str) -> bool {
    pattern!(r"(?i)</(p|pre|li|div|h1)>")
        .is_match(&pattern!(r#"(?s)```.*?```|`[^`\n]*`|"[^"\n]*""#).replace_all(text, ""))
}

/// Drops the marks of Markdown's italics, which LeetCode puts around what is to be returned.
fn without_italics(line: &str) -> String {
    let mark = pattern!(r#"("[^"]*"|'.')|(^|[\s(])[*_]([A-Za-z])|([A-Za-z)])[*_]($|[\s.,:;?)])"#);
    mark.replace_all(line, "$1$2$3$4$5").into_owned()
}

/// Superscripts become powers before anything else can flatten them.
fn keep_powers(text: &str) -> String {
    let text =
        pattern!(r"(?i)<sup>\s*(.*?)\s*</sup>").replace_all(
            text,
            |found: &Captures| match &found[1] {
                "th" | "st" | "nd" | "rd" => found[1].to_owned(),
                sum if sum.contains([' ', '+']) => format!("^({sum})"),
                power => format!("^{power}"),
            },
        );
    let digit = |c: char| {
        "⁰¹²³⁴⁵⁶⁷⁸⁹"
            .chars()
            .position(|raised| raised == c)
            .map_or('-', |n| (b'0' + n as u8) as char)
    };
    pattern!("[⁰¹²³⁴⁵⁶⁷⁸⁹⁻]+")
        .replace_all(&text, |found: &Captures| {
            format!("^{}", found[0].chars().map(digit).collect::<String>())
        })
        .into_owned()
}

fn without_tags(html: &str) -> String {
    let text = pattern!(r"(?is)<(script|style)\b.*?</(script|style)>|<!--.*?-->|<!doctype[^>]*>")
        .replace_all(html, "");
    let text = pattern!(r"(?i)<(h1|title)\b[^>]*>").replace_all(&text, "\n# ");
    let text = pattern!(r"(?i)</?(p|pre|li|ul|ol|div|br|h\d|tr|title|blockquote)\b[^<>]*>")
        .replace_all(&text, "\n");
    let inline = pattern!(
        r"(?i)</?(strong|code|em|b|i|u|a|span|font|sub|img|var|tt|table|tbody|td|th|html|head|body|meta|link)(\s+\w[^<>]*=[^<>]*|\s*/?)>"
    );
    html_escape::decode_html_entities(&inline.replace_all(&text, "")).into_owned()
}

/// Drops Markdown's marks, and odd spaces, from a line. What is between double quotes is data, and stays.
fn without_marks(line: &str) -> String {
    let line = pattern!(r"^(\s*>)*\s*([-*+•]\s+|```\w*\s*$)?")
        .replace(line.trim_start_matches(is_blank), "");
    let (mut out, mut quoted, mut chars) = (String::new(), false, line.chars().peekable());
    while let Some(c) = chars.next() {
        match c {
            '\\' if chars
                .peek()
                .is_some_and(|next| "[]*_<>#.-=()+!|".contains(*next)) =>
            {
                out.extend(chars.next())
            }
            '\\' => out.extend([c].into_iter().chain(chars.next())),
            '"' => {
                quoted = !quoted;
                out.push(c);
            }
            '`' if !quoted => {}
            '*' if !quoted
                && chars.peek() == Some(&'*')
                && !(out.ends_with(|c: char| c.is_ascii_digit())
                    && chars.clone().nth(1).is_some_and(|c| c.is_ascii_digit())) =>
            {
                _ = chars.next()
            }
            _ if is_invisible(c) => {}
            _ => out.push(if is_blank(c) && !quoted { ' ' } else { c }),
        }
    }
    without_italics(out.trim())
}

/// Where the examples start, in any of the three forms.
fn task_end(text: &str) -> usize {
    let heading = pattern!(
        r"(?im)^[^\w\n<]*(<[^>\n]*>\s*)*Example(\s|&nbsp;|\u{a0})*\d*\s*(:|\*|<|$)|\bExample\s\d+:"
    );
    heading
        .find(text)
        .map(|found| found.start())
        .or_else(|| text.find("Input:"))
        .unwrap_or(text.len())
}

/// Lines of LeetCode's page that are not part of the task.
fn is_furniture(line: &str) -> bool {
    pattern!(r"(?i)^\W*(easy|medium|hard|topics|companies|hints?|solved|attempted|description|premium.*)\W*$")
        .is_match(line)
}

fn examples(text: &str) -> Vec<Example> {
    let inputs: Vec<_> = pattern!(r"(?m)^#*\s*(?i:input)\s*(?:[:：]|$)|^Input\s|\bInput\s*[:：]")
        .find_iter(text)
        .collect();
    let example = |(position, label): (usize, &regex_lite::Match)| {
        let block = &text[label.end()
            ..inputs
                .get(position + 1)
                .map_or(text.len(), |next| next.start())];
        let output = pattern!(r"(?m)^#*\s*(?i:output)\b\s*[:：]?|Output\s*[:：]").find(block)?;
        let rest = &block[output.end()..];
        let end = pattern!(
            r"(?m)^#*\s*(Example\s*\d*|Constraints|Notes?)\s*:?$|Example \d+:|Constraints:"
        )
        .find(rest)
        .map_or(rest.len(), |found| found.start());
        Some(Example {
            input: block[..output.start()].trim().to_owned(),
            output: rest[..end].trim().to_owned(),
        })
    };
    inputs.iter().enumerate().filter_map(example).collect()
}

fn constraints(text: &str) -> Vec<String> {
    let heading = pattern!(r"(?im)^#*\s*Constraints\s*(:|$)|Constraints:")
        .find_iter(text)
        .last()
        .or_else(|| pattern!(r"(?m)^Notes?:$").find_iter(text).last());
    let after = pattern!(
        r"(?i)^(#|follow[- ]?up|notes?:|seen this question|accepted|hint|topics|companies|similar questions|related|discussion|solutions?$|-{3})"
    );
    let lines = text[heading.map_or(text.len(), |found| found.end())..]
        .lines()
        .map(str::trim);
    lines
        .take_while(|line| !after.is_match(line))
        .filter(|line| line.contains(char::is_alphanumeric))
        .map(str::to_owned)
        .collect()
}

pub fn read(raw: &str) -> Statement {
    let raw = keep_powers(raw);
    let html = is_html(&raw);
    let tagged = html || pattern!(r"</(code|strong|sub)>|&lt;").is_match(&raw);
    let text: String = if tagged {
        without_tags(&raw)
    } else {
        raw.clone()
    }
    .lines()
    .map(|line| without_marks(line) + "\n")
    .collect();
    let task = &text[..task_end(&text)];
    let first_lines = || {
        task.lines()
            .filter(|line| !line.is_empty() && !is_furniture(line))
            .take(3)
    };
    let numbered = first_lines().take(2).find_map(|line| {
        pattern!(r"^#*\s*\[?(\d{1,6})\.\s+([^\]]{1,100}?)(\]\(.*\))?$").captures(line)
    });
    let is_title = |line: &&str| {
        line.starts_with("# ")
            || (line.len() < 70
                && !line.contains(['.', ':', ',', '='])
                && first_lines().count() > 1)
    };
    let title = numbered
        .as_ref()
        .map(|found| found[2].to_owned())
        .or_else(|| {
            Some(
                first_lines()
                    .next()
                    .filter(is_title)?
                    .trim_start_matches(['#', ' '])
                    .to_owned(),
            )
        });
    let is_heading = |line: &str| {
        is_furniture(line)
            || title.as_ref().is_some_and(|title| {
                line.contains(title.as_str())
                    && (line.starts_with('#') || line.len() < title.len() + 12)
            })
    };
    let source = &raw[..task_end(&raw)];
    let markdown = if html {
        htmd::convert(source).ok()
    } else {
        source.contains(['`', '#']).then(|| source.to_owned())
    };
    let markdown = markdown.unwrap_or_else(|| {
        task.lines()
            .filter(|line| !line.is_empty())
            .map(|line| pattern!(r"[*_<\\]").replace_all(line, r"\$0") + "\n\n")
            .collect()
    });
    Statement {
        number: numbered.and_then(|found| found[1].parse().ok()),
        difficulty: task.lines().take(12).find_map(|line| {
            Some(
                pattern!(r"(?i)^\W*(?:difficulty\W*)?(easy|medium|hard)\W*$").captures(line)?[1]
                    .to_lowercase(),
            )
        }),
        markdown: markdown
            .lines()
            .filter(|line| !is_heading(line))
            .collect::<Vec<_>>()
            .join("\n")
            .trim()
            .to_owned()
            + "\n",
        task: task
            .lines()
            .filter(|line| !is_heading(line))
            .collect::<Vec<_>>()
            .join("\n"),
        examples: examples(&text[task.len()..]),
        constraints: constraints(&text),
        title,
        text,
    }
}
