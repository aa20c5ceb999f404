//! Keeps the bits seen once and those seen twice, modulo 3, in two masks. O(n).

impl Solution {
    pub fn single_number(nums: Vec<i32>) -> i32 {
        let (mut once, mut twice) = (0, 0);
        for number in nums {
            once = (once ^ number) & !twice;
            twice = (twice ^ number) & !once;
        }
        once
    }
}
