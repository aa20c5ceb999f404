//! Takes, round after round, every course that nothing untaken blocks. O(courses × pairs).

impl Solution {
    pub fn find_order(num_courses: i32, prerequisites: Vec<Vec<i32>>) -> Vec<i32> {
        let count = num_courses as usize;
        let (mut taken, mut order) = (vec![false; count], Vec::new());
        while order.len() < count {
            let mut blocked = taken.clone();
            prerequisites
                .iter()
                .for_each(|pair| blocked[pair[0] as usize] |= !taken[pair[1] as usize]);
            let before = order.len();
            for course in (0..count).rev().filter(|&course| !blocked[course]) {
                taken[course] = true;
                order.push(course as i32);
            }
            if order.len() == before {
                return Vec::new();
            }
        }
        order
    }
}
