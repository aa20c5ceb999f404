//! Adds to each cell the count on its left, a row at a time. O(m · n).

impl Solution {
    pub fn unique_paths(m: i32, n: i32) -> i32 {
        let mut routes = vec![1_i32; n as usize];
        for _ in 1..m {
            for column in 1..routes.len() {
                // This entry still holds the count from above, and its left neighbour is already new.
                routes[column] = routes[column]
                    .checked_add(routes[column - 1])
                    .expect("the answer fits");
            }
        }
        routes[routes.len() - 1]
    }
}
