//! Splits a sentence into clauses, and finds each one's subjects and property.
//!
//! Every word must be accounted for. That keeps "the largest value is unique" from being read as
//! "the values are unique".

use super::alphabets;
use super::amounts::MEASURES;
use super::properties::{PROPERTIES, Property, take};
use super::prose::is_telling;
use super::subjects::{Scope, Subject, deeper, root_of};
use super::words::{COUNTED, NAME, NUMBER, QUOTED, Token, UNKNOWN, VERBS, has, speaks_of_several};
use crate::pattern::pattern;
use floodmark_model::value::Type;

/// What a clause may mean, likeliest first. Each is a list of rules.
pub type Readings = Vec<Vec<String>>;

/// The ways to split a sentence grow quickly with its length, and no promise has more concepts than this.
const MAX_TOKENS: usize = 48;

const CONTAINERS: [&str; 10] = [
    "row", "tree", "bst", "node", "array", "list", "string", "grid", "graph", "edge",
];

fn is_a_noun(token: &Token) -> bool {
    let others = [
        NAME, "some", "mutual", "all", "and", "item", "number", "letter", "word", "cell",
    ];
    CONTAINERS.contains(&token.kind) || others.contains(&token.kind)
}

/// Whether it only warns that one thing is not promised, whatever that is.
fn is_a_disclaimer(said: &[Token]) -> bool {
    let Some(at) = said.iter().position(|it| it.kind == "unsure") else {
        return false;
    };
    let (before, after) = said.split_at(at);
    let mut stated = before.iter().skip_while(|it| !VERBS.contains(&it.kind));
    let orders = ["rising", "falling", "increasing", "decreasing"];
    let doubted = after
        .chunks(1)
        .filter(|it| is_telling(it) && !has(it, &orders));
    stated.all(|it| VERBS.contains(&it.kind) || is_a_noun(it) && it.kind != "and")
        && !has(after, &["and", "except"])
        && (doubted.count() < 2 || has(after, &["or"]))
}

/// The measure that `rest` is about, as in "the length is positive and at most 9".
fn measure_carried(first: &[Token], rest: &[Token]) -> Vec<Token> {
    let bounds =
        "and is occurs not most least over under between to N even odd positive multiple power";
    let is_a_bare_bound = rest
        .iter()
        .all(|it| bounds.split(' ').any(|kind| kind == it.kind));
    let subject = first.iter().position(|it| VERBS.contains(&it.kind));
    let said = &first[..subject
        .filter(|_| has(rest, &["is"]) && !has(&first[first.len() - 1..], &MEASURES))
        .unwrap_or(first.len())];
    let is_a_measure = |it: &&Token| {
        MEASURES.contains(&it.kind)
            || has(said, &["count"])
                && ["distinct", "column", "digit", "word", "V"].contains(&it.kind)
    };
    said.iter()
        .filter(is_a_measure)
        .filter(|_| is_a_bare_bound)
        .cloned()
        .collect()
}

/// A clause without its subjects.
struct Clause {
    tokens: Vec<Token>,
    named: Vec<String>,
}

