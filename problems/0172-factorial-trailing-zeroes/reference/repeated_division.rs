//! Adds up the quotients by each power of 5. O(log n).

impl Solution {
    pub fn trailing_zeroes(mut n: i32) -> i32 {
        let mut fives = 0;
        while n > 0 {
            n /= 5;
            fives += n;
        }
        fives
    }
}
