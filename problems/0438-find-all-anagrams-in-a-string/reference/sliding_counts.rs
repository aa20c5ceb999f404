//! Slide a window of letter counts. O(n).

impl Solution {
    pub fn find_anagrams(s: String, p: String) -> Vec<i32> {
        let (s, slot) = (s.as_bytes(), |letter: u8| usize::from(letter - b'a'));
        let (mut wanted, mut window, mut starts) = ([0; 26], [0; 26], Vec::new());
        for letter in p.bytes() {
            wanted[slot(letter)] += 1;
        }
        for right in 0..s.len() {
            window[slot(s[right])] += 1;
            if right >= p.len() {
                window[slot(s[right - p.len()])] -= 1; // One letter leaves on the left.
            }
            if window == wanted {
                starts.push((right + 1 - p.len()) as i32);
            }
        }
        starts
    }
}
