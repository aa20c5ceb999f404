//! Measuring and confining a worker on Linux.

use std::fs::{self, File};
use std::io;
use std::os::fd::{AsRawFd, OwnedFd};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command};
use std::time::Duration;

use landlock::{
    ABI, Access, AccessFs, AccessNet, Ruleset, RulesetAttr, RulesetCreatedAttr, Scope,
    path_beneath_rules,
};
use rustix::event::{PollFd, PollFlags};
use rustix::fs::{MemfdFlags, OFlags};
use rustix::process::{Pid, PidfdFlags};

use super::Family;

/// Keeps freed memory for the next case. Handing it back to the kernel each time costs more than most cases do.
const MALLOC_SETTINGS: &str = "glibc.malloc.arena_max=1:glibc.malloc.trim_threshold=8388608:glibc.malloc.mmap_threshold=4194304:glibc.malloc.tcache_count=12000";

/// A nameless file that every writer appends to. It lives in memory, so a full disk cannot fail a print.
pub fn capture_file() -> io::Result<File> {
    let file = rustix::fs::memfd_create("floodmark", MemfdFlags::CLOEXEC)
        .map(File::from)
        .or_else(|_| tempfile::tempfile())?;
    rustix::fs::fcntl_setfl(&file, OFlags::APPEND)?;
    Ok(file)
}

/// Returns when `child` has exited, or after about `timeout`.
pub fn await_exit(child: &Child, timeout: Duration) {
    match rustix::process::pidfd_open(Pid::from_child(child), PidfdFlags::empty()) {
        Ok(handle) => super::unix::wait_for(&mut [PollFd::new(&handle, PollFlags::IN)], timeout),
        Err(_) => std::thread::sleep(Duration::from_millis(1)),
    }
}

pub struct Meter {
    pid: u32,
    clock: libc::clockid_t,
}

impl Meter {
    pub fn new(Family { child }: &Family) -> Self {
        let mut clock = -1;
        // SAFETY: `clock` is valid for the one write that the call makes.
        unsafe { libc::clock_getcpuclockid(child.id() as libc::pid_t, &mut clock) };
        Self {
            pid: child.id(),
            clock,
        }
    }

    /// The CPU time of all its threads so far.
    pub fn cpu(&self) -> Option<Duration> {
        let mut time = libc::timespec {
            tv_sec: 0,
            tv_nsec: 0,
        };
        // SAFETY: `time` is valid for the one write that the call makes.
        (unsafe { libc::clock_gettime(self.clock, &mut time) } == 0)
            .then(|| Duration::new(time.tv_sec as u64, time.tv_nsec as u32))
    }

    /// The most bytes that it has had in memory. Unlike `ru_maxrss`, this starts afresh at `exec`.
    pub fn peak_memory(&self) -> Option<u64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.pid)).ok()?;
        Some(
            status
                .split_once("VmHWM:")?
                .1
                .split_whitespace()
                .next()?
                .parse::<u64>()
                .ok()?
                << 10,
        )
    }

    /// The file of this name in `/proc`, for each of its threads.
    fn thread_files(&self, name: &str) -> Option<Vec<String>> {
        let threads = fs::read_dir(format!("/proc/{}/task", self.pid)).ok()?;
        let read = |thread: fs::DirEntry| fs::read_to_string(thread.path().join(name)).ok();
        Some(threads.flatten().filter_map(read).collect())
    }

    /// Whether every thread is asleep by choice, not waiting for a core or the disk.
    pub fn is_asleep(&self) -> bool {
        let sleeps = |stat: &String| {
            let fields = stat.rsplit_once(") ");
            fields.is_some_and(|(_, fields)| !fields.starts_with(['R', 'D']))
        };
        let stats = self.thread_files("stat");
        stats.is_some_and(|stats| stats.iter().all(sleeps))
    }

    /// How long its threads have waited for a core.
    pub fn waited(&self) -> Option<Duration> {
        let nanos = |stat: &String| stat.split(' ').nth(1)?.parse::<u64>().ok();
        let stats = self.thread_files("schedstat")?;
        let total: Option<u64> = stats.iter().map(nanos).sum();
        total
            .filter(|_| !stats.is_empty())
            .map(Duration::from_nanos)
    }
}

