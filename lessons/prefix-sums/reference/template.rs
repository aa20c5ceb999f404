impl Solution {
    pub fn range_sums(nums: Vec<i32>, queries: Vec<Vec<i32>>) -> Vec<i32> {
        let mut prefix = vec![0; nums.len() + 1]; // prefix[i] is the sum of the first i elements.
        for (i, value) in nums.iter().enumerate() {
            prefix[i + 1] = prefix[i] + value;
        }
        queries
            .iter()
            .map(|query| prefix[query[1] as usize + 1] - prefix[query[0] as usize])
            .collect()
    }
}
