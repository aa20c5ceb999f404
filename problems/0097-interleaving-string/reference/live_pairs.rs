//! Follows only the pairs of prefixes that fit so far, and each of them once. O(m · n).

impl Solution {
    pub fn is_interleave(s1: String, s2: String, s3: String) -> bool {
        let (a, b, mixed) = (s1.as_bytes(), s2.as_bytes(), s3.as_bytes());
        if a.len() + b.len() != mixed.len() {
            return false;
        }
        let mut seen = vec![false; (a.len() + 1) * (b.len() + 1)];
        let mut waiting = vec![(0, 0)];
        while let Some((i, j)) = waiting.pop() {
            let Some(next) = mixed.get(i + j) else {
                return true;
            };
            if std::mem::replace(&mut seen[i * (b.len() + 1) + j], true) {
                continue;
            }
            if b.get(j) == Some(next) {
                waiting.push((i, j + 1));
            }
            if a.get(i) == Some(next) {
                waiting.push((i + 1, j));
            }
        }
        false
    }
}
