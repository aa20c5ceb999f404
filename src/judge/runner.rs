//! One built solution: sends it requests, restarts its worker when it dies, and turns what comes back into outcomes.

use std::fmt::Write;
use std::sync::Arc;
use std::time::Duration;

use super::Verdict;
use crate::error::{Error, IoContext, Result};
use crate::language::{self, Built, Driver, Job, LastWords, Profile, Program, Rejection, Toolbox};
use crate::problem::{Limits, Problem, Source};
use crate::process::worker::{Budget, Launch, MAX_PRINT_BYTES, Stop, Worker, run_in_foreground};
use crate::value::{Value, literal};

pub const MAX_ANSWER_BYTES: usize = 4 << 20;

/// What a runtime may spend on starting, beyond a case's limit.
const START_ALLOWANCE: Duration = Duration::from_secs(2);

#[derive(Clone, Debug)]
pub struct Reply {
    pub value: Value,
    /// The time inside the calls, for all copies together.
    pub nanos: u64,
    /// Zero unless the build counts it.
    pub heap: u64,
}

/// What a fault would cost if it happened on every remaining case.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Harm {
    /// The worker lives on.
    Slight,
    Restart,
    /// It filled a stack, the memory or the output first.
    Slow,
    TimeOut,
    /// The worker cannot even start.
    Hopeless,
}

#[derive(Clone, Debug)]
pub struct Fault {
    pub verdict: Verdict,
    pub message: String,
    pub harm: Harm,
}

#[derive(Clone, Debug)]
pub struct Outcome {
    pub result: std::result::Result<Reply, Fault>,
    pub prints: String,
}

#[derive(Clone, Copy)]
pub struct Request<'a> {
    pub entry: usize,
    /// How many times to make the call, each on its own copy of the arguments.
    pub copies: usize,
    pub arguments: &'a str,
}

impl Request<'_> {
    pub fn write(&self, out: &mut String) {
        let _ = writeln!(out, "[{},{},{}]", self.entry, self.copies, self.arguments);
    }
}

pub struct Runner<'a> {
    tools: &'a Toolbox,
    problem: Arc<Problem>,
    pub source: Arc<Source>,
    pub driver: &'static dyn Driver,
    pub program: Program,
    /// Which of the program's solutions [`Runner::call`] runs.
    pub entry: usize,
    pub budget: Budget,
    memory_mb: u64,
    worker: Option<Worker>,
    peak_memory: u64,
}

/// A rejection in full, with the signature that is wanted if that is the fault.
pub fn explain(rejection: &Rejection, driver: &dyn Driver, problem: &Problem) -> String {
    if rejection.wrong_signature {
        format!(
            "{}\n\nwanted:\n{}",
            rejection.message,
            driver.wanted(problem).trim_end()
        )
    } else {
        rejection.message.clone()
    }
}

impl<'a> Runner<'a> {
    pub fn build(
        tools: &'a Toolbox,
        problem: &Arc<Problem>,
        source: &Arc<Source>,
        profile: Profile,
        limits: Limits,
    ) -> Result<Built<Self>> {
        let driver = language::for_source(source)?;
        let profile = if driver.facts().profiles.contains(&profile) {
            profile
        } else {
            Profile::Judge
        };
        let built = language::build(
            tools,
            &Job {
                source,
                problem,
                profile,
                memory_mb: limits.memory_mb,
            },
        )?;
        Ok(built.and_then(|program| match program.entries.len() {
            0 => Err(Rejection::of_signature(format!(
                "no solution was found in {}",
                source.name
            ))),
            _ => Ok(Self::new(tools, problem, source, driver, program, limits)),
        }))
    }

    pub fn new(
        tools: &'a Toolbox,
        problem: &Arc<Problem>,
        source: &Arc<Source>,
        driver: &'static dyn Driver,
        program: Program,
        limits: Limits,
    ) -> Self {
        let facts = driver.facts();
        let cpu = Duration::from_millis(limits.time_ms) * facts.time_scale;
        let budget = Budget {
            cpu,
            memory_bytes: (limits.memory_mb + facts.extra_memory_mb) << 20,
            reply_bytes: MAX_ANSWER_BYTES,
        };
        Self {
            tools,
            problem: problem.clone(),
            source: source.clone(),
            driver,
            program,
            entry: 0,
            budget,
            memory_mb: limits.memory_mb,
            worker: None,
            peak_memory: 0,
        }
    }

