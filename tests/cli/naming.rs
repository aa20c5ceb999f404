//! Which problem a word, a folder or a file means.

use crate::support::{Sandbox, double, shipped};

#[test]
fn a_part_of_many_names_is_refused_with_the_choices() {
    let sandbox = Sandbox::new();
    sandbox.write("f.py", "");
    for words in [
        &["show", "sum"][..],
        &["show", "tree"],
        &["test", "sum", "f.py"],
    ] {
        sandbox
            .run(words)
            .exits(2)
            .says(&["matches several", "name one of"]);
    }
    sandbox.run(&["show", "cooldown"]).exits(0).says(&["309."]);
}

#[test]
fn a_folder_that_exists_is_not_a_part_of_a_problems_name() {
    let sandbox = Sandbox::with_double();
    sandbox.write("old/double/a.rs", double("n + n"));
    sandbox
        .run(&["test", "old"])
        .exits(0)
        .says(&["old/double/a.rs"]);
}

#[test]
fn a_folder_for_a_problem_that_is_not_here_gets_the_command_that_imports_it() {
    let sandbox = Sandbox::new();
    let file = "solutions/0994-prison-cells-after-n-days/solution.py";
    sandbox.write(
        file,
        "class Solution:\n    def prisonAfterNDays(self, cells, n):\n        return True\n",
    );
    for words in [&["test"][..], &["test", file]] {
        let advice = "problem import https://leetcode.com/problems/prison-cells-after-n-days/";
        sandbox.run(words).exits(2).says(&[advice]);
    }
    assert!(!sandbox.path(".floodmark/history.jsonl").exists());
}

#[test]
fn an_edited_manifest_keeps_the_references_of_any_built_in_problem() {
    let sandbox = Sandbox::new();
    for name in ["0001-two-sum", "0217-contains-duplicate"] {
        let file = format!("{name}/problem.toml");
        sandbox.write(&format!("problems/{file}"), shipped(&file) + "# Mine.\n");
        assert_eq!(
            sandbox
                .run(&["show", name, "--reference", "--lang", "rust"])
                .exits(0)
                .err,
            "note: `--approach` also takes brute-force\n"
        );
    }
}
