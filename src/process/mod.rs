//! Child processes: starting them contained, watching their limits, and leaving nothing behind.

pub mod platform;
pub mod tool;
pub mod worker;
