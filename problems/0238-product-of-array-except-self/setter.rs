use floodmark::setter::Rng;

/// The product of each prefix, from the empty one on, held just outside 32 bits once it leaves them.
fn running_products<'a>(numbers: impl Iterator<Item = &'a i32>) -> Vec<i64> {
    let mut products = vec![1];
    for &number in numbers {
        products.push((products[products.len() - 1] * i64::from(number)).clamp(-3 << 30, 3 << 30));
    }
    products
}

pub fn validate(nums: Vec<i32>) -> Result<(), String> {
    let (left, right) = (
        running_products(nums.iter()),
        running_products(nums.iter().rev()),
    );
    let answers = (0..nums.len()).map(|at| left[at].saturating_mul(right[nums.len() - 1 - at]));
    let mut products = left.iter().chain(&right).copied().chain(answers);
    if products.all(|product| i32::try_from(product).is_ok()) {
        Ok(())
    } else {
        Err("every prefix product, suffix product and answer must fit 32 bits".into())
    }
}

/// Keeps only the sign of each factor that would overflow.
pub fn repair(mut nums: Vec<i32>) -> Vec<i32> {
    let mut product: i32 = 1;
    for number in nums.iter_mut().filter(|number| **number != 0) {
        match product.checked_mul(number.abs()) {
            Some(larger) => product = larger,
            None => *number = number.signum(),
        }
    }
    nums
}

pub fn shape_at_most_one_zero(rng: &mut Rng, size: usize) -> Vec<i32> {
    let mut nums = repair(
        (0..size.clamp(2, 100_000))
            .map(|_| rng.between(1, 30) * rng.pick(&[-1, 1]))
            .collect(),
    );
    if rng.chance(40) {
        nums[0] = 0;
    }
    rng.shuffle(&mut nums);
    nums
}
