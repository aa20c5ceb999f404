//! Takes each course once it waits for nothing. O(V + E).

impl Solution {
    pub fn can_finish(num_courses: i32, prerequisites: Vec<Vec<i32>>) -> bool {
        let count = num_courses as usize;
        let mut unlocks = vec![Vec::new(); count];
        let mut waiting = vec![0; count];
        for pair in &prerequisites {
            unlocks[pair[1] as usize].push(pair[0] as usize);
            waiting[pair[0] as usize] += 1;
        }
        let mut ready: Vec<usize> = (0..count).filter(|&course| waiting[course] == 0).collect();
        let mut taken = 0;
        while let Some(course) = ready.pop() {
            taken += 1;
            for &next in &unlocks[course] {
                waiting[next] -= 1;
                if waiting[next] == 0 {
                    ready.push(next);
                }
            }
        }
        taken == count
    }
}
