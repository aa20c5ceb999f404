type Grid = Vec<Vec<i32>>;

/// Marks the cells of this value that are joined to one of `todo`.
fn flood(grid: &Grid, value: i32, mut todo: Vec<(usize, usize)>) -> Vec<Vec<bool>> {
    let mut seen = vec![vec![false; grid[0].len()]; grid.len()];
    while let Some((r, c)) = todo.pop() {
        if grid.get(r).and_then(|row| row.get(c)) == Some(&value) && !seen[r][c] {
            seen[r][c] = true;
            todo.extend([
                (r + 1, c),
                (r.wrapping_sub(1), c),
                (r, c + 1),
                (r, c.wrapping_sub(1)),
            ]);
        }
    }
    seen
}

/// Keeps the island that is nearest to the middle row, and fills its lakes.
pub fn repair(mut grid: Grid) -> Grid {
    let (rows, cols) = (grid.len(), grid[0].len());
    let cells = || (0..rows).flat_map(|r| (0..cols).map(move |c| (r, c)));
    let land = cells().filter(|&(r, c)| grid[r][c] == 1);
    let start = land
        .min_by_key(|(r, _)| r.abs_diff(rows / 2))
        .unwrap_or((0, 0));
    grid[start.0][start.1] = 1;
    let island = flood(&grid, 1, vec![start]);
    cells().for_each(|(r, c)| grid[r][c] = island[r][c].into());
    let border = cells().filter(|&(r, c)| r == 0 || c == 0 || r == rows - 1 || c == cols - 1);
    let sea = flood(&grid, 0, border.collect());
    cells().for_each(|(r, c)| grid[r][c] = (!sea[r][c]).into());
    grid
}

pub fn validate(grid: Grid) -> Result<(), String> {
    if repair(grid.clone()) == grid {
        Ok(())
    } else {
        Err("the land is not one island without lakes".into())
    }
}
