//! Counts record arrival times from the front, comparing them as exact fractions. O(n log n).

impl Solution {
    pub fn car_fleet(target: i32, position: Vec<i32>, speed: Vec<i32>) -> i32 {
        let mut cars: Vec<(i64, i64)> = position
            .iter()
            .zip(&speed)
            .map(|(&start, &pace)| (i64::from(target - start), i64::from(pace)))
            .collect();
        cars.sort_unstable();
        let (mut fleets, mut lead_distance, mut lead_pace) = (0, 0, 1);
        for (distance, pace) in cars {
            if distance * lead_pace > lead_distance * pace {
                fleets += 1;
                (lead_distance, lead_pace) = (distance, pace);
            }
        }
        fleets
    }
}
