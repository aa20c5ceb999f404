//! Single keys from the console on Windows.

use std::io::{self, IsTerminal};
use std::process::Child;
use std::time::Duration;

use crossterm::event::{self, KeyCode};

/// Nothing is needed: however floodmark ends, its jobs close and their processes die.
pub fn handle_signals() {}

pub fn stop_gently(child: &mut Child) {
    let _ = child.kill();
}

/// The console gives keys one at a time in its usual mode, so there is nothing to put back.
pub struct Keys(());

impl Keys {
    pub fn open() -> Option<Self> {
        io::stdin().is_terminal().then_some(Self(()))
    }

    /// The next key, if one comes in time. The side arrows read as `<` and `>`, and a closed
    /// console as `q`. A release, or a key such as Shift, is no key.
    pub fn next(&mut self, timeout: Duration) -> Option<char> {
        let read = || event::poll(timeout)?.then(event::read).transpose();
        let Ok(event) = read() else {
            return Some('q');
        };
        match event?.as_key_press_event()?.code {
            KeyCode::Char(key) => Some(key),
            KeyCode::Left => Some('<'),
            KeyCode::Right => Some('>'),
            KeyCode::Enter => Some('\n'),
            _ => None,
        }
    }
}
