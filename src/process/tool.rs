//! Runs a compiler or another outside program, for a bounded time.

use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::process::Command;
use std::time::{Duration, Instant};

use super::platform::{Family, await_exit, capture_file};

/// More than this is a flood of messages, of which the start is enough.
const MAX_OUTPUT_BYTES: u64 = 4 << 20;

pub struct Output {
    /// Nothing if it was stopped, by the time limit or for printing without end.
    pub status: Option<std::process::ExitStatus>,
    pub stdout: String,
    pub stderr: String,
}

impl Output {
    pub fn succeeded(&self) -> bool {
        self.status.is_some_and(|status| status.success())
    }
}

/// Up to `limit` bytes of a capture file, from `start` on.
pub fn read_captured(mut file: &File, start: u64, limit: u64) -> String {
    let mut bytes = Vec::new();
    let _ = file
        .seek(io::SeekFrom::Start(start))
        .and_then(|_| file.take(limit).read_to_end(&mut bytes));
    String::from_utf8_lossy(&bytes).into_owned()
}

pub fn length(file: &File) -> u64 {
    file.metadata().map_or(0, |meta| meta.len())
}

/// Output goes to files, not pipes, so that a grandchild that keeps them open cannot make anyone wait.
pub fn run(command: &mut Command, input: &str, limit: Duration) -> io::Result<Output> {
    let (mut stdin, stdout, stderr) = (capture_file()?, capture_file()?, capture_file()?);
    stdin.write_all(input.as_bytes())?;
    stdin.rewind()?;
    let mut family = Family::spawn(
        command
            .stdin(stdin)
            .stdout(stdout.try_clone()?)
            .stderr(stderr.try_clone()?),
    )?;
    let start = Instant::now();
    let status = loop {
        let status = family.child.try_wait()?;
        if status.is_some()
            || start.elapsed() > limit
            || length(&stdout) + length(&stderr) > 4 * MAX_OUTPUT_BYTES
        {
            break status;
        }
        await_exit(&family.child, Duration::from_millis(50));
    };
    drop(family);
    Ok(Output {
        status,
        stdout: read_captured(&stdout, 0, MAX_OUTPUT_BYTES),
        stderr: read_captured(&stderr, 0, MAX_OUTPUT_BYTES),
    })
}
