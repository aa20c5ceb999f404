use floodmark::setter::{Replay, Rng};

type Island = (i32, i32, i32, i32);

/// The best escape: where and when the brand is taken, where Dave stands to light, and when he is on ash.
fn plan((length, start, pace, burn): Island) -> Option<(i32, i32, i32, i32)> {
    let fetches = (1..length).map(|fetch| (fetch, (start - fetch).abs().max((fetch - 1) * pace)));
    let escapes = fetches
        .filter(|&(fetch, takes_at)| takes_at + 1 < fetch * pace)
        .filter_map(|(fetch, takes_at)| {
            let ash_at = |stand| takes_at + stand - fetch + 2 + burn;
            (fetch..length - 1)
                .find(|&stand| ash_at(stand) <= stand * pace)
                .map(|stand| (fetch, takes_at, stand, ash_at(stand)))
        });
    escapes.min_by_key(|escape| escape.3)
}

pub fn shape_any_island(rng: &mut Rng, size: usize) -> Island {
    let slowest = rng.pick(&[2, 4, 10, 30]);
    let (length, pace) = (
        rng.between(2, (size as i32).clamp(4, 200)),
        rng.between(2, slowest),
    );
    (
        length,
        rng.between(1, length - 1),
        pace,
        rng.between(pace + 1, (pace + 1 + size as i32).min(120)),
    )
}

/// An island that is just long enough, or one cell either side of that.
pub fn shape_just_long_enough(rng: &mut Rng, size: usize) -> Island {
    let (_, start, pace, burn) = shape_any_island(rng, size);
    let needed = plan((200, start, pace, burn)).map_or(200, |(_, _, stand, _)| stand + 2);
    let length = (needed + rng.between(-1, 1)).clamp(2, 200);
    (length, start.min(length - 1), pace, burn)
}

pub fn replay(island: Island) -> Replay {
    let (length, start, pace, burn) = island;
    let mut replay = Replay::new("@ Dave   ^ trees   F fire   _ ash");
    let escape = plan(island);
    // With no escape he retreats to the east cliff, until the fire gets there.
    let end = escape.map_or((length - 1) * pace, |escape| escape.3);
    let mut board = vec![("", ""); length as usize];
    for minute in 0..=end {
        let (dave, news) = match escape {
            None if minute == end => (-1, ": every route is lost"),
            None => ((start + minute).min(length - 1), ""),
            Some((_, _, stand, _)) if minute == end => (stand + 1, ": safe on the ash"),
            Some((fetch, takes_at, ..)) if minute <= takes_at => (
                start + (fetch - start).clamp(-minute, minute),
                if minute == takes_at {
                    ": he takes a brand"
                } else {
                    ""
                },
            ),
            Some((fetch, takes_at, stand, _)) => (
                (fetch + minute - takes_at - 1).min(stand),
                if minute == end - burn - 1 {
                    ": he lights the trees"
                } else {
                    ""
                },
            ),
        };
        for cell in 0..length {
            let backfire = escape
                .filter(|escape| cell > escape.2)
                .map(|(_, _, stand, _)| end - burn + (cell - stand - 1) * pace);
            let look = match minute - backfire.unwrap_or(cell * pace) {
                _ if cell == dave => ("@", "walker"),
                ..0 => ("^", "open"),
                age if age < burn => ("F", "fire"),
                _ => ("_", "ash"),
            };
            if std::mem::replace(&mut board[cell as usize], look) != look {
                replay.draw((0, cell as usize), look.0, look.1);
            }
        }
        replay.frame(format!("minute {minute}{news}"));
    }
    replay.finish(escape.map_or(-1, |escape| escape.3))
}
