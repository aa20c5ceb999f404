//! Boyer-Moore voting with two candidates. O(n).

impl Solution {
    pub fn majority_element(nums: Vec<i32>) -> Vec<i32> {
        let (mut first, mut second, mut first_votes, mut second_votes) = (0, 1, 0, 0);
        for &value in &nums {
            if value == first {
                first_votes += 1;
            } else if value == second {
                second_votes += 1;
            } else if first_votes == 0 {
                (first, first_votes) = (value, 1);
            } else if second_votes == 0 {
                (second, second_votes) = (value, 1);
            } else {
                // Throw away three different values.
                first_votes -= 1;
                second_votes -= 1;
            }
        }
        let is_frequent =
            |it: &i32| 3 * nums.iter().filter(|&value| value == it).count() > nums.len();
        [first, second].into_iter().filter(is_frequent).collect()
    }
}
