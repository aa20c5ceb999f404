impl Solution {
    pub fn run_lengths(nums: Vec<i32>) -> Vec<i32> {
        let (mut lengths, mut start) = (Vec::new(), 0);
        // One turn deals with one whole group. `chunk_by` does the same in the library.
        while start < nums.len() {
            let mut end = start;
            while end < nums.len() && nums[end] == nums[start] {
                end += 1;
            }
            lengths.push((end - start) as i32);
            start = end;
        }
        lengths
    }
}
