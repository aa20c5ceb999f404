//! A window that needs at most k changes. O(n).

impl Solution {
    pub fn character_replacement(s: String, k: i32) -> i32 {
        let letters = s.as_bytes();
        let mut counts = [0; 26];
        let (mut start, mut best) = (0, 0);
        for (end, letter) in letters.iter().enumerate() {
            counts[usize::from(letter - b'A')] += 1;
            // Everything but the most common letter must be changed.
            while end + 1 - start - counts.iter().max().unwrap() > k as usize {
                counts[usize::from(letters[start] - b'A')] -= 1;
                start += 1;
            }
            best = best.max(end + 1 - start);
        }
        best as i32
    }
}
