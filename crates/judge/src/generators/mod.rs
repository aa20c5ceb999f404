//! Cases that are generated when they are wanted: by the sweep, by recipes, and by the authoring tools.

pub mod answers;
mod backlog;
pub mod kinds;
pub mod mix;
mod numbers;
pub mod recipes;
pub mod specimens;
pub(crate) mod store;
pub mod sweep;
