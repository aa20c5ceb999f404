//! Counts the rows, and looks each column up. O(n²).

use std::collections::HashMap;

impl Solution {
    pub fn equal_pairs(grid: Vec<Vec<i32>>) -> i32 {
        // Equal rows each make their own pairs, so they are counted.
        let mut rows: HashMap<&Vec<i32>, i32> = HashMap::new();
        for row in &grid {
            *rows.entry(row).or_default() += 1;
        }
        let column = |c: usize| grid.iter().map(|row| row[c]).collect::<Vec<_>>();
        (0..grid.len()).filter_map(|c| rows.get(&column(c))).sum()
    }
}
