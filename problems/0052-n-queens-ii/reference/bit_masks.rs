//! Keeps the attacked squares of the next row as three masks. O(n!).

fn count(free_columns: u32, leftward: u32, rightward: u32) -> i32 {
    if free_columns == 0 {
        return 1;
    }
    let (mut safe, mut total) = (free_columns & !(leftward | rightward), 0);
    while safe != 0 {
        let queen = 1 << safe.trailing_zeros();
        safe ^= queen;
        total += count(
            free_columns ^ queen,
            (leftward | queen) << 1,
            (rightward | queen) >> 1,
        );
    }
    total
}

impl Solution {
    pub fn total_nqueens(n: i32) -> i32 {
        count((1 << n) - 1, 0, 0)
    }
}
