//! Reads and validates case files.

use std::borrow::Cow;
use std::collections::HashSet;
use std::sync::Arc;

use toml::de::DeTable;

use super::document::{self, Document, Node};
use super::mistakes::Trace;
pub use super::origin::{FOUND_PREFIX, Maker, Origin};
use super::recipe::Recipe;
use super::{Expected, Problem, Source, parts};
use crate::error::{Error, Result, suggest};
use crate::text::same_name;
use crate::value::conform::Misfit;
use crate::value::input::Names;
use crate::value::{Input, Signature, Value, literal, write_array};

pub const MAX_CASES_IN_A_FILE: usize = 50_000;

#[derive(Clone, Debug, Default)]
pub struct Case {
    pub name: String,
    pub note: Option<String>,
    /// The arguments as one JSON array: a tenth the size of their values, and what a worker reads.
    pub arguments: String,
    pub expected: Option<Expected>,
    /// Cells, elements, nodes or calls.
    pub size: usize,
    pub origin: Arc<Origin>,
    /// Its position in its file.
    pub position: usize,
}

impl Case {
    pub fn new(signature: &Signature, name: &str, input: &[Value]) -> Self {
        let mut arguments = String::new();
        write_array(input, &mut arguments);
        Self {
            name: name.to_owned(),
            arguments,
            size: signature.size_of(input),
            ..Self::default()
        }
    }

    pub fn input(&self) -> Input {
        match literal::parse(&self.arguments) {
            Ok(Value::List(input)) => input,
            _ => unreachable!("the arguments were written as an array"),
        }
    }

    pub fn answer(&self) -> Option<Cow<'_, Value>> {
        self.expected.as_ref().map(Expected::value)
    }

    /// The number of elements in the expected answer, or zero if there is none.
    pub fn answer_size(&self) -> usize {
        self.expected.as_ref().map_or(0, Expected::size)
    }

    /// Smaller cases sort first.
    pub fn bulk(&self) -> (usize, usize) {
        (self.size, self.arguments.len())
    }
}

/// A problem's cases, and the known mistakes' answers to the generated ones.
#[derive(Clone, Debug, Default)]
pub struct Suite {
    pub cases: Vec<Case>,
    /// The large cases that are still to be drawn; the judge adds them to `cases`.
    pub recipes: Vec<Recipe>,
    pub traces: Vec<Trace>,
}

impl Suite {
    /// The case called `name`, or the only one whose name has it as a part.
    pub fn find(&self, problem: &Problem, name: &str) -> Result<&Case> {
        let partial: Vec<&Case> = self
            .cases
            .iter()
            .filter(|case| case.name.to_lowercase().contains(&name.to_lowercase()))
            .collect();
        let exact = self.cases.iter().find(|case| case.name == name);
        exact
            .or(partial.first().copied().filter(|_| partial.len() == 1))
            .ok_or_else(|| {
                let near =
                    crate::error::nearest(name, self.cases.iter().map(|case| case.name.as_str()))
                        .or(partial.first().map(|case| case.name.as_str()));
                let guess = near
                    .map(|near| format!("did you mean `{near}`? "))
                    .unwrap_or_default();
                Error::new(
                    format!("{} has no case `{name}`", problem.name()),
                    format!(
                        "{guess}`floodmark case list {}` shows them all",
                        problem.handle()
                    ),
                )
            })
    }
}

impl Problem {
    /// Every case, validated: the examples, the generated ones, then the user's.
    pub fn suite(&self) -> Result<Suite> {
        self.suite_of(|_| true)
    }

    /// The cases of the files whose stem is `wanted`.
    pub fn suite_of(&self, wanted: impl Fn(&str) -> bool) -> Result<Suite> {
        let stem = |file: &str| {
            Some(
                file.to_lowercase()
                    .strip_prefix("cases/")?
                    .strip_suffix(".toml")?
                    .to_owned(),
            )
        };
        let mut sources = self
            .folder
            .read_all("cases", |file| stem(file).is_some_and(|stem| wanted(&stem)))?;
        sources.sort_by_key(|source| {
            ["examples", "generated"]
                .iter()
                .position(|stem| *stem == source.stem())
                .unwrap_or(2)
        });
        let mut suite = Suite::default();
        for source in &sources {
            self.read_cases(source, &mut suite)?;
        }
        // A name must find one case, and an upgrade may ship a name that a user has taken, so clashes are renamed.
        let mut taken = HashSet::new();
        for case in suite.cases.iter_mut().rev() {
            while !taken.insert(case.name.clone()) {
                case.name = format!("{}-{}-{}", case.name, case.origin.stem, case.position + 1);
            }
        }
        Ok(suite)
    }

    pub fn read_cases(&self, source: &Source, suite: &mut Suite) -> Result<()> {
        if source.text.matches("[[case]]").count() > MAX_CASES_IN_A_FILE {
            return Err(Error::new(
                format!(
                    "{} has more than the limit of {MAX_CASES_IN_A_FILE} cases",
                    source.name
                ),
                "split it into several files",
            ));
        }
        let (first, mut known_origin) = (suite.cases.len(), None);
        parts::read(source, |document, top| {
            let unverified = document.flag(top.get("unverified"))?;
            let origin = known_origin.get_or_insert_with(|| self.origin_of(source, unverified));
            for node in document.array(top.get("case"))? {
                let position = suite.cases.len() - first;
                suite
                    .cases
                    .push(self.read_case(document, node, origin, position)?);
            }
            let of_recipes = Arc::new(Origin {
                maker: Maker::Recipe,
                ..Origin::clone(origin)
            });
            for node in document.array(top.get("large"))? {
                suite
                    .recipes
                    .push(Recipe::read(document, node, &of_recipes)?);
            }
            if origin.maker == Maker::Search {
                for node in document.array(top.get("mistake"))? {
                    suite.traces.push(Trace::read(document, node)?);
                }
            }
            Ok(())
        })
    }

