//! A problem's setter, in either language.

use crate::support::{Sandbox, has_language};

const NOTES: &str = "class = 'Notes(room: i32)'
methods = ['put(key: String, weights: Vec<f64>) -> bool', 'last() -> String']
constraints = ['1 <= room <= 9', '1 <= calls <= 9', '1 <= key.length <= 3',
  \"chars(key) in 'a-z'\", '0 <= weights.length <= 2', '0 <= weights[i] <= 1']
compare.checker = true";

const NOTES_CASE: (&str, &str) = (
    r#"["Notes","put","last"] [[2],["a",[0.5]],[]]"#,
    r#"[null,true,"a"]"#,
);

const NOTES_PY: &str = "class Notes:
    def __init__(self, room): self.key = ''
    def put(self, key, weights): self.key = key; return True
    def last(self): return self.key
";

const NOTES_SETTER_RS: &str = r#"use floodmark::setter::{Literal, Rng};
type Calls = (Vec<String>, Vec<Vec<Literal>>);
pub fn  validate((_, arguments): Calls) -> Result<(), String> {
    match arguments.iter().flatten().any(|it| *it == Literal::from("bad")) {
        true => Err("a bad key".into()),
        false => Ok(()),
    }
}
pub fn check(_: Calls, expected: Vec<String>, actual: Vec<String>) -> Result<(), String> {
    match expected.concat().eq_ignore_ascii_case(&actual.concat()) {
        true => Ok(()),
        false => Err("more than the case differs".into()),
    }
}
pub fn shape_rare(_: &mut Rng, _: usize) -> Calls {
    let names = ["Notes", "put", "last"].map(String::from).to_vec();
    (names, vec![vec![7.into()], vec!["qxz".into(), vec![0.25].into()], vec![]])
}"#;

/// The hooks of `setter` are all used, on a class whose arguments and answers are of mixed types.
fn serves_a_mixed_class(file: &str, setter: &str) {
    if !has_language("py") {
        return;
    }
    let sandbox = Sandbox::new();
    sandbox.problem("notes", NOTES, &[NOTES_CASE]);
    sandbox.write("problems/notes/reference/plain.py", NOTES_PY);
    sandbox.write(&format!("problems/notes/{file}"), setter);
    let bad = r#"["Notes","put"] [[2],["bad",[]]]"#;
    let added = sandbox.run(&["case", "add", "notes", "--input", bad]);
    added.exits(2).says(&["a bad key"]);

    let answering = |last: &str| NOTES_PY.replace("return self.key", &format!("return {last}"));
    let shouting = answering("self.key.upper()");
    sandbox.expect("accepted", "notes", "a.py", &shouting, &[]);

    sandbox.write("a.py", answering("self.key.replace('qxz', '')"));
    let hunt = sandbox.run(&["stress", "notes", "a.py", "--cases", "500", "--seed", "1"]);
    hunt.exits(1).says(&["qxz", "more than the case differs"]);
}

#[test]
fn a_rust_setter_serves_a_class_of_mixed_types() {
    serves_a_mixed_class("setter.rs", NOTES_SETTER_RS);
}

#[test]
fn so_does_a_python_setter() {
    let setter = "def  validate(calls):
    return 'a bad key' if any('bad' in given for given in calls[1]) else None
def check(calls, expected, actual):
    if str(expected).lower() != str(actual).lower():
        return 'more than the case differs'
def shape_rare(rng, size):
    return ['Notes', 'put', 'last'], [[7], ['qxz', [0.25]], []]
";
    serves_a_mixed_class("setter.py", setter);
}

#[test]
fn a_python_setter_gets_nodes_draws_replays_and_is_blamed_by_line() {
    if !has_language("py") {
        return;
    }
    let sandbox = Sandbox::new();
    let manifest = "function = 'top(root: TreeNode, k: i32) -> i32'";
    sandbox.problem("top", manifest, &[("[5,null,6], 1", "5")]);
    let setter = "def replay(given):
    root, k = given
    film = Replay('the nodes')
    film.draw((0, k), root.right.val, 'good')
    film.frame('to the right')
    return film.finish(root.val)
";
    sandbox.write("problems/top/setter.py", setter);
    let replay = || sandbox.run(&["replay", "top"]);
    replay().exits(0).says(&["to the right", "6"]);
    sandbox.write("problems/top/setter.py", setter.replace(".right", ".left"));
    replay()
        .exits(2)
        .says(&["setter.py", "line 4", "AttributeError"]);
    sandbox.write("problems/top/setter.rs", "");
    replay().exits(2).says(&["both setters"]);
}
