use floodmark::setter::Rng;

/// Two cliques joined by a path. The nodes of lowest degree are then in the middle of the best walk.
pub fn shape_barbell(rng: &mut Rng, size: usize) -> Vec<Vec<i32>> {
    let n = (size / 3).clamp(7, 12);
    let weight = 3 + rng.below((n - 1) / 2 - 2);
    let mut names: Vec<usize> = (0..n).collect();
    rng.shuffle(&mut names);
    let mut graph = vec![Vec::new(); n];
    for high in 1..n {
        for low in 0..high {
            if high == low + 1 || high < weight || low >= n - weight {
                graph[names[low]].push(names[high] as i32);
                graph[names[high]].push(names[low] as i32);
            }
        }
    }
    graph
}
