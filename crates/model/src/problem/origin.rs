//! Where a case came from.

/// What made a case.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Maker {
    #[default]
    Person,
    /// `problem generate`, which stored it whole.
    Search,
    Recipe,
    Sweep,
    /// The search, for one solution.
    Aimed,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Origin {
    pub maker: Maker,
    /// What messages call the file.
    pub file: String,
    /// `examples`, `generated`, `custom` or another.
    pub stem: String,
    pub shipped: bool,
    /// Generated while some constraint was not understood: such a case may be invalid, and decides no verdict.
    pub unverified: bool,
    /// Whether the search or the shrinker made it, so that no author has looked at it.
    pub unvetted: bool,
}

/// The name of each input that the search finds begins with this, and so does the file that keeps it.
pub const FOUND_PREFIX: &str = "found-";
