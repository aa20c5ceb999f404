//! Extends the window until nothing is missing, then trims its surplus. O(m + n).

impl Solution {
    pub fn min_window(s: String, t: String) -> String {
        let text = s.as_bytes();
        let mut needed = [0; 128];
        for letter in t.bytes() {
            needed[letter as usize] += 1;
        }
        let (mut missing, mut start, mut best) = (t.len(), 0, "");
        for (end, &letter) in text.iter().enumerate() {
            if needed[letter as usize] > 0 {
                missing -= 1;
            }
            needed[letter as usize] -= 1;
            while missing == 0 {
                if best.is_empty() || end + 1 - start < best.len() {
                    best = &s[start..=end];
                }
                needed[text[start] as usize] += 1;
                if needed[text[start] as usize] > 0 {
                    missing += 1;
                }
                start += 1;
            }
        }
        best.to_string()
    }
}
