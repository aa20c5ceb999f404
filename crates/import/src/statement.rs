//! Takes a statement apart, whether it was copied as text, Markdown or HTML.

use regex_lite::Captures;

use super::pattern::pattern;
use floodmark_model::text::{is_blank, is_invisible};

#[derive(Clone)]
pub struct Example {
    pub input: String,
    /// The example's answer, with whatever prose follows it.
    pub output: String,
}

#[derive(Clone)]
pub struct Statement {
    pub title: Option<String>,
    pub number: Option<u64>,
    pub difficulty: Option<String>,
    /// All of it, as plain text.
    pub text: String,
    /// What comes before the examples, as plain text.
    pub task: String,
    /// The task, as Markdown.
    pub markdown: String,
    pub examples: Vec<Example>,
    pub constraints: Vec<String>,
    /// The remarks that follow the examples, and are not among the constraints.
    pub notes: Vec<String>,
    /// Whether it was copied as text, in which 10⁵ may have become `105`. HTML never loses a power.
    pub has_lost_powers: bool,
    /// LeetCode lists its promises, or says that they are guaranteed. Other people make them anywhere.
    pub is_from_leetcode: bool,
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

/// Some statements hold a sentence that no reader of the page sees.
fn without_hidden_text(html: &str) -> String {
    let hidden = pattern!(
        r#"(?is)<span\b[^>]*style="[^"]*(opacity: ?0[;"]|display: ?none)[^>]*>.*?</span>"#
    );
    hidden.replace_all(html, "").into_owned()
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

/// A page shows a run of spaces in an example's string with no-break ones, so those are plain too.
fn without_odd_spaces(line: &str) -> String {
    let visible = line.chars().filter(|&c| !is_invisible(c));
    let plain: String = visible.map(|c| if is_blank(c) { ' ' } else { c }).collect();
    plain.trim().to_owned()
}

/// Drops Markdown's marks from a line. What is between double quotes is data, and stays.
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
            _ => out.push(c),
        }
    }
    without_italics(&without_odd_spaces(&out))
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
        let output =
            pattern!(r"(?m)^#*\s*(?i:output)\b\s*[:：]?( Output:)?|Output\s*[:：]").find(block)?;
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
    let heading = pattern!(r"(?im)^#*\s*(Constraints|Assumptions|Guarantees)\s*(:|$)|Constraints:")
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

fn notes(after_the_task: &str, constraints: &[String]) -> Vec<String> {
    let opening = pattern!(r"(?i)^(note:|(you (may|can) )?assume|it('s| is) guaranteed)");
    let from = after_the_task
        .rfind("Constraints")
        .or(after_the_task.rfind("Output"));
    let lines = after_the_task[from.unwrap_or(0)..]
        .lines()
        .map(str::to_owned);
    lines
        .filter(|line| opening.is_match(line) && !constraints.contains(line))
        .collect()
}

/// HTML as Markdown, with its powers kept.
pub fn as_markdown(html: &str) -> String {
    let html = keep_powers(html);
    htmd::convert(&html).unwrap_or_else(|_| without_tags(&html))
}

/// Plain text as Markdown that shows the same.
fn escaped(text: &str) -> String {
    let paragraph = |line| pattern!(r"[*_<\\]").replace_all(line, r"\$0") + "\n\n";
    text.lines()
        .filter(|line| !line.is_empty())
        .map(paragraph)
        .collect()
}

/// The number and the title that a pasted task opens with.
fn heading(task: &str) -> (Option<u64>, Option<String>) {
    /// A longer line, or one with punctuation, is the task's first sentence.
    const MAX_TITLE_BYTES: usize = 70;
    let lines = task
        .lines()
        .filter(|line| !line.is_empty() && !is_furniture(line));
    let opening = Vec::from_iter(lines.take(2));
    let numbered = pattern!(r"^#*\s*\[?(\d{1,6})\.\s+([^\]]{1,100}?)(\]\(.*\))?$");
    if let Some(found) = opening.iter().find_map(|line| numbered.captures(line)) {
        return (found[1].parse().ok(), Some(found[2].to_owned()));
    }
    let is_title = |line: &&&str| {
        let is_brief = line.len() < MAX_TITLE_BYTES && !line.contains(['.', ':', ',', '=']);
        line.starts_with("# ") || is_brief && opening.len() > 1
    };
    let title = opening.first().filter(is_title);
    (
        None,
        title.map(|line| line.trim_start_matches(['#', ' ']).to_owned()),
    )
}

