//! verdict: wrong_answer
//! hint: a product can pass 32 bits, so widen before multiplying

impl Solution {
    pub fn successful_pairs(spells: Vec<i32>, mut potions: Vec<i32>, success: i64) -> Vec<i32> {
        potions.sort_unstable();
        let working = |spell: i32| {
            let failing =
                potions.partition_point(|&potion| i64::from(spell.wrapping_mul(potion)) < success);
            (potions.len() - failing) as i32
        };
        spells.into_iter().map(working).collect()
    }
}
