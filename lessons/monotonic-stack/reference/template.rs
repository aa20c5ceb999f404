impl Solution {
    pub fn next_greater(nums: Vec<i32>) -> Vec<i32> {
        let mut answer = vec![-1; nums.len()];
        // Indices with no answer yet. Their values never rise.
        let mut waiting: Vec<usize> = Vec::new();
        for (i, &value) in nums.iter().enumerate() {
            while let Some(earlier) = waiting.pop_if(|top| nums[*top] < value) {
                answer[earlier] = i as i32;
            }
            waiting.push(i);
        }
        answer
    }
}
