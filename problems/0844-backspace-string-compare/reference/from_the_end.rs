//! Read both from the end, skipping what is erased. O(n).

impl Solution {
    pub fn backspace_compare(s: String, t: String) -> bool {
        Self::survivors(&s).eq(Self::survivors(&t))
    }

    /// The letters that are not erased, from the last to the first.
    fn survivors(text: &str) -> impl Iterator<Item = u8> + '_ {
        let mut owed = 0;
        text.bytes().rev().filter(move |&character| {
            let survives = character != b'#' && owed == 0;
            if !survives {
                owed += if character == b'#' { 1 } else { -1 };
            }
            survives
        })
    }
}
