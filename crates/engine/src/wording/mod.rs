//! The words and drawings that every front end shows alike. Colour and layout are the front end's.

pub mod amounts;
pub mod axes;
pub mod bench;
pub mod diff;
pub mod method;
pub mod notice;
pub mod passage;
pub mod study;
pub mod trace;
pub mod values;
pub mod verdict;
