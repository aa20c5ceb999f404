use std::collections::BTreeSet;

use floodmark::setter::Rng;

type Input = (i32, Vec<Vec<i32>>);

pub fn check(
    (count, prerequisites): Input,
    expected: Vec<i32>,
    actual: Vec<i32>,
) -> Result<(), String> {
    match (expected.is_empty(), actual.is_empty()) {
        (true, true) => return Ok(()),
        (true, false) => {
            return Err("the prerequisites have a cycle, so the answer must be empty".into());
        }
        (false, true) => return Err("the answer is empty, but there is an order".into()),
        (false, false) => {}
    }
    let mut positions = vec![None; count as usize];
    for (position, &course) in actual.iter().enumerate() {
        let slot = positions
            .get_mut(course as usize)
            .ok_or(format!("there is no course {course}"))?;
        if slot.replace(position).is_some() {
            return Err(format!("course {course} is taken twice"));
        }
    }
    if let Some(course) = positions.iter().position(Option::is_none) {
        return Err(format!("course {course} is never taken"));
    }
    match prerequisites
        .iter()
        .find(|pair| positions[pair[0] as usize] < positions[pair[1] as usize])
    {
        Some(pair) => Err(format!(
            "course {} is taken before its prerequisite, course {}",
            pair[0], pair[1]
        )),
        None => Ok(()),
    }
}

/// Renumbers the courses and shuffles the pairs, sometimes adding one that runs backwards.
fn disguise(rng: &mut Rng, count: usize, mut pairs: BTreeSet<(usize, usize)>) -> Input {
    if rng.chance(20) && count > 1 {
        let earlier = rng.below(count - 1);
        pairs.insert((earlier, earlier + 1 + rng.below(count - 1 - earlier)));
    }
    let mut names: Vec<i32> = (0..count as i32).collect();
    rng.shuffle(&mut names);
    let mut pairs: Vec<Vec<i32>> = pairs
        .into_iter()
        .map(|(later, earlier)| vec![names[later], names[earlier]])
        .collect();
    rng.shuffle(&mut pairs);
    (count as i32, pairs)
}

/// Each course needs the two before it: one order, and exponentially many paths.
pub fn shape_braid(rng: &mut Rng, size: usize) -> Input {
    let count = (size / 4).clamp(2, 2000);
    disguise(
        rng,
        count,
        (1..count)
            .flat_map(|course| [(course, course - 1), (course, course.saturating_sub(2))])
            .collect(),
    )
}

/// One course needs all the others.
pub fn shape_final_exam(rng: &mut Rng, size: usize) -> Input {
    let count = (size / 2).clamp(2, 2000);
    disguise(
        rng,
        count,
        (0..count - 1)
            .map(|course| (count - 1, course))
            .chain((1..count - 1).step_by(7).map(|course| (course, course - 1)))
            .collect(),
    )
}
