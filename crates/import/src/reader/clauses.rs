//! Splits a sentence into clauses, and carries a subject from one to the next.
//!
//! Every word must be accounted for. That keeps "the largest value is unique" from being read as
//! "the values are unique".

use super::amounts::MEASURES;
use super::claims::Readings;
use super::meaning::{CONTAINERS, Clause};
use super::prose::is_telling;
use super::scope::Scope;
use super::tokens::{COUNTED, NAME, NUMBER, QUOTED, Token, UNKNOWN, VERBS, has};
use floodmark_model::value::Type;

/// The ways to split a sentence grow quickly with its length, and no promise has more concepts than this.
const MAX_TOKENS: usize = 48;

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
