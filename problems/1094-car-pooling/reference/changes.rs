//! Record the change at each stop, and add them up. O(n + d).

impl Solution {
    pub fn car_pooling(trips: Vec<Vec<i32>>, capacity: i32) -> bool {
        let mut changes = [0; 1001];
        for trip in &trips {
            changes[trip[1] as usize] += trip[0];
            changes[trip[2] as usize] -= trip[0]; // Their seats are free at this very place.
        }
        let mut on_board = 0;
        for change in changes {
            on_board += change;
            if on_board > capacity {
                return false;
            }
        }
        true
    }
}
