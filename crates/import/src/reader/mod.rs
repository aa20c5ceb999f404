//! Turns a statement's constraints and promises into rules, and lists what could not be.
//!
//! A formula needs only its names put right. A sentence is read by composition: `words` turns it
//! into concepts, `clauses` splits those, `meaning` finds each clause's subject and property, and
//! `claims` lets the examples choose among the readings. No problem is named here: see [`crate::readings`].

mod alphabets;
mod amounts;
mod characters;
mod claims;
mod clauses;
mod counts;
mod formulas;
mod gaps;
mod graphs;
mod lengths;
mod meaning;
mod numerals;
mod powers;
mod properties;
mod prose;
mod queries;
mod roles;
mod scope;
mod spellings;
mod subjects;
mod suggestions;
mod tokens;
mod tuples;
mod words;

pub use self::suggestions::suggest;

use self::claims::{Claim, Readings};
use self::formulas::tidy;
use self::prose::{Role, is_harmless, without_preamble};
use self::queries::Queries;
use self::scope::Scope;
use self::tokens::NAME;
use self::tuples::Tuples;
use crate::matching::Fitted;
use crate::pattern::pattern;
use crate::readings::OwnReadings;
use crate::statement::Statement;
use floodmark_model::constraint::Constraints;
use floodmark_model::value::{Signature, Type};

pub struct Reading {
    pub rules: Vec<String>,
    pub not_understood: Vec<String>,
    /// Such as "105 as 10^5".
    pub guesses: Vec<String>,
}

struct Reader<'a> {
    scope: Scope<'a>,
    tuples: Tuples,
    queries: Option<Queries<'a>>,
}

impl Reader<'_> {
    /// The readings of each clause of a constraint or a promise. What is no sentence is taken for a formula.
    fn line(&self, line: &str) -> Vec<Readings> {
        let line = without_preamble(line);
        if self.scope.is_said_by_the_signature(&line) {
            return Vec::new();
        }
        if let Some(rules) = self.queries.as_ref().and_then(|it| it.translate(&line)) {
            return vec![vec![rules]];
        }
        let read = |line: String| {
            let plain = formulas::rearranged(&line);
            let defines = pattern!(r"^(\w) == ").captures(&plain);
            let plain = if defines.is_some_and(|it| self.scope.position(&it[1]).is_some()) {
                line.clone()
            } else {
                plain
            };
            let formula = |text: &str| text.split(" and ").map(str::to_owned).collect();
            let is_notation = pattern!(r"^\w+\([^()]*\)( in |$)|^matches\(").is_match(&plain);
            let named = self.tuples.with_columns(&self.scope, &plain);
            let wordings = [prose::wordings(&named), prose::wordings(&plain)].concat();
            let mut wordings = wordings.into_iter().filter(|_| !is_notation);
            let as_prose =
                wordings.find_map(|it| self.scope.clauses(&self.scope.tokens(&it), &[], false));
            let mut clauses = as_prose.unwrap_or_else(|| vec![vec![formula(&plain)]]);
            if plain != line {
                clauses[0].push(formula(&line));
            }
            clauses
        };
        let lines = self.tuples.expand(&line);
        let lines = Vec::from_iter(lines.iter().flat_map(|it| {
            self.scope.for_each_tree(
                &self
                    .scope
                    .with_indexes(&self.scope.with_fitting_measures(it)),
            )
        }));
        match lines.is_empty() {
            true => vec![Vec::new()],
            false => lines.into_iter().flat_map(read).collect(),
        }
    }

    /// The readings of a sentence of the task, if it states something and all of it is understood.
    fn statement(&self, sentence: &str) -> Option<Vec<Readings>> {
        let plain = without_preamble(&self.tuples.expand_for(sentence, sentence));
        let plain = formulas::rearranged(&plain);
        let comparison = pattern!(r"^[\w.]+(\[[\w +-]+\])* (<=?|>=?|[!=]=) [\w.]+(\[[\w +-]+\])*$");
        if comparison.is_match(&plain) {
            return Some(vec![vec![vec![plain]]]);
        }
        prose::wordings(&plain).iter().find_map(|wording| {
            let tokens = self.scope.tokens(wording);
            prose::is_a_statement(wording, &tokens)
                .then(|| self.scope.clauses(&tokens, &[], false))?
        })
    }

    /// What a phrase that introduces the input says of it, if that is more than its type.
    fn description(&self, phrase: &str) -> Option<Vec<Readings>> {
        let tokens = self.scope.tokens(&self.tuples.expand_for(phrase, phrase));
        let names = tokens.iter().filter(|it| it.kind == NAME);
        let names = Vec::from_iter(names.map(|it| it.text.clone()));
        prose::is_telling(&tokens).then(|| self.scope.clauses(&tokens, &names, true))?
    }
}

fn unbounded(signature: &Signature, rules: &[String], queries: Option<&Queries>) -> Vec<String> {
    let lines = Vec::from_iter(rules.iter().map(String::as_str));
    let (constraints, _) = Constraints::parse(signature, &lines);
    let variables = constraints.variables.iter().enumerate();
    variables
        .filter(|(at, variable)| *variable.ty.leaf() != Type::Bool && !constraints.mentions(*at))
        .map(|(_, variable)| variable.name.as_str())
        .chain(queries.into_iter().flat_map(|it| it.unbounded(rules)))
        .map(|name| format!("(no bounds on {name} were found)"))
        .collect()
}