    fn origin_of(&self, source: &Source, unverified: bool) -> Arc<Origin> {
        let stem = source.stem().to_lowercase();
        Arc::new(Origin {
            maker: match stem.as_str() {
                "generated" => Maker::Search,
                _ => Maker::Person,
            },
            file: source.name.clone(),
            unvetted: stem.starts_with(FOUND_PREFIX),
            stem,
            shipped: source.shipped && self.shipped,
            unverified,
        })
    }

    fn read_case(
        &self,
        document: Document,
        node: &Node,
        origin: &Arc<Origin>,
        position: usize,
    ) -> Result<Case> {
        let table = document.table(node, Some(&["name", "note", "input", "expected"]))?;
        let name = document.optional_string(table.get("name"))?;
        let name = name.unwrap_or_else(|| format!("{}-{}", origin.stem, position + 1));
        let Some(input) = table.get("input") else {
            let fields = self.signature().input_names();
            let help = format!("add `input.{} = ...`", fields.first().unwrap_or(&"name"));
            return Err(document.error(node.span(), "this case has no input", help));
        };
        let input = self.read_input(document, input, origin.shipped)?;
        let read_expected = |node| {
            self.read_expected(document, node, &input)
                .map(Expected::packed)
        };
        Ok(Case {
            expected: table.get("expected").map(read_expected).transpose()?,
            note: document.optional_string(table.get("note"))?,
            origin: origin.clone(),
            position,
            ..Case::new(self.signature(), &name, &input)
        })
    }

    fn help(&self) -> String {
        format!(
            "correct the case; `floodmark show {}` has the types and constraints",
            self.handle()
        )
    }

    /// A `proven` input is a shipped one under the shipped constraints, which `problem check` has held it to.
    fn read_input(&self, document: Document, node: &Node, proven: bool) -> Result<Input> {
        let signature = self.signature();
        if let Some(line) = node.get_ref().as_str() {
            let input = signature
                .parse_input(line, Names::MustMatch)
                .map_err(|flaw| {
                    document.error(document.offset_in(node, flaw.at), flaw.what, self.help())
                })?;
            self.constraints.check(&input).map_err(|misfit| {
                document.error(node.span(), signature.describe(&misfit), self.help())
            })?;
            return Ok(input);
        }
        let nodes = argument_nodes(
            document,
            node,
            document.table(node, None)?,
            &signature.input_names(),
        )?;
        let mut input: Input = nodes
            .iter()
            .map(|node| document.value(node))
            .collect::<Result<_>>()?;
        let report = |misfit: Misfit| {
            let span = misfit
                .place
                .split_first()
                .map_or(node.span(), |(&argument, place)| {
                    document.span_of(nodes[argument], place)
                });
            document.error(span, signature.describe(&misfit), self.help())
        };
        signature
            .conform_input(&mut input)
            .and_then(|()| {
                if proven {
                    Ok(())
                } else {
                    self.constraints.check(&input)
                }
            })
            .map_err(report)?;
        Ok(input)
    }

    fn read_expected(&self, document: Document, node: &Node, input: &[Value]) -> Result<Value> {
        let mut value = document.value(node)?;
        let fit = self.signature().conform_answer(input, &mut value);
        fit.map_err(|misfit| {
            document.error(
                document.span_of(node, &misfit.place),
                misfit.describe("expected"),
                self.help(),
            )
        })?;
        if let Some(promise) = self.constraints.promise_broken_by(&value) {
            let what = format!("the problem promises `{promise}`, and this answer breaks that");
            return Err(document.error(node.span(), what, self.help()));
        }
        Ok(value)
    }

    /// The error for a stored case that the setter or the reference objects to.
    pub fn case_error(&self, case: &Case, what: &str, help: &str) -> Error {
        let what = format!("case `{}`: {what}", case.name);
        let file = self
            .folder
            .list("cases")
            .into_iter()
            .find(|file| case.origin.file.replace('\\', "/").ends_with(file));
        let source = file.and_then(|file| self.folder.read(&file).ok().flatten());
        let located = source.and_then(|source| {
            let locate = |document: Document, top: &DeTable| {
                Ok(document
                    .array(top.get("case"))?
                    .get(case.position)
                    .map(|node| document.error(node.span(), &what, help)))
            };
            document::read(&source, parts::FILE_KEYS, locate)
                .ok()
                .flatten()
        });
        located.unwrap_or_else(|| Error::new(what, help))
    }
}

/// The node of each parameter, in the signature's order.
fn argument_nodes<'n, 'i>(
    document: Document,
    node: &Node,
    table: &'n DeTable<'i>,
    names: &[&str],
) -> Result<Vec<&'n Node<'i>>> {
    let mut nodes = vec![None; names.len()];
    for (key, value) in table {
        let exact = names.iter().position(|name| *name == key.get_ref());
        let position =
            exact.or_else(|| names.iter().position(|name| same_name(name, key.get_ref())));
        let unknown = || {
            document.error(
                key.span(),
                format!("there is no parameter `{}`", key.get_ref()),
                suggest(key.get_ref(), names),
            )
        };
        if nodes[position.ok_or_else(unknown)?]
            .replace(value)
            .is_some()
        {
            return Err(document.error(
                key.span(),
                format!("`{}` is given twice", key.get_ref()),
                "remove one",
            ));
        }
    }
    let missing = |name| {
        document.error(
            node.span(),
            format!("this case has no `{name}`"),
            format!("add `input.{name} = ...`"),
        )
    };
    nodes
        .into_iter()
        .zip(names)
        .map(|(found, name)| found.ok_or_else(|| missing(name)))
        .collect()
}
