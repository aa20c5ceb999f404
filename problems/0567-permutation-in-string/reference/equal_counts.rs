//! Update the counts of a fixed window. O(n).

impl Solution {
    pub fn check_inclusion(s1: String, s2: String) -> bool {
        let slot = |letter: u8| usize::from(letter - b'a');
        let (mut wanted, mut window) = ([0; 26], [0; 26]);
        for letter in s1.bytes() {
            wanted[slot(letter)] += 1;
        }
        let text = s2.as_bytes();
        for (end, &letter) in text.iter().enumerate() {
            window[slot(letter)] += 1;
            // Keep the window as long as s1.
            if end >= s1.len() {
                window[slot(text[end - s1.len()])] -= 1;
            }
            if window == wanted {
                return true;
            }
        }
        false
    }
}
