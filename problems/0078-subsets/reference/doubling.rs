//! Extends a copy of every subset so far with each number. O(n 2ⁿ).

impl Solution {
    pub fn subsets(nums: Vec<i32>) -> Vec<Vec<i32>> {
        let mut subsets: Vec<Vec<i32>> = Vec::with_capacity(1 << nums.len());
        subsets.push(Vec::new());
        for number in nums {
            for index in 0..subsets.len() {
                subsets.push([&subsets[index][..], &[number]].concat());
            }
        }
        subsets
    }
}
