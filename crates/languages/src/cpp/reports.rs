//! Reads what a C++ compiler and its sanitizers print.

use super::code::GLUE_NAME;
use super::runtime::names_runtime;
use crate::{Crash, Diagnostic, Rejection};
use floodmark_model::problem::Source;

const FRAMES_SHOWN: usize = 5;

/// What a compiler or its linker says when it, and not the code, is at fault.
const BROKEN_TOOL: [&str; 3] = [
    "internal compiler error",
    "cannot find -l",
    "frontend command failed",
];

const FAILED_ALLOCATION: [&str; 3] = ["allocation size", "out of memory", "out-of-memory"];

/// The name that the compiler knows the file by, from which it can quote lines.
pub fn full_name(source: &Source) -> String {
    let path = source.path.as_ref().map(|path| path.display().to_string());
    floodmark_model::text::one_line(path.as_ref().unwrap_or(&source.name))
}

/// What g++ says of code that clang, and so LeetCode, takes: a part of the language that it lacks,
/// and a member that is named after its own type, as in `stack<int> stack`.
const GCC_ALONE: [&str; 2] = ["sorry, unimplemented", "' changes meaning of '"];

pub fn refused_by_gcc_alone(stderr: &str) -> Option<&str> {
    let is_so = |line: &&str| GCC_ALONE.iter().any(|sign| line.contains(sign));
    stderr.lines().find(is_so)
}

/// Parts of names that libstdc++ has and libc++ lacks: its extensions, and the views that it got first.
const GNU_LIBRARY_ALONE: [&str; 22] = [
    "'ext/",
    "'bits/",
    "'tr1/",
    "'tr2/",
    "__gnu_pbds",
    "__gnu_cxx",
    "'_Find_first'",
    "'_Find_next'",
    "'__detail'",
    "'enumerate'",
    "'adjacent'",
    "'adjacent_transform'",
    "'pairwise'",
    "'pairwise_transform'",
    "'chunk'",
    "'slide'",
    "'stride'",
    "'cartesian_product'",
    "'zip_transform'",
    "'join_with'",
    "'fold_left_first'",
    "'fold_right'",
];

/// The line on which a compiler with libc++ misses something that LeetCode's library has.
pub fn needs_gnu_library(stderr: &str) -> Option<&str> {
    let is_lacking = |line: &&str| {
        let signs = ["file not found", "no member named", "no template named"];
        let is_missing = signs.iter().any(|it| line.contains(it)) || line.contains("__gnu_");
        is_missing && GNU_LIBRARY_ALONE.iter().any(|it| line.contains(it))
    };
    stderr
        .lines()
        .filter(|line| is_error(line))
        .find(is_lacking)
}

fn is_error(line: &str) -> bool {
    line.contains("error: ") || line.contains("undefined reference")
}

fn is_ours(line: &str) -> bool {
    line.contains(GLUE_NAME) || names_runtime(line)
}

/// A warning runs from its own line to the next error.
fn without_warnings(stderr: &str) -> Vec<&str> {
    let mut is_warning = false;
    let mut lines = Vec::new();
    for line in stderr.lines() {
        is_warning = line.contains(": warning: ") || (is_warning && !is_error(line));
        if !is_warning {
            lines.push(line);
        }
    }
    lines
}

/// The user's errors. If the first is in our own lines, the signature is wrong. clang counts
/// columns in bytes, and g++ in characters.
pub fn blame(stderr: &str, source: &Source, counts_bytes: bool) -> Option<Rejection> {
    if BROKEN_TOOL.iter().any(|sign| stderr.contains(sign)) {
        return None;
    }
    let lines = without_warnings(stderr);
    let first = lines.iter().position(|line| is_error(line))?;
    if is_ours(lines[first]) {
        let why = lines[first]
            .split_once("error: ")
            .map_or(lines[first], |(_, why)| why);
        let name = &source.name;
        let message = format!("the signature in {name} is not this problem's ({why})");
        return Some(Rejection::of_signature(message));
    }
    let later = lines[first..]
        .iter()
        .take_while(|line| !line.starts_with(GLUE_NAME));
    let own = lines[..first]
        .iter()
        .chain(later)
        .filter(|line| !is_ours(line));
    let text = own.copied().collect::<Vec<_>>().join("\n");
    let text = text.replace(&full_name(source), &source.name);
    let code = if counts_bytes { &source.text } else { "" };
    let diagnostics = Diagnostic::from_byte_columns(&text, &source.name, code);
    Some(Rejection::new(text).with(diagnostics))
}

