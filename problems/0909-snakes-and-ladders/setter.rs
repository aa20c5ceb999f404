use std::collections::VecDeque;

use floodmark::setter::{Cell, Replay, Rng};

type Board = Vec<Vec<i32>>;

fn cell_of(square: usize, n: usize) -> Cell {
    let (level, along) = ((square - 1) / n, (square - 1) % n);
    (
        n - 1 - level,
        if level % 2 == 0 { along } else { n - 1 - along },
    )
}

/// A board of about `size` squares. `place` is given the jumps by square, all -1, and the last square's number.
fn board(size: usize, place: impl FnOnce(&mut [i32], i32)) -> Board {
    let n = size.isqrt().clamp(2, 20);
    let mut jumps = vec![-1; n * n + 8];
    place(&mut jumps, (n * n) as i32);
    let mut board = vec![vec![-1; n]; n];
    for square in 2..n * n {
        let (r, c) = cell_of(square, n);
        board[r][c] = jumps[square].min((n * n) as i32);
    }
    board
}

/// Each roll gains only a square or two.
pub fn shape_short_snakes(rng: &mut Rng, size: usize) -> Board {
    let (drop, gaps) = (rng.pick(&[5, 5, 4, 3]), rng.pick(&[0, 0, 2, 10]));
    board(size, |jumps, last| {
        (2..last)
            .filter(|_| !rng.chance(gaps))
            .for_each(|square| jumps[square as usize] = (square - drop).max(1))
    })
}

pub fn shape_few_jumps(rng: &mut Rng, size: usize) -> Board {
    board(size, |jumps, last| {
        let (reach, rarity) = (rng.pick(&[last, 8, 20]), rng.pick(&[2, 5, 20]));
        for _ in 0..rng.between(0, last / rarity + 1) {
            let from = rng.between(2, last - 1);
            jumps[from as usize] = rng.between((from - reach).max(1), from + reach);
        }
    })
}

/// Jumps that end where others begin.
pub fn shape_chained_jumps(rng: &mut Rng, size: usize) -> Board {
    board(size, |jumps, last| {
        let mut from = rng.between(2, 7.min(last - 1));
        for _ in 0..rng.between(2, 3 + last / 8) {
            jumps[from as usize] = rng.between(2, last);
            from = (jumps[from as usize] + rng.pick(&[0, 0, 1, 3])).min(last);
        }
    })
}

/// Runs of five snakes, which a roll can just clear, and of six, which only a ladder can.
pub fn shape_walls_of_snakes(rng: &mut Rng, size: usize) -> Board {
    board(size, |jumps, last| {
        for _ in 0..rng.between(1, 2 + last / 40) {
            let start = rng.between(2, last - 1);
            (start..start + rng.between(5, 6))
                .for_each(|square| jumps[square as usize] = rng.between(1, start));
        }
        for _ in 0..rng.between(0, 3) {
            jumps[rng.between(2, last - 1) as usize] = rng.between(2, last);
        }
    })
}

/// Every roll from each of a few squares leads to the next of them, round and round, and perhaps one roll leads out.
pub fn shape_closed_loop(rng: &mut Rng, size: usize) -> Board {
    board(size.max(16), |jumps, last| {
        let mut stops = vec![1];
        while stops.len() < 2 || rng.chance(60) {
            let next = stops[stops.len() - 1] + rng.between(7, 8);
            if next + 6 >= last {
                break;
            }
            stops.push(next);
        }
        for (turn, &stop) in stops.iter().enumerate() {
            let next = stops[(turn + 1) % stops.len()];
            (stop + 1..=stop + 6).for_each(|square| jumps[square as usize] = next);
        }
        if rng.chance(30) {
            jumps[(rng.pick(&stops) + rng.between(1, 6)) as usize] = -1;
        }
    })
}

pub fn replay(board: Board) -> Replay {
    let (n, last) = (board.len(), board.len() * board.len());
    let jump = |square| usize::try_from(board[cell_of(square, n).0][cell_of(square, n).1]).ok();
    let mut replay =
        Replay::new("@ you   5↑9 a ladder   9↓5 a snake   (5) where you have been, or could be");
    for square in 1..=last {
        match jump(square) {
            Some(end) if end > square => {
                replay.draw(cell_of(square, n), format!("{square}↑{end}"), "good")
            }
            Some(end) => replay.draw(cell_of(square, n), format!("{square}↓{end}"), "bad"),
            None => replay.draw(cell_of(square, n), square, "open"),
        }
    }
    // For each square: the rolls that it takes, the square before, and the square that the die reached.
    let mut best = vec![None; last + 1];
    best[1] = Some((0, 0, 1));
    let mut queue = VecDeque::from([(1, 0)]);
    while let Some((square, rolls)) = queue.pop_front() {
        for reached in square + 1..=last.min(square + 6) {
            let end = jump(reached).unwrap_or(reached);
            if best[end].is_none() {
                best[end] = Some((rolls + 1, square, reached));
                queue.push_back((end, rolls + 1));
            }
        }
    }
    replay.draw(cell_of(1, n), "@", "walker");
    replay.frame("on square 1");
    if best[last].is_none() {
        for roll in 1.. {
            let fresh: Vec<usize> = (1..=last)
                .filter(|&square| best[square].is_some_and(|(rolls, ..)| rolls == roll))
                .collect();
            fresh.iter().for_each(|&square| {
                replay.draw(cell_of(square, n), format!("({square})"), "trail")
            });
            replay.frame(format!(
                "roll {roll}{}",
                if fresh.is_empty() {
                    ": every route is lost, as no new square can be reached"
                } else {
                    ""
                }
            ));
            if fresh.is_empty() {
                return replay.finish(-1);
            }
        }
    }
    let route: Vec<usize> = std::iter::successors(Some(last), |&square| {
        best[square].map(|(_, before, _)| before)
    })
    .take_while(|&square| square > 1)
    .collect();
    for &square in route.iter().rev() {
        let Some((rolls, before, reached)) = best[square] else {
            continue;
        };
        replay.draw(cell_of(before, n), format!("({before})"), "trail");
        replay.draw(cell_of(square, n), "@", "walker");
        let then = if square == reached {
            String::new()
        } else {
            format!(
                ", then {} to {square}",
                if square > reached { "up" } else { "down" }
            )
        };
        replay.frame(format!(
            "roll {rolls}: a {} to square {reached}{then}",
            reached - before
        ));
    }
    replay.finish(route.len())
}
