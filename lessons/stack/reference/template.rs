impl Solution {
    pub fn cancel_pairs(nums: Vec<i32>) -> Vec<i32> {
        let mut stack = Vec::new();
        for value in nums {
            if stack.last() == Some(&value) {
                stack.pop(); // It finishes the most recent item.
            } else {
                stack.push(value); // It must wait.
            }
        }
        stack
    }
}
