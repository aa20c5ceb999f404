//! One running worker: requests out, replies in, and its limits watched in between.

use std::ffi::OsString;
use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use tempfile::TempDir;

use super::platform::{self, Channel, Family, Meter};
use super::tool::{length, read_captured};

pub const MAX_PRINT_BYTES: u64 = 1 << 20;

/// How often limits are looked at while a reply is awaited.
const TICK: Duration = Duration::from_millis(5);

/// A stop that floodmark itself suffered, such as Ctrl-Z, counts for no more than this against a worker.
const LONGEST_TICK: Duration = Duration::from_millis(100);

/// How to start a worker.
#[derive(Clone, Debug, Default)]
pub struct Launch {
    pub program: PathBuf,
    pub args: Vec<OsString>,
    pub env: Vec<(&'static str, OsString)>,
}

/// Runs a worker unconfined on the user's terminal, with files for its channel. Returns its replies and how it ended.
pub fn run_in_foreground(
    launch: &Launch,
    requests: &str,
    scratch: &Path,
) -> io::Result<(String, String)> {
    let (inbox, outbox) = (scratch.join("requests"), scratch.join("replies"));
    std::fs::write(&inbox, requests).and_then(|()| std::fs::write(&outbox, ""))?;
    let mut command = Command::new(&launch.program);
    command
        .args(&launch.args)
        .envs(launch.env.iter().cloned())
        .env(platform::REQUESTS_VARIABLE, inbox)
        .env(platform::REPLIES_VARIABLE, &outbox);
    let status = Family::foreground(&mut command)?;
    Ok((
        String::from_utf8_lossy(&std::fs::read(outbox)?).into_owned(),
        platform::describe_exit(status),
    ))
}

/// What one request may use.
#[derive(Clone, Copy, Debug)]
pub struct Budget {
    pub cpu: Duration,
    pub memory_bytes: u64,
    pub reply_bytes: usize,
}

/// Why a worker gave no reply. It is of no further use.
#[derive(Clone, Debug, PartialEq)]
pub enum Stop {
    Time,
    /// It spent most of its time asleep.
    Slept,
    Memory,
    Prints,
    HugeReply,
    Died(String),
}

pub struct Worker {
    family: Family,
    meter: Meter,
    channel: Channel,
    prints: File,
    inbox: Vec<u8>,
    /// CPU time at the last reply.
    spent: Duration,
    /// CPU time when memory was last looked at.
    weighed_at: Duration,
    peak_memory: u64,
    _scratch: TempDir,
}

impl Worker {
    /// Starts it confined to a new folder in `scratch`, with a clean environment.
    pub fn start(launch: &Launch, scratch: &Path) -> io::Result<Self> {
        let scratch = tempfile::tempdir_in(scratch)?;
        let prints = platform::capture_file()?;
        let mut command = Command::new(&launch.program);
        command.env_clear().envs(
            platform::ESSENTIAL_VARIABLES
                .iter()
                .filter_map(|name| Some((name, std::env::var_os(name)?))),
        );
        command
            .args(&launch.args)
            .envs(launch.env.iter().cloned())
            .env("TMPDIR", scratch.path())
            .env("HOME", scratch.path());
        command.env("LC_ALL", "C.UTF-8").current_dir(scratch.path());
        command
            .stdin(Stdio::null())
            .stdout(prints.try_clone()?)
            .stderr(prints.try_clone()?);
        let channel = Channel::attach(&mut command)?;
        platform::confine(&mut command, scratch.path())?;
        let family = Family::spawn(&mut command)?;
        let meter = Meter::new(&family.child);
        let zero = Duration::ZERO;
        Ok(Self {
            family,
            meter,
            channel,
            prints,
            inbox: Vec::new(),
            spent: zero,
            weighed_at: zero,
            peak_memory: 0,
            _scratch: scratch,
        })
    }

