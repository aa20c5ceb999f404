//! Binary searches on the day, with a flood fill for each guess. O(N log N).

/// The cells that share a side with `(r, c)`.
fn sides(r: usize, c: usize, rows: usize, columns: usize) -> impl Iterator<Item = (usize, usize)> {
    [
        (r, c + 1),
        (r + 1, c),
        (r, c.wrapping_sub(1)),
        (r.wrapping_sub(1), c),
    ]
    .into_iter()
    .filter(move |&(y, x)| y < rows && x < columns)
}

impl Solution {
    pub fn latest_day_to_cross(row: i32, col: i32, cells: Vec<Vec<i32>>) -> i32 {
        let (rows, columns) = (row as usize, col as usize);
        let mut floods_on = vec![vec![0; columns]; rows];
        for (day, cell) in (1..).zip(&cells) {
            floods_on[cell[0] as usize - 1][cell[1] as usize - 1] = day;
        }
        let can_cross = |day: i32| {
            let mut seen = vec![vec![false; columns]; rows];
            let mut waiting: Vec<_> = (0..columns).map(|c| (0, c)).collect();
            while let Some((r, c)) = waiting.pop() {
                if seen[r][c] || floods_on[r][c] <= day {
                    continue;
                }
                if r == rows - 1 {
                    return true;
                }
                seen[r][c] = true;
                waiting.extend(sides(r, c, rows, columns));
            }
            false
        };
        let (mut possible, mut impossible) = (0, row * col);
        while impossible - possible > 1 {
            let day = (possible + impossible) / 2;
            if can_cross(day) {
                possible = day;
            } else {
                impossible = day;
            }
        }
        possible
    }
}
