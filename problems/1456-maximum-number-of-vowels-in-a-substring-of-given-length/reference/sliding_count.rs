//! Adjusts a count at the window's two ends. O(n).

impl Solution {
    pub fn max_vowels(s: String, k: i32) -> i32 {
        let vowels: Vec<i32> = s
            .chars()
            .map(|letter| i32::from("aeiou".contains(letter)))
            .collect();
        let k = k as usize;
        let mut count: i32 = vowels[..k].iter().sum();
        let mut best = count;
        for end in k..vowels.len() {
            count += vowels[end] - vowels[end - k];
            best = best.max(count);
        }
        best
    }
}
