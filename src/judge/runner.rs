//! One built solution: sends it requests, restarts its worker when it dies, and turns what comes
//! back into outcomes.

use std::process::ExitStatus;
use std::sync::Arc;
use std::time::Duration;

use super::fault::{Cause, Cost, Fault};
use super::protocol::Message;
pub use super::protocol::{Reply, Request};
use crate::error::{Error, IoContext, Result};
use crate::language::{
    self, Built, Crash, Driver, Job, Profile, Program, Rejection, Stage, Toolbox,
};
use crate::problem::{Limits, Problem, Source};
use crate::process::worker::{Budget, Launch, Stop, Worker, run_in_foreground};
use crate::value::nodes::Table;

pub const MAX_ANSWER_BYTES: usize = 4 << 20;

/// What a runtime may spend on starting, beyond a case's limit.
const START_ALLOWANCE: Duration = Duration::from_secs(2);

/// With more than this many still to answer, a worker is not about to stand idle.
const MANY_REQUESTS: usize = 32;

/// How a runtime and the system's loader exit when they fail before any of the solution has run.
const SETUP_FAILURES: [i32; 2] = [70, 127];

#[derive(Clone, Debug)]
pub struct Outcome {
    pub result: Result<Reply, Fault>,
    pub prints: String,
}

impl Outcome {
    pub fn cause(&self) -> Option<&Cause> {
        self.result.as_ref().err().map(|fault| &fault.cause)
    }

    /// The time inside the call, or zero if it gave no answer.
    pub fn nanos(&self) -> u64 {
        self.result.as_ref().map_or(0, |reply| reply.nanos)
    }

