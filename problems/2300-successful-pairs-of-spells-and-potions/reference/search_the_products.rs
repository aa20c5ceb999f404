//! Sorts the potions, and searches for the first that works. O((n + m) log m).

impl Solution {
    pub fn successful_pairs(spells: Vec<i32>, mut potions: Vec<i32>, success: i64) -> Vec<i32> {
        potions.sort_unstable();
        let working = |spell: i32| {
            let failing =
                potions.partition_point(|&potion| i64::from(spell) * i64::from(potion) < success);
            (potions.len() - failing) as i32
        };
        spells.into_iter().map(working).collect()
    }
}
