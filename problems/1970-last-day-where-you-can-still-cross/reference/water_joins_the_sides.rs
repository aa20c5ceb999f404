//! The way down is cut once water joins the left side to the right, corners counting. O(N log N).

fn root(parent: &mut [usize], mut cell: usize) -> usize {
    while parent[cell] != cell {
        parent[cell] = parent[parent[cell]];
        cell = parent[cell];
    }
    cell
}

impl Solution {
    pub fn latest_day_to_cross(row: i32, col: i32, cells: Vec<Vec<i32>>) -> i32 {
        // A border of dry land spares the bounds checks. Two of its cells stand for the sides.
        let (width, left, right) = (col as usize + 2, 0, 1);
        let mut parent: Vec<usize> = (0..width * (row as usize + 2)).collect();
        let mut is_water = vec![false; parent.len()];
        for (day, place) in (0..).zip(&cells) {
            let cell = place[0] as usize * width + place[1] as usize;
            let mut join = |other| {
                let other = root(&mut parent, other);
                let own = root(&mut parent, cell);
                parent[own] = other;
            };
            for middle in [cell - width, cell, cell + width] {
                (middle - 1..middle + 2)
                    .filter(|&other| is_water[other])
                    .for_each(&mut join);
            }
            if place[1] == 1 {
                join(left);
            }
            if place[1] == col {
                join(right);
            }
            is_water[cell] = true;
            if root(&mut parent, left) == root(&mut parent, right) {
                return day;
            }
        }
        unreachable!("every cell floods in the end")
    }
}
