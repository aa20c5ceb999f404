//! Single keys from the terminal on Linux and macOS.

use std::io;
use std::time::Duration;

use rustix::event::{PollFd, PollFlags};
use rustix::termios::{self, LocalModes, OptionalActions, SpecialCodeIndex};

use super::unix::{guard_terminal, restore_terminal, wait_for};

const ESCAPE: u8 = 0x1b;
const END_OF_INPUT: u8 = 0x04;

/// The bytes of one key come closer together than this.
const WITHIN_A_KEY: Duration = Duration::from_millis(20);

/// The terminal is put back as it was when this is dropped.
pub struct Keys(());

impl Keys {
    /// Nothing, if standard input is not a terminal.
    pub fn open() -> Option<Self> {
        let original = termios::tcgetattr(io::stdin()).ok()?;
        let mut modes = original.clone();
        let by_lines = LocalModes::ICANON | LocalModes::ECHO;
        modes.local_modes.remove(by_lines);
        modes.special_codes[SpecialCodeIndex::VMIN] = 1;
        guard_terminal(original);
        termios::tcsetattr(io::stdin(), OptionalActions::Now, &modes).ok()?;
        Some(Self(()))
    }

    /// The next key, if one comes in time. The side arrows read as `<` and `>`, and a closed
    /// terminal as `q`.
    pub fn next(&mut self, timeout: Duration) -> Option<char> {
        match next_byte(timeout)? {
            ESCAPE => match (next_byte(WITHIN_A_KEY)?, next_byte(WITHIN_A_KEY)?) {
                (_, b'C') => Some('>'),
                (_, b'D') => Some('<'),
                _ => None,
            },
            END_OF_INPUT => Some('q'),
            key => Some(key as char),
        }
    }
}

fn next_byte(timeout: Duration) -> Option<u8> {
    let stdin = io::stdin();
    let mut watched = [PollFd::new(&stdin, PollFlags::IN)];
    wait_for(&mut watched, timeout);
    if watched[0].revents().is_empty() {
        return None;
    }
    let mut byte = [END_OF_INPUT];
    let _ = rustix::io::read(&stdin, &mut byte);
    Some(byte[0])
}

impl Drop for Keys {
    fn drop(&mut self) {
        restore_terminal();
    }
}
