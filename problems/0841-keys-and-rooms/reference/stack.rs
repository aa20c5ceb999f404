//! Searches each room when its key is first found. O(n + k).

impl Solution {
    pub fn can_visit_all_rooms(rooms: Vec<Vec<i32>>) -> bool {
        let mut opened = vec![false; rooms.len()];
        opened[0] = true;
        let mut waiting = vec![0];
        while let Some(room) = waiting.pop() {
            for &key in &rooms[room] {
                let key = key as usize;
                if !opened[key] {
                    opened[key] = true;
                    waiting.push(key);
                }
            }
        }
        !opened.contains(&false)
    }
}
