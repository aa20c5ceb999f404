//! Moves the digits across one at a time, with checked arithmetic. O(log x).

impl Solution {
    pub fn reverse(mut x: i32) -> i32 {
        let mut reversed = 0_i32;
        while x != 0 {
            let Some(longer) = reversed
                .checked_mul(10)
                .and_then(|tens| tens.checked_add(x % 10))
            else {
                return 0;
            };
            reversed = longer;
            x /= 10;
        }
        reversed
    }
}
