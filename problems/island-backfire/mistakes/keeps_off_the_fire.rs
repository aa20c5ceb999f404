//! verdict: wrong_answer
//! hint: Dave may finish taking the brand just one minute before his own cell ignites

use floodmark::Solver;

pub struct Direct;

impl Solver for Direct {
    type Input = (i32, i32, i32, i32);
    type Output = i32;

    fn solve((length, start, pace, burn): Self::Input) -> i32 {
        let mut best = None;
        for fetch in 1..length {
            let takes_at = (start - fetch).abs().max((fetch - 1) * pace);
            if takes_at + 2 >= fetch * pace {
                continue;
            }
            for stand in fetch..length - 1 {
                let ash_at = takes_at + 1 + (stand - fetch) + 1 + burn;
                if ash_at <= stand * pace {
                    best = Some(best.map_or(ash_at, |best: i32| best.min(ash_at)));
                    break;
                }
            }
        }
        best.unwrap_or(-1)
    }
}