    /// The same build, with a worker of its own for the solution at `entry`.
    pub fn sibling(&self, entry: usize) -> Self {
        Self {
            problem: self.problem.clone(),
            source: self.source.clone(),
            program: self.program.clone(),
            entry,
            worker: None,
            peak_memory: 0,
            ..*self
        }
    }

    /// One runner for each solution in the file.
    pub fn each_entry(&self) -> impl Iterator<Item = Self> {
        (0..self.program.entries.len()).map(|entry| self.sibling(entry))
    }

    /// Its name within the file, if the file has several solutions.
    pub fn solver(&self) -> Option<String> {
        self.program
            .entries
            .get(self.entry)
            .filter(|_| self.program.entries.len() > 1)
            .cloned()
    }

    /// The next call starts a new worker.
    pub fn restart(&mut self) {
        self.peak_memory();
        self.worker = None;
    }

    pub fn peak_memory(&mut self) -> u64 {
        self.peak_memory = self
            .peak_memory
            .max(self.worker.as_mut().map_or(0, Worker::peak_memory));
        self.peak_memory
    }

    pub fn call(&mut self, arguments: &str) -> Result<Outcome> {
        self.call_copies(arguments, 1)
    }

    pub fn call_copies(&mut self, arguments: &str, copies: usize) -> Result<Outcome> {
        Ok(self
            .send(&[Request {
                entry: self.entry,
                copies,
                arguments,
            }])?
            .remove(0))
    }

