//! Searches from city 0, paying for each road that points outwards. O(n).

impl Solution {
    pub fn min_reorder(n: i32, connections: Vec<Vec<i32>>) -> i32 {
        let mut roads = vec![Vec::new(); n as usize];
        for road in connections {
            let (from, to) = (road[0] as usize, road[1] as usize);
            roads[from].push((to, 1));
            roads[to].push((from, 0));
        }
        let mut reversed = 0;
        let mut waiting = vec![(0, 0)];
        while let Some((city, parent)) = waiting.pop() {
            for &(next, cost) in &roads[city] {
                if next != parent {
                    reversed += cost;
                    waiting.push((next, city));
                }
            }
        }
        reversed
    }
}
