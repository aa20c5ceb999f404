//! Adds the outside point that is nearest to the group. O(n²).

impl Solution {
    pub fn min_cost_connect_points(points: Vec<Vec<i32>>) -> i32 {
        let mut outside: Vec<(i32, i32, i32)> = points
            .iter()
            .map(|point| (i32::MAX, point[0], point[1]))
            .collect();
        outside[0].0 = 0;
        let mut total = 0;
        while let Some(nearest) = (0..outside.len()).min_by_key(|&index| outside[index].0) {
            let (cost, x, y) = outside.swap_remove(nearest);
            total += cost;
            for (distance, other_x, other_y) in &mut outside {
                *distance = (*distance).min((x - *other_x).abs() + (y - *other_y).abs());
            }
        }
        total
    }
}
