//! Follows the rain downhill from every cell. O(cells²).

impl Solution {
    pub fn pacific_atlantic(heights: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
        let (rows, columns) = (heights.len(), heights[0].len());
        let cells = || (0..rows).flat_map(|r| (0..columns).map(move |c| (r, c)));
        let reaches_both = |&start: &(usize, usize)| {
            let (mut seen, mut stack) = (vec![false; rows * columns], vec![start]);
            let (mut pacific, mut atlantic) = (false, false);
            while let Some((r, c)) = stack.pop().filter(|_| !(pacific && atlantic)) {
                pacific |= r == 0 || c == 0;
                atlantic |= r == rows - 1 || c == columns - 1;
                let downhill =
                    near(r, c, rows, columns).filter(|&(y, x)| heights[y][x] <= heights[r][c]);
                stack.extend(
                    downhill.filter(|&(y, x)| !std::mem::replace(&mut seen[y * columns + x], true)),
                );
            }
            pacific && atlantic
        };
        cells()
            .rev()
            .filter(reaches_both)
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
