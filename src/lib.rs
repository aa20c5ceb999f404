//! An offline judge for LeetCode-style problems.
//!
//! A solution implements [`Solver`], and may use [`ListNode`] and [`TreeNode`]. A problem's `setter.rs` may use
//! [`setter`]. Everything else is reached through the `floodmark` command.

mod advice;
mod app;
mod author;
mod bench;
mod cli;
mod constraint;
mod disk;
mod error;
#[cfg(test)]
mod fuzz;
mod inputs;
mod judge;
mod language;
mod problem;
mod process;
mod report;
mod runtime;
#[cfg(test)]
mod testing;
mod text;
mod value;
mod workspace;

pub use runtime::nodes::{ListNode, TreeNode};
pub use runtime::setter;
pub use runtime::solver::Solver;

/// For floodmark's own binary and generated code. Not part of the stable interface.
#[doc(hidden)]
pub mod __private {
    pub use crate::cli::main;
    pub use crate::runtime::wire::*;
    pub use crate::runtime::worker::*;
}
