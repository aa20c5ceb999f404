//! Regular expressions over prose, each compiled once.

/// The compiled form of a pattern that is the same each time.
macro_rules! pattern {
    ($text:expr) => {{
        static COMPILED: std::sync::LazyLock<regex_lite::Regex> =
            std::sync::LazyLock::new(|| regex_lite::Regex::new($text).expect("a literal pattern"));
        &*COMPILED
    }};
}

pub(super) use pattern;

/// `text` after each replacement in turn.
pub fn rewritten(text: &str, replacements: &[(&regex_lite::Regex, &str)]) -> String {
    let replace = |text: String, (form, new): &(&regex_lite::Regex, &str)| {
        form.replace_all(&text, *new).into_owned()
    };
    replacements.iter().fold(text.to_owned(), replace)
}
