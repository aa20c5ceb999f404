use floodmark::setter::Rng;

type Board = Vec<Vec<char>>;

/// A puzzle is drawn only if plain backtracking, in reading order, solves it in this many steps.
const MOST_STEPS: usize = 20_000;

/// The digits that the cell's row, column and box hold, apart from the cell itself, as bits.
fn used(cells: &[u8], cell: usize) -> u32 {
    let corner = cell / 27 * 27 + cell % 9 / 3 * 3;
    let peers = (0..9).flat_map(|i| {
        [
            cell / 9 * 9 + i,
            i * 9 + cell % 9,
            corner + i / 3 * 9 + i % 3,
        ]
    });
    peers
        .filter(|&peer| peer != cell)
        .fold(0, |all, peer| all | 1 << cells[peer])
        & !1
}

/// Counts solutions up to two, and gives up with two when `steps` runs out.
fn solutions(cells: &mut [u8], in_order: bool, steps: &mut usize) -> usize {
    let mut empty = (0..81).filter(|&cell| cells[cell] == 0);
    let next = if in_order {
        empty.next()
    } else {
        empty.max_by_key(|&cell| used(cells, cell).count_ones())
    };
    let Some(cell) = next else { return 1 };
    if *steps == 0 {
        return 2;
    }
    *steps -= 1;
    let (taken, mut found) = (used(cells, cell), 0);
    for digit in (1..=9).filter(|digit| taken >> digit & 1 == 0) {
        if found < 2 {
            cells[cell] = digit;
            found += solutions(cells, in_order, steps);
        }
    }
    cells[cell] = 0;
    found
}

pub fn validate(board: Board) -> Result<(), String> {
    let digit = |symbol: &char| symbol.to_digit(10).unwrap_or(0) as u8;
    let mut cells: Vec<u8> = board.iter().flatten().map(digit).collect();
    if (0..81).any(|cell| used(&cells, cell) >> cells[cell] & 1 == 1) {
        return Err("a row, column or box has a digit twice".into());
    }
    if solutions(&mut cells, false, &mut 100_000) != 1 {
        return Err("it does not have exactly one solution".into());
    }
    Ok(())
}

/// A full board with its bands, lines and digits shuffled, from which clues are taken while one solution remains.
pub fn shape_puzzle(rng: &mut Rng, size: usize) -> Board {
    let mut lines = || {
        let mut order = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
        rng.shuffle(&mut order);
        order.iter_mut().for_each(|band| rng.shuffle(band));
        order.concat()
    };
    let (rows, cols, digits) = (lines(), lines(), lines());
    let pattern = |row: usize, col: usize| digits[(row * 3 + row / 3 + col) % 9] as u8 + 1;
    let mut cells: Vec<u8> = (0..81)
        .map(|cell| pattern(rows[cell / 9], cols[cell % 9]))
        .collect();
    let mut order: Vec<usize> = (0..81).collect();
    rng.shuffle(&mut order);
    for cell in order
        .into_iter()
        .take(if rng.chance(3) { 81 } else { size.min(45) })
    {
        let clue = std::mem::take(&mut cells[cell]);
        if solutions(&mut cells, true, &mut { MOST_STEPS }) != 1 {
            cells[cell] = clue;
        }
    }
    let symbol = |&digit: &u8| {
        if digit == 0 {
            '.'
        } else {
            char::from(b'0' + digit)
        }
    };
    cells
        .chunks(9)
        .map(|row| row.iter().map(symbol).collect())
        .collect()
}
