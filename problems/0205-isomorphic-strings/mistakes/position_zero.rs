//! verdict: wrong_answer
//! hint: position 0 is a real position, so 0 cannot mean that a character was never seen

impl Solution {
    pub fn is_isomorphic(s: String, t: String) -> bool {
        let (mut last_in_s, mut last_in_t) = ([0; 128], [0; 128]);
        for (position, (a, b)) in (0..).zip(s.bytes().zip(t.bytes())) {
            let (a, b) = (usize::from(a), usize::from(b));
            if last_in_s[a] != last_in_t[b] {
                return false;
            }
            (last_in_s[a], last_in_t[b]) = (position, position);
        }
        true
    }
}
