//! Measuring a worker on macOS.

use std::mem::MaybeUninit;
use std::process::Child;
use std::time::Duration;

#[repr(C)]
struct Timebase {
    numerator: u32,
    denominator: u32,
}

unsafe extern "C" {
    fn mach_timebase_info(timebase: *mut Timebase) -> libc::c_int;
}

pub struct Meter {
    pid: libc::c_int,
}

impl Meter {
    pub fn new(child: &Child) -> Self {
        Self {
            pid: child.id() as libc::c_int,
        }
    }

    fn usage(&self) -> Option<libc::rusage_info_v4> {
        let mut usage = MaybeUninit::<libc::rusage_info_v4>::uninit();
        // SAFETY: the buffer has the flavour's size, and is filled when the call succeeds.
        unsafe {
            (libc::proc_pid_rusage(self.pid, libc::RUSAGE_INFO_V4, usage.as_mut_ptr().cast()) == 0)
                .then(|| usage.assume_init())
        }
    }

    pub fn cpu(&self) -> Option<Duration> {
        let usage = self.usage()?;
        // The times are in ticks, which are not nanoseconds on Apple's own chips.
        let mut timebase = Timebase {
            numerator: 1,
            denominator: 1,
        };
        // SAFETY: `timebase` is valid for the one write that the call makes.
        unsafe { mach_timebase_info(&mut timebase) };
        Some(
            Duration::from_nanos(usage.ri_user_time + usage.ri_system_time) * timebase.numerator
                / timebase.denominator,
        )
    }

    pub fn peak_memory(&self) -> Option<u64> {
        self.usage()
            .map(|usage| usage.ri_lifetime_max_phys_footprint)
    }

    pub fn is_asleep(&self) -> bool {
        let mut task = MaybeUninit::<libc::proc_taskinfo>::uninit();
        let size = size_of::<libc::proc_taskinfo>() as libc::c_int;
        // SAFETY: the buffer has the size given, and is filled when the call returns that size.
        unsafe {
            libc::proc_pidinfo(
                self.pid,
                libc::PROC_PIDTASKINFO,
                0,
                task.as_mut_ptr().cast(),
                size,
            ) == size
                && task.assume_init().pti_numrunning == 0
        }
    }
}
