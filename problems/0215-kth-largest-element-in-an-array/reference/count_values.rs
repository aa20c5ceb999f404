//! Counts each of the few possible values, and walks down from the highest. O(n + range).

impl Solution {
    pub fn find_kth_largest(nums: Vec<i32>, mut k: i32) -> i32 {
        let lowest = *nums.iter().min().expect("there is a number");
        let mut value = *nums.iter().max().expect("there is a number");
        let mut counts = vec![0; (value - lowest) as usize + 1];
        for number in nums {
            counts[(number - lowest) as usize] += 1;
        }
        for count in counts.into_iter().rev() {
            if k <= count {
                break;
            }
            k -= count;
            value -= 1;
        }
        value
    }
}
