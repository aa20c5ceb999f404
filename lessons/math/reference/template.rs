impl Solution {
    pub fn greatest_divisor(mut a: i32, mut b: i32) -> i32 {
        while b != 0 {
            (a, b) = (b, a % b); // The new pair has the same common divisors.
        }
        a
    }
}
