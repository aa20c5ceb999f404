use floodmark::setter::{Cell, Maze, Replay, cheapest_route};

type Board = Vec<Vec<i32>>;

pub fn validate(board: Board) -> Result<(), String> {
    if repair(board.clone()) == board {
        Ok(())
    } else {
        Err("a tile occurs twice".into())
    }
}

/// Replaces each tile by its rank.
pub fn repair(board: Board) -> Board {
    let tiles = board.concat();
    let rank = |at: usize| {
        (0..tiles.len())
            .filter(|&other| (tiles[other], other) < (tiles[at], at))
            .count() as i32
    };
    vec![(0..3).map(rank).collect(), (3..6).map(rank).collect()]
}

pub fn replay(board: Board) -> Replay {
    let tray = Maze::new(2, 3, |_| true);
    let slides = |tiles: [i32; 6], moves| {
        let gap = tiles.iter().position(|&tile| tile == 0).unwrap_or(0);
        let slide = |(r, c): Cell| {
            let mut next = tiles;
            next.swap(gap, r * 3 + c);
            (next, moves + 1)
        };
        tray.around((gap / 3, gap % 3)).map(slide).collect()
    };
    let start = std::array::from_fn(|at| board[at / 3][at % 3]);
    let route = cheapest_route((start, 0), slides, |tiles| tiles == [1, 2, 3, 4, 5, 0]);
    let mut replay = Replay::new("0 is the gap");
    replay.board(&board, |&tile| {
        (tile, if tile == 0 { "open" } else { "goal" })
    });
    for (tiles, moves) in route.iter().skip(1) {
        for (at, &tile) in tiles.iter().enumerate() {
            replay.draw(
                (at / 3, at % 3),
                tile,
                if tile == 0 { "open" } else { "goal" },
            );
        }
        replay.frame(format!("move {moves}"));
    }
    replay.finish(route.len() as i32 - 1)
}
