//! Satisfies the left neighbours, and then the right. O(n).

impl Solution {
    pub fn candy(ratings: Vec<i32>) -> i32 {
        let mut sweets = vec![1; ratings.len()];
        for at in 1..ratings.len() {
            if ratings[at] > ratings[at - 1] {
                sweets[at] = sweets[at - 1] + 1;
            }
        }
        for at in (1..ratings.len()).rev() {
            if ratings[at - 1] > ratings[at] {
                sweets[at - 1] = sweets[at - 1].max(sweets[at] + 1);
            }
        }
        sweets.iter().sum()
    }
}
