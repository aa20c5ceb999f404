//! verdict: wrong_answer
//! hint: the first window may be the best

impl Solution {
    pub fn max_vowels(s: String, k: i32) -> i32 {
        let vowels: Vec<i32> = s
            .chars()
            .map(|letter| i32::from("aeiou".contains(letter)))
            .collect();
        let k = k as usize;
        let mut count: i32 = vowels[..k].iter().sum();
        let mut best = if k == vowels.len() { count } else { 0 };
        for end in k..vowels.len() {
            count += vowels[end] - vowels[end - k];
            best = best.max(count);
        }
        best
    }
}
