//! A trace for a terminal: one step at a time, or all of it as a table.

pub mod screen;
mod table;

pub use self::table::table;
