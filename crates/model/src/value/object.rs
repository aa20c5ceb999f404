//! The classes other than nodes that LeetCode gives a solution. Each stands for a plain value.

use super::Type;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ObjectClass {
    /// An integer, or a list of its own kind.
    NestedInteger,
    /// An array that can be read only an element at a time, and only 100 times.
    MountainArray,
    /// `[start, end]`.
    Interval,
}

impl ObjectClass {
    pub const ALL: [Self; 3] = [Self::NestedInteger, Self::MountainArray, Self::Interval];

    /// As a solution spells it, in every language.
    pub fn name(self) -> &'static str {
        match self {
            Self::NestedInteger => "NestedInteger",
            Self::MountainArray => "MountainArray",
            Self::Interval => "Interval",
        }
    }

    /// As `problem.toml` spells it.
    pub fn builder(self) -> &'static str {
        match self {
            Self::NestedInteger => "nested_list",
            Self::MountainArray => "mountain_array",
            Self::Interval => "intervals",
        }
    }
}

/// An object, within some layers of lists.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Objects {
    pub class: ObjectClass,
    pub layers: usize,
}

impl Objects {
    /// What a value of the type `plain` becomes, or the type that the class needs.
    pub fn of(class: ObjectClass, plain: &Type) -> Result<Self, &'static str> {
        let is_integer_arrays = plain
            .layers()
            .all(|it| matches!(it, Type::Array(_) | Type::I32));
        let layers = match class {
            ObjectClass::NestedInteger if *plain == Type::Nested => 1,
            ObjectClass::NestedInteger => return Err("NestedList"),
            ObjectClass::MountainArray if is_integer_arrays && plain.depth() == 1 => 0,
            ObjectClass::MountainArray => return Err("Vec<i32>"),
            ObjectClass::Interval if is_integer_arrays && plain.depth() > 1 => plain.depth() - 1,
            ObjectClass::Interval => return Err("Vec<Vec<i32>>, or a Vec of that"),
        };
        Ok(Self { class, layers })
    }

    /// Its type in some language, where an object is `one` and `list` writes a list's type.
    pub fn spell(self, one: &str, list: impl Fn(String) -> String) -> String {
        (0..self.layers).fold(one.to_owned(), |inner, _| list(inner))
    }
}
