//! Each replay is checked against the input by the problem's rules, with none of the setter's code.

use std::collections::HashSet;

use serde_json::{Value, json};

use crate::support::Sandbox;

type Cell = (usize, usize);

/// For each frame: where the walker is, and whether water or fire has got there.
fn walk(film: &Value) -> Vec<(Option<Cell>, bool)> {
    let (mut walker, mut harmed) = (None, HashSet::new());
    let step = |frame: &Value| {
        for change in frame["changes"].as_array().unwrap() {
            let cell = (
                change[0].as_u64().unwrap() as usize,
                change[1].as_u64().unwrap() as usize,
            );
            match change[2]["role"].as_str().unwrap() {
                "walker" => walker = Some(cell),
                "water" | "fire" => _ = harmed.insert(cell),
                "ash" => _ = harmed.remove(&cell),
                _ => {}
            }
        }
        (walker, walker.is_some_and(|cell| harmed.contains(&cell)))
    };
    film["frames"]
        .as_array()
        .unwrap()
        .iter()
        .map(step)
        .collect()
}

/// Offers `check` the input, the answer and the walk of a spread of the problem's cases that have a route.
fn each_route(problem: &str, check: impl Fn(&Value, usize, &[(Cell, bool)])) {
    let sandbox = Sandbox::new();
    let all = sandbox
        .run(&["case", "list", problem, "--json"])
        .exits(0)
        .json();
    let mut routes = 0;
    for case in all["cases"].as_array().unwrap().iter().take(200).step_by(9) {
        let film = &sandbox
            .run(&[
                "replay",
                problem,
                "--case",
                case["name"].as_str().unwrap(),
                "--json",
            ])
            .exits(0)
            .json()["replay"];
        assert_eq!(film["answer"], json!(case["expected"].to_string()));
        match case["expected"].as_u64() {
            Some(answer) => {
                check(
                    &case["input"],
                    answer as usize,
                    &walk(film)
                        .into_iter()
                        .filter_map(|(cell, harmed)| Some((cell?, harmed)))
                        .collect::<Vec<_>>(),
                );
                routes += 1;
            }
            None => assert!(
                film["frames"].as_array().unwrap().last().unwrap()["caption"]
                    .as_str()
                    .is_some_and(|end| end.contains("is lost") || end.contains("never"))
            ),
        }
    }
    assert!(routes > 5);
}

fn moves_at_most_one(route: &[(Cell, bool)]) -> bool {
    route
        .windows(2)
        .all(|pair| pair[0].0.0.abs_diff(pair[1].0.0) + pair[0].0.1.abs_diff(pair[1].0.1) <= 1)
}

fn far_corner(grid: &Value) -> Cell {
    (
        grid.as_array().unwrap().len() - 1,
        grid[0].as_array().unwrap().len() - 1,
    )
}

#[test]
fn floods_and_fires() {
    for (problem, name, [start, goal, wall]) in [
        ("2814", "land", ["S", "D", "X"]),
        ("daves", "grid", ["D", "E", "#"]),
    ] {
        each_route(problem, |input, answer, route| {
            let at = |step: usize| &input[name][route[step].0.0][route[step].0.1];
            assert!(
                route.len() == answer + 1
                    && at(0) == start
                    && at(answer) == goal
                    && moves_at_most_one(route)
            );
            assert!((0..=answer).all(|step| at(step) != wall && !route[step].1));
        });
    }
}

#[test]
fn the_longest_wait() {
    each_route("2258", |input, answer, route| {
        let waited = route.iter().take_while(|(cell, _)| *cell == (0, 0)).count() - 1;
        assert!(
            waited == answer % 1_000_000_000
                && route.last().unwrap().0 == far_corner(&input["grid"])
                && moves_at_most_one(route)
        );
        assert!(
            route[..route.len() - 1]
                .iter()
                .all(|&((r, c), harmed)| input["grid"][r][c] == 0 && !harmed)
        );
    });
}

#[test]
fn obstacles() {
    each_route("1293", |input, answer, route| {
        assert!(
            route.len() == answer + 1
                && route[0].0 == (0, 0)
                && route[answer].0 == far_corner(&input["grid"])
                && moves_at_most_one(route)
        );
        assert!(
            route
                .iter()
                .filter(|((r, c), _)| input["grid"][r][c] == 1)
                .count() as u64
                <= input["k"].as_u64().unwrap()
        );
    });
}