/// The user's lines in a report's headline and its first trace.
fn places(headline: &str, report: &str, source: &Source) -> String {
    let trace = report.lines().skip_while(|line| !line.contains("#0"));
    let lines = std::iter::once(headline).chain(trace.take_while(|line| !line.is_empty()));
    // A Mac's symbolizer gives only the file's own name.
    let full = full_name(source);
    let file = format!("{}:", full.rsplit(['/', '\\']).next().unwrap_or_default());
    let numbers = lines.filter_map(|line| line.split_once(&file)?.1.split([':', ' ']).next());
    let mut places: Vec<String> = numbers
        .map(|number| format!("\n  at {}:{number}", source.name))
        .collect();
    places.dedup();
    places.truncate(FRAMES_SHOWN);
    places.concat()
}

pub fn read_crash(prints: &str, source: &Source) -> Option<Crash> {
    let sign = prints
        .find("ERROR: AddressSanitizer")
        .or_else(|| prints.find(": runtime error: "))?;
    let start = prints[..sign].rfind('\n').map_or(0, |at| at + 1);
    let (headline, report) = prints[start..].split_once('\n')?;
    let before = prints[..start].trim_end_matches(['=', '\n']);
    let own_bytes = before
        .trim_end_matches("AddressSanitizer:DEADLYSIGNAL")
        .len();
    if headline.contains("stack-overflow") {
        return Some(Crash::StackOverflow(own_bytes));
    }
    if FAILED_ALLOCATION.iter().any(|sign| headline.contains(sign)) {
        return Some(Crash::OutOfMemory);
    }
    let what = match headline.split_once("AddressSanitizer: ") {
        Some((_, fault)) => format!("AddressSanitizer: {}", fault.split(' ').next()?),
        None => headline.split_once(": runtime error: ")?.1.to_owned(),
    };
    Some(Crash::Report(
        own_bytes,
        what + &places(headline, report, source),
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn source() -> Source {
        Source {
            name: "a.cpp".to_owned(),
            text: String::new(),
            path: Some("/home/a.cpp".into()),
            shipped: false,
        }
    }

    #[test]
    fn only_the_users_errors_are_shown() {
        let stderr = "/home/a.cpp:1:1: warning: odd\n 1 | x\n/home/a.cpp:2:1: error: bad\n 2 | y\n\
                      <floodmark>:1:1: error: so is this\n";
        let rejection = blame(stderr, &source(), false).unwrap();
        assert_eq!(rejection.message, "a.cpp:2:1: error: bad\n 2 | y");
        assert!(
            blame("<floodmark>:1:1: error: no f", &source(), false)
                .unwrap()
                .wrong_signature
        );
        assert!(blame("a.cpp:1: internal compiler error: oh", &source(), false).is_none());
    }

    #[test]
    fn a_report_keeps_the_users_frames_however_the_symbolizer_names_the_file() {
        let prints = "hi\n====\n==1==ERROR: AddressSanitizer: heap-buffer-overflow on 0x1\n\
                      #0 0x1 in f /usr/vector:9\n#1 0x2 in g /home/a.cpp:4:2\n#2 0x3 in h a.cpp:7\n\n\
                      #0 0x4 in i /home/a.cpp:1\n";
        let report = "AddressSanitizer: heap-buffer-overflow\n  at a.cpp:4\n  at a.cpp:7";
        assert_eq!(
            read_crash(prints, &source()),
            Some(Crash::Report(2, report.to_owned()))
        );
    }
}
