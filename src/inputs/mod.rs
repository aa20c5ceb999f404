//! Makes and changes inputs from a problem's types and constraints alone.

mod fill;
pub mod grid;
pub mod mutate;
pub mod sample;
pub mod shrink;
