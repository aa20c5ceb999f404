//! Sinks each island as it is found. O(cells).

impl Solution {
    pub fn num_islands(grid: Vec<Vec<char>>) -> i32 {
        let (columns, mut cells) = (grid[0].len(), grid.concat());
        let (mut islands, mut stack) = (0, Vec::new());
        for start in 0..cells.len() {
            if std::mem::replace(&mut cells[start], '0') == '1' {
                islands += 1;
                stack.push(start);
            }
            while let Some(cell) = stack.pop() {
                for next in around(cell, columns, cells.len()) {
                    if std::mem::replace(&mut cells[next], '0') == '1' {
                        stack.push(next);
                    }
                }
            }
        }
        islands
    }
}

/// The side neighbours of a cell, in a grid that is stored row after row.
fn around(cell: usize, columns: usize, cells: usize) -> impl Iterator<Item = usize> {
    let column = cell % columns;
    let up = cell.checked_sub(columns);
    let down = Some(cell + columns).filter(|&below| below < cells);
    let left = (column > 0).then(|| cell - 1);
    let right = (column + 1 < columns).then_some(cell + 1);
    [up, down, left, right].into_iter().flatten()
}
