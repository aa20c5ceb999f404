//! `watch`. Each job is another floodmark process, so that it can be cancelled at any moment and
//! leave nothing behind.

use std::io::IsTerminal;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use colored::Colorize;

use super::common_args::Targets;
use super::terminal::{self, Keys};
use super::{Context, Status, output};
use crate::report;
use crate::report::here::shown;
use floodmark_engine::starter::Style;
use floodmark_engine::warming::Warmer;
use floodmark_engine::watch::{Subject, Watch};
use floodmark_engine::{mock, next};
use floodmark_model::error::{IoContext, Result};
use floodmark_model::text::{inert, one_line};

const KEYS: &str = "r rerun   e run examples   s statement   h hint   d trace   t stress   b bench   n next   q quit";

/// How long a key or a save may wait to be noticed.
const TICK: Duration = Duration::from_millis(15);

/// A running command. Its input is a pipe, whose end tells it that the watch is gone.
struct Job {
    child: Child,
    /// What it judges, to be judged again if it is cut short.
    judging: Option<Subject>,
}

impl Job {
    fn has_ended(&mut self) -> bool {
        !matches!(self.child.try_wait(), Ok(None))
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        if !self.has_ended() {
            terminal::stop_gently(&mut self.child);
            let _ = self.child.wait();
        }
    }
}

struct Screen<'a> {
    context: &'a Context,
    watch: Watch,
    warmer: Warmer,
    /// The last is judged first.
    waiting: Vec<Subject>,
    job: Option<Job>,
    has_keys: bool,
}

