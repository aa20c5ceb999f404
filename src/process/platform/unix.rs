//! Process groups, pipes and signals on Linux and macOS.

use std::io::{self, Write};
use std::os::fd::{AsRawFd, OwnedFd};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::Errno;
use rustix::process::{Pid, Resource, Rlimit, Signal, kill_process, kill_process_group, setrlimit};
use rustix::termios::{self, OptionalActions, Termios};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ};

use super::{REPLIES_VARIABLE, REQUESTS_VARIABLE};

/// No worker or compiler may grow a file past this.
const MAX_WRITTEN_BYTES: u64 = 1 << 30;

/// A large input passes through a pipe of this size in few turns.
const PIPE_BYTES: usize = 512 << 10;

/// Waits for floodmark to close its input, which even SIGKILL does, then kills the groups last
/// listed and removes the folder.
const JANITOR: &str = r#"while read -r line; do groups=$line; done
for group in $groups; do kill -s KILL -- "-$group"; done
rm -rf -- "$1" || { sleep 1; rm -rf -- "$1"; }"#;

/// What must be undone however floodmark ends.
struct Duties {
    groups: Vec<Pid>,
    folder: Option<PathBuf>,
    janitor: Option<Child>,
    terminal: Option<Termios>,
}

static DUTIES: Mutex<Duties> = Mutex::new(Duties {
    groups: Vec::new(),
    folder: None,
    janitor: None,
    terminal: None,
});

/// Set while a program in the foreground, such as a debugger, owns Ctrl-C.
static SHARING_TERMINAL: AtomicBool = AtomicBool::new(false);

fn duties() -> MutexGuard<'static, Duties> {
    DUTIES.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Duties {
    fn tell_janitor(&mut self) {
        let groups: String = self
            .groups
            .iter()
            .map(|group| format!("{} ", group.as_raw_nonzero()))
            .collect();
        if let Some(input) = self
            .janitor
            .as_mut()
            .and_then(|janitor| janitor.stdin.as_mut())
        {
            let _ = input.write_all(format!("{groups}\n").as_bytes());
        }
    }

    fn restore_terminal(&mut self) {
        if let Some(modes) = self.terminal.take() {
            let _ = termios::tcsetattr(io::stdin(), OptionalActions::Now, &modes);
        }
    }

    fn discharge(&mut self) {
        for group in self.groups.drain(..) {
            let _ = kill_process_group(group, Signal::KILL);
        }
        self.restore_terminal();
        self.tell_janitor();
        // If something is still writing there, the janitor is left to try again.
        let removed = self
            .folder
            .take()
            .is_none_or(|folder| std::fs::remove_dir_all(folder).is_ok());
        if let Some(mut janitor) = self.janitor.take().filter(|_| removed) {
            let _ = janitor.kill().and_then(|()| janitor.wait());
        }
    }
}

/// Sees to it that `folder` and every [`Family`] go when floodmark does.
pub fn guard_folder(folder: &Path) {
    let mut janitor = Command::new("/bin/sh");
    janitor
        .args(["-c", JANITOR, "janitor"])
        .arg(folder)
        .env_clear()
        .env("PATH", "/usr/bin:/bin")
        .current_dir("/")
        .process_group(0);
    let mut duties = duties();
    duties.folder = Some(folder.to_owned());
    duties.janitor = janitor
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()
        .ok();
}

/// Sees to it that the terminal gets `modes` back, however floodmark ends.
pub(super) fn guard_terminal(modes: Termios) {
    duties().terminal = Some(modes);
}

pub(super) fn restore_terminal() {
    duties().restore_terminal();
}

/// No [`Family`] starts until this is dropped.
pub(super) fn hold_back_children() -> impl Sized {
    duties()
}

/// Cleans up before a normal exit.
pub fn release() {
    duties().discharge();
}

