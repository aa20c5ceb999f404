//! Counts the matching pairs around each letter and each gap. O(n²).

impl Solution {
    pub fn count_substrings(s: String) -> i32 {
        let bytes = s.as_bytes();
        let matching = |left: usize, right: usize| {
            let outwards = bytes[..=left].iter().rev().zip(&bytes[right..]);
            outwards.take_while(|(a, b)| a == b).count() as i32
        };
        (0..bytes.len())
            .map(|at| matching(at, at) + matching(at, at + 1))
            .sum()
    }
}
