//! Sort by which of a + b and b + a is greater. O(n log n).

impl Solution {
    pub fn largest_number(nums: Vec<i32>) -> String {
        let mut words: Vec<String> = nums.iter().map(i32::to_string).collect();
        // The greater joining goes first.
        words.sort_by(|a, b| format!("{b}{a}").cmp(&format!("{a}{b}")));
        if words[0] == "0" {
            return "0".to_owned();
        }
        words.concat()
    }
}
