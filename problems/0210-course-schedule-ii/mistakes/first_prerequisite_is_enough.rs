//! verdict: wrong_answer
//! hint: a course must wait for all of its prerequisites

impl Solution {
    pub fn find_order(num_courses: i32, prerequisites: Vec<Vec<i32>>) -> Vec<i32> {
        let count = num_courses as usize;
        let (mut waiting_for, mut unlocks) = (vec![0; count], vec![Vec::new(); count]);
        for pair in &prerequisites {
            let (later, earlier) = (pair[0] as usize, pair[1] as usize);
            waiting_for[later] = 1;
            unlocks[earlier].push(later);
        }
        let mut order: Vec<usize> = (0..count)
            .filter(|&course| waiting_for[course] == 0)
            .collect();
        let mut head = 0;
        while let Some(&course) = order.get(head) {
            head += 1;
            for &later in &unlocks[course] {
                waiting_for[later] -= 1;
                if waiting_for[later] == 0 {
                    order.push(later);
                }
            }
        }
        if order.len() < count {
            return Vec::new();
        }
        order.into_iter().map(|course| course as i32).collect()
    }
}
