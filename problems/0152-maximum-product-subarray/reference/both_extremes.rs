//! Keeps the smallest and largest products that end at each position. O(n).

impl Solution {
    pub fn max_product(nums: Vec<i32>) -> i32 {
        let (mut low, mut high, mut best) = (1, 1, i32::MIN);
        for number in nums {
            let extend = |product: i32| product.checked_mul(number).expect("every product fits");
            // A negative number turns the smallest product into the largest.
            let (a, b) = (extend(low), extend(high));
            low = number.min(a).min(b);
            high = number.max(a).max(b);
            best = best.max(high);
        }
        best
    }
}
