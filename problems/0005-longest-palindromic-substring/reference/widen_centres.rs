//! Widens from each letter and each gap. O(n²).

impl Solution {
    pub fn longest_palindrome(s: String) -> String {
        let bytes = s.as_bytes();
        let mut best = 0..0;
        // The range start..end begins empty at a gap, or holds one character.
        for centre in 0..2 * bytes.len() {
            let (mut start, mut end) = (centre / 2, centre.div_ceil(2));
            while start > 0 && end < bytes.len() && bytes[start - 1] == bytes[end] {
                start -= 1;
                end += 1;
            }
            if end - start > best.len() {
                best = start..end;
            }
        }
        s[best].to_owned()
    }
}
