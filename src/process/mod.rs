//! Child processes: starting them contained, watching their limits, and leaving nothing behind.

mod capture;
mod inbox;
pub mod platform;
#[cfg(all(test, unix))]
mod tests;
pub mod tool;
pub mod worker;
