//! verdict: time_limit
//! hint: remember which courses are finished, or the check for cycles follows every path

fn has_cycle(
    course: usize,
    needs: &[Vec<usize>],
    on_path: &mut [bool],
    order: &mut Vec<i32>,
    listed: &mut [bool],
) -> bool {
    if std::mem::replace(&mut on_path[course], true) {
        return true;
    }
    let found = needs[course]
        .iter()
        .any(|&earlier| has_cycle(earlier, needs, on_path, order, listed));
    on_path[course] = false;
    if !std::mem::replace(&mut listed[course], true) {
        order.push(course as i32);
    }
    found
}

impl Solution {
    pub fn find_order(num_courses: i32, prerequisites: Vec<Vec<i32>>) -> Vec<i32> {
        let count = num_courses as usize;
        let (mut needs, mut order, mut on_path, mut listed) = (
            vec![Vec::new(); count],
            Vec::new(),
            vec![false; count],
            vec![false; count],
        );
        prerequisites
            .iter()
            .for_each(|pair| needs[pair[0] as usize].push(pair[1] as usize));
        if (0..count).any(|course| has_cycle(course, &needs, &mut on_path, &mut order, &mut listed))
        {
            Vec::new()
        } else {
            order
        }
    }
}
