//! Times whole processes, side by side.

use std::process::Command;
use std::time::{Duration, Instant};

pub fn millis(command: &mut Command) -> f64 {
    let start = Instant::now();
    let succeeded = command.status().is_ok_and(|status| status.success());
    assert!(succeeded, "{command:?} failed");
    start.elapsed().as_secs_f64() * 1e3
}

/// The median of each job's times, with the jobs taking turns so that drift falls on all of them.
/// A first round warms up.
pub fn side_by_side<const N: usize>(rounds: usize, jobs: [&dyn Fn() -> f64; N]) -> [f64; N] {
    let samples: Vec<[f64; N]> = (0..=rounds).map(|_| jobs.map(|job| job())).collect();
    std::array::from_fn(|job| {
        let mut times: Vec<f64> = samples[1..].iter().map(|round| round[job]).collect();
        times.sort_by(f64::total_cmp);
        times[rounds / 2]
    })
}

/// The process's own peak, without its children's. Linux only.
pub fn peak_megabytes(command: &mut Command) -> f64 {
    let (mut child, mut kilobytes) = (command.spawn().expect("floodmark runs"), f64::NAN);
    let status_file = format!("/proc/{}/status", child.id());
    let read = || {
        let status = std::fs::read_to_string(&status_file).ok()?;
        let (_, rest) = status.split_once("VmHWM:")?;
        rest.split_whitespace().next()?.parse().ok()
    };
    while matches!(child.try_wait(), Ok(None)) {
        kilobytes = read().unwrap_or(kilobytes);
        std::thread::sleep(Duration::from_millis(1));
    }
    assert!(child.wait().is_ok_and(|status| status.success()));
    kilobytes / 1024.0
}
