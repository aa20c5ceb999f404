//! The types that a parameter or an answer can have.

use std::fmt;
use std::str::FromStr;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Type {
    I32,
    I64,
    U32,
    U64,
    F64,
    Bool,
    Char,
    Str,
    Array(Box<Type>),
    /// A linked list of `i32`.
    Linked,
    /// A binary tree of `i32`.
    Tree,
    /// A list whose items are each an `i32` or another such list.
    Nested,
    /// An `i32` or an array that may be null. Only the fields and answers that stand for nodes
    /// have these, so a solution never sees one.
    Nullable(Box<Type>),
}

const NAMED: [(&str, Type); 11] = [
    ("i32", Type::I32),
    ("i64", Type::I64),
    ("u32", Type::U32),
    ("u64", Type::U64),
    ("f64", Type::F64),
    ("bool", Type::Bool),
    ("char", Type::Char),
    ("String", Type::Str),
    ("ListNode", Type::Linked),
    ("TreeNode", Type::Tree),
    ("NestedList", Type::Nested),
];

impl Type {
    pub fn array(of: Type) -> Self {
        Self::Array(Box::new(of))
    }

    pub fn nullable(of: Type) -> Self {
        Self::Nullable(Box::new(of))
    }

    /// The least and greatest values of an integer type.
    pub fn range(&self) -> Option<(i128, i128)> {
        match self {
            Self::I32 => Some((i32::MIN.into(), i32::MAX.into())),
            Self::I64 => Some((i64::MIN.into(), i64::MAX.into())),
            Self::U32 => Some((0, u32::MAX.into())),
            Self::U64 => Some((0, u64::MAX.into())),
            Self::Nullable(inner) => inner.range(),
            _ => None,
        }
    }

    pub fn is_number(&self) -> bool {
        self.range().is_some() || *self == Self::F64
    }

    /// What an array, a linked list or a tree holds.
    pub fn element(&self) -> Option<&Type> {
        match self {
            Self::Array(element) => Some(element),
            Self::Linked | Self::Tree | Self::Nested => Some(&Self::I32),
            Self::Nullable(inner) => inner.element(),
            _ => None,
        }
    }

    /// This type, then its element, then that one's, and so on.
    pub fn layers(&self) -> impl Iterator<Item = &Type> {
        std::iter::successors(Some(self), |ty| ty.element())
    }

    /// The type of the single values at the bottom.
    pub fn leaf(&self) -> &Type {
        self.layers().last().unwrap_or(self)
    }

    /// How many indexes lead to a single value.
    pub fn depth(&self) -> usize {
        self.layers().count() - 1
    }

    pub fn holds(&self, other: &Type) -> bool {
        self.layers().any(|layer| layer == other)
    }

    pub fn has_gaps(&self) -> bool {
        self.layers()
            .any(|layer| matches!(layer, Self::Nullable(_)))
    }

    /// An array of arrays of single values.
    pub fn is_grid(&self) -> bool {
        self.depth() == 2 && matches!(self.element(), Some(Self::Array(_)))
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Array(element) => write!(f, "Vec<{element}>"),
            Self::Nullable(inner) => write!(f, "Option<{inner}>"),
            _ => f.write_str(
                NAMED
                    .iter()
                    .find(|(_, ty)| ty == self)
                    .map_or("", |(name, _)| name),
            ),
        }
    }
}

impl FromStr for Type {
    type Err = String;

    fn from_str(spelt: &str) -> Result<Self, String> {
        let text: String = spelt.split_whitespace().collect();
        let (mut inner, mut depth) = (text.as_str(), 0);
        while let Some(rest) = inner
            .strip_prefix("Vec<")
            .and_then(|rest| rest.strip_suffix('>'))
            .filter(|_| depth < 8)
        {
            (inner, depth) = (rest, depth + 1);
        }
        let inner = match inner {
            "Option<Box<ListNode>>" => "ListNode",
            "Option<Rc<RefCell<TreeNode>>>" => "TreeNode",
            other => other,
        };
        let leaf = match inner {
            "Option<i32>" => Some(Self::nullable(Self::I32)),
            "Option<Vec<i32>>" => Some(Self::nullable(Self::array(Self::I32))),
            _ => NAMED
                .into_iter()
                .find(|(name, _)| name.eq_ignore_ascii_case(inner))
                .map(|(_, ty)| ty),
        };
        match leaf {
            Some(leaf) => Ok((0..depth).fold(leaf, |ty, _| Self::array(ty))),
            None => {
                let names = NAMED.map(|(name, _)| name).join(", ");
                Err(format!(
                    "the type `{text}` is not supported; the types are {names} and Vec<...> of those"
                ))
            }
        }
    }
}
