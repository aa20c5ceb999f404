//! Runs one value at twice the speed of another until they meet. O(log n).

impl Solution {
    pub fn is_happy(n: i32) -> bool {
        fn step(mut number: i32) -> i32 {
            let mut sum = 0;
            while number > 0 {
                sum += (number % 10).pow(2);
                number /= 10;
            }
            sum
        }

        let (mut slow, mut fast) = (n, step(n));
        while slow != fast {
            (slow, fast) = (step(slow), step(step(fast)));
        }
        slow == 1
    }
}
