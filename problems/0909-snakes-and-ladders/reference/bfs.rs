//! Unrolls the board, then runs a BFS in which an edge is one roll. O(n²).

use floodmark::Solver;

pub struct Bfs;

impl Solver for Bfs {
    type Input = Vec<Vec<i32>>;
    type Output = i32;

    fn solve(board: Self::Input) -> i32 {
        // Index 0 is unused, so that an index is a square's number.
        let last = board.len() * board.len();
        let mut jumps = Vec::with_capacity(last + 1);
        jumps.push(-1);
        for (level, row) in board.iter().rev().enumerate() {
            if level % 2 == 0 {
                jumps.extend(row)
            } else {
                jumps.extend(row.iter().rev())
            }
        }

        let mut rolls = vec![-1; last + 1];
        rolls[1] = 0;
        let (mut queue, mut head) = (Vec::with_capacity(last), 0);
        queue.push(1);
        while let Some(&square) = queue.get(head).filter(|_| rolls[last] < 0) {
            head += 1;
            for reached in square + 1..last.min(square + 6) + 1 {
                // It is where the roll ends that gets marked, not the square that the die reached.
                let end = usize::try_from(jumps[reached]).unwrap_or(reached);
                if rolls[end] < 0 {
                    rolls[end] = rolls[square] + 1;
                    queue.push(end);
                }
            }
        }
        rolls[last]
    }
}
