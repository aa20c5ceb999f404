//! Finds every word's predecessors breadth first, then walks back from the end.

use std::collections::VecDeque;

fn walk_back(ladder: &mut Vec<usize>, before: &[Vec<usize>], found: &mut Vec<Vec<usize>>) {
    let word = ladder[ladder.len() - 1];
    if word == 0 {
        found.push(ladder.clone());
    }
    for &earlier in &before[word] {
        ladder.push(earlier);
        walk_back(ladder, before, found);
        ladder.pop();
    }
}

impl Solution {
    pub fn find_ladders(
        begin_word: String,
        end_word: String,
        word_list: Vec<String>,
    ) -> Vec<Vec<String>> {
        let mut words = vec![&begin_word];
        words.extend(word_list.iter().filter(|&word| *word != begin_word));
        let Some(end) = words.iter().position(|&word| *word == end_word) else {
            return Vec::new();
        };
        let adjacent = |a: usize, b: usize| {
            words[a]
                .bytes()
                .zip(words[b].bytes())
                .filter(|(x, y)| x != y)
                .count()
                == 1
        };
        let mut distance = vec![usize::MAX; words.len()];
        let mut before = vec![Vec::new(); words.len()];
        distance[0] = 0;
        let mut queue = VecDeque::from([0]);
        while let Some(word) = queue.pop_front() {
            for next in 0..words.len() {
                if distance[next] > distance[word] && adjacent(word, next) {
                    if before[next].is_empty() {
                        distance[next] = distance[word] + 1;
                        queue.push_back(next);
                    }
                    before[next].push(word);
                }
            }
        }
        let mut found = Vec::new();
        walk_back(&mut vec![end], &before, &mut found);
        found
            .iter()
            .map(|ladder| {
                ladder
                    .iter()
                    .rev()
                    .map(|&word| words[word].clone())
                    .collect()
            })
            .collect()
    }
}
