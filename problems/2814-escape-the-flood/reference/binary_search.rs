//! Searches for the least time allowed within which a BFS reaches the destination.
//! O(cells × log cells).

use floodmark::Solver;

pub struct BinarySearch;

const NEVER: i32 = i32::MAX;

impl Solver for BinarySearch {
    type Input = Vec<Vec<String>>;
    type Output = i32;

    fn solve(land: Self::Input) -> i32 {
        // A border of stone around one flat array means that no step needs a bounds test.
        let width = land[0].len() + 2;
        let mut cells = vec![b'X'; (land.len() + 2) * width];
        for (r, row) in land.iter().enumerate() {
            for (c, cell) in row.iter().enumerate() {
                cells[(r + 1) * width + c + 1] = cell.as_bytes()[0];
            }
        }
        let around = |cell: usize| [cell - width, cell + width, cell - 1, cell + 1];

        // All the water starts in the queue together, so each cell gets the time of the nearest.
        let mut floods_at = vec![NEVER; cells.len()];
        let mut queue: Vec<usize> = (0..cells.len())
            .filter(|&cell| cells[cell] == b'*')
            .collect();
        queue.iter().for_each(|&cell| floods_at[cell] = 0);
        let mut head = 0;
        while let Some(&cell) = queue.get(head) {
            head += 1;
            for next in around(cell) {
                if floods_at[next] == NEVER && cells[next] != b'X' && cells[next] != b'D' {
                    floods_at[next] = floods_at[cell] + 1;
                    queue.push(next);
                }
            }
        }

        let start = cells.iter().position(|&cell| cell == b'S').unwrap();
        let arrives_within = |allowed: i32| {
            let mut seen = vec![false; cells.len()];
            let mut frontier = vec![start];
            let mut reached = Vec::new();
            for time in 1..=allowed {
                for next in frontier.drain(..).flat_map(around) {
                    if cells[next] == b'D' {
                        return true;
                    }
                    if !seen[next] && cells[next] != b'X' && time < floods_at[next] {
                        seen[next] = true;
                        reached.push(next);
                    }
                }
                std::mem::swap(&mut frontier, &mut reached);
                if frontier.is_empty() {
                    break;
                }
            }
            false
        };

        // `too_little` always fails and `enough` always succeeds.
        let (mut too_little, mut enough) = (0, cells.len() as i32);
        if !arrives_within(enough) {
            return -1;
        }
        while enough - too_little > 1 {
            let middle = (too_little + enough) / 2;
            if arrives_within(middle) {
                enough = middle
            } else {
                too_little = middle
            }
        }
        enough
    }
}
