//! Compares each child with the largest count. O(n).

impl Solution {
    pub fn kids_with_candies(candies: Vec<i32>, extra_candies: i32) -> Vec<bool> {
        let most = *candies.iter().max().unwrap();
        candies
            .iter()
            .map(|count| count + extra_candies >= most)
            .collect()
    }
}
