use floodmark::setter::Rng;

type Input = (Vec<String>, Vec<Vec<String>>);

fn dots_allowed(call: &str) -> usize {
    if call == "search" { 2 } else { 0 }
}

pub fn validate((calls, arguments): Input) -> Result<(), String> {
    let fits = |(call, words): (&String, &Vec<String>)| {
        words.concat().matches('.').count() <= dots_allowed(call)
    };
    if calls.iter().zip(&arguments).all(fits) {
        return Ok(());
    }
    Err("a word has no dots, and a pattern at most two".into())
}

pub fn repair((calls, mut arguments): Input) -> Input {
    for (call, words) in calls.iter().zip(&mut arguments) {
        for word in words {
            let extra = word.matches('.').count().saturating_sub(dots_allowed(call));
            *word = word.replacen('.', "a", extra);
        }
    }
    (calls, arguments)
}

/// Words of few letters, and patterns made from earlier words by cutting and blanking.
pub fn shape_near_words(rng: &mut Rng, size: usize) -> Input {
    let (letters, longest) = rng.pick(&[(2, 4), (3, 6), (26, 3), (26, 25)]);
    let mut calls = vec!["WordDictionary".to_owned()];
    let mut arguments: Vec<Vec<String>> = vec![vec![]];
    for index in 1..=size.clamp(4, 10_000) {
        let mut word: String = (0..=rng.below(longest))
            .map(|_| char::from(b'a' + rng.below(letters) as u8))
            .collect();
        let searches = index > 1 && rng.chance(50);
        if searches {
            if rng.chance(70) {
                word = arguments[1 + rng.below(index - 1)][0].replace('.', "b");
            }
            if word.len() > 1 && rng.chance(30) {
                word.pop();
            }
            for _ in 0..rng.below(3) {
                let at = rng.below(word.len());
                word.replace_range(at..=at, ".");
            }
        }
        calls.push(if searches { "search" } else { "addWord" }.to_owned());
        arguments.push(vec![word]);
    }
    (calls, arguments)
}
