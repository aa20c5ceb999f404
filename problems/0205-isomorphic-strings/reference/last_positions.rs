//! Checks that paired characters were last seen at the same position. O(n).

impl Solution {
    pub fn is_isomorphic(s: String, t: String) -> bool {
        let (mut last_in_s, mut last_in_t) = ([0; 128], [0; 128]);
        for (position, (a, b)) in (1..).zip(s.bytes().zip(t.bytes())) {
            let (a, b) = (usize::from(a), usize::from(b));
            if last_in_s[a] != last_in_t[b] {
                return false;
            }
            (last_in_s[a], last_in_t[b]) = (position, position);
        }
        true
    }
}
