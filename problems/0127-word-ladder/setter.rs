use std::collections::{BTreeSet, HashMap};

use floodmark::setter::Rng;

type Input = (String, String, Vec<String>);

fn spell(word: &[u8]) -> String {
    word.iter().map(|&letter| char::from(letter)).collect()
}

/// One ladder through all the words, with no shortcut.
pub fn shape_long_ladder(rng: &mut Rng, size: usize) -> Input {
    let length = if size > 400 { 10 } else { 3 + rng.below(3) };
    let mut word: Vec<u8> = (0..length).map(|_| b'a' + rng.below(26) as u8).collect();
    let blanked = |word: &[u8], at: usize| [&word[..at], b"_", &word[at + 1..]].concat();
    // How many words so far fit each pattern. A new word must share one pattern only, with the word before it.
    let mut patterns: HashMap<Vec<u8>, usize> =
        (0..length).map(|at| (blanked(&word, at), 1)).collect();
    let (begin, mut words) = (spell(&word), Vec::new());
    while words.len() < (size / length).clamp(1, 5000) {
        let mut next = word.clone();
        next[rng.below(length)] = b'a' + rng.below(26) as u8;
        if (0..length)
            .filter_map(|at| patterns.get(&blanked(&next, at)))
            .sum::<usize>()
            == 1
        {
            (0..length).for_each(|at| *patterns.entry(blanked(&next, at)).or_default() += 1);
            words.push(spell(&next));
            word = next;
        } else if rng.chance(1) && !words.is_empty() && size <= 400 {
            break;
        }
    }
    rng.shuffle(&mut words);
    (begin, spell(&word), words)
}

/// Many words over few letters, so that ladders cross and tie.
pub fn shape_crowded(rng: &mut Rng, size: usize) -> Input {
    let length = (size.max(2).ilog2() as usize / 2 + rng.below(2)).clamp(1, 10);
    let letters: Vec<u8> = (0..2 + rng.below(3))
        .map(|_| {
            let any = b'a' + rng.below(26) as u8;
            rng.pick(&[b'a', b'z', any, any])
        })
        .collect();
    let mut word = || spell(&(0..length).map(|_| rng.pick(&letters)).collect::<Vec<_>>());
    let (begin, end) = (word(), word());
    let mut words: BTreeSet<String> = (0..(size / length).clamp(1, 4999))
        .map(|_| word())
        .collect();
    if rng.chance(85) {
        words.insert(end.clone());
    }
    (begin, end, words.into_iter().collect())
}
