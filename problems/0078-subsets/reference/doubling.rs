//! Extends a copy of every subset so far with each number. O(n 2ⁿ).

impl Solution {
    pub fn subsets(nums: Vec<i32>) -> Vec<Vec<i32>> {
        let mut subsets = vec![Vec::new()];
        for number in nums {
            for index in 0..subsets.len() {
                let mut extended = subsets[index].clone();
                extended.push(number);
                subsets.push(extended);
            }
        }
        subsets
    }
}