impl Screen<'_> {
    /// Cancels the job, keeping its file in the queue, so that no save is dropped.
    fn cancel(&mut self) {
        let cut_short = self.job.take().and_then(|mut job| job.judging.take());
        if let Some(subject) = cut_short.filter(|it| !self.waiting.contains(it)) {
            self.waiting.insert(0, subject);
        }
    }

    fn enqueue(&mut self, subjects: Vec<Subject>) -> Result<()> {
        if subjects.is_empty() {
            return Ok(());
        }
        self.cancel();
        self.waiting.retain(|subject| !subjects.contains(subject));
        self.waiting.extend(subjects);
        self.clear()
    }

    fn clear(&self) -> Result<()> {
        let is_terminal = std::io::stdout().is_terminal();
        output::print(if is_terminal { "\x1b[H\x1b[2J" } else { "\n" })
    }

    fn launch(&self, words: &[&str], file: Option<&Path>) -> Result<Child> {
        let program = std::env::current_exe().doing("find", "floodmark itself")?;
        let has_colour = colored::control::SHOULD_COLORIZE.should_colorize();
        Command::new(&program)
            .args(words)
            .args(file)
            .args(["--color", if has_colour { "always" } else { "never" }])
            .arg("--workspace")
            .arg(&self.context.workspace.root)
            .env(super::PARENT_VARIABLE, "1")
            .stdin(Stdio::piped())
            .spawn()
            .doing("run", &program)
    }

    fn judge(&mut self, subject: Subject) -> Result<()> {
        let in_interview = self.context.is_in_interview(&subject.problem);
        let verb = if in_interview { "run" } else { "test" };
        self.warmer.prepare(self.context, &subject);
        let child = self.launch(&[verb, &subject.problem], Some(&subject.file))?;
        self.watch.current = Some(subject.clone());
        self.job = Some(Job {
            child,
            judging: Some(subject),
        });
        Ok(())
    }

    /// Hands out the plan's next problem, shows its statement, and watches its file.
    fn go_on(&mut self) -> Result<()> {
        if mock::underway(self.context)?.is_some() {
            output::note("the next problem waits until the mock interview is over");
            return Ok(());
        }
        self.job = None;
        self.waiting.clear();
        self.clear()?;
        // Someone who is stuck presses the key to move on, and not to be given the same file again.
        let request = next::Request {
            leaves_current: true,
            ..next::Request::default()
        };
        let next = match next::next(self.context, &request, &Style::default()) {
            Ok(next) => next,
            Err(error) => {
                output::error(&error.to_string());
                return self.prompt();
            }
        };
        output::print(&report::next::next(&next))?;
        let Some(assignment) = next.assignment else {
            return self.prompt();
        };
        self.watch.follow(Subject {
            problem: assignment.step.problem,
            file: assignment.started.path,
        })?;
        self.press('s')
    }

    fn press(&mut self, key: char) -> Result<()> {
        if key == 'n' {
            return self.go_on();
        }
        let current = self.watch.current.clone();
        let in_use = current.as_ref().map(|subject| &subject.problem);
        let Some(problem) = in_use.or(self.watch.problem.as_ref()).cloned() else {
            return Ok(());
        };
        let lang = current.as_ref().and_then(Subject::language_flag);
        let (words, file) = match (key, current) {
            ('r' | '\n', current) => return self.enqueue(Vec::from_iter(current)),
            ('s', _) => (
                ["show", &problem]
                    .into_iter()
                    .chain(lang.as_deref())
                    .collect(),
                None,
            ),
            ('h', _) => (vec!["show", &problem, "--hint"], None),
            ('e', Some(subject)) => (vec!["run", &problem], Some(subject.file)),
            ('d', Some(subject)) => (vec!["trace", &problem], Some(subject.file)),
            ('t', Some(subject)) => (vec!["stress", &problem], Some(subject.file)),
            ('b', Some(subject)) => (vec!["bench", &problem], Some(subject.file)),
            _ => return Ok(()),
        };
        self.cancel();
        output::print("\n")?;
        let child = self.launch(&words, file.as_deref())?;
        self.job = Some(Job {
            child,
            judging: None,
        });
        Ok(())
    }

    fn prompt(&self) -> Result<()> {
        let current = self.watch.current.as_ref();
        let solutions = self.context.workspace.solutions();
        let watched = shown(current.map_or(&solutions, |subject| &subject.file));
        let mut lines = vec![format!("watching {}", one_line(&watched))];
        if let Some(signature) = current.and_then(|it| it.signature(self.context)) {
            lines.push(inert(signature.trim_end()).into_owned());
        }
        if let Ok(Some(underway)) = mock::underway(self.context) {
            lines.push(format!(
                "mock interview: {}",
                report::mock::time_left(&underway)
            ));
        }
        lines.push(if self.has_keys { KEYS } else { "Ctrl-C quits" }.to_owned());
        output::print(&format!("\n{}\n", lines.join("\n").dimmed()))
    }

    /// Starts the next job once the last has ended.
    fn advance(&mut self) -> Result<()> {
        let has_just_ended = self.job.take_if(Job::has_ended).is_some();
        if self.job.is_some() {
            return Ok(());
        }
        match self.waiting.pop() {
            Some(subject) => self.judge(subject),
            None if has_just_ended => self.prompt(),
            None => Ok(()),
        }
    }
}

pub fn watch(context: &Context, args: &Targets) -> Result<Status> {
    let watch = Watch::begin(context, &context.targets(&args.words)?)?;
    let mut keys = Keys::open();
    let mut screen = Screen {
        context,
        waiting: watch.first(),
        watch,
        warmer: Warmer::new(context),
        job: None,
        has_keys: keys.is_some(),
    };
    if screen.waiting.is_empty() {
        screen.prompt()?;
    }
    loop {
        screen.advance()?;
        match keys.as_mut().and_then(|keys| keys.next(TICK)) {
            Some('q') => return Ok(Status::Fine),
            Some(key) => screen.press(key)?,
            None => {}
        }
        let wait = if screen.has_keys {
            Duration::ZERO
        } else {
            TICK
        };
        let changed = screen.watch.changed(wait)?;
        screen.enqueue(changed)?;
    }
}
