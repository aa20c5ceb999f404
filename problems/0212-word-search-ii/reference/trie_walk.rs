//! Walks the board and a trie together, pruning what has been found. O(mn 3^L).

use std::collections::BTreeMap;

#[derive(Default)]
struct Trie {
    children: BTreeMap<char, Trie>,
    word: Option<String>,
}

fn walk(
    board: &mut [Vec<char>],
    row: usize,
    column: usize,
    parent: &mut Trie,
    found: &mut Vec<String>,
) {
    let Some(&letter) = board.get(row).and_then(|cells| cells.get(column)) else {
        return;
    };
    let Some(node) = parent.children.get_mut(&letter) else {
        return;
    };
    found.extend(node.word.take());
    board[row][column] = '#';
    for (r, c) in [
        (row + 1, column),
        (row.wrapping_sub(1), column),
        (row, column + 1),
        (row, column.wrapping_sub(1)),
    ] {
        walk(board, r, c, node, found);
    }
    board[row][column] = letter;
    if node.children.is_empty() {
        parent.children.remove(&letter);
    }
}

impl Solution {
    pub fn find_words(mut board: Vec<Vec<char>>, words: Vec<String>) -> Vec<String> {
        let mut root = Trie::default();
        for word in words {
            let end = word.chars().fold(&mut root, |node, letter| {
                node.children.entry(letter).or_default()
            });
            end.word = Some(word);
        }
        let mut found = Vec::new();
        for row in 0..board.len() {
            for column in 0..board[0].len() {
                walk(&mut board, row, column, &mut root, &mut found);
            }
        }
        found
    }
}
