//! Searches breadth first over stops, boarding each bus once. O(total stops).

use std::collections::{HashMap, VecDeque};

impl Solution {
    pub fn num_buses_to_destination(mut routes: Vec<Vec<i32>>, source: i32, target: i32) -> i32 {
        let mut buses_at: HashMap<i32, Vec<usize>> = HashMap::new();
        for (bus, route) in routes.iter().enumerate() {
            for &stop in route {
                buses_at.entry(stop).or_default().push(bus);
            }
        }
        let mut queue = VecDeque::from([(source, 0)]);
        while let Some((stop, rides)) = queue.pop_front() {
            if stop == target {
                return rides;
            }
            for bus in buses_at.remove(&stop).unwrap_or_default() {
                queue.extend(routes[bus].drain(..).map(|next| (next, rides + 1)));
            }
        }
        -1
    }
}
