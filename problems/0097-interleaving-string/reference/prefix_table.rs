//! Marks the pairs of prefixes that can make a prefix of s3. O(m · n).

impl Solution {
    pub fn is_interleave(s1: String, s2: String, s3: String) -> bool {
        let (a, b, mixed) = (s1.as_bytes(), s2.as_bytes(), s3.as_bytes());
        if a.len() + b.len() != mixed.len() {
            return false;
        }
        let mut reachable = vec![false; b.len() + 1];
        for i in 0..=a.len() {
            for j in 0..=b.len() {
                // Entry j still belongs to row i - 1, while entry j - 1 is already in row i.
                let from_a = i > 0 && reachable[j] && a[i - 1] == mixed[i + j - 1];
                let from_b = j > 0 && reachable[j - 1] && b[j - 1] == mixed[i + j - 1];
                reachable[j] = i + j == 0 || from_a || from_b;
            }
        }
        reachable[b.len()]
    }
}
