//! Write the letter with the most copies left, unless it would make three. O(n).

impl Solution {
    pub fn longest_diverse_string(a: i32, b: i32, c: i32) -> String {
        let (mut left, mut result) = ([a, b, c], String::new());
        loop {
            let allowed =
                (0..3).filter(|&i| left[i] > 0 && !result.ends_with(["aa", "bb", "cc"][i]));
            // The one with the most copies is the likeliest to be left over.
            let Some(best) = allowed.max_by_key(|&i| left[i]) else {
                return result;
            };
            result.push(['a', 'b', 'c'][best]);
            left[best] -= 1;
        }
    }
}
