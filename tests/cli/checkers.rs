//! The checkers that come with an import of a known problem.

use std::process::Command;

use crate::support::{Sandbox, has_language};

fn imported(sandbox: Sandbox, says: &str) -> Sandbox {
    sandbox.write(
        "task.txt",
        "905. Sort Array By Parity\nPut the even numbers first, and return any such array.\n\
         Example 1:\nInput: nums = [7,8,6]\nOutput: [8,6,7]\n\
         Constraints:\n1 <= nums.length <= 50\n0 <= nums[i] <= 50",
    );
    sandbox.write("given.py", python("sorted(nums, key=lambda n: n % 2)"));
    let files = [
        "task.txt",
        "--starter",
        "given.py",
        "--reference",
        "given.py",
    ];
    let import = [&["problem", "import"], &files[..]].concat();
    sandbox.run(&import).exits(0).says(&[says]);
    sandbox
}

fn python(body: &str) -> String {
    let head = "def sortArrayByParity(self, nums: List[int]) -> List[int]";
    format!("class Solution:\n    {head}:\n        return {body}\n")
}

#[test]
fn another_right_answer_is_accepted_and_a_wrong_one_is_refused() {
    if !has_language("py") {
        return;
    }
    let sandbox = imported(Sandbox::new(), "the checker in setter.py");
    let other = python("sorted(nums, key=lambda n: (n % 2, n))");
    let result = sandbox.expect("accepted", "905", "a.py", &other, &[]);
    assert_eq!(result["strength"], "full");
    let drops_repeats = python("sorted(set(nums), key=lambda n: n % 2)");
    let result = sandbox.expect("wrong_answer", "905", "a.py", &drops_repeats, &[]);
    assert!(result["failure"]["message"].is_string(), "{result}");
}

#[test]
fn without_python_the_import_says_what_it_lacks() {
    let mut sandbox = Sandbox::new();
    sandbox.env.push(("PATH", String::new()));
    let sandbox = imported(sandbox, "it needs Python");
    assert!(
        !sandbox
            .path("problems/0905-sort-array-by-parity/setter.py")
            .exists()
    );
}

#[test]
fn each_accepts_other_answers_and_refuses_wrong_ones() {
    if !has_language("py") {
        return;
    }
    let ran = Command::new("python3")
        .args(["-B", "-m", "unittest", "discover", "-s", "tests/checkers"])
        .current_dir(env!("CARGO_MANIFEST_DIR"))
        .output()
        .unwrap();
    assert!(
        ran.status.success(),
        "{}",
        String::from_utf8_lossy(&ran.stderr)
    );
}
