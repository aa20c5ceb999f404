use floodmark::setter::Rng;

/// Room 0 holds every key.
pub fn shape_all_at_the_door(_rng: &mut Rng, size: usize) -> Vec<Vec<i32>> {
    let n = size.clamp(2, 1000);
    let mut rooms = vec![Vec::new(); n];
    rooms[0] = (0..n as i32).collect();
    rooms
}

/// A tree of keys from room 0, some spare keys, and perhaps one key moved elsewhere.
pub fn shape_key_tree(rng: &mut Rng, size: usize) -> Vec<Vec<i32>> {
    let n = (size / 2).clamp(2, 1000);
    let mut order: Vec<usize> = (0..n).collect();
    rng.shuffle(&mut order[1..]);
    let (reach, moved) = (rng.pick(&[1, 3, n]), rng.below(2 * n));
    let mut rooms = vec![Vec::new(); n];
    for at in 1..n {
        let holder = if at == moved {
            rng.below(n)
        } else {
            at - 1 - rng.below(reach.min(at))
        };
        rooms[order[holder]].push(order[at] as i32);
        if rng.chance(30) {
            rooms[order[at]].push(order[rng.below(at + 1)] as i32);
        }
    }
    for keys in &mut rooms {
        keys.sort_unstable();
        keys.dedup();
        rng.shuffle(keys);
    }
    rooms
}