/// The CPU time of a process group, with that of the children that its members have waited for.
pub fn group_cpu(group: u32) -> Option<Duration> {
    let ticks = |process: fs::DirEntry| {
        let stat = fs::read_to_string(process.path().join("stat")).ok()?;
        // From the third field on: proc_pid_stat(5) has the group fifth, and times 14th to 17th.
        let fields: Vec<&str> = stat.rsplit_once(") ")?.1.split(' ').collect();
        let times = fields
            .get(11..15)
            .filter(|_| fields[2].parse() == Ok(group))?;
        times
            .iter()
            .map(|time| time.parse::<u32>().ok())
            .sum::<Option<u32>>()
    };
    let total: u32 = fs::read_dir("/proc")
        .ok()?
        .flatten()
        .filter_map(ticks)
        .sum();
    // SAFETY: the call takes no pointer.
    let ticks_a_second = unsafe { libc::sysconf(libc::_SC_CLK_TCK) };
    Duration::from_secs(total.into()).checked_div(ticks_a_second.try_into().ok()?)
}

/// Whether the kernel has a Landlock that covers both writes and TCP.
pub fn is_confining() -> bool {
    let ruleset = landlock::Compatible::set_compatibility(
        Ruleset::default(),
        landlock::CompatLevel::HardRequirement,
    );
    ruleset
        .handle_access(AccessNet::from_all(ABI::V4))
        .and_then(Ruleset::create)
        .is_ok()
}

fn ruleset(scratch: &Path) -> Result<Option<OwnedFd>, landlock::RulesetError> {
    let writes = AccessFs::from_write(ABI::V3);
    let rules = Ruleset::default()
        .handle_access(writes)?
        .handle_access(AccessNet::from_all(ABI::V4))?
        .scope(Scope::Signal)?
        .create()?;
    Ok(rules
        .add_rules(path_beneath_rules(
            [scratch, Path::new("/dev/null")],
            writes,
        ))?
        .into())
}

/// Makes `setsid` and `setpgid` succeed and do nothing, so that no descendant leaves the group that gets killed.
fn group_filter() -> [libc::sock_filter; 5] {
    let op = |code: u32, jt, k| libc::sock_filter {
        code: code as u16,
        jt,
        jf: 0,
        k,
    };
    let if_call = libc::BPF_JMP | libc::BPF_JEQ | libc::BPF_K;
    [
        op(libc::BPF_LD | libc::BPF_W | libc::BPF_ABS, 0, 0),
        op(if_call, 2, libc::SYS_setsid as u32),
        op(if_call, 1, libc::SYS_setpgid as u32),
        op(libc::BPF_RET, 0, libc::SECCOMP_RET_ALLOW),
        op(libc::BPF_RET, 0, libc::SECCOMP_RET_ERRNO),
    ]
}

/// Denies `command` writes outside `scratch`, TCP, and signals to other processes, as far as the kernel can.
pub fn confine(command: &mut Command, scratch: &Path) -> io::Result<()> {
    command.env("GLIBC_TUNABLES", MALLOC_SETTINGS);
    let rules = ruleset(scratch).map_err(io::Error::other)?;
    let enter = move || {
        let mut filter = group_filter();
        let program = libc::sock_fprog {
            len: filter.len() as u16,
            filter: filter.as_mut_ptr(),
        };
        // SAFETY: plain system calls, whose pointers outlive them.
        let refused = unsafe {
            libc::prctl(libc::PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
            libc::syscall(
                libc::SYS_seccomp,
                libc::SECCOMP_SET_MODE_FILTER,
                libc::SECCOMP_FILTER_FLAG_SPEC_ALLOW,
                &raw const program,
            );
            rules.as_ref().is_some_and(|rules| {
                libc::syscall(libc::SYS_landlock_restrict_self, rules.as_raw_fd(), 0) != 0
            })
        };
        if refused {
            Err(io::Error::last_os_error())
        } else {
            Ok(())
        }
    };
    // SAFETY: the closure only makes system calls, which is safe between fork and exec.
    unsafe { command.pre_exec(enter) };
    Ok(())
}