pub fn read(statement: &Statement, fitted: &Fitted, own: &OwnReadings) -> Reading {
    let (signature, examples) = (&fitted.signature, &fitted.examples);
    let variables = &Constraints::parse(signature, &[]).0.variables;
    let scope = Scope {
        variables,
        methods: signature.methods(),
        examples: examples.iter().map(|(input, _)| input).collect(),
        text: &statement.text,
    };
    let constraints = scope.with_right_names(&statement.constraints.join("\n"));
    // A line may say to which positions the next applies.
    let constraints =
        pattern!(r"(?m)^For (.+ n):\n(.+ <=? .+)").replace_all(&constraints, "$2 for $1");
    let reader = Reader {
        tuples: Tuples::read(&scope),
        queries: Queries::read(&format!("{}\n{constraints}", statement.task), variables),
        scope,
    };
    let scope = &reader.scope;

    let mut lines = Vec::from_iter(constraints.lines());
    let (mut inferred, mut described, mut unread) = (Vec::new(), Vec::new(), Vec::new());
    // The dots of "1, 2, ... n" and of "i.e." end no sentence.
    let task = format!("{}\n{}", statement.task, statement.notes.join("\n"));
    let task = task.replace("...", "…").replace("i.e. ", "i.e., ");
    for (words, role) in prose::sentences_of(&task) {
        let plain = tidy(words);
        // What introduces a parameter has too many asides to be read whole.
        let is_plain = matches!(role, Role::Statement) || words.starts_with("There ");
        match (&role, is_plain.then(|| reader.statement(&plain)).flatten()) {
            (Role::Promise, _) => lines.push(words),
            _ if own.covers(&plain) => {}
            (Role::Statement, None) if !statement.is_from_leetcode && prose::is_assured(&plain) => {
                lines.push(words)
            }
            // Read as a promise, it is listed if only a part of it holds.
            (_, Some(clauses)) if clauses.len() > 1 && !statement.is_from_leetcode => {
                lines.push(words)
            }
            (_, Some(clauses)) => inferred.extend(clauses),
            (Role::Description(phrases), None) => {
                let told = phrases.iter().filter_map(|it| reader.description(it));
                inferred.extend(told.flatten());
                // Other people also give bounds and alphabets there, as in "You get a bit string".
                if !statement.is_from_leetcode && !prose::is_telling(&scope.tokens(&plain)) {
                    inferred.extend(
                        reader
                            .statement(&plain)
                            .filter(|it| it.len() == 1)
                            .into_iter()
                            .flatten(),
                    );
                }
            }
            (Role::Statement, None) => unread.push(plain.clone()),
        }
        match role {
            _ if own.covers(&plain) => {}
            Role::Description(phrases) => described.extend(phrases.into_iter().map(|phrase| (words, phrase))),
            Role::Statement if pattern!(r" (is|are) (sorted|(a|some) permutation)|(appears|same) .* except|originally|will appear to the|exactly one|separated by a").is_match(words) => {
                described.push((words, words.to_owned()));
            }
            Role::Statement | Role::Promise => {}
        }
    }

    let (mut claims, mut guesses) = (Vec::new(), Vec::new());
    for line in lines {
        let line = match statement.has_lost_powers {
            true => tidy(&powers::restored(line, scope, &mut guesses)),
            false => tidy(line),
        };
        if !own.covers(&line)
            && !is_harmless(&without_preamble(&line))
            && !(formulas::only_gives_names(&line)
                && (!line.starts_with('E') || !reader.tuples.rules.is_empty()))
        {
            let words = Some(line.clone());
            claims.extend(reader.line(&line).into_iter().map(|readings| Claim {
                words: words.clone(),
                readings,
            }));
        }
    }
    for (words, rules) in own.said_in(&statement.text) {
        claims.push(Claim {
            words: Some(words),
            readings: vec![rules],
        });
    }
    let stated = [claims::rules(&claims), reader.tuples.rules.clone()].concat();
    let implied = [
        lengths::rules(scope, &statement.task, &stated),
        fitted.rules.clone(),
        reader.tuples.rules.clone(),
        reader
            .queries
            .as_ref()
            .map(Queries::rules)
            .unwrap_or_default(),
    ];
    let implied = implied.concat().into_iter().map(|rule| vec![vec![rule]]);
    claims.extend(implied.chain(inferred).map(|readings| Claim {
        words: None,
        readings,
    }));

    let mut not_understood = claims::sift(&mut claims, signature, examples);
    let shared = claims::merged(claims::rules(&claims));
    let rules = Vec::from_iter(shared.iter().flat_map(|it| formulas::unshared(it, &shared)));
    not_understood.extend(unbounded(signature, &rules, reader.queries.as_ref()));
    described.retain(|(_, phrase)| scope.says_more(phrase, &rules));
    not_understood.extend(described.into_iter().map(|(words, _)| words.to_owned()));
    if !statement.is_from_leetcode {
        unread.retain(|it| prose::seems_a_promise(it, &scope.tokens(it), &rules));
        not_understood.extend(unread);
    }
    not_understood.dedup();
    guesses.sort();
    guesses.dedup();
    Reading {
        rules,
        not_understood,
        guesses,
    }
}
