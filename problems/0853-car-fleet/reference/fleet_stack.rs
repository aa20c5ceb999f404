//! From the back, each car absorbs the fleets behind it that would arrive no later. O(n log n).

impl Solution {
    pub fn car_fleet(target: i32, position: Vec<i32>, speed: Vec<i32>) -> i32 {
        let mut cars: Vec<(i32, i32)> = position.into_iter().zip(speed).collect();
        cars.sort_unstable();
        // The arrival times of the fleets so far. They fall from bottom to top.
        let mut fleets: Vec<f64> = Vec::new();
        for (start, pace) in cars {
            let arrival = f64::from(target - start) / f64::from(pace);
            // A fleet behind that would arrive no later runs into this car.
            while fleets.last().is_some_and(|&behind| behind <= arrival) {
                fleets.pop();
            }
            fleets.push(arrival);
        }
        fleets.len() as i32
    }
}
