use std::collections::{HashMap, HashSet};

use floodmark::setter::Rng;

type Input = (Vec<i32>, i32);

const LIMIT: i32 = 1_000_000_000;

pub fn validate((nums, target): Input) -> Result<(), String> {
    let (mut passed, mut pairs) = (HashMap::<i32, usize>::new(), 0);
    for number in nums {
        pairs += passed.get(&(target - number)).copied().unwrap_or(0);
        *passed.entry(number).or_default() += 1;
    }
    if pairs == 1 {
        Ok(())
    } else {
        Err(format!(
            "exactly one pair must add up to the target, but {pairs} do"
        ))
    }
}

/// Makes the numbers at two positions the one pair, and moves any other number that would form a second.
fn plant((mut nums, target): Input, first: usize, second: usize) -> Input {
    if (target - nums[first]).abs() > LIMIT {
        nums[first] = target / 2;
    }
    nums[second] = target - nums[first];
    let mut present = HashSet::from([nums[first], nums[second]]);
    for at in (0..nums.len()).filter(|&at| at != first && at != second) {
        let towards_zero = if nums[at] > 0 { -1 } else { 1 };
        while present.contains(&(target - nums[at])) {
            nums[at] += towards_zero;
        }
        present.insert(nums[at]);
    }
    (nums, target)
}

pub fn repair(input: Input) -> Input {
    let (length, mut rng) = (
        input.0.len(),
        Rng::new(
            input
                .0
                .iter()
                .fold(input.1 as u64, |seed, &n| seed.rotate_left(7) ^ n as u64),
        ),
    );
    let first = rng.below(length);
    plant(input, first, (first + 1 + rng.below(length - 1)) % length)
}

/// The pair is the last two, so that nothing finds it early.
pub fn shape_pair_at_the_end(rng: &mut Rng, size: usize) -> Input {
    let length = size.clamp(2, 10_000);
    let reach = 4 * length as i32;
    plant(
        (
            (0..length).map(|_| rng.between(-reach, reach)).collect(),
            rng.between(-reach, reach),
        ),
        length - 2,
        length - 1,
    )
}
