//! Every land cell starts as an island, and each merge removes one.

fn root(parents: &mut [usize], mut cell: usize) -> usize {
    while parents[cell] != cell {
        parents[cell] = parents[parents[cell]];
        cell = parents[cell];
    }
    cell
}

impl Solution {
    pub fn num_islands(grid: Vec<Vec<char>>) -> i32 {
        let (columns, cells) = (grid[0].len(), grid.concat());
        let mut parents: Vec<usize> = (0..cells.len()).collect();
        let mut islands = 0;
        for cell in (0..cells.len()).filter(|&cell| cells[cell] == '1') {
            islands += 1;
            let earlier = [
                cell.checked_sub(columns),
                (cell % columns > 0).then(|| cell - 1),
            ];
            for other in earlier
                .into_iter()
                .flatten()
                .filter(|&other| cells[other] == '1')
            {
                let (own, theirs) = (root(&mut parents, cell), root(&mut parents, other));
                islands -= i32::from(own != theirs);
                parents[own] = theirs;
            }
        }
        islands
    }
}
