//! verdict: wrong_answer
//! hint: a new minimum does not undo the rising pair that you already have

impl Solution {
    pub fn increasing_triplet(nums: Vec<i32>) -> bool {
        let (mut lowest, mut lowest_second) = (i32::MAX, i32::MAX);
        for number in nums {
            if number <= lowest {
                (lowest, lowest_second) = (number, i32::MAX);
            } else if number <= lowest_second {
                lowest_second = number;
            } else {
                return true;
            }
        }
        false
    }
}
