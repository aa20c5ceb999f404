//! Turns a Rust solution or setter into a whole crate, by appending the code that calls it.
//!
//! The Rust driver and the build script both call this, so a built-in reference is precompiled from
//! the very text that the driver would compile. It is a crate of its own so that the build script
//! need not compile every language's driver.

mod entries;
pub mod precompiled;
pub mod prepare;
pub mod setter;
mod survey;
pub mod syntax;

use floodmark_model::problem::Problem;
use floodmark_model::value::Interface;
use floodmark_model::value::interface::Argument;
use floodmark_model::value::object::ObjectClass;

/// The crates that LeetCode offers a solution, with their versions.
pub const OFFERED_CRATES: [(&str, &str); 3] =
    [("rand", "0.8"), ("regex", "1"), ("itertools", "0.14")];

/// Whether LeetCode offers the problem in Rust, whose nodes can neither be shared nor form a cycle.
pub fn has_rust_form(problem: &Problem) -> bool {
    let Some(call) = problem.interface.call() else {
        return true;
    };
    let can_be_built = |it: &Argument| matches!(it, Argument::Field(_) | Argument::NodeOf { .. });
    call.arguments.iter().all(can_be_built)
        && call.reading.watched().is_none()
        && problem.interface.node_kind().is_none()
}

/// Where LeetCode has no Rust form, the problem's reference works on the plain fields.
pub fn interface(problem: &Problem) -> Interface {
    if has_rust_form(problem) {
        problem.interface.clone()
    } else {
        Interface::plain(problem.signature())
    }
}

/// A provided class, with the code that reads it from a request.
pub fn object_definition(class: ObjectClass) -> &'static str {
    match class {
        ObjectClass::NestedInteger => include_str!("provided/nested_integer.rs.txt"),
        ObjectClass::MountainArray => include_str!("provided/mountain_array.rs.txt"),
        ObjectClass::Interval => include_str!("provided/interval.rs.txt"),
    }
}
