//! Plain stand-ins for what only Linux offers. A worker runs with the user's own rights.

use std::fs::File;
use std::io;
use std::path::Path;
use std::process::{Child, Command};
use std::time::Duration;

/// A nameless file that every writer appends to.
pub fn capture_file() -> io::Result<File> {
    Ok(tempfile::Builder::new()
        .append(true)
        .tempfile()?
        .into_file())
}

pub fn await_exit(_child: &Child, _timeout: Duration) {
    std::thread::sleep(Duration::from_millis(1));
}

pub fn is_confining() -> bool {
    false
}

pub fn confine(_command: &mut Command, _scratch: &Path) -> io::Result<()> {
    Ok(())
}
