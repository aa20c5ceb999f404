//! Tries every cell for taking the brand, and carries it east just far enough. O(length²).

use floodmark::Solver;

pub struct Direct;

impl Solver for Direct {
    type Input = (i32, i32, i32, i32);
    type Output = i32;

    fn solve((length, start, pace, burn): Self::Input) -> i32 {
        let mut best = None;
        for fetch in 1..length {
            // He must have walked here, and the cell to the west must be alight.
            let takes_at = (start - fetch).abs().max((fetch - 1) * pace);
            if takes_at + 1 >= fetch * pace {
                continue;
            }
            for stand in fetch..length - 1 {
                // A minute to take the brand, the walk, a minute to light, and the burning.
                let ash_at = takes_at + 1 + (stand - fetch) + 1 + burn;
                // He leaves his own cell in the very minute that it may ignite.
                if ash_at <= stand * pace {
                    best = Some(best.map_or(ash_at, |best: i32| best.min(ash_at)));
                    break;
                }
            }
        }
        best.unwrap_or(-1)
    }
}
