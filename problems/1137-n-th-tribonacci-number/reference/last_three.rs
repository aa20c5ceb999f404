//! Keeps the last three terms. O(n).

impl Solution {
    pub fn tribonacci(n: i32) -> i32 {
        if n == 0 {
            return 0;
        }
        // c starts as term 2, which is also the answer for term 1.
        let (mut a, mut b, mut c) = (0, 1, 1);
        for _ in 2..n {
            (a, b, c) = (b, c, a + b + c);
        }
        c
    }
}
