use floodmark::setter::Rng;

type Input = (String, String, Vec<String>);

fn adjacent(a: &str, b: &str) -> bool {
    a.bytes().zip(b.bytes()).filter(|(x, y)| x != y).count() == 1
}

pub fn validate((begin, end, mut unused): Input) -> Result<(), String> {
    unused.retain(|word| *word != begin);
    let (mut level, mut length) = (vec![(begin, 1.0)], 1.0);
    while !level.is_empty() {
        if level
            .iter()
            .any(|(word, ladders)| *word == end && ladders * length > 1e5)
        {
            return Err("the ladders have more than 100,000 words".into());
        }
        let mut next = Vec::new();
        unused.retain(|word| {
            let ladders: f64 = level
                .iter()
                .filter(|(other, _)| adjacent(word, other))
                .map(|(_, ladders)| ladders)
                .sum();
            if ladders > 0.0 {
                next.push((word.clone(), ladders));
            }
            ladders == 0.0
        });
        (level, length) = (next, length + 1.0);
    }
    Ok(())
}

/// Many words over few letters, so that ladders cross and tie.
pub fn shape_crowded(rng: &mut Rng, size: usize) -> Input {
    let (length, letters) = (
        (size.max(4).ilog2() as usize / 2 + 1).min(5),
        rng.pick(&[&['a', 'z'][..], &['a', 'b', 'z'], &['a', 'm', 'y', 'z']]),
    );
    let mut words: Vec<String> = (0..(size / length).clamp(3, 500))
        .map(|_| (0..length).map(|_| rng.pick(letters)).collect())
        .collect();
    words.sort();
    words.dedup();
    rng.shuffle(&mut words);
    (
        words[0].clone(),
        words[words.len() - 1].clone(),
        words.split_off(rng.below(2)),
    )
}

/// A chain of diamonds, each doubling the ladders. A long chain leads nowhere, beside a plain one to the end word.
pub fn shape_diamonds(rng: &mut Rng, size: usize) -> Input {
    let letter = |step: usize| char::from(b'a' + step as u8);
    let count = (size / 25).clamp(1, 48);
    // Diamonds change the first two letters and the next two by turns.
    let pair = |k: usize, first: usize, second: usize| {
        let (moving, still) = (
            [letter(k / 2 + first), letter(k / 2 + second)],
            [letter(k.div_ceil(2)); 2],
        );
        let word = if k % 2 == 0 {
            [moving, still]
        } else {
            [still, moving]
        };
        word.concat().into_iter().chain(['a']).collect::<String>()
    };
    let mut words: Vec<String> = (0..count)
        .flat_map(|k| [pair(k, 1, 0), pair(k, 0, 1), pair(k, 1, 1)])
        .collect();
    if count > 9 {
        // Its words end in "zz", two letters away from every diamond, so there is no shortcut.
        let plain = (0..=75).map(|step: usize| {
            let moving = (0..3).map(|at| letter((step + at) / 3));
            moving.chain(['z', 'z']).collect::<String>()
        });
        words.push("aaaaz".into());
        words.extend(plain);
    }
    let end = words[words.len() - 1].clone();
    rng.shuffle(&mut words);
    ("aaaaa".into(), end, words)
}
