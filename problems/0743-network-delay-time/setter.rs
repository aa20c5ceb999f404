use floodmark::setter::Rng;

/// One chain of slow links from the source, which gives the longest delay there can be.
pub fn shape_slow_chain(rng: &mut Rng, size: usize) -> (Vec<Vec<i32>>, i32, i32) {
    let count = size.clamp(2, 100) as i32;
    let mut nodes: Vec<i32> = (1..=count).collect();
    rng.shuffle(&mut nodes);
    let link = |ends: &[i32]| vec![ends[0], ends[1], 100];
    let mut times: Vec<Vec<i32>> = nodes.windows(2).map(link).collect();
    rng.shuffle(&mut times);
    (times, count, nodes[0])
}
