//! Records the renaming in both directions. O(n).

impl Solution {
    pub fn is_isomorphic(s: String, t: String) -> bool {
        let (mut forwards, mut backwards) = ([None; 128], [None; 128]);
        for (a, b) in s.bytes().zip(t.bytes()) {
            // Fail if either character already has a different partner.
            if *forwards[usize::from(a)].get_or_insert(b) != b
                || *backwards[usize::from(b)].get_or_insert(a) != a
            {
                return false;
            }
        }
        true
    }
}
