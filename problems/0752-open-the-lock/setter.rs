use floodmark::setter::Rng;

type Input = (Vec<String>, String);

pub fn validate((deadends, target): Input) -> Result<(), String> {
    if deadends.contains(&target) {
        Err("the target is a dead end".into())
    } else {
        Ok(())
    }
}

pub fn repair((mut deadends, target): Input) -> Input {
    deadends.retain(|setting| *setting != target);
    (deadends, target)
}

fn distance(from: i32, to: i32) -> i32 {
    let apart = [1, 10, 100, 1000].map(|place| (from / place % 10 - to / place % 10).abs());
    apart.iter().map(|&gap| gap.min(10 - gap)).sum()
}

/// A shell of dead ends round the start or the target, with a gap or two, or none.
pub fn shape_shell(rng: &mut Rng, size: usize) -> Input {
    let anywhere = rng.between(0, 9999);
    let target = rng.pick(&[anywhere, anywhere, 5555, 4555, 11, 202]);
    let centre = rng.pick(&[0, target]);
    let radius = rng.between(1, (size as i32 / 100).clamp(1, 5));
    let mut shell: Vec<i32> = (0..10_000)
        .filter(|&setting| distance(setting, centre) == radius)
        .collect();
    rng.shuffle(&mut shell);
    shell.truncate(shell.len() - rng.below(3));
    repair((
        shell
            .iter()
            .map(|setting| format!("{setting:04}"))
            .collect(),
        format!("{target:04}"),
    ))
}

/// Two shells round the start, whose gaps are on opposite sides.
pub fn shape_two_shells(rng: &mut Rng, _size: usize) -> Input {
    let gaps = rng.pick(&[[1, 7], [9000, 300], [10, 9099]]);
    let is_dead =
        |setting: &i32| [1, 3].contains(&distance(*setting, 0)) && !gaps.contains(setting);
    let deadends = (0..10_000)
        .filter(is_dead)
        .map(|setting| format!("{setting:04}"))
        .collect();
    (deadends, "5555".into())
}
