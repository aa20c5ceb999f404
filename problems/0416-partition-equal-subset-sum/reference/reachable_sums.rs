//! Marks the sums up to half of the total that a subset can make. O(n · total).

impl Solution {
    pub fn can_partition(nums: Vec<i32>) -> bool {
        let total = nums.iter().sum::<i32>() as usize;
        if total % 2 == 1 {
            return false;
        }
        let half = total / 2;
        let mut reachable = vec![false; half + 1];
        reachable[0] = true;
        for number in nums.into_iter().map(|number| number as usize) {
            // Going downwards, the entry that is read does not use this number yet.
            for target in (number..=half).rev() {
                reachable[target] |= reachable[target - number];
            }
        }
        reachable[half]
    }
}