    /// Goes on sending `outbox`, which may hold many requests, until the next reply comes.
    pub fn reply(&mut self, outbox: &mut &[u8], budget: &Budget) -> Result<String, Stop> {
        let (mut searched, mut looked) = (0, Instant::now());
        let (mut cpu, mut asleep, mut waited) = (self.spent, Duration::ZERO, Duration::ZERO);
        let mut open = true;
        loop {
            if let Some(end) = self.inbox[searched..]
                .iter()
                .position(|&byte| byte == b'\n')
                .map(|at| searched + at)
            {
                let line = String::from_utf8_lossy(&self.inbox[..end]).into_owned();
                self.inbox.drain(..=end);
                self.spent = self.check(budget, asleep, end)?;
                return Ok(line);
            }
            searched = self.inbox.len();
            if searched > budget.reply_bytes {
                return Err(Stop::HugeReply);
            }
            if !open {
                std::thread::sleep(Duration::from_micros(200));
            }
            open = self.channel.exchange(outbox, &mut self.inbox, TICK);
            if self.inbox[searched..].contains(&b'\n') || open && looked.elapsed() < TICK {
                continue;
            }
            let tick = std::mem::replace(&mut looked, Instant::now())
                .elapsed()
                .min(LONGEST_TICK);
            let before = std::mem::replace(&mut cpu, self.check(budget, asleep, 0)?);
            // Only time asleep by choice is added to CPU time, so a busy machine cannot cause a time-out.
            if self.inbox.len() == searched
                && cpu.saturating_sub(before) < tick / 4
                && self.meter.is_asleep()
            {
                asleep += tick;
            }
            waited += tick;
            if waited > budget.cpu * 30 + Duration::from_secs(10) {
                return Err(Stop::Time);
            }
            // A child of the worker may hold the pipe open, so its end is not the only sign of death.
            if self.inbox.len() == searched
                && let Ok(Some(status)) = self.family.child.try_wait()
            {
                self.channel
                    .exchange(outbox, &mut self.inbox, Duration::ZERO);
                if self.inbox.len() == searched {
                    return Err(Stop::Died(platform::describe_exit(status)));
                }
            }
        }
    }

    /// Returns its CPU time so far, if it is within every limit.
    fn check(
        &mut self,
        budget: &Budget,
        asleep: Duration,
        reply_bytes: usize,
    ) -> Result<Duration, Stop> {
        let cpu = self.meter.cpu().unwrap_or(self.spent);
        // Filling memory takes CPU time, so there is no need to look after every tiny case.
        if cpu.saturating_sub(self.weighed_at) > Duration::from_millis(1) {
            self.weighed_at = cpu;
            self.peak_memory();
        }
        let used = cpu.saturating_sub(self.spent);
        match () {
            () if self.peak_memory > budget.memory_bytes => Err(Stop::Memory),
            () if reply_bytes > budget.reply_bytes => Err(Stop::HugeReply),
            // With replies queued up, the prints and the time since the last one belong to several requests.
            () if reply_bytes > 0 && self.inbox.contains(&b'\n') => Ok(cpu),
            () if length(&self.prints) > MAX_PRINT_BYTES => Err(Stop::Prints),
            () if used + asleep > budget.cpu => Err(if asleep > used {
                Stop::Slept
            } else {
                Stop::Time
            }),
            () => Ok(cpu),
        }
    }

    pub fn peak_memory(&mut self) -> u64 {
        self.peak_memory = self.peak_memory.max(self.meter.peak_memory().unwrap_or(0));
        self.peak_memory
    }

    /// What it has printed since this was last called. Of a long text, the two ends, since a crash's message comes last.
    pub fn take_prints(&mut self) -> String {
        const END_BYTES: u64 = 32 << 10;
        let total = length(&self.prints);
        if total == 0 {
            return String::new();
        }
        let mut text = read_captured(
            &self.prints,
            0,
            if total > 2 * END_BYTES {
                END_BYTES
            } else {
                total
            },
        );
        if total > 2 * END_BYTES {
            text = text + "\n…\n" + &read_captured(&self.prints, total - END_BYTES, END_BYTES);
        }
        let _ = self.prints.set_len(0);
        text
    }
}
