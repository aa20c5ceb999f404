//! Calls the hooks of a problem's `setter.rs`, which is compiled only when one is needed.

use std::sync::Arc;

use super::runner::{Request, Runner};
use crate::error::{Error, Result};
use crate::language::rust::{Rust, setter};
use crate::language::{Job, Profile, Toolbox};
use crate::problem::{Limits, Problem, Source};
use crate::value::{Input, Value};

/// Generators and replays may take longer, and say more, than a solution.
const LIMITS: Limits = Limits {
    time_ms: 20_000,
    memory_mb: 2048,
};
const MAX_REPLY_BYTES: usize = 64 << 20;

pub struct Setter<'a> {
    tools: &'a Toolbox,
    problem: Arc<Problem>,
    source: Option<Arc<Source>>,
    runner: Option<Runner<'a>>,
}

/// A hook's objection, if it has one.
fn objection(reply: Value) -> Option<String> {
    reply
        .items()
        .first()
        .and_then(Value::as_str)
        .map(str::to_owned)
}

impl<'a> Setter<'a> {
    pub fn new(tools: &'a Toolbox, problem: &Arc<Problem>) -> Result<Self> {
        Ok(Self {
            tools,
            problem: problem.clone(),
            source: problem.setter()?.map(Arc::new),
            runner: None,
        })
    }

    /// The hooks whose names start with `prefix`.
    fn hooks(&mut self, prefix: &str) -> Result<Vec<(usize, String)>> {
        let Some(source) = self
            .source
            .as_ref()
            .filter(|source| source.text.contains(&format!("fn {prefix}")))
        else {
            return Ok(Vec::new());
        };
        if self.runner.is_none() {
            let job = Job {
                source,
                problem: &self.problem,
                profile: Profile::Judge,
                memory_mb: LIMITS.memory_mb,
            };
            let program = setter::build(self.tools, &job)?.map_err(|rejection| {
                Error::new(
                    format!("{} does not compile\n{}", source.name, rejection.message),
                    "docs/authoring.md gives each hook's signature",
                )
            })?;
            let runner = self.runner.insert(Runner::new(
                self.tools,
                &self.problem,
                source,
                &Rust,
                program,
                LIMITS,
            ));
            runner.budget.reply_bytes = MAX_REPLY_BYTES;
        }
        let entries = self
            .runner
            .iter()
            .flat_map(|runner| runner.program.entries.iter().cloned().enumerate());
        Ok(entries
            .filter(|(_, name)| name.starts_with(prefix))
            .collect())
    }

    pub fn has(&mut self, hook: &str) -> Result<bool> {
        Ok(self.hooks(hook)?.iter().any(|(_, name)| name == hook))
    }

    fn send(&mut self, requests: &[(usize, String)]) -> Result<Vec<Value>> {
        let Some(runner) = &mut self.runner else {
            return Ok(Vec::new());
        };
        let outcomes = runner.send(
            &requests
                .iter()
                .map(|(entry, arguments)| Request {
                    entry: *entry,
                    copies: 1,
                    arguments,
                })
                .collect::<Vec<_>>(),
        )?;
        let reply = |(outcome, (entry, arguments)): (super::runner::Outcome, &(usize, String))| {
            outcome.result.map(|reply| reply.value).map_err(|fault| {
                let what = format!(
                    "`{}` in {} failed on {}: {}",
                    runner.program.entries[*entry],
                    runner.source.name,
                    crate::text::clip(arguments, 200),
                    fault.cause
                );
                Error::new(what, "correct the setter")
            })
        };
        outcomes.into_iter().zip(requests).map(reply).collect()
    }

    /// The hook's reply to each of `arguments`, or nothing if there is no such hook.
    pub fn call(&mut self, hook: &str, arguments: &[&str]) -> Result<Option<Vec<Value>>> {
        let hooks = if arguments.is_empty() {
            Vec::new()
        } else {
            self.hooks(hook)?
        };
        let Some((entry, _)) = hooks.into_iter().find(|(_, name)| name == hook) else {
            return Ok(None);
        };
        self.send(
            &arguments
                .iter()
                .map(|arguments| (entry, format!("[{arguments}]")))
                .collect::<Vec<_>>(),
        )
        .map(Some)
    }

    /// Its objection to each input.
    pub fn validate(&mut self, arguments: &[&str]) -> Result<Vec<Option<String>>> {
        Ok(self.call("validate", arguments)?.map_or_else(
            || vec![None; arguments.len()],
            |replies| replies.into_iter().map(objection).collect(),
        ))
    }

    /// Its objection to an answer.
    pub fn check(
        &mut self,
        arguments: &str,
        expected: &Value,
        actual: &Value,
    ) -> Result<Option<String>> {
        let mut replies = self.call("check", &[&format!("{arguments},{expected},{actual}")])?.ok_or_else(|| {
            let help = "write `check` in its setter.rs (docs/authoring.md shows how), or remove `checker = true` from problem.toml";
            let [input, expected, actual] = [arguments.to_owned(), expected.to_string(), actual.to_string()].map(|text| crate::text::clip(&text, 200).into_owned());
            let name = self.problem.name();
            Error::new(format!("{name} has many right answers and no checker, so there is no verdict on {actual} where {expected} is expected for {input}"), help)
        })?;
        Ok(objection(replies.remove(0)))
    }

    /// Each shaped generator's position and name.
    pub fn shapes(&mut self) -> Result<Vec<(usize, String)>> {
        let hooks = self.hooks(setter::SHAPE_PREFIX)?.into_iter();
        Ok(hooks
            .map(|(entry, name)| (entry, name[setter::SHAPE_PREFIX.len()..].replace('_', "-")))
            .collect())
    }

    /// An input, not yet validated, for each shape's position, seed and size.
    pub fn draw(&mut self, orders: &[(usize, u64, usize)]) -> Result<Vec<Input>> {
        let requests: Vec<(usize, String)> = orders
            .iter()
            .map(|(entry, seed, size)| (*entry, format!("[{seed},{size}]")))
            .collect();
        Ok(self
            .send(&requests)?
            .into_iter()
            .map(Value::into_items)
            .collect())
    }
}