impl Clause {
    fn new(scope: &Scope, said: &[Token]) -> Self {
        let mut tokens = said.to_vec();
        let verb = tokens.iter().position(|it| {
            VERBS.contains(&it.kind) || ["divides", "same", "most"].contains(&it.kind)
        });
        let relations = ["least", "over", "under", "between", "multiple"];
        let verb = verb.or(tokens.iter().position(|it| relations.contains(&it.kind)));
        let has_container = has(said, &CONTAINERS)
            || has(said, &["sum"]) && has(said, &["item", "number"])
            || said.iter().any(|it| it.kind == NAME && it.text != "answer");
        let is_variable = |it: &Token| it.kind == NUMBER && it.text.contains(char::is_alphabetic);
        let has_opener = said[..verb.unwrap_or(0)]
            .iter()
            .any(|it| is_variable(it) || it.kind == NAME);
        for (at, token) in tokens
            .iter_mut()
            .enumerate()
            .filter(|(_, it)| is_variable(it))
        {
            let opens =
                verb.is_some_and(|verb| at < verb) && !has(&said[..at], &[NAME, "between", "to"]);
            if at > 1
                && verb.is_some_and(|verb| at < verb)
                && [said[at - 2].kind, said[at - 1].kind] == [NAME, "and"]
                || has(said, &["same"]) && has(said, &["digit"])
            {
                token.kind = NAME;
            } else if has_container && opens {
                token.kind = "K";
            } else if !has_container
                && (opens
                    || !has_opener && scope.type_of(&token.text).is_some() && !has(said, &["most"]))
            {
                token.kind = NAME;
            }
        }
        // One element that something is compared with is a number.
        let compared = verb
            .filter(|verb| has(&tokens[..*verb], &[NAME]))
            .unwrap_or(tokens.len());
        for token in &mut tokens[compared..] {
            let is_one = token.kind == NAME
                && pattern!(r"\[(\d+|.* - 1)\]$").is_match(&token.text)
                && !token.text.contains("[i]");
            if is_one && scope.type_of(&token.text).is_some_and(Type::is_number) {
                token.kind = NUMBER;
            }
        }
        // "All `words` have length 3" is about each word, and so is "`s` and every string in `words`".
        for at in (1..tokens.len()).rev().filter(|at| said[*at].kind == NAME) {
            let element = scope.type_of(&tokens[at].text).and_then(Type::element);
            if !element.is_some_and(|it| it.depth() > 0 || *it == Type::Str) {
                continue;
            }
            let is_of_all =
                said[at - 1].kind == "all" && !said[at - 1].text.eq_ignore_ascii_case("both");
            let joint = said[..at]
                .iter()
                .rposition(|it| !["all", "string", "word", "item"].contains(&it.kind));
            let joint = joint.filter(|joint| {
                *joint > 0
                    && joint + 1 < at
                    && said[*joint].kind == "and"
                    && said[joint - 1].kind == NAME
                    && scope.type_of(&said[joint - 1].text) == element
            });
            if joint.is_some()
                || is_of_all && has(said, &["length", "empty", "count"]) && !has(said, &["sum"])
            {
                tokens[at].text = deeper(&tokens[at].text, 1);
            }
            if let Some(joint) = joint {
                tokens[joint + 1..at].fill(Token::new("and", ""));
            }
        }
        // "No hat is twice in `hats[i]`" looks inside.
        if let Some(at) = tokens
            .iter()
            .position(|it| it.kind == NAME && it.text.ends_with("[i]"))
            && tokens[at + 1..]
                .iter()
                .any(|it| it.kind == NAME && it.text == tokens[at].text)
            && scope
                .type_of(&tokens[at].text)
                .is_some_and(|it| it.depth() > 0)
        {
            tokens[at].kind = "item";
        }
        // "Each `key` in `pairs`" has one subject.
        let names = Vec::from_iter(
            tokens
                .iter()
                .filter(|it| it.kind == NAME)
                .map(|it| it.text.clone()),
        );
        let is_outer = |it: &Token| {
            names
                .iter()
                .any(|name| name.starts_with(&format!("{}[", it.text)))
        };
        tokens.retain(|it| it.kind != NAME || !is_outer(it));
        let places = Vec::from_iter((0..tokens.len()).filter(|at| tokens[*at].kind == NAME));
        let mut named = Vec::from_iter(places.iter().map(|at| tokens[*at].text.clone()));
        named.dedup();
        let among = places
            .first()
            .zip(places.last())
            .map_or(0..0, |(first, last)| *first..*last);
        let is_a_list = tokens[among.clone()]
            .iter()
            .all(|it| [NAME, "and", "or"].contains(&it.kind))
            && has(&tokens[among.clone()], &["and", "or"])
            // "Neither a nor b" is said of both, and "a or b" of only one.
            && (!has(&tokens[among.clone()], &["or"]) || has(&tokens[..among.start], &["not"]));
        if is_a_list {
            tokens.drain(among);
        }
        tokens.retain(|it| it.kind != NAME);
        let is_two_clauses = tokens
            .split(|it| it.kind == "and")
            .filter(|it| has(it, &VERBS) || has(it, &["may"]))
            .count()
            > 1;
        let names_edges = named
            .iter()
            .any(|it| Subject::new(scope, it, &[]).is("edges"));
        let names_intervals = named
            .iter()
            .any(|it| pattern!("^(interval|range|segment|meeting)s").is_match(it));
        for (kind, is_so) in [
            ("interval", names_intervals),
            ("versus", named.len() > 1 && !is_a_list),
            ("also", is_two_clauses),
            ("edge", names_edges),
            (
                "date",
                !named.is_empty()
                    && named
                        .iter()
                        .all(|it| pattern!(r"^(date\d?|year)$").is_match(it))
                    && has(said, &["between", "to"])
                    && !has(said, &[QUOTED, "length"]),
            ),
        ] {
            tokens.extend(is_so.then(|| Token::new(kind, "")));
        }
        Self { tokens, named }
    }

