//! Slides a window that grows only when some letter's count sets a record. O(n).

impl Solution {
    pub fn character_replacement(s: String, k: i32) -> i32 {
        let letters = s.as_bytes();
        let mut counts = [0; 128];
        let (mut start, mut most) = (0, 0);
        for (end, &letter) in letters.iter().enumerate() {
            counts[letter as usize] += 1;
            most = most.max(counts[letter as usize]);
            if end + 1 - start > most + k as usize {
                counts[letters[start] as usize] -= 1;
                start += 1;
            }
        }
        (letters.len() - start) as i32
    }
}
