//! Keeps rounding from deciding a verdict on inputs that no author has looked at.
//!
//! An author leaves out the inputs on which right solutions' floats drift apart by more than the
//! tolerance. The search and the shrinker cannot tell which those are, and the search seeks them out.

use std::sync::Arc;

use floodmark_model::problem::Case;
use floodmark_model::problem::cases::Origin;
use floodmark_model::value::compare::Comparison;
use floodmark_model::value::{Signature, Value};

/// Two chains of 2³¹ roundings each can end this share of their size apart.
const DRIFT: f64 = 1e-6;

/// `input`, as a case that no author has looked at.
pub fn unvetted_case(signature: &Signature, name: &str, input: &[Value]) -> Case {
    let origin = Origin {
        unvetted: true,
        ..Origin::default()
    };
    Case {
        origin: Arc::new(origin),
        ..Case::new(signature, name, input)
    }
}

pub fn differs_by_rounding(expected: &Value, actual: &Value, comparison: &Comparison) -> bool {
    let mut largest = 0.0_f64;
    expected.each_leaf(&mut |leaf| {
        if let Value::Float(number) = leaf {
            largest = largest.max(number.abs());
        }
    });
    let forgiving = Comparison {
        tolerance: comparison.tolerance + largest * DRIFT,
        ..comparison.clone()
    };
    largest > 0.0 && forgiving.matches(expected, actual)
}
