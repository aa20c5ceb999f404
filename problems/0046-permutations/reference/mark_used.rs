//! Tries each unused number in the next position. O(n n!).

fn extend(nums: &[i32], used: &mut [bool], order: &mut Vec<i32>, found: &mut Vec<Vec<i32>>) {
    if order.len() == nums.len() {
        found.push(order.clone());
    }
    for (index, &number) in nums.iter().enumerate() {
        if !used[index] {
            used[index] = true;
            order.push(number);
            extend(nums, used, order, found);
            // Undo both changes, so that the number is free for a later position.
            order.pop();
            used[index] = false;
        }
    }
}

impl Solution {
    pub fn permute(nums: Vec<i32>) -> Vec<Vec<i32>> {
        let mut found = Vec::new();
        extend(
            &nums,
            &mut vec![false; nums.len()],
            &mut Vec::new(),
            &mut found,
        );
        found
    }
}