    /// The readings of `property` for these subjects. With `may_choose`, it need suit only one of them.
    fn readings(&self, property: &Property, subjects: &[Subject], may_choose: bool) -> Readings {
        let mut readings = Vec::new();
        for [captured, rest] in property
            .patterns
            .iter()
            .filter_map(|it| take(it, &self.tokens))
        {
            let mut suited = Vec::from_iter(
                subjects
                    .iter()
                    .filter(|it| rest.iter().all(|word| it.suits(word.kind))),
            );
            if suited.is_empty() || !may_choose && suited.len() < subjects.len() {
                continue;
            }
            let is_plural = has(&self.tokens, &["date"])
                || has(&self.tokens, &["node"]) && suited.iter().all(|it| it.is("nodes"))
                || has(&self.tokens, &["all"]) && has(&self.tokens, &CONTAINERS)
                || has(&self.tokens, &["all"])
                    && suited.iter().all(|it| it.is("integer"))
                    && subjects.len() == 2
                || has(&self.tokens, &["leading"])
                    && suited
                        .iter()
                        .all(|it| it.is("numeral") && it.ty.depth() > 0)
                || speaks_of_several(&self.tokens);
            suited.dedup_by_key(|it| it.path.clone());
            for (kind, rules) in &property.readings {
                // "a and b are different" compares them, and not their elements.
                let compares_wholes = subjects.len() > 1
                    && self
                        .tokens
                        .iter()
                        .all(|it| it.kind == "is" || it.text.starts_with("differ"));
                // "The sum of a and b" is one sum.
                let is_one_sum = suited.len() > 1
                    && has(&self.tokens, &["sum"])
                    && !has(&self.tokens, &["distinct"]);
                if compares_wholes && *kind != "singles" || is_one_sum && *kind != "summed" {
                    continue;
                }
                // A class has arguments of several methods, and only a name tells which is meant.
                if may_choose
                    && *kind == "argument"
                    && !rules.is_empty()
                    && has(&self.tokens, &["item"])
                    && !has(&self.tokens, &["all"])
                {
                    continue;
                }
                let fitting = Vec::from_iter(suited.iter().filter(|it| it.is(kind)));
                if self.relates(kind, &suited) && (is_plural || !may_choose) {
                    let later = |at: usize| suited[at + 1..].iter().map(move |other| (at, other));
                    let pairs = (0..suited.len()).flat_map(later);
                    let other = |it: &Subject| {
                        if *kind == "singles" {
                            it.path.clone()
                        } else {
                            root_of(&it.path).to_owned()
                        }
                    };
                    readings.push(
                        pairs
                            .flat_map(|(at, it)| suited[at].fill(rules, &other(it), &captured))
                            .collect(),
                    );
                } else if fitting.len() == subjects.len() && (!may_choose || is_plural)
                    || may_choose
                        && (fitting.len() == 1
                            || !fitting.is_empty() && (is_plural || rules.is_empty()))
                {
                    readings.push(
                        fitting
                            .iter()
                            .flat_map(|it| it.fill(rules, "", &captured))
                            .collect(),
                    );
                }
            }
            if !readings.is_empty() {
                break;
            }
        }
        readings
    }

    /// Whether `kind` is one that relates several subjects, and these are such.
    fn relates(&self, kind: &str, subjects: &[&Subject]) -> bool {
        let says = |kinds: &[&str]| has(&self.tokens, kinds);
        let is_single = |it: &&Subject| {
            it.ty.depth() == 0
                && (!it.path.contains("[i]")
                    || it.is("column")
                        && subjects
                            .iter()
                            .all(|other| root_of(&other.path) == root_of(&it.path))
                    || !says(&["all", "has", "word", "string", "item"])
                        && self.tokens[0].kind != "not")
        };
        match kind {
            "pair" | "summed" => subjects.len() == 2,
            "holder" => {
                subjects.len() == 2
                    && subjects[0].is("array")
                    && subjects[1].ty.depth() == 0
                    && *subjects[1].ty != Type::Str
            }
            "several" => subjects.len() > 1,
            "joint" => {
                subjects.len() == 2
                    && !says(&["has", "array"])
                    && subjects.iter().all(|it| it.is("collection"))
            }
            "numerals" => subjects.len() == 2 && subjects.iter().all(|it| it.is("text")),
            "singles" => {
                subjects.len() > 1
                    && !(says(&["all"]) && subjects[0].is("argument"))
                    && subjects.iter().all(is_single)
                    && !says(&["letter"])
            }
            _ => false,
        }
    }

