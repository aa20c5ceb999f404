//! Keep the digits on a stack that never falls. O(n).

impl Solution {
    pub fn remove_kdigits(num: String, mut k: i32) -> String {
        let mut kept = String::new();
        for digit in num.chars() {
            // A smaller digit takes an earlier place.
            while k > 0 && kept.ends_with(|last| last > digit) {
                kept.pop();
                k -= 1;
            }
            kept.push(digit);
        }
        let result = kept[..kept.len() - k as usize].trim_start_matches('0');
        if result.is_empty() { "0" } else { result }.to_owned()
    }
}