fn difficulty(task: &str) -> Option<String> {
    let label = pattern!(r"(?i)^\W*(?:difficulty\W*)?(easy|medium|hard)\W*$");
    let found = task
        .lines()
        .take(12)
        .find_map(|line| label.captures(line))?;
    Some(found[1].to_lowercase())
}

impl Statement {
    /// `text` is plain, and `markdown` is its task.
    fn of(text: String, markdown: String) -> Self {
        let (task, rest) = text.split_at(task_end(&text));
        Self {
            title: None,
            number: None,
            difficulty: None,
            task: task.to_owned(),
            markdown: markdown.trim().to_owned() + "\n",
            examples: examples(rest),
            constraints: constraints(&text),
            notes: notes(rest, &constraints(&text)),
            has_lost_powers: false,
            is_from_leetcode: true,
            text,
        }
    }

    /// Replaces the examples' inputs with those of LeetCode's test box, if they divide evenly.
    pub fn take_inputs_from(&mut self, test_box: &str) {
        let lines = Vec::from_iter(test_box.trim().lines());
        let arity = lines.len() / self.examples.len().max(1);
        if arity > 0 && arity * self.examples.len() == lines.len() {
            for (example, arguments) in self.examples.iter_mut().zip(lines.chunks(arity)) {
                example.input = arguments.join("\n");
            }
        }
    }
}

/// The HTML that LeetCode's endpoint gives, which has no title, and nothing of the page around it.
pub fn read_content(html: &str) -> Statement {
    let html = keep_powers(&without_hidden_text(html));
    let plain = |line: &str| without_odd_spaces(line) + "\n";
    let text = without_tags(&html).lines().map(plain).collect();
    Statement::of(text, as_markdown(&html[..task_end(&html)]))
}

/// Whatever was copied from the page.
pub fn read(raw: &str) -> Statement {
    let raw = keep_powers(&without_hidden_text(raw));
    let is_html = is_html(&raw);
    let has_tags = is_html || pattern!(r"</(code|strong|sub)>|&lt;").is_match(&raw);
    let untagged = if has_tags {
        without_tags(&raw)
    } else {
        raw.clone()
    };
    let text: String = untagged
        .lines()
        .map(|line| without_marks(line) + "\n")
        .collect();
    let (task, source) = (&text[..task_end(&text)], &raw[..task_end(&raw)]);
    let markdown = if is_html {
        as_markdown(source)
    } else if source.contains(['`', '#']) {
        source.to_owned()
    } else {
        escaped(task)
    };
    let (number, title) = heading(task);
    let is_title = |line: &str, title: &str| {
        /// Room for the number and the marks around a title.
        const TRIMMINGS: usize = 12;
        line.contains(title) && (line.starts_with('#') || line.len() < title.len() + TRIMMINGS)
    };
    let is_heading =
        |line| is_furniture(line) || title.as_ref().is_some_and(|it| is_title(line, it));
    let body = |text| Vec::from_iter(str::lines(text).filter(|line| !is_heading(line))).join("\n");
    let has_powers = constraints(&text)
        .iter()
        .any(|it| pattern!(r"\d\^[\d({-]").is_match(it));
    Statement {
        has_lost_powers: !has_tags && !has_powers,
        is_from_leetcode: number.is_some(),
        number,
        difficulty: difficulty(task),
        task: body(task),
        title: title.clone(),
        ..Statement::of(text.clone(), body(&markdown))
    }
}
