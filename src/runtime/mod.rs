//! What is compiled with every Rust solution. It uses only `std`, and the Rust driver embeds these
//! same files, so what the library exports and what a solution is judged with cannot drift apart.

pub mod nodes;
pub mod setter;
pub mod solver;
pub mod wire;
pub mod worker;
