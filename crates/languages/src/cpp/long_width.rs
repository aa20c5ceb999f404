//! Gives `long` the 64 bits that it has on LeetCode, for a compiler on which it has 32.

use regex_lite::{Captures, Regex};

/// The library's names for `long`, and its names for `long long`.
const COUNTERPARTS: [(&str, &str); 18] = [
    ("LONG_MAX", "LLONG_MAX"),
    ("LONG_MIN", "LLONG_MIN"),
    ("ULONG_MAX", "ULLONG_MAX"),
    ("__LONG_MAX__", "__LONG_LONG_MAX__"),
    ("stol", "stoll"),
    ("stoul", "stoull"),
    ("atol", "atoll"),
    ("strtol", "strtoll"),
    ("strtoul", "strtoull"),
    ("labs", "llabs"),
    ("ldiv", "lldiv"),
    ("lround", "llround"),
    ("lrint", "llrint"),
    ("to_ulong", "to_ullong"),
    ("__builtin_popcountl", "__builtin_popcountll"),
    ("__builtin_clzl", "__builtin_clzll"),
    ("__builtin_ctzl", "__builtin_ctzll"),
    ("__builtin_ffsl", "__builtin_ffsll"),
];

/// Comments, strings and characters come first, so that the words in them are passed over.
const TOKEN: &str = r#"(?xs)
    //[^\n]* | /\*.*?\*/
    | (?P<string>"(?:\\.|[^"\\\n])*") | '(?:\\.|[^'\\\n])*'
    | (?P<number>\.?\d[\w.']*)
    | (?P<type>\b(?:long|unsigned|signed|int|double|const)\b(?:\s+(?:long|unsigned|signed|int|double|const)\b)*)
    | (?P<name>[A-Za-z_]\w*)"#;

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the patterns are fixed")
}

/// `code` with each `long`, its literals, its limits and its functions made `long long`. No line moves.
pub fn widened(code: &str) -> String {
    let long_literal = pattern(r"^((?:0[xX][\da-fA-F']+|0[bB][01']+|[\d']+)[uU]?)([lL])([uU]?)$");
    let long_format = pattern(r"(%[-+ 0#]*\d*)l([diuxo])");
    let widen = |token: &Captures| {
        let text = &token[0];
        if token.name("string").is_some() && code.contains("printf") {
            long_format.replace_all(text, "${1}ll$2").into_owned()
        } else if token.name("number").is_some() {
            long_literal.replace(text, "$1$2$2$3").into_owned()
        } else if token.name("type").is_some()
            && text.matches("long").count() == 1
            && !text.contains("double")
        {
            text.replace("long", "long long")
        } else {
            let found = COUNTERPARTS.iter().find(|(narrow, _)| *narrow == text);
            found.map_or(text, |(_, wide)| wide).to_owned()
        }
    };
    pattern(TOKEN).replace_all(code, widen).into_owned()
}

#[cfg(test)]
#[test]
fn only_what_is_a_long_is_widened() {
    for (narrow, wide) in [
        (
            "bool f(long low = LONG_MIN)",
            "bool f(long long low = LLONG_MIN)",
        ),
        (
            "unsigned long int a = 1UL << 0xFl;",
            "unsigned long long int a = 1ULL << 0xFll;",
        ),
        (
            "vector<long> v{(long)stol(s), 1'000L};",
            "vector<long long> v{(long long)stoll(s), 1'000LL};",
        ),
        (
            "sprintf(b, \"%ld long\", x);",
            "sprintf(b, \"%lld long\", x);",
        ),
    ] {
        assert_eq!(widened(narrow), wide);
    }
    let unchanged = "long long a = 1LL; long double b = 1.5L; long unsigned long longest; // long\n\
        auto c = \"long %ld\"; char d = '\"'; /* long */ int belong;";
    assert_eq!(widened(unchanged), unchanged);
}
