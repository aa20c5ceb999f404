//! verdict: wrong_answer
//! hint: rain can wind, and may run away from an ocean before it reaches it

impl Solution {
    pub fn pacific_atlantic(heights: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
        let (rows, columns) = (heights.len(), heights[0].len());
        let cells = || (0..rows).flat_map(|r| (0..columns).map(move |c| (r, c)));
        let drains_to = |coast_row: usize, coast_column: usize| {
            let mut stack: Vec<_> = cells()
                .filter(|&(r, c)| r == coast_row || c == coast_column)
                .collect();
            let mut drains = vec![false; rows * columns];
            stack
                .iter()
                .for_each(|&(r, c)| drains[r * columns + c] = true);
            while let Some((r, c)) = stack.pop() {
                for (y, x) in near(r, c, rows, columns) {
                    if (coast_row == 0) == (y + x > r + c)
                        && !drains[y * columns + x]
                        && heights[y][x] >= heights[r][c]
                    {
                        drains[y * columns + x] = true;
                        stack.push((y, x));
                    }
                }
            }
            drains
        };
        let (pacific, atlantic) = (drains_to(0, 0), drains_to(rows - 1, columns - 1));
        cells()
            .filter(|&(r, c)| pacific[r * columns + c] && atlantic[r * columns + c])
            .map(|(r, c)| vec![r as i32, c as i32])
            .collect()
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
