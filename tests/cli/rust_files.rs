use crate::support::{Sandbox, available, double};

#[test]
fn files_are_taken_in_every_shape_that_people_keep_them() {
    let (sandbox, plain) = (Sandbox::with_double(), double("n * 2"));
    let shapes = [
        format!("struct Solution;\n{plain}"),
        format!("{plain}pub struct Solution {{}}"),
        "pub fn double(mut x: i32) -> i32 { x *= 2; x }".to_owned(),
        format!(
            "//! Mine.\n#![deny(warnings)]\n#![allow(dead_code)]\n{}",
            plain.replace("pub ", "")
        ),
        format!(
            "use crate::Solution;\nuse super::*;\nuse pretty_assertions::assert_eq;\n{plain}#[cfg(test)]\nmod tests {{ use crate::util::missing; }}\nfn main() {{ other::read(); }}"
        ),
        format!(
            "use anyhow::Result;\nuse leetgo_rs::*;\nstruct Solution;\n// @lc code=begin\n{plain}// @lc code=end\nfn main() -> Result<()> {{ read_line()?; Ok(()) }}"
        ),
        format!(
            "use std::ops::Mul;\n// @leet start\n{}// @leet end\n",
            double("n.mul(2)")
        ),
        format!(
            "mod inner {{ pub struct Solution; {} }}",
            plain.replace("pub ", "")
        ),
        double(
            "if let Some(m) = Some(n) && m > 0 { (std::hint::black_box(0usize) - 1 + 1) as i32 + m * 2 } else { 0 }",
        ),
        format!(
            "\u{feff}{}",
            plain.replace('\n', "\r\n").replace("    ", "\u{a0}\u{a0}")
        ),
        plain.replace("impl ", "impl super::"),
        format!("{plain}/**\n * How LeetCode will call it.\n */"),
        format!(
            "pub struct Solution;\n{plain}impl super::Solution for Solution {{ fn double(n: i32) -> i32 {{ Self::double(n) }} }}"
        ),
        format!("type Vec = (); struct Option; fn serve() {{}}\n{plain}"),
    ];
    for code in shapes {
        sandbox.expect("accepted", "double", "909.a b.rs", &code, &[]);
    }
    sandbox.write(
        "wide.rs",
        format!("\u{feff}{plain}")
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect::<Vec<u8>>(),
    );
    sandbox.run(&["test", "double", "wide.rs"]).exits(0);
}

#[test]
fn each_solver_in_a_file_is_judged_on_its_own() {
    let sandbox = Sandbox::with_double();
    let solver = |name, body| {
        format!(
            "struct {name};\nimpl floodmark::Solver for {name} {{ type Input = i32; type Output = i32; fn solve(n: i32) -> i32 {{ {body} }} }}\n"
        )
    };
    sandbox.write("a.rs", solver("Wrong", "n * n") + &solver("Right", "n + n"));
    let report = sandbox
        .run(&["test", "double", "a.rs", "--json"])
        .exits(1)
        .json();
    assert_eq!(
        [0, 1].map(|at| format!(
            "{} {}",
            report["results"][at]["solver"], report["results"][at]["verdict"]
        )),
        [r#""Wrong" "wrong_answer""#, r#""Right" "accepted""#]
    );
}

#[test]
fn a_file_may_bring_its_own_nodes_or_extend_ours() {
    let sandbox = Sandbox::new();
    let reverse = crate::support::shipped("0206-reverse-linked-list/reference/relink.rs")
        .replace("//!", "//");
    for extra in [
        "pub struct ListNode { val: i32, next: Option<Box<ListNode>> }",
        "impl PartialOrd for ListNode { fn partial_cmp(&self, _: &Self) -> Option<std::cmp::Ordering> { None } }",
        "use crate::util::linked_list::{ListNode, to_list};",
        "use floodmark::ListNode;",
    ] {
        sandbox.expect(
            "accepted",
            "206",
            "a.rs",
            &format!("{extra}\n{reverse}"),
            &["--examples"],
        );
    }
}

#[test]
fn more_than_one_argument_may_be_lent() {
    let sandbox = Sandbox::new();
    sandbox.problem(
        "join",
        "function = 'join(a: Vec<i32>, b: Vec<i32>)'\nin_place = 'a'",
        &[("[1] [2]", "[1,2]")],
    );
    sandbox.expect(
        "accepted",
        "join",
        "a.rs",
        "pub fn join(a: &mut Vec<i32>, b: &mut Vec<i32>) { a.append(b) }",
        &[],
    );
    sandbox.expect(
        "compile_error",
        "join",
        "a.rs",
        "pub fn join(mut a: Vec<i32>, b: Vec<i32>) { a.extend(b) }",
        &[],
    );
}

#[test]
fn starters_compile_and_solvers_paste_into_leetcode() {
    let sandbox = Sandbox::new();
    for (problem, flags) in [
        ("226", &[][..]),
        ("226", &["--leetcode"]),
        ("286", &[]),
        ("286", &["--leetcode"]),
        ("146", &[]),
        ("1293", &[]),
    ] {
        let name = format!("s{}", flags.len());
        let file = sandbox
            .run(&[&["start", problem, "--json", "--name", &name], flags].concat())
            .exits(0)
            .json()["file"]
            .as_str()
            .unwrap()
            .to_owned();
        sandbox.expect(
            "runtime_error",
            problem,
            &file,
            &sandbox.read(&file).replace("todo!()", "unimplemented!()"),
            &["--examples"],
        );
    }
    sandbox.write(
        "solver.rs",
        crate::support::shipped("1293-obstacle-elimination/reference/best_budget.rs"),
    );
    let pasted = sandbox
        .run(&["show", "1293", "--solution", "solver.rs"])
        .exits(0)
        .out;
    sandbox.write(
        "pasted.rs",
        format!("struct Solution;\n{pasted}\npub fn f() -> i32 {{ Solution::shortest_path(vec![vec![0]], 1) }}"),
    );
    assert!(
        std::process::Command::new("rustc")
            .args([
                "--edition=2024",
                "--crate-type=lib",
                "--emit=metadata",
                "pasted.rs"
            ])
            .current_dir(sandbox.path(""))
            .status()
            .unwrap()
            .success()
    );
}

#[test]
fn the_offered_crates_can_be_used() {
    let sandbox = Sandbox::with_double();
    sandbox.write("a.rs", format!("use itertools::Itertools;\nuse rand::Rng;\n{}", double(r#"rand::thread_rng().gen_range(0..1) + regex::Regex::new("2").unwrap().find(&[1, 2].iter().join("")).unwrap().end() as i32 * n"#)));
    let ran = sandbox.run(&["test", "double", "a.rs"]);
    if available(
        "the crates registry",
        !ran.err.contains("could not be built"),
    ) {
        ran.exits(0);
    }
}
