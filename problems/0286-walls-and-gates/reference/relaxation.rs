//! Lowers each room to one more than its best neighbour, until nothing changes. O(cells²) at worst.

impl Solution {
    pub fn walls_and_gates(rooms: &mut Vec<Vec<i32>>) {
        let (rows, columns) = (rooms.len(), rooms[0].len());
        let cells = (0..rows).flat_map(|r| (0..columns).map(move |c| (r, c)));
        let mut changed = true;
        while std::mem::take(&mut changed) {
            for (r, c) in cells.clone().chain(cells.clone().rev()) {
                for (y, x) in near(r, c, rows, columns) {
                    if rooms[y][x] >= 0 && rooms[y][x].saturating_add(1) < rooms[r][c] {
                        rooms[r][c] = rooms[y][x] + 1;
                        changed = true;
                    }
                }
            }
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
