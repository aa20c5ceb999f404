//! Clauses that list the values or the characters that are allowed.

use super::characters::{self, Characters, class_of, escaped, is_literal};
use super::claims::Readings;
use super::scope::{deeper, root_of};
use super::subjects::Subject;
use super::tokens::{NUMBER, QUOTED, Token, VERBS, has, is_limited, speaks_of_several};
use crate::pattern::pattern;
use floodmark_model::value::{Type, Value};

fn is_listed(token: &Token) -> bool {
    is_literal(token) || class_of(token).is_some()
}

/// Whether it names characters in particular, and is no word for characters of any kind.
fn is_particular(token: &Token) -> bool {
    is_listed(token) && !["letter", "symbol"].contains(&token.kind)
}

/// The rule for "has no spaces" or "starts with a digit", which list characters but give no alphabet.
fn form(clause: &[Token], subject: &Subject) -> Option<String> {
    let is_plain = |it: &&Token| !is_listed(it) && it.kind != "or" && !subject.suits(it.kind);
    let mut says = Vec::from_iter(clause.iter().filter(is_plain).map(|it| it.kind));
    says.retain(|it| *it != "part");
    let list = &clause[clause.iter().position(is_particular)?..];
    let is_one_each = list
        .iter()
        .all(|it| it.kind != QUOTED || it.text.replacen('\\', "", 1).len() == "'a'".len());
    let goes_on = has(list, &["has", "is", "start", "end", "not"]);
    // "The first word is lowercase" and "it is not made of digits alone" are about no one character.
    let is_of_a_whole = clause
        .iter()
        .any(|it| pattern!("(?i)^(consist|made|compos)").is_match(&it.text))
        || is_limited(clause)
        || clause
            .iter()
            .any(|it| pattern!("(?i)^(first|last)$").is_match(&it.text))
            && !has(&clause[..clause.len() - list.len()], &["letter"]);
    (subject.is("strings") && is_one_each && !goes_on && !is_of_a_whole).then_some(())?;
    let letters = escaped(&characters::of(list)?);
    let form = match says[..] {
        ["not"] if !has(clause, &["is", "all"]) => format!("[^{letters}]*"),
        ["start"] => format!("[{letters}].*"),
        ["end"] => format!(".*[{letters}]"),
        ["start", "end"] => format!("[{letters}](.*[{letters}])?"),
        _ => return None,
    };
    Some(format!(
        "matches({}, {})",
        root_of(&subject.path),
        Value::text(&form)
    ))
}

/// All that a clause allows, less what it excepts.
struct List<'a> {
    allowed: &'a [Token],
    excepted: &'a [Token],
}

impl<'a> List<'a> {
    /// Nothing, if the clause only says that some things occur, or speaks of only some of them.
    fn of(clause: &'a [Token]) -> Option<Self> {
        let place = |kinds: &[&str]| clause.iter().position(|it| kinds.contains(&it.kind));
        let lists = |said: &[Token]| said.iter().any(is_particular);
        let denials = Vec::from_iter(clause.iter().filter(|it| it.kind == "not"));
        // "Nothing that is not a digit" is "nothing but digits".
        let exception = place(&["except"]).or(clause
            .iter()
            .rposition(|it| it.kind == "not")
            .filter(|at| denials.len() == 2 && !has(&clause[at - 1..*at], &["and", "or"])));
        // The number of "one space" counts.
        let counts =
            |it: &[Token]| it[0].kind != "to" && it[1].kind == NUMBER && class_of(&it[2]).is_some();
        let is_a_choice = |it: &[Token]| it[0].kind == "or" && it[1].kind == "all";
        (!clause.windows(3).any(counts) && !clause.windows(2).any(is_a_choice)).then_some(())?;
        let (mut allowed, mut excepted) = (clause, &clause[..0]);
        match (exception.map(|at| clause.split_at(at)), denials.len()) {
            (Some((before, after)), count) if count == 1 + usize::from(after[0].kind == "not") => {
                let end = after
                    .iter()
                    .skip(1)
                    .position(|it| ["not", "is", "has", "there"].contains(&it.kind));
                let (own, rest) = after.split_at(end.map_or(after.len(), |at| at + 1));
                (!lists(before) && !lists(rest)).then_some(())?;
                allowed = own;
            }
            (Some((before, after)), 0) if before.iter().any(is_listed) && !has(after, &VERBS) => {
                (allowed, excepted) = (before, after)
            }
            (Some((before, after)), 0) if !before.iter().any(is_listed) => {
                (excepted, allowed) =
                    after.split_at(after.iter().position(|it| VERBS.contains(&it.kind))?);
            }
            (None, 0) => {
                let verb = place(&VERBS).unwrap_or(0);
                let (before, after) = clause.split_at(verb);
                let is_whole = is_limited(clause)
                    || has(after, &["is"])
                        && after
                            .iter()
                            .rfind(|it| !["occurs", "has"].contains(&it.kind))
                            .is_some_and(|it| it.kind == "all");
                let is_afterthought = |at: usize| clause[..at].iter().any(is_listed) && at > verb;
                let is_loose = has(clause, &["there"])
                    || place(&["may"]).is_some_and(|at| !is_afterthought(at));
                match (after.iter().any(is_listed), lists(before)) {
                    (true, false) if is_whole || !is_loose => allowed = after,
                    (true, true)
                        if is_whole && before.iter().filter(|it| is_listed(it)).count() == 1 =>
                    {
                        allowed = after
                    }
                    (true, true) if is_whole && !lists(after) => {}
                    (false, _) if is_whole => {}
                    _ => return None,
                }
            }
            _ => return None,
        }
        Some(Self { allowed, excepted })
    }

