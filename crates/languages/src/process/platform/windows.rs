//! Job objects and named pipes on Windows.

use std::fs::File;
use std::io::{self, Read, Write};
use std::os::windows::io::{AsHandle, AsRawHandle, FromRawHandle, OwnedHandle, RawHandle};
use std::os::windows::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus};
use std::ptr::{null, null_mut};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc;
use std::time::Duration;

use windows_sys::Win32::Foundation::INVALID_HANDLE_VALUE;
use windows_sys::Win32::Storage::FileSystem::{FILE_FLAG_FIRST_PIPE_INSTANCE, PIPE_ACCESS_DUPLEX};
use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE,
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION, JOBOBJECT_EXTENDED_LIMIT_INFORMATION,
    JOBOBJECTINFOCLASS, JobObjectBasicAccountingInformation, JobObjectBasicProcessIdList,
    JobObjectExtendedLimitInformation, QueryInformationJobObject, SetInformationJobObject,
    TerminateJobObject,
};
use windows_sys::Win32::System::Pipes::{
    ConnectNamedPipe, CreateNamedPipeW, PIPE_REJECT_REMOTE_CLIENTS,
};
use windows_sys::Win32::System::ProcessStatus::{GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::{
    CREATE_SUSPENDED, OpenProcess, PROCESS_QUERY_LIMITED_INFORMATION,
};

use super::{REPLIES_VARIABLE, REQUESTS_VARIABLE};

// `Child` does not offer its main thread, which `ResumeThread` would need.
#[link(name = "ntdll")]
unsafe extern "system" {
    fn NtResumeProcess(process: RawHandle) -> i32;
}

/// Removes a scratch folder when it is dropped. One that a killed floodmark leaves is removed when
/// the cache is next trimmed.
pub struct Janitor(PathBuf);

impl Janitor {
    pub fn of(folder: &Path) -> Self {
        Self(folder.to_owned())
    }

    /// Nothing is needed: however floodmark ends, its jobs close and their processes die.
    pub fn watch(&mut self, _groups: &[u32]) {}
}

impl Drop for Janitor {
    fn drop(&mut self) {
        let _ = std::fs::remove_dir_all(&self.0);
    }
}

/// The means to kill a [`Family`] from another thread.
pub struct Group(OwnedHandle);

impl Group {
    pub fn kill(&self) {
        // SAFETY: the handle is an open job's.
        unsafe { TerminateJobObject(self.0.as_raw_handle(), 1) };
    }
}

/// A child and all that it starts, killed together when this is dropped.
pub struct Family {
    pub child: Child,
    job: OwnedHandle,
}

impl Family {
    pub fn nudge(&self, _nudge: super::Nudge) {}

    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        // SAFETY: the handle is checked before it is owned, and `limits` outlives its one use.
        unsafe {
            let job = CreateJobObjectW(null(), null());
            if job.is_null() {
                return Err(io::Error::last_os_error());
            }
            let owned = OwnedHandle::from_raw_handle(job);
            let mut limits: JOBOBJECT_EXTENDED_LIMIT_INFORMATION = std::mem::zeroed();
            limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
            SetInformationJobObject(
                job,
                JobObjectExtendedLimitInformation,
                (&raw const limits).cast(),
                size_of_val(&limits) as u32,
            );
            // A launcher, such as a venv's `python.exe`, must not start its child outside the job.
            let child = command.creation_flags(CREATE_SUSPENDED).spawn()?;
            AssignProcessToJobObject(job, child.as_raw_handle());
            NtResumeProcess(child.as_raw_handle());
            Ok(Self { child, job: owned })
        }
    }

    /// The CPU time of the child and all that it has started.
    pub fn cpu(&self) -> Option<Duration> {
        job_cpu(&self.job)
    }

    pub fn group(&self) -> io::Result<Group> {
        self.job.try_clone().map(Group)
    }
}

/// What the system says about a job. `T` must be the plain structure that `class` names.
unsafe fn query<T>(job: &OwnedHandle, class: JOBOBJECTINFOCLASS) -> Option<T> {
    // SAFETY: the handle is open, zeroes are a valid `T`, and its true size is given.
    unsafe {
        let mut answer: T = std::mem::zeroed();
        let (place, size) = ((&raw mut answer).cast(), size_of::<T>() as u32);
        let found = QueryInformationJobObject(job.as_raw_handle(), class, place, size, null_mut());
        (found != 0).then_some(answer)
    }
}

fn job_cpu(job: &OwnedHandle) -> Option<Duration> {
    // SAFETY: the structure is the one that the class names.
    let account: JOBOBJECT_BASIC_ACCOUNTING_INFORMATION =
        unsafe { query(job, JobObjectBasicAccountingInformation) }?;
    let ticks = account.TotalUserTime + account.TotalKernelTime;
    Some(Duration::from_nanos(ticks as u64 * 100))
}