    /// As [`Runner::send`], for this runner's own solution.
    pub fn call_all<'r>(
        &mut self,
        arguments: impl IntoIterator<Item = &'r str>,
    ) -> Result<Vec<Outcome>> {
        let requests: Vec<Request> = arguments
            .into_iter()
            .map(|arguments| Request {
                entry: self.entry,
                copies: 1,
                arguments,
            })
            .collect();
        self.send(&requests)
    }

    /// Sends all the requests without waiting between them. The outcomes end with the first that costs the worker its life.
    pub fn send(&mut self, requests: &[Request]) -> Result<Vec<Outcome>> {
        if requests.is_empty() {
            return Ok(Vec::new());
        }
        if let Some(failed) = self.start()? {
            return Ok(vec![failed]);
        }
        let mut text = String::new();
        requests.iter().for_each(|request| request.write(&mut text));
        let (mut outbox, mut outcomes) = (text.as_bytes(), Vec::with_capacity(requests.len()));
        while outcomes.len() < requests.len() && self.worker.is_some() {
            outcomes.push(self.receive(&mut outbox, self.budget)?);
        }
        Ok(outcomes)
    }

    /// Runs `launch`, which is this build or a debugger around it, on the user's terminal and with no limits.
    pub fn call_in_foreground(&self, launch: &Launch, arguments: &str) -> Result<Outcome> {
        let mut request = String::new();
        Request {
            entry: self.entry,
            copies: 1,
            arguments,
        }
        .write(&mut request);
        let (replies, ending) = run_in_foreground(launch, &request, &self.tools.cache.scratch)
            .doing("run", &launch.program)?;
        let reply = replies.lines().rfind(|line| *line != "ready");
        let result = reply.map_or_else(
            || Ok(Err(self.fault(Stop::Died(ending), &mut String::new()))),
            |line| self.read_reply(line),
        )?;
        Ok(Outcome {
            result,
            prints: String::new(),
        })
    }

    /// Makes sure that a worker is ready, or returns why none can be.
    pub fn start(&mut self) -> Result<Option<Outcome>> {
        if self.worker.is_some() {
            return Ok(None);
        }
        let launch = &self.program.launch;
        self.worker =
            Some(Worker::start(launch, &self.tools.cache.scratch).doing("start", &launch.program)?);
        let mut outcome = self.receive(
            &mut &[][..],
            Budget {
                cpu: self.budget.cpu + START_ALLOWANCE,
                ..self.budget
            },
        )?;
        let Err(fault) = &mut outcome.result else {
            return Ok(None);
        };
        self.worker = None;
        fault.harm = Harm::Hopeless;
        // These are the runtime's and the loader's statuses, from before any of the solution has run.
        if ["status 70", "status 127"]
            .iter()
            .any(|status| fault.message.contains(status))
        {
            let what = format!(
                "the worker for {} could not start\n{}",
                self.source.name,
                outcome.prints.trim()
            );
            return Err(Error::new(
                what.trim_end(),
                "check the system's limits (`ulimit -a`) and the compiler's installation",
            ));
        }
        Ok(Some(outcome))
    }

    fn receive(&mut self, outbox: &mut &[u8], budget: Budget) -> Result<Outcome> {
        let Some(worker) = &mut self.worker else {
            unreachable!("callers start a worker first")
        };
        let reply = worker.reply(outbox, &budget);
        let mut prints = worker.take_prints();
        let result = match reply {
            Ok(line) => self.read_reply(&line)?,
            Err(stop) => Err(self.fault(stop, &mut prints)),
        };
        if result
            .as_ref()
            .is_err_and(|fault| fault.harm > Harm::Slight)
        {
            self.restart();
        }
        Ok(Outcome { result, prints })
    }

    fn read_reply(&self, line: &str) -> Result<std::result::Result<Reply, Fault>> {
        let (kind, rest) = line.split_once(' ').unwrap_or((line, ""));
        let text = || {
            literal::parse(rest)
                .ok()
                .and_then(|value| Some(self.driver.reword(value.as_str()?, &self.source)))
                .unwrap_or_default()
        };
        let fault = |verdict, message, harm| {
            Err(Fault {
                verdict,
                message,
                harm,
            })
        };
        Ok(match kind {
            "ready" => Ok(Reply {
                value: Value::Null,
                nanos: 0,
                heap: 0,
            }),
            "ok" => {
                let mut fields = rest.splitn(3, ' ');
                let mut number = || {
                    fields
                        .next()
                        .and_then(|digits| digits.parse().ok())
                        .unwrap_or(0)
                };
                let (nanos, heap) = (number(), number());
                match literal::parse(fields.next().unwrap_or_default()) {
                    Ok(value) => Ok(Reply { value, nanos, heap }),
                    Err(flaw) => fault(
                        Verdict::RuntimeError,
                        format!("its answer is no value of the right type: {}", flaw.what),
                        Harm::Slight,
                    ),
                }
            }
            "error" => fault(Verdict::RuntimeError, text(), Harm::Slight),
            "stack" => fault(
                Verdict::RuntimeError,
                format!("{STACK_OVERFLOW}\n{}", text()),
                Harm::Slow,
            ),
            "memory" => Err(self.fault(Stop::Memory, &mut String::new())),
            "rejected" | "signature" => {
                let rejection = Rejection {
                    message: text(),
                    wrong_signature: kind == "signature",
                };
                fault(
                    Verdict::CompileError,
                    explain(&rejection, self.driver, &self.problem),
                    Harm::Hopeless,
                )
            }
            "missing" => {
                return Err(Error::new(
                    format!("{} needs a package that is not installed", self.source.name),
                    text(),
                ));
            }
            _ => fault(
                Verdict::RuntimeError,
                "it wrote to the judge's own channel".to_owned(),
                Harm::Restart,
            ),
        })
    }

    /// A crash's report is moved from `prints` to the message.
    fn fault(&self, stop: Stop, prints: &mut String) -> Fault {
        let seconds = self.budget.cpu.as_secs_f64();
        let (verdict, message, harm) = match stop {
            Stop::Time => (
                Verdict::TimeLimit,
                format!("it used more than {seconds} s of CPU time on this case"),
                Harm::TimeOut,
            ),
            Stop::Slept => (
                Verdict::TimeLimit,
                format!("it slept or waited past the limit of {seconds} s"),
                Harm::TimeOut,
            ),
            Stop::Memory => (
                Verdict::MemoryLimit,
                format!("it wanted more than {} MB of memory", self.memory_mb),
                Harm::Slow,
            ),
            Stop::Prints => (
                Verdict::OutputLimit,
                format!(
                    "it printed more than {} MB on this case",
                    MAX_PRINT_BYTES >> 20
                ),
                Harm::Slow,
            ),
            Stop::HugeReply => (
                Verdict::OutputLimit,
                format!(
                    "its answer is larger than {} MB",
                    self.budget.reply_bytes >> 20
                ),
                Harm::Slow,
            ),
            Stop::Died(how) => match self.driver.last_words(prints, &self.source) {
                Some(LastWords::OutOfMemory) => return self.fault(Stop::Memory, prints),
                Some(LastWords::StackOverflow(start)) => {
                    prints.truncate(start);
                    (Verdict::RuntimeError, STACK_OVERFLOW.to_owned(), Harm::Slow)
                }
                Some(LastWords::Report(start, report)) => {
                    prints.truncate(start);
                    (Verdict::RuntimeError, report, Harm::Restart)
                }
                None => (
                    Verdict::RuntimeError,
                    format!("the process {how} before it returned an answer"),
                    Harm::Restart,
                ),
            },
        };
        Fault {
            verdict,
            message,
            harm,
        }
    }
}

const STACK_OVERFLOW: &str = "stack overflow: the recursion is too deep, or has no end";
