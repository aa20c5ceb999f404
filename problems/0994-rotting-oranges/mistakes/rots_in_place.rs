//! verdict: wrong_answer
//! hint: an orange that has just rotted passes the rot on only in the next minute

impl Solution {
    pub fn oranges_rotting(mut grid: Vec<Vec<i32>>) -> i32 {
        let (rows, columns) = (grid.len(), grid[0].len());
        let mut minutes = 0;
        loop {
            let before = grid.clone();
            for r in 0..rows {
                for c in 0..columns {
                    if before[r][c] == 1 && near(r, c, rows, columns).any(|(y, x)| grid[y][x] == 2)
                    {
                        grid[r][c] = 2;
                    }
                }
            }
            if grid == before {
                return if grid.concat().contains(&1) {
                    -1
                } else {
                    minutes
                };
            }
            minutes += 1;
        }
    }
}

fn near(r: usize, c: usize, rows: usize, columns: usize) -> impl Iterator<Item = (usize, usize)> {
    [
        (r, c + 1),
        (r + 1, c),
        (r, c.wrapping_sub(1)),
        (r.wrapping_sub(1), c),
    ]
    .into_iter()
    .filter(move |&(r, c)| r < rows && c < columns)
}