    /// The likeliest reading for each of a list of subjects, where they are of different kinds.
    fn read_apart(&self, scope: &Scope) -> Option<Readings> {
        let relating = [
            "versus",
            "same",
            "distinct",
            "repeat",
            "sum",
            "mutual",
            "permutation",
            "overlap",
            "or",
        ];
        (self.named.len() > 1 && !has(&self.tokens, &relating)).then_some(())?;
        let each = self
            .named
            .chunks(1)
            .map(|it| self.read(scope, it, false)?.into_iter().next());
        Some(vec![each.collect::<Option<Vec<_>>>()?.concat()])
    }

    fn read(&self, scope: &Scope, paths: &[String], may_choose: bool) -> Option<Readings> {
        let subjects = Vec::from_iter(paths.iter().map(|it| Subject::new(scope, it, &self.tokens)));
        let listed = alphabets::readings(&self.tokens, &subjects, may_choose);
        let tabled = PROPERTIES
            .iter()
            .map(|it| self.readings(it, &subjects, may_choose));
        [listed].into_iter().chain(tabled).find(|it| !it.is_empty())
    }
}

impl Scope<'_> {
    /// What a clause that names no parameter may be about.
    pub fn unnamed(&self, clause: &[Token]) -> Vec<String> {
        let names = |is_wanted: &dyn Fn(&Type) -> bool| {
            let wanted = self.variables.iter().filter(|it| is_wanted(&it.ty));
            Vec::from_iter(wanted.map(|it| it.name.clone()))
        };
        let has_texts = self
            .variables
            .iter()
            .any(|it| it.ty == Type::array(Type::Str));
        let choices = [
            Vec::from_iter(has(clause, &["call"]).then(|| "calls".to_owned())),
            names(&|ty| has(clause, &["list"]) && ty.holds(&Type::Linked)),
            // The words are those of a sentence, unless there is an array of them.
            names(&|ty| *ty == Type::Str && has(clause, &["word"]) && !has_texts)
                .into_iter()
                .filter(|it| self.has_spaces(it))
                .collect(),
            names(&|ty| ty.depth() > 0 || *ty == Type::Str),
            names(&|_| true),
        ];
        choices
            .into_iter()
            .find(|it| !it.is_empty())
            .unwrap_or_default()
    }

    /// The readings of one clause, and its subjects. It may go on about the `earlier` ones.
    fn clause(&self, said: &[Token], earlier: &[String]) -> Option<(Readings, Vec<String>)> {
        // "x and y are in the tree" is said of each.
        let opening = said
            .iter()
            .take_while(|it| it.text.eq_ignore_ascii_case("both"))
            .count();
        if let [one, joint, other, rest @ ..] = &said[opening..]
            && [one.kind, joint.kind, other.kind] == [NUMBER, "and", NUMBER]
            && has(rest, &["occurs"])
        {
            let [a, b] = [one, other]
                .map(|it| self.clause(&[std::slice::from_ref(it), rest].concat(), earlier));
            let both = a?.0.into_iter().zip(b?.0).map(|(a, b)| [a, b].concat());
            return Some((both.collect(), Vec::new()));
        }
        // "k is a valid index" can be of only one array.
        if let ([only], [opener, ..]) = (&self.sized()[..], said)
            && opener.kind == NUMBER
            && has(said, &["index", "outside"])
            && !has(said, &[&CONTAINERS[..], &[NAME]].concat())
        {
            return self.clause(&[said, &[Token::new(NAME, &only.name)]].concat(), earlier);
        }
        if is_a_disclaimer(said) {
            return Some((vec![Vec::new()], earlier.to_vec()));
        }
        let clause = Clause::new(self, said);
        if !clause.named.is_empty() {
            let together = clause.read(self, &clause.named, false);
            return Some((together.or_else(|| clause.read_apart(self))?, clause.named));
        }
        if let Some(readings) = clause.read(self, earlier, false) {
            return Some((readings, earlier.to_vec()));
        }
        let has_its_own = earlier.is_empty() || has(said, &CONTAINERS) || has(said, &["there"]);
        let readings = clause
            .read(self, &self.unnamed(said), true)
            .filter(|_| has_its_own)?;
        Some((readings, Vec::new()))
    }

    /// "`s` is a string where" only names the subject of what follows.
    fn introduction(&self, said: &[Token], rest: &[Token]) -> Option<(Readings, Vec<String>)> {
        let ([name, is, noun], [joint, _, ..]) = (said, rest) else {
            return None;
        };
        let is_so = [name.kind, is.kind] == [NAME, "is"]
            && ["string", "array", "list", "grid"].contains(&noun.kind)
            && ["where", "whose", "which", "with", "without"].contains(&joint.text.as_str());
        is_so.then(|| (vec![Vec::new()], vec![name.text.clone()]))
    }

    /// The readings of each clause, taking the longest first. Before the verb, a clause ends only at
    /// a joint, since "the even values are distinct" promises nothing of the others.
    pub fn clauses(
        &self,
        said: &[Token],
        earlier: &[String],
        is_past_verb: bool,
    ) -> Option<Vec<Readings>> {
        if has(said, &[UNKNOWN]) && !has(said, &["unsure"]) || said.len() > MAX_TOKENS {
            return None;
        }
        (1..=said.len()).rev().find_map(|end| {
            let (first, rest) = said.split_at(end);
            let is_past_verb = is_past_verb
                || has(first, &VERBS)
                || has(first, &["reach", "may", "increasing", "decreasing"]);
            let is_denied = first.iter().any(|it| it.kind == "not" && it.text != "non");
            let is_denied_again = rest.get(1).is_some_and(|it| it.kind == "not");
            let mut rest = rest.to_vec();
            match rest.first_mut() {
                Some(_)
                    if end > 1
                        && first[end - 2].kind == "between"
                        && first[end - 1].kind == NUMBER =>
                {
                    return None;
                }
                // "No loops or repeats" denies both.
                Some(joint) if joint.kind == "or" && is_denied => joint.kind = "not",
                Some(joint)
                    if joint.kind == "and"
                        && (is_past_verb || first[0].kind == "not" && is_denied_again) => {}
                // "Letters, apart from one '*'" also counts.
                Some(joint)
                    if joint.kind == "except"
                        && !is_denied
                        && is_past_verb
                        && has(&said[end..], &[COUNTED])
                        && has(first, &["letter"]) =>
                {
                    joint.kind = "and"
                }
                Some(next) if [QUOTED, "unordered", "or"].contains(&next.kind) => return None,
                Some(_)
                    if !is_past_verb
                        || is_denied
                        || has(first, &["may", "unsure", "count", NUMBER])
                        || has(&first[end - 1..], &["between", "to", "is", "has", "or"])
                        || has(first, &VERBS)
                            && !first
                                .iter()
                                .take_while(|it| !VERBS.contains(&it.kind))
                                .all(is_a_noun) =>
                {
                    return None;
                }
                _ => {}
            }
            let (readings, subjects) = self
                .introduction(first, &rest)
                .or_else(|| self.clause(first, earlier))?;
            if rest.is_empty() {
                return Some(vec![readings]);
            }
            // "At most 9 rows and 9 columns" bounds both.
            if let [joint, amount, ..] = &rest[..]
                && [joint.kind, amount.kind] == ["and", NUMBER]
                && has(&rest, &["count"])
                && !has(&rest, &[&VERBS[..], &["to"]].concat())
            {
                let bounds = ["not", "most", "least", "over", "under"];
                rest.splice(
                    1..1,
                    first.iter().filter(|it| bounds.contains(&it.kind)).cloned(),
                );
            }
            // What is counted joins the alphabet of "the rest" when an example needs it.
            if has(first, &[COUNTED]) && has(&rest, &["letter", "digit"]) {
                rest.retain(|it| it.kind != "others");
            }
            rest.splice(1..1, measure_carried(first, &rest));
            // What follows with no subject of its own keeps the nouns that chose this one.
            if !has(&rest, &[NAME, "there"])
                && !has(
                    &rest[..rest
                        .iter()
                        .position(|it| VERBS.contains(&it.kind))
                        .unwrap_or(0)],
                    &[&CONTAINERS[..], &["item", "number", "column", "word"]].concat(),
                )
            {
                let nouns = first.iter().take_while(|it| !VERBS.contains(&it.kind));
                let nouns = nouns.filter(|it| {
                    CONTAINERS.contains(&it.kind)
                        || ["all", "column", "word", "interval"].contains(&it.kind)
                });
                rest.splice(0..0, nouns.take(end - 1).cloned());
            }
            let later = self.clauses(&rest, &subjects, !has(&rest, &VERBS))?;
            Some([vec![readings], later].concat())
        })
    }
}
