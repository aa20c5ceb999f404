//! verdict: time_limit
//! hint: the same widths are counted again and again; count each once

fn ways(n: i32) -> i64 {
    match n {
        0 | 1 => 1,
        2 => 2,
        _ => (2 * ways(n - 1) + ways(n - 3)) % 1_000_000_007,
    }
}

impl Solution {
    pub fn num_tilings(n: i32) -> i32 {
        ways(n) as i32
    }
}