#[test]
fn the_island() {
    each_route("backfire", |input, answer, route| {
        assert!(
            route.len() == answer + 1 && input["start"] == route[0].0.1 && moves_at_most_one(route)
        );
        let pace = input["pace"].as_u64().unwrap() as usize;
        assert!(
            route[..answer]
                .iter()
                .enumerate()
                .all(|(minute, ((_, cell), harmed))| minute < cell * pace && !harmed)
        );
    });
}

#[test]
fn rolls() {
    each_route("909", |input, answer, route| {
        let n = far_corner(&input["board"]).0 + 1;
        let square = |(r, c): Cell| {
            (n - 1 - r) * n
                + if (n - 1 - r).is_multiple_of(2) {
                    c + 1
                } else {
                    n - c
                }
        };
        let end_of = |(r, c): Cell| {
            input["board"][r][c]
                .as_u64()
                .map_or(square((r, c)), |end| end as usize)
        };
        let is_roll = |from: Cell, to: Cell| {
            (0..n * n).map(|at| (at / n, at % n)).any(|cell| {
                (1..=6).contains(&square(cell).wrapping_sub(square(from)))
                    && end_of(cell) == square(to)
            })
        };
        assert!(
            route.len() == answer + 1
                && square(route[0].0) == 1
                && square(route[answer].0) == n * n
        );
        assert!(route.windows(2).all(|pair| is_roll(pair[0].0, pair[1].0)));
    });
}

/// The cells of a grid that hold `value`.
fn cells_with(grid: &Value, value: u64) -> HashSet<Cell> {
    let (rows, columns) = far_corner(grid);
    let cells = (0..=rows).flat_map(|r| (0..=columns).map(move |c| (r, c)));
    cells.filter(|&(r, c)| grid[r][c] == value).collect()
}

#[test]
fn rot_reaches_each_neighbour_in_a_minute() {
    let sandbox = Sandbox::new();
    for (text, minutes) in [
        ("[[2,1,1],[1,1,0],[0,1,1]]", 4),
        ("[[2,1,1,1,2],[0,0,1,0,0],[1,1,1,1,1]]", 6),
        ("[[2,1,0,1]]", 1),
        ("[[0,2]]", 0),
    ] {
        let grid: Value = serde_json::from_str(text).unwrap();
        let (mut rotten, mut fresh) = (cells_with(&grid, 2), cells_with(&grid, 1));
        let ran = sandbox.run(&["replay", "994", "--input", text, "--json"]);
        let film = &ran.exits(0).json()["replay"];
        let mut shown = HashSet::new();
        for minute in 0..=minutes {
            for change in film["frames"][minute]["changes"].as_array().unwrap() {
                if change[2]["text"] == "x" {
                    let [r, c] = [0, 1].map(|at| change[at].as_u64().unwrap() as usize);
                    shown.insert((r, c));
                }
            }
            assert_eq!(shown, rotten, "{text} at minute {minute}");
            let touches = |a: &Cell, b: &Cell| a.0.abs_diff(b.0) + a.1.abs_diff(b.1) == 1;
            rotten.extend(fresh.extract_if(|cell| shown.iter().any(|rot| touches(cell, rot))));
        }
        assert_eq!(shown, rotten, "{text} goes on rotting");
        let answer = if fresh.is_empty() { minutes as i64 } else { -1 };
        assert_eq!(film["answer"], answer.to_string());
    }
}

#[test]
fn oranges_are_printed_when_piped_and_a_page_stands_alone() {
    let sandbox = Sandbox::new();
    sandbox
        .run(&["replay", "994", "--input", "[[2,1,1]]"])
        .exits(0)
        .says(&["minute 0: 2 fresh\n x o o", "minute 2: 0 fresh\n x x x"]);
    sandbox
        .run(&["replay", "994", "--html", "page.html"])
        .exits(0);
    assert!(
        sandbox.read("page.html").contains("type=\"range\"")
            && !sandbox.read("page.html").contains("://")
    );
    sandbox.write("mine.html", "mine");
    sandbox
        .run(&["replay", "994", "--html", "mine.html"])
        .exits(2);
    sandbox
        .run(&["replay", "206"])
        .exits(2)
        .says(&["has no replay"]);
}
