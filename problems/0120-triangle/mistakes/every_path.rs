//! verdict: time_limit
//! hint: paths double with each row, but keep meeting; find each cell's best once

fn down(rows: &[Vec<i32>], at: usize) -> i32 {
    match rows {
        [] => 0,
        [row, below @ ..] => row[at] + down(below, at).min(down(below, at + 1)),
    }
}

impl Solution {
    pub fn minimum_total(triangle: Vec<Vec<i32>>) -> i32 {
        down(&triangle, 0)
    }
}
