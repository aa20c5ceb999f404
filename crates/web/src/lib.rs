//! The workbench: a server on the loopback address, and the markup that its page shows.

pub mod markup;