impl Drop for Family {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

pub fn describe_exit(status: ExitStatus) -> String {
    match status.code().unwrap_or(-1) as u32 {
        0xC000_00FD => "hit a stack overflow".to_owned(),
        0xC000_0005 => "touched invalid memory".to_owned(),
        0xC000_0409 => "aborted".to_owned(),
        code => format!("exited with status {code}"),
    }
}

/// Measures the whole job: a virtual environment's `python.exe` is only a launcher, and the real
/// interpreter is its child.
pub struct Meter {
    job: Option<OwnedHandle>,
    /// It still answers once the process has ended, and so has left the job's list.
    child: Option<OwnedHandle>,
    peak: AtomicU64,
}

/// `JOBOBJECT_BASIC_PROCESS_ID_LIST`, with room for more processes than a worker has.
#[repr(C)]
struct ProcessList {
    _assigned: u32,
    listed: u32,
    ids: [usize; 32],
}

fn peak_resident(process: &OwnedHandle) -> Option<u64> {
    // SAFETY: the handle is open, zeroes are valid counters, and their true size is given.
    unsafe {
        let mut counters: PROCESS_MEMORY_COUNTERS = std::mem::zeroed();
        let size = size_of_val(&counters) as u32;
        let found = GetProcessMemoryInfo(process.as_raw_handle(), &raw mut counters, size);
        (found != 0).then_some(counters.PeakWorkingSetSize as u64)
    }
}

impl Meter {
    pub fn new(family: &Family) -> Self {
        Self {
            job: family.job.try_clone().ok(),
            child: family.child.as_handle().try_clone_to_owned().ok(),
            peak: AtomicU64::new(0),
        }
    }

    pub fn cpu(&self) -> Option<Duration> {
        job_cpu(self.job.as_ref()?)
    }

    /// The system does not tell how long a process has waited for a core.
    pub fn waited(&self) -> Option<Duration> {
        None
    }

    /// The most memory that any one of its processes has had resident. What a process has only
    /// committed, such as a stack that it never touches, does not count.
    pub fn peak_memory(&self) -> Option<u64> {
        // SAFETY: the structure starts with the one that the class names, and has room for its list.
        let list: Option<ProcessList> =
            unsafe { query(self.job.as_ref()?, JobObjectBasicProcessIdList) };
        let ids = list
            .iter()
            .flat_map(|list| list.ids.iter().take(list.listed as usize));
        let others = ids.filter_map(|&id| {
            // SAFETY: the handle is checked before it is owned.
            unsafe {
                let handle = OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, 0, id as u32);
                (!handle.is_null()).then(|| OwnedHandle::from_raw_handle(handle))
            }
        });
        let peaks = others.filter_map(|process| peak_resident(&process));
        let now = peaks
            .chain(self.child.as_ref().and_then(peak_resident))
            .max()?;
        Some(self.peak.fetch_max(now, Ordering::Relaxed).max(now))
    }

    /// Sleep cannot be told from waiting for a core here, so a sleeper meets the wall-clock
    /// backstop instead.
    pub fn is_asleep(&self) -> bool {
        false
    }
}

/// Two named pipes to a worker, each served by a thread.
pub struct Channel {
    requests: mpsc::Sender<Vec<u8>>,
    replies: mpsc::Receiver<Vec<u8>>,
    names: [String; 2],
}

fn serve_pipe(name: &str, serve: impl FnOnce(File) + Send + 'static) -> io::Result<()> {
    let wide: Vec<u16> = name.encode_utf16().chain([0]).collect();
    let mode = PIPE_ACCESS_DUPLEX | FILE_FLAG_FIRST_PIPE_INSTANCE;
    // SAFETY: the name ends in a zero, and the handle is checked before it is owned.
    let pipe = unsafe {
        let handle = CreateNamedPipeW(
            wide.as_ptr(),
            mode,
            PIPE_REJECT_REMOTE_CLIENTS,
            1,
            1 << 16,
            1 << 16,
            0,
            null(),
        );
        if handle == INVALID_HANDLE_VALUE {
            return Err(io::Error::last_os_error());
        }
        File::from_raw_handle(handle)
    };
    std::thread::spawn(move || {
        // SAFETY: the handle is open. Failure means that the worker has connected already.
        unsafe { ConnectNamedPipe(pipe.as_raw_handle(), null_mut()) };
        serve(pipe);
    });
    Ok(())
}

impl Channel {
    pub fn attach(command: &mut Command) -> io::Result<Self> {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        let names = [REQUESTS_VARIABLE, REPLIES_VARIABLE].map(|variable| {
            let name = format!(
                r"\\.\pipe\floodmark-{}-{}",
                std::process::id(),
                NEXT.fetch_add(1, Ordering::Relaxed)
            );
            command.env(variable, &name);
            name
        });
        let ((requests, outgoing), (incoming, replies)) =
            (mpsc::channel::<Vec<u8>>(), mpsc::sync_channel(4));
        serve_pipe(&names[0], move |mut pipe| {
            drop(outgoing.iter().try_for_each(|bytes| pipe.write_all(&bytes)))
        })?;
        serve_pipe(&names[1], move |mut pipe| {
            let mut buffer = vec![0; 1 << 16];
            while let Ok(count @ 1..) = pipe.read(&mut buffer)
                && incoming.send(buffer[..count].to_vec()).is_ok()
            {}
        })?;
        Ok(Self {
            requests,
            replies,
            names,
        })
    }

    pub fn send(&mut self, outbox: &mut &[u8]) {
        if !outbox.is_empty() {
            let _ = self.requests.send(std::mem::take(outbox).to_vec());
        }
    }

    /// There is never more to send, as a thread takes it all.
    pub fn receive(&mut self, inbox: &mut Vec<u8>, _has_more: bool, timeout: Duration) -> bool {
        self.replies
            .recv_timeout(timeout)
            .map(|bytes| inbox.extend(bytes))
            != Err(mpsc::RecvTimeoutError::Disconnected)
    }
}

impl Drop for Channel {
    /// Frees the threads of a worker that never connected.
    fn drop(&mut self) {
        self.names.iter().for_each(|name| drop(File::open(name)));
    }
}