    /// The whole values, with those of "-2, -1, or from 1 to 9" spelt out.
    fn values(&self, subject: &Subject) -> Option<String> {
        /// A longer list would be no clearer than its range.
        const MAX_VALUES: i64 = 30;
        let said = self.allowed;
        let range = said
            .windows(2)
            .position(|it| it[0].kind == "between" || is_literal(&it[0]) && it[1].kind == "to");
        let at = range.unwrap_or(said.len());
        let texts = |said: &[Token]| {
            Vec::from_iter(
                said.iter()
                    .filter(|it| is_literal(it))
                    .map(|it| it.text.clone()),
            )
        };
        let mut items = texts(&said[..at]);
        if let [low, high] = &texts(&said[at..])[..] {
            let [low, high] = [low, high].map(|it| it.parse::<i64>().ok());
            (has(&said[..at], &["or"]) && high?.checked_sub(low?)? < MAX_VALUES).then_some(())?;
            items.extend((low?..=high?).map(|it| it.to_string()));
        } else if at < said.len() {
            return None;
        }
        let ty = subject.ty;
        let is_in_a_string = *subject.root_type.leaf() == Type::Str
            && (*ty == Type::Char
                || items.iter().all(|it| it.len() <= "'a'".len())
                || has(said, &["has"]) && items.iter().any(|it| it.starts_with('\'')));
        let is_plain = said
            .iter()
            .all(|it| class_of(it).is_none() || it.kind == "binary" && ty.leaf().is_number())
            && self.excepted.is_empty();
        (items.len() > 1 && is_plain && !is_in_a_string).then(|| {
            format!(
                "{} in [{}]",
                deeper(&subject.path, ty.depth()),
                items.join(", ")
            )
        })
    }

    fn alphabet(&self, subject: &Subject, has_words: bool) -> Option<String> {
        matches!(subject.ty.leaf(), Type::Str | Type::Char).then_some(())?;
        let mut all = characters::of(self.allowed)?;
        if !self.excepted.is_empty() {
            // "Digits other than 0" takes one away, and "letters, apart from spaces" adds one.
            let others = characters::of(self.excepted)?;
            all = if others.is_subset(&all) {
                &all - &others
            } else {
                &all | &others
            };
        }
        all.extend((has_words && subject.is("prose")).then_some(' '));
        let letters = Value::text(&characters::listed(&all));
        Some(
            at_one_place(subject, &all, "").unwrap_or_else(|| match subject.is("one_column") {
                true => format!("chars({}) in {letters}", subject.path),
                false => format!("chars({}) in {letters}", root_of(&subject.path)),
            }),
        )
    }
}

/// The rule for the character at one place in a string, such as `s[0]`.
fn at_one_place(subject: &Subject, all: &Characters, negation: &str) -> Option<String> {
    let place = pattern!(r"\[(\d+)\]$").captures(&subject.path)?;
    let form = Value::text(&format!(".{{{}}}[{negation}{}].*", &place[1], escaped(all)));
    (*subject.ty == Type::Char && *subject.root_type.leaf() == Type::Str)
        .then(|| format!("matches({}, {form})", root_of(&subject.path)))
}

pub fn readings(clause: &[Token], subjects: &[Subject], may_choose: bool) -> Readings {
    let forms: Option<Vec<String>> = subjects.iter().map(|it| form(clause, it)).collect();
    if let Some(rules) = forms.filter(|it| it.len() == 1 || it.len() > 1 && !may_choose) {
        return vec![rules];
    }
    if let [only] = subjects {
        let denied = match clause {
            [is, not, what] if [is.kind, not.kind] == ["is", "not"] && only.is("text") => {
                characters::of(std::slice::from_ref(what))
            }
            _ => None,
        };
        if let Some(rule) = denied.and_then(|it| at_one_place(only, &it, "^")) {
            return vec![vec![rule]];
        }
    }
    let Some(list) = List::of(clause) else {
        return Vec::new();
    };
    // A second verb may only say which case the letters have, or what else may occur.
    let mut later = clause
        .iter()
        .skip_while(|it| !is_listed(it))
        .skip_while(|it| !["is", "has"].contains(&it.kind));
    let is_one_thought = has(clause, &["may"])
        || later.all(|it| !is_literal(it) && it.kind != "not")
            && !has(list.allowed, &["word", "string", "item"]);
    let suits = |subject: &&Subject| {
        clause.iter().all(|it| match it.kind {
            "node" if subject.is("text") => has(clause, &[QUOTED]),
            "or" | "word" | "not" | "except" | "may" | "part" => true,
            "also" => is_one_thought || has(clause, &["except"]) || is_limited(clause),
            "certain" => has(clause, &["may"]),
            "possible" => is_limited(clause),
            "same" => clause.iter().any(is_literal),
            "some" => has(clause, &["all"]) && has(clause, &["cell"]),
            "cell" | "grid" | "row" if subject.is("texts") => true,
            kind => {
                is_listed(it) && kind != "letter" || it.text == "limited" || subject.suits(kind)
            }
        })
    };
    let suited = Vec::from_iter(subjects.iter().filter(suits));
    let is_of_all =
        has(clause, &["all"]) && has(clause, &["string", "array"]) || speaks_of_several(clause);
    let is_clear = match may_choose {
        true => suited.len() == 1 || is_of_all,
        false => suited.len() == subjects.len(),
    };
    if !is_clear || suited.is_empty() {
        return Vec::new();
    }
    let has_words = clause
        .iter()
        .any(|it| it.kind == "word" && (it.text == "words" || clause[0].kind == "all"));
    let values = suited.iter().map(|it| list.values(it)).collect();
    let alphabets = suited
        .iter()
        .map(|it| list.alphabet(it, has_words))
        .collect();
    [values, alphabets]
        .into_iter()
        .flat_map(|it: Option<Vec<String>>| it)
        .collect()
}