    /// Takes the result of a second call, with the time and the prints of both.
    fn follow_with(&mut self, second: Self) {
        let nanos = self.nanos() + second.nanos();
        self.result = second.result.map(|reply| Reply { nanos, ..reply });
        self.prints += &second.prints;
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
    limits: Limits,
    worker: Option<Worker>,
    /// In a round trip, the same solution in a process that has never seen the original.
    decoder: Option<Box<Self>>,
    peak_memory: u64,
    /// The time that its earlier workers used.
    used_before: Duration,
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
            limits,
            worker: None,
            decoder: None,
            peak_memory: 0,
            used_before: Duration::ZERO,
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
            decoder: None,
            peak_memory: 0,
            used_before: Duration::ZERO,
            ..*self
        }
    }

    /// The same solution built for another purpose, if it builds so.
    pub fn rebuilt(&self, profile: Profile) -> Result<Option<Self>> {
        let built = Self::build(
            self.tools,
            &self.problem,
            &self.source,
            profile,
            self.limits,
        )?;
        Ok(built.ok().map(|runner| runner.sibling(self.entry)))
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
        self.used_before = self.time_used();
        self.worker = None;
        self.decoder = None;
    }

    /// The time that its workers have spent running or asleep in a call. A busy machine adds none.
    pub fn time_used(&self) -> Duration {
        let own = self.worker.as_ref().map(Worker::time_used);
        let decoders = self.decoder.as_deref().map(Self::time_used);
        self.used_before + own.unwrap_or_default() + decoders.unwrap_or_default()
    }

    /// How long its present worker has waited for a core, if the system tells.
    pub fn time_waited(&self) -> Option<Duration> {
        self.worker.as_ref()?.time_waited()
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
        if self.program.is_round_trip && copies == 1 {
            return Ok(self.call_all([arguments])?.remove(0));
        }
        let request = self.request(arguments, copies);
        Ok(self.send(&[request])?.remove(0))
    }

    /// The nanoseconds inside `copies` calls, which are never more than the worker's CPU time.
    /// Nothing, if they fail.
    pub fn time(&mut self, arguments: &str, copies: usize) -> Result<Option<u64>> {
        let before = self
            .worker
            .as_ref()
            .map_or(Duration::ZERO, Worker::time_used);
        let request = self.request(arguments, copies);
        let Ok(reply) = self.send(&[request])?.remove(0).result else {
            return Ok(None);
        };
        let wall = Duration::from_nanos(reply.nanos);
        let bounded = self
            .worker
            .as_ref()
            .map_or(wall, |worker| worker.bound(wall, before));
        Ok(Some(bounded.as_nanos() as u64))
    }

    /// The nanoseconds inside each call, by the wall clock. Nothing, if any fails.
    pub fn time_all<'r>(
        &mut self,
        arguments: impl IntoIterator<Item = &'r str>,
    ) -> Result<Option<Vec<u64>>> {
        if self.start()?.is_some() {
            return Ok(None);
        }
        let (mut text, mut count) = (String::new(), 0);
        for arguments in arguments {
            self.request(arguments, 1).write(&mut text);
            count += 1;
        }
        let mut outbox = text.as_bytes();
        let mut next_time = |worker: &mut Worker| {
            let line = worker.reply(&mut outbox, &self.budget).ok()?;
            worker.take_prints();
            Message::nanos(&line)
        };
        let times: Option<Vec<u64>> = (0..count)
            .map(|_| next_time(self.worker.as_mut()?))
            .collect();
        if times.is_none() {
            self.restart();
        }
        Ok(times)
    }

    /// As [`Runner::send`], for this runner's own solution.
    pub fn call_all<'r>(
        &mut self,
        arguments: impl IntoIterator<Item = &'r str>,
    ) -> Result<Vec<Outcome>> {
        if self.program.is_round_trip {
            return self.encode_then_decode(arguments);
        }
        let requests: Vec<Request> = arguments
            .into_iter()
            .map(|arguments| self.request(arguments, 1))
            .collect();
        self.send(&requests)
    }

    /// Only the encoder's string passes between the two processes, so no other state can.
    fn encode_then_decode<'r>(
        &mut self,
        arguments: impl IntoIterator<Item = &'r str>,
    ) -> Result<Vec<Outcome>> {
        let entry = self.entry;
        let encode = |arguments| Request::once(Stage::Encode.of_entry(entry), arguments);
        let mut outcomes = self.send(&arguments.into_iter().map(encode).collect::<Vec<_>>())?;
        let replies = outcomes.iter().flat_map(|outcome| &outcome.result);
        let texts: Vec<String> = replies.map(|reply| format!("[{}]", reply.value)).collect();
        let decode = |text| Request::once(Stage::Decode.of_entry(entry), text);
        let requests: Vec<Request> = texts.iter().map(String::as_str).map(decode).collect();

        let mut decoder = self
            .decoder
            .take()
            .unwrap_or_else(|| Box::new(self.sibling(entry)));
        decoder.budget = self.budget;
        let mut decoded = decoder.send(&requests)?.into_iter();
        self.decoder = Some(decoder);
        for position in 0..outcomes.len() {
            if outcomes[position].result.is_ok() {
                let Some(second) = decoded.next() else {
                    outcomes.truncate(position);
                    break;
                };
                outcomes[position].follow_with(second);
            }
        }
        Ok(outcomes)
    }

    /// Sends all the requests without waiting between them. The outcomes end with the first that
    /// costs the worker its life.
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
        while outcomes.len() < requests.len()
            && let Some(worker) = &mut self.worker
        {
            if requests.len() - outcomes.len() > MANY_REQUESTS {
                worker.let_replies_gather(&mut outbox);
            }
            outcomes.push(self.receive(&mut outbox, self.budget)?);
        }
        Ok(outcomes)
    }

    /// Runs `launch`, which is this build or a debugger around it, on the user's terminal and with
    /// no limits.
    pub fn call_in_foreground(&self, launch: &Launch, arguments: &str) -> Result<Outcome> {
        let mut request = String::new();
        self.request(arguments, 1).write(&mut request);
        let (replies, status) = run_in_foreground(launch, &request, &self.tools.cache.scratch)
            .doing("run", &launch.program)?;
        let result = match replies.lines().rfind(|line| *line != "ready") {
            Some(line) => self.read_reply(line)?,
            None => Err(Cause::Died(status)),
        };
        Ok(Outcome {
            result: result.map_err(Fault::from),
            prints: String::new(),
        })
    }

    fn request<'r>(&self, arguments: &'r str, copies: usize) -> Request<'r> {
        let entry = if self.program.is_round_trip {
            Stage::Whole.of_entry(self.entry)
        } else {
            self.entry
        };
        Request {
            entry,
            copies,
            arguments,
        }
    }

    /// Makes sure that a worker is ready, or returns why none can be.
    pub fn start(&mut self) -> Result<Option<Outcome>> {
        if self.worker.is_some() {
            return Ok(None);
        }
        let launch = &self.program.launch;
        let worker = Worker::start(launch, &self.tools.cache.scratch);
        self.worker = Some(worker.doing("start", &launch.program)?);
        let budget = Budget {
            cpu: self.budget.cpu + START_ALLOWANCE,
            ..self.budget
        };
        let mut outcome = self.receive(&mut &[][..], budget)?;
        let Err(fault) = &mut outcome.result else {
            return Ok(None);
        };
        self.worker = None;
        fault.cost = Cost::CannotStart;
        if is_setup_failure(&fault.cause) {
            let (name, prints) = (&self.source.name, outcome.prints.trim());
            return Err(Error::new(
                format!("the worker for {name} could not start\n{prints}").trim_end(),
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
            Err(stop) => Err(self.cause_of(stop, &mut prints)),
        };
        let result = result.map_err(Fault::from);
        if result
            .as_ref()
            .is_err_and(|fault| fault.cost > Cost::Nothing)
        {
            self.restart();
        }
        Ok(Outcome { result, prints })
    }

    fn read_reply(&self, line: &str) -> Result<Result<Reply, Cause>> {
        let reword = |text: String| self.driver.reword(&text, &self.source);
        let cause = match Message::parse(line) {
            Message::Ready => return Ok(Ok(Reply::default())),
            Message::Answer(reply) => return Ok(Ok(reply)),
            Message::Nodes(reply) => return Ok(self.read_nodes(reply)),
            Message::Defect(defect) => Cause::Defect(defect),
            Message::MissingPackage(install) => {
                let what = format!("{} needs a package that is not installed", self.source.name);
                return Err(Error::new(what, install));
            }
            Message::OutdatedTool(versions) => {
                return Err(language::too_old(&self.source, &versions));
            }
            Message::Unreadable(why) => Cause::UnreadableAnswer(why),
            Message::Thrown(text) => Cause::Thrown(reword(text)),
            Message::StackOverflow(frames) => Cause::StackOverflow(Some(reword(frames))),
            Message::OutOfMemory => self.out_of_memory(),
            Message::Rejected(mut rejection) => {
                rejection.message = reword(rejection.message);
                Cause::Rejected(explain(&rejection, self.driver, &self.problem))
            }
            Message::Foreign => Cause::WroteToChannel,
        };
        Ok(Err(cause))
    }

    fn read_nodes(&self, reply: Reply) -> Result<Reply, Cause> {
        let table = Table::parse(&reply.value).zip(self.problem.interface.node_kind());
        let (table, kind) = table.ok_or(Cause::WroteToChannel)?;
        let value = table.read(kind).map_err(Cause::Defect)?;
        Ok(Reply { value, ..reply })
    }

    fn out_of_memory(&self) -> Cause {
        Cause::Memory {
            limit_mb: self.limits.memory_mb,
        }
    }

    fn cause_of(&self, stop: Stop, prints: &mut String) -> Cause {
        match stop {
            Stop::Time => Cause::Time(self.budget.cpu),
            Stop::Slept => Cause::Slept(self.budget.cpu),
            Stop::Memory => self.out_of_memory(),
            Stop::Prints => Cause::Prints,
            Stop::HugeReply => Cause::HugeAnswer {
                limit_bytes: self.budget.reply_bytes,
            },
            Stop::Died(status) => self.cause_of_death(status, prints),
        }
    }

    /// A crash's report is moved from `prints` to the cause.
    fn cause_of_death(&self, status: ExitStatus, prints: &mut String) -> Cause {
        match self.driver.read_crash(prints, &self.source) {
            Some(Crash::OutOfMemory) => self.out_of_memory(),
            Some(Crash::StackOverflow(start)) => {
                prints.truncate(start);
                Cause::StackOverflow(None)
            }
            Some(Crash::Report(start, report)) => {
                prints.truncate(start);
                Cause::Crashed(report)
            }
            None => Cause::Died(status),
        }
    }
}

fn is_setup_failure(cause: &Cause) -> bool {
    let Cause::Died(status) = cause else {
        return false;
    };
    status
        .code()
        .is_some_and(|code| SETUP_FAILURES.contains(&code))
}
