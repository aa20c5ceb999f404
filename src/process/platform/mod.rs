//! Everything that differs between operating systems. Each side offers the same items.

#[cfg(unix)]
mod unix;
#[cfg(unix)]
pub use unix::{
    Channel, Family, Keys, describe_exit, guard_folder, handle_signals, release, stop_gently,
};

#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "linux")]
use linux::group_cpu;
#[cfg(target_os = "linux")]
pub use linux::{Meter, await_exit, capture_file, confine, is_confining};

#[cfg(all(unix, not(target_os = "linux")))]
mod macos;
#[cfg(all(unix, not(target_os = "linux")))]
pub use macos::Meter;
#[cfg(all(unix, not(target_os = "linux")))]
use macos::group_cpu;

#[cfg(windows)]
mod windows;
#[cfg(windows)]
pub use windows::{
    Channel, Family, Keys, Meter, describe_exit, guard_folder, handle_signals, release, stop_gently,
};

#[cfg(not(target_os = "linux"))]
mod elsewhere;
#[cfg(not(target_os = "linux"))]
pub use elsewhere::{await_exit, capture_file, confine, is_confining};

/// The variables that tell a worker which two files to open.
pub const REQUESTS_VARIABLE: &str = "FLOODMARK_REQUESTS";
pub const REPLIES_VARIABLE: &str = "FLOODMARK_REPLIES";

/// The variable that lists folders of shared libraries.
pub const LIBRARY_PATH: &str = if cfg!(windows) {
    "PATH"
} else if cfg!(target_os = "macos") {
    "DYLD_LIBRARY_PATH"
} else {
    "LD_LIBRARY_PATH"
};

/// The variables without which no program starts.
pub const ESSENTIAL_VARIABLES: &[&str] = if cfg!(windows) {
    &["SystemRoot", "PATH"]
} else {
    &[]
};

/// The step by which a process's CPU clock moves.
pub const CPU_CLOCK_GRAIN: std::time::Duration =
    std::time::Duration::from_micros(if cfg!(windows) { 15_625 } else { 1 });

pub const DEFAULT_EDITOR: &str = if cfg!(windows) { "notepad" } else { "vi" };
