use floodmark::setter::Rng;

/// One alternating walk, with loops that change the colour, and a few stray edges.
pub fn shape_long_walk(rng: &mut Rng, size: usize) -> (i32, Vec<Vec<i32>>, Vec<Vec<i32>>) {
    let n = (size as i32 / 3).clamp(2, 100);
    let mut nodes: Vec<i32> = (0..n).collect();
    rng.shuffle(&mut nodes[1..]);
    let loops = rng.pick(&[0, 30, 100]);
    let walk: Vec<i32> = nodes
        .iter()
        .flat_map(|&node| vec![node; 1 + usize::from(rng.chance(loops))])
        .collect();
    let mut edges = [Vec::new(), Vec::new()];
    for (step, pair) in (rng.below(2)..).zip(walk.windows(2)) {
        edges[step % 2].push(pair.to_vec());
    }
    for _ in 0..rng.below(4) {
        edges[rng.below(2)].push(vec![rng.pick(&nodes), rng.pick(&nodes)]);
    }
    edges.iter_mut().for_each(|list| rng.shuffle(list));
    let [red, blue] = edges;
    (n, red, blue)
}
