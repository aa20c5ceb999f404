//! Guesses the middle of what is left. O(log n).

impl Solution {
    unsafe fn guessNumber(n: i32) -> i32 {
        let (mut low, mut high) = (1, n);
        loop {
            let middle = low + (high - low) / 2;
            match guess(middle) {
                0 => return middle,
                1 => low = middle + 1,
                _ => high = middle - 1,
            }
        }
    }
}
