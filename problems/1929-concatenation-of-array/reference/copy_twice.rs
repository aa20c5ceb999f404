//! Write each element in both halves. O(n).

impl Solution {
    pub fn get_concatenation(nums: Vec<i32>) -> Vec<i32> {
        let n = nums.len();
        let mut answer = vec![0; 2 * n];
        for (i, value) in nums.into_iter().enumerate() {
            answer[i] = value;
            answer[i + n] = value; // The second copy starts at n.
        }
        answer
    }
}
