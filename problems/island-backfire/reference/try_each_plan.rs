//! Try every place to take the brand and to light it. O(length²).

impl Solution {
    pub fn escape_island(length: i32, start: i32, pace: i32, burn: i32) -> i32 {
        let mut best = i32::MAX;
        for fetch in 1..length {
            // He must have walked here, and the cell to the west must be alight.
            let has_brand = (start - fetch).abs().max((fetch - 1) * pace) + 1;
            if has_brand >= fetch * pace {
                continue;
            }
            for stand in fetch..length - 1 {
                let ash_at = has_brand + (stand - fetch) + 1 + burn;
                // He may leave in the minute that his cell ignites.
                if ash_at <= stand * pace {
                    best = best.min(ash_at);
                }
            }
        }
        if best == i32::MAX { -1 } else { best }
    }
}