/// Children have groups of their own and miss the terminal's Ctrl-C, so it is passed on here.
pub fn handle_signals() {
    let Ok(mut signals) =
        signal_hook::iterator::Signals::new([SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGXFSZ])
    else {
        return;
    };
    std::thread::spawn(move || {
        // Catching SIGXFSZ turns it into an ordinary write error.
        let ends = |&signal: &i32| {
            signal != SIGXFSZ && !(signal == SIGINT && SHARING_TERMINAL.load(Ordering::Relaxed))
        };
        if let Some(signal) = signals.forever().find(ends) {
            // The lock is kept, so that no other thread starts a child or reports on one that was
            // just killed.
            let mut duties = duties();
            duties.discharge();
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    });
}

/// Asks another floodmark to stop, so that it cleans up after itself.
pub fn stop_gently(child: &mut Child) {
    let _ = kill_process(Pid::from_child(child), Signal::TERM);
}

/// A child and all that it starts, killed together when this is dropped.
pub struct Family {
    pub child: Child,
}

impl Family {
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        let mut duties = duties();
        let child = command.process_group(0).spawn()?;
        duties.groups.push(Pid::from_child(&child));
        duties.tell_janitor();
        Ok(Self { child })
    }

    /// The CPU time of the child and all that it has started. This is costly to find.
    pub fn cpu(&self) -> Option<Duration> {
        super::group_cpu(self.child.id())
    }

    /// Runs a program that has the terminal, and its Ctrl-C, to itself.
    pub fn foreground(command: &mut Command) -> io::Result<ExitStatus> {
        SHARING_TERMINAL.store(true, Ordering::Relaxed);
        let status = command.status();
        SHARING_TERMINAL.store(false, Ordering::Relaxed);
        status
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        let group = Pid::from_child(&self.child);
        {
            let mut duties = duties();
            let _ = kill_process_group(group, Signal::KILL);
            duties.groups.retain(|known| *known != group);
            duties.tell_janitor();
        }
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

pub fn describe_exit(status: ExitStatus) -> String {
    let Some(signal) = status.signal() else {
        return format!("exited with status {}", status.code().unwrap_or(-1));
    };
    let meaning = match signal {
        libc::SIGABRT => "aborted",
        libc::SIGSEGV | libc::SIGBUS => "touched invalid memory",
        libc::SIGFPE => "hit an arithmetic fault",
        _ => "was killed",
    };
    format!(
        "{meaning} ({})",
        signal_hook::low_level::signal_name(signal).unwrap_or("a signal")
    )
}

pub(super) fn wait_for(watched: &mut [PollFd], timeout: Duration) {
    let _ = poll(watched, Timespec::try_from(timeout).ok().as_ref());
}

fn lower_limit(resource: Resource, most: u64) {
    let limit = Rlimit {
        current: Some(most),
        maximum: Some(most),
    };
    // Failure means that it is lower already.
    let _ = setrlimit(resource, limit);
}

/// Two pipes to a worker, apart from its standard streams.
pub struct Channel {
    requests: io::PipeWriter,
    replies: io::PipeReader,
}

impl Channel {
    /// `command` keeps the worker's ends open until it is dropped.
    pub fn attach(command: &mut Command) -> io::Result<Self> {
        let ((their_requests, requests), (replies, their_replies)) = (io::pipe()?, io::pipe()?);
        rustix::io::ioctl_fionbio(&requests, true)?;
        rustix::io::ioctl_fionbio(&replies, true)?;
        #[cfg(target_os = "linux")]
        let _ = rustix::pipe::fcntl_setpipe_size(&requests, PIPE_BYTES);
        let theirs: [OwnedFd; 2] = [their_requests.into(), their_replies.into()];
        for (variable, end) in [REQUESTS_VARIABLE, REPLIES_VARIABLE].iter().zip(&theirs) {
            command.env(variable, format!("/dev/fd/{}", end.as_raw_fd()));
        }
        let prepare = move || {
            theirs
                .iter()
                .try_for_each(|end| rustix::io::fcntl_setfd(end, rustix::io::FdFlags::empty()))?;
            lower_limit(Resource::Core, 0);
            lower_limit(Resource::Fsize, MAX_WRITTEN_BYTES);
            Ok(())
        };
        // SAFETY: the closure only makes system calls, which is safe between fork and exec.
        unsafe { command.pre_exec(prepare) };
        Ok(Self { requests, replies })
    }

    /// Sends what it can of `outbox`, without waiting.
    pub fn send(&mut self, outbox: &mut &[u8]) {
        if outbox.is_empty() {
            return;
        }
        match rustix::io::write(&self.requests, outbox) {
            Ok(sent) => *outbox = &outbox[sent..],
            Err(Errno::AGAIN | Errno::INTR) => {}
            Err(_) => *outbox = &[],
        }
    }

    /// Waits up to `timeout` for replies, or for room to send, and appends what has come. False
    /// once the worker has closed its end.
    pub fn receive(
        &mut self,
        inbox: &mut Vec<u8>,
        has_more_to_send: bool,
        timeout: Duration,
    ) -> bool {
        let mut watched = [
            PollFd::new(&self.replies, PollFlags::IN),
            PollFd::new(&self.requests, PollFlags::OUT),
        ];
        let awaited = if has_more_to_send { 2 } else { 1 };
        wait_for(&mut watched[..awaited], timeout);
        inbox.reserve(PIPE_BYTES);
        rustix::io::read(&self.replies, rustix::buffer::spare_capacity(inbox)) != Ok(0)
    }
}
