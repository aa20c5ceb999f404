//! Sweep over the edges, with a heap of the buildings begun. O(n log n).

use std::collections::BinaryHeap;

impl Solution {
    pub fn get_skyline(buildings: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
        let mut edges: Vec<i32> = buildings.iter().flat_map(|it| [it[0], it[1]]).collect();
        edges.sort_unstable();
        let mut coming = buildings.iter().peekable();
        let (mut heap, mut outline, mut last) = (BinaryHeap::new(), Vec::new(), 0);
        for x in edges {
            while let Some(building) = coming.next_if(|it| it[0] <= x) {
                heap.push((building[2], building[1]));
            }
            // An ended building matters only on top.
            while heap.peek().is_some_and(|&(_, right)| right <= x) {
                heap.pop();
            }
            let height = heap.peek().map_or(0, |top| top.0);
            if height != last {
                outline.push(vec![x, height]);
            }
            last = height;
        }
        outline
    }
}
