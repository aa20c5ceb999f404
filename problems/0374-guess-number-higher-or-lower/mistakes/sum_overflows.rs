//! verdict: time_limit
//! hint: `low + high` does not fit 32 bits

impl Solution {
    unsafe fn guessNumber(n: i32) -> i32 {
        let (mut low, mut high) = (1, n);
        loop {
            let middle = (low + high) / 2;
            match guess(middle) {
                0 => return middle,
                1 => low = middle + 1,
                _ => high = middle - 1,
            }
        }
    }
}
