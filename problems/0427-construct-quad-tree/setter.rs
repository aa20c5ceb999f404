use floodmark::setter::Rng;

fn paint(rng: &mut Rng, grid: &mut [Vec<i32>], (top, left): (usize, usize), side: usize) {
    if side == 1 || rng.chance(30) {
        let value = rng.between(0, 1);
        for row in &mut grid[top..top + side] {
            row[left..left + side].fill(value);
        }
        return;
    }
    let half = side / 2;
    for (down, across) in [(0, 0), (0, half), (half, 0), (half, half)] {
        paint(rng, grid, (top + down, left + across), half);
    }
}

/// Uniform squares of every size, which cells drawn one by one never form.
pub fn shape_blocks(rng: &mut Rng, size: usize) -> Vec<Vec<i32>> {
    let side = size.isqrt().next_power_of_two().min(64);
    let mut grid = vec![vec![0; side]; side];
    paint(rng, &mut grid, (0, 0), side);
    grid
}
