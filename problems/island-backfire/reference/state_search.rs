//! A BFS, one minute a layer, over all that Dave could have done so far.

use floodmark::Solver;

pub struct StateSearch;

impl Solver for StateSearch {
    type Input = (i32, i32, i32, i32);
    type Output = i32;

    fn solve((length, start, pace, burn): Self::Input) -> i32 {
        let burning = |cell: i32, minute: i32| (cell * pace..cell * pace + burn).contains(&minute);
        // Before he lights anything: his cell, and whether he holds a brand.
        let mut roaming = vec![(start, false)];
        // Afterwards: his cell, and the minute at which the cell east of it ignited. Going back west cannot help him.
        let mut waiting: Vec<(i32, i32)> = Vec::new();

        for minute in 1.. {
            if waiting.iter().any(|&(_, lit)| minute >= lit + burn) {
                return minute;
            }
            let mut seen = vec![[false; 2]; length as usize];
            for (cell, brand) in std::mem::take(&mut roaming) {
                if brand && cell + 1 < length {
                    waiting.push((cell, minute));
                }
                let takes = brand || burning(cell - 1, minute - 1);
                for (next, brand) in [
                    (cell, brand),
                    (cell, takes),
                    (cell - 1, brand),
                    (cell + 1, brand),
                ] {
                    if !(0..length).contains(&next) || burning(next, minute) {
                        continue;
                    }
                    if minute >= next * pace + burn {
                        return minute;
                    }
                    if !std::mem::replace(&mut seen[next as usize][usize::from(brand)], true) {
                        roaming.push((next, brand));
                    }
                }
            }
            waiting.retain(|&(cell, _)| !burning(cell, minute));
            if roaming.is_empty() && waiting.is_empty() {
                break;
            }
        }
        -1
    }
}
