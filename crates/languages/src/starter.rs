//! A starter file: the task with its examples and constraints as a comment, what an editor needs, and the code to fill in.

use super::Driver;
use floodmark_model::problem::{Problem, Source};
use floodmark_model::text::{clip, is_invisible, one_line};

/// With its comment mark, a line of the task then fits an editor's usual 100 columns.
const TASK_COLUMNS: usize = 96;

/// More would push the code off the screen.
const MAX_EXAMPLES: usize = 3;
const MAX_EXAMPLE_CHARS: usize = 600;

/// `header` is the user's own text, which opens the comment.
pub fn starter_file(
    driver: &dyn Driver,
    problem: &Problem,
    leetcode: bool,
    header: &str,
) -> String {
    let mut lines = Vec::from_iter(header.trim_end().lines().map(String::from));
    if !lines.is_empty() {
        lines.push(String::new());
    }
    lines.push(problem.heading());
    lines.extend(problem.url());
    lines.push(format!("floodmark problem: {}", problem.name()));
    // A statement that cannot be read is for `show` to report. It should not stop a start.
    if let Ok(Some(statement)) = problem.folder.read("statement.md") {
        lines.push(String::new());
        lines.extend(wrap(statement.text.trim()));
    }
    lines.extend(examples(problem));
    lines.extend(constraints(problem));
    let mark = driver.facts().line_comment;
    let heading: String = lines.iter().map(|line| comment(mark, line)).collect();
    let (preamble, code) = (driver.preamble(problem), driver.starter(problem, leetcode));
    format!("{heading}\n{preamble}{code}")
}

/// `text`, indented and filled to the task's width.
fn indented(text: &str) -> impl Iterator<Item = String> {
    let options = textwrap::Options::new(TASK_COLUMNS).initial_indent("  ");
    let lines = textwrap::wrap(text, options.subsequent_indent("    "));
    Vec::from_iter(lines.into_iter().map(String::from)).into_iter()
}

/// Cases that cannot be read are for `test` to report.
fn examples(problem: &Problem) -> Vec<String> {
    let suite = problem.suite_of(|stem| stem == "examples");
    let cases = suite.map(|it| it.cases).unwrap_or_default();
    let mut lines = Vec::new();
    for (number, case) in (1..=MAX_EXAMPLES).zip(&cases) {
        lines.extend([String::new(), format!("Example {number}")]);
        let input = problem.signature().input_line(&case.input());
        let answer = case
            .answer()
            .map(|it| problem.signature().answer_line("answer", &it));
        for text in [Some(input), answer, case.note.clone()].iter().flatten() {
            lines.extend(indented(&clip(text, MAX_EXAMPLE_CHARS)));
        }
    }
    lines
}

fn constraints(problem: &Problem) -> Vec<String> {
    let all = problem.constraints_in_words();
    let heading = [String::new(), "Constraints".to_owned()];
    let heading = heading.into_iter().filter(|_| !all.is_empty());
    heading
        .chain(all.iter().flat_map(|it| indented(it)))
        .collect()
}

/// Fills each paragraph of prose anew. Lists, tables and code keep their own lines.
fn wrap(markdown: &str) -> Vec<String> {
    let is_prose = |line: &str| !line.starts_with([' ', '\t', '|', '-', '*', '#']);
    let mut lines = Vec::new();
    let mut is_in_code = false;
    for paragraph in markdown.split("\n\n") {
        let fences = paragraph.matches("```").count();
        let text = if !is_in_code && fences == 0 && paragraph.lines().all(is_prose) {
            paragraph.replace('\n', " ")
        } else {
            paragraph.to_owned()
        };
        is_in_code ^= fences % 2 == 1;
        let filled = textwrap::wrap(&text, TASK_COLUMNS);
        lines.extend(filled.into_iter().map(String::from));
        lines.push(String::new());
    }
    lines.pop();
    lines
}

/// Text that means something even inside a comment, and a look-alike that does not: Java's escape,
/// TypeScript's directives, and the markers of editors' plug-ins.
const ACTIVE_IN_COMMENTS: [(&str, &str); 5] = [
    ("\\u", "＼u"),
    ("@ts-", "＠ts-"),
    ("@lc ", "＠lc "),
    ("@leet ", "＠leet "),
    ("leetcode submit region", "leetcode submit-region"),
];

/// `line` as a comment that stays one in every language. U+2028 and U+2029 would end JavaScript's,
/// Go refuses U+FEFF, and a backslash at the end would continue C++'s.
fn comment(mark: &str, line: &str) -> String {
    let visible = line.chars().filter(|&c| !is_invisible(c));
    let is_odd_space = |c: char| c.is_whitespace() && !c.is_ascii();
    let plain: String = visible
        .map(|c| if is_odd_space(c) { ' ' } else { c })
        .collect();
    let mut text = one_line(plain.trim_end());
    for (active, inert) in ACTIVE_IN_COMMENTS {
        text = text.replace(active, inert);
    }
    if text.ends_with('\\') {
        text.pop();
        text.push('＼');
    }
    format!("{mark} {text}").trim_end().to_owned() + "\n"
}

/// Whether `source` is still a starter, apart from comments, spacing and the preamble.
pub fn is_untouched(driver: &dyn Driver, problem: &Problem, source: &Source) -> bool {
    let is_comment = |line: &&str| line.trim_start().starts_with(driver.facts().line_comment);
    let bare = |text: &str| -> String {
        let code = text.lines().filter(|line| !is_comment(line));
        code.flat_map(str::split_whitespace).collect()
    };
    let (whole, preamble) = (bare(&source.text), bare(&driver.preamble(problem)));
    let code = whole.strip_prefix(&preamble).unwrap_or(&whole);
    let is_it = |leetcode| bare(&driver.starter(problem, leetcode)) == code;
    is_it(false) || is_it(true)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::DRIVERS;
    use floodmark_model::problem::manifest::from_text;

    #[test]
    fn a_starter_is_untouched_with_or_without_its_preamble() {
        let problem = from_text("function = 'f(head: ListNode) -> Vec<i32>'").unwrap();
        for &driver in DRIVERS {
            let is_starter = |text: String| {
                let (name, path, shipped) = (String::new(), None, false);
                let source = Source {
                    name,
                    text,
                    path,
                    shipped,
                };
                is_untouched(driver, &problem, &source)
            };
            let file = starter_file(driver, &problem, true, "");
            assert!(is_starter(file.clone()), "{file}");
            assert!(is_starter(driver.starter(&problem, true)));
            assert!(!is_starter(file + "x"));
        }
    }

    #[test]
    fn a_statement_cannot_escape_from_its_comment() {
        assert_eq!(comment("//", "a \\u000a b\\ "), "// a ＼u000a b＼\n");
        assert_eq!(comment("#", "a\rb"), "# a\\rb\n");
        assert_eq!(comment("#", ""), "#\n");
        assert_eq!(comment("//", "a\u{2028}b\u{2029}c\u{85}d"), "// a b c d\n");
        assert_eq!(
            comment("//", "\\\u{200b}u000a\u{feff} \\\u{200b}"),
            "// ＼u000a ＼\n"
        );
        assert_eq!(
            comment("//", "@ts-nocheck @lc code=start"),
            "// ＠ts-nocheck ＠lc code=start\n"
        );
    }

    #[test]
    fn only_prose_is_filled() {
        assert_eq!(
            wrap("a\nb\n\n- c\n- d\n\n```\ne\n\nf\ng\n\n```"),
            [
                "a b", "", "- c", "- d", "", "```", "e", "", "f", "g", "", "```"
            ]
        );
    }
}
