//! Work out every pair once, by Floyd and Warshall's method. O(n³ + q).

impl Solution {
    pub fn check_if_prerequisite(
        num_courses: i32,
        prerequisites: Vec<Vec<i32>>,
        queries: Vec<Vec<i32>>,
    ) -> Vec<bool> {
        let n = num_courses as usize;
        let mut before = vec![vec![false; n]; n];
        for pair in &prerequisites {
            before[pair[0] as usize][pair[1] as usize] = true;
        }
        // The loop over the middle must be the outermost.
        for middle in 0..n {
            for a in 0..n {
                for b in 0..n {
                    before[a][b] |= before[a][middle] && before[middle][b];
                }
            }
        }
        queries
            .iter()
            .map(|query| before[query[0] as usize][query[1] as usize])
            .collect()
    }
}
