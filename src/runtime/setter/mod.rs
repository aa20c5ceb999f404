//! What a problem's `setter.rs` may use; `docs/authoring.md` lists the functions that it may define.

mod maze;
mod replay;
mod rng;

pub use maze::{Cell, Layout, Maze};
pub use replay::Replay;
pub use rng::Rng;
