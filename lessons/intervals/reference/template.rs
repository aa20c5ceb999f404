impl Solution {
    pub fn covered_length(mut intervals: Vec<Vec<i32>>) -> i32 {
        intervals.sort_unstable();
        let (mut total, mut reach) = (0, 0); // `reach` is the farthest end so far.
        for interval in intervals {
            let (start, end) = (interval[0], interval[1]);
            if end > reach {
                total += end - start.max(reach); // Only the part beyond it is new.
                reach = end;
            }
        }
        total
    }
}
