//! verdict: wrong_answer
//! hint: single precision cannot tell a large square from the number before it

impl Solution {
    pub fn my_sqrt(x: i32) -> i32 {
        (x as f32).sqrt() as i32
    }
}
