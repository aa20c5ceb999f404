//! Count the letters, and write them out in order. O(n).

impl Solution {
    pub fn custom_sort_string(order: String, s: String) -> String {
        let mut counts = [0; 128];
        for letter in s.chars() {
            counts[letter as usize] += 1;
        }
        let mut result = String::new();
        // Going through the alphabet afterwards writes whatever is left.
        for letter in order.chars().chain('a'..='z') {
            let copies = std::mem::take(&mut counts[letter as usize]);
            result.extend(std::iter::repeat_n(letter, copies));
        }
        result
    }
}
