//! Shoots at the end of each balloon that is still whole. O(n log n).

impl Solution {
    pub fn find_min_arrow_shots(mut points: Vec<Vec<i32>>) -> i32 {
        points.sort_unstable_by_key(|balloon| balloon[1]);
        let (mut arrows, mut last) = (1, points[0][1]);
        for balloon in &points {
            if balloon[0] > last {
                arrows += 1;
                last = balloon[1];
            }
        }
        arrows
    }
}
