//! Recipes, freshness and the sweep, on a problem of a user's own.

use crate::support::Sandbox;

const MANIFEST: &str = "function = 'total(nums: Vec<i32>) -> i32'
constraints = ['1 <= nums.length <= 30000', '0 <= nums[i] <= 1000']\n";
const GENERATED: &str = "problems/total/cases/generated.toml";
const REFERENCE: &str = "problems/total/reference/sum.rs";
const SUM: &str = "nums.iter().sum::<i32>()";

fn solution(answer: &str) -> String {
    format!("pub fn total(nums: Vec<i32>) -> i32 {{ {answer} }}")
}

fn with_reference() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.problem("total", MANIFEST, &[("[1,2]", "3")]);
    sandbox.write(REFERENCE, solution(SUM));
    sandbox
}

fn with_recipes() -> Sandbox {
    let sandbox = with_reference();
    let generate = ["problem", "generate", "total", "--recipes"];
    sandbox.run(&generate).exits(0);
    sandbox
}

fn wrong_at_full_size() -> String {
    solution(&format!("{SUM} + i32::from(nums.len() == 30000)"))
}

#[test]
fn recipes_reach_full_size_in_a_small_file() {
    let sandbox = with_recipes();
    assert!(sandbox.read(GENERATED).len() < 25_000);
    let check = sandbox.run(&["problem", "check", "total"]).exits(0);
    check.says(&["4 bounds, all reached"]);
    let result = sandbox.expect("wrong_answer", "total", "a.rs", &wrong_at_full_size(), &[]);
    let case = result["failure"]["case"].as_str().unwrap();
    let recipe = format!("{{ name = \"{case}\"");
    assert!(sandbox.read(GENERATED).contains(&recipe), "{case}");
    let by_name = ["--case", case];
    sandbox.expect(
        "wrong_answer",
        "total",
        "a.rs",
        &wrong_at_full_size(),
        &by_name,
    );
}

#[test]
fn a_reference_that_changes_a_recorded_answer_gives_no_verdict() {
    let sandbox = with_recipes();
    sandbox.write(REFERENCE, wrong_at_full_size());
    sandbox.write("a.rs", solution(SUM));
    let ran = sandbox.run(&["test", "total", "a.rs"]).exits(2);
    ran.says(&["no longer gives the recorded answer"]);
}

#[test]
fn a_recipe_that_draws_another_input_is_still_used() {
    let sandbox = with_recipes();
    let drifted = sandbox
        .read(GENERATED)
        .replace("digest = \"", "digest = \"x");
    sandbox.write(GENERATED, drifted);
    sandbox.expect("accepted", "total", "a.rs", &solution(SUM), &[]);
    sandbox.expect("wrong_answer", "total", "a.rs", &wrong_at_full_size(), &[]);
    let check = sandbox.run(&["problem", "check", "total"]);
    check.says(&["now draws another input"]);
}

#[test]
fn cases_are_out_of_date_when_anything_that_made_them_changes() {
    let sandbox = with_recipes();
    sandbox.write("problems/total/reference/twin.rs", solution(SUM));
    let check = || sandbox.run(&["problem", "check", "total"]);
    let changes = [
        "[limits]\ntime_ms = 1000",
        "[compare]\ntolerance = 0.5",
        "oracle = 'twin'",
    ];
    for change in changes {
        sandbox.write("problems/total/problem.toml", format!("{MANIFEST}{change}"));
        check().exits(1).says(&["out of date", "--recipes"]);
    }
    sandbox.problem("total", MANIFEST, &[("[1,2]", "3")]);
    check().exits(0);
    sandbox.problem("total", MANIFEST, &[("[1,3]", "4")]);
    check().exits(1).says(&["out of date"]);
}

#[test]
fn check_judges_every_solver_in_a_reference() {
    let sandbox = with_recipes();
    let solver = |name: &str, answer: &str| {
        format!(
            "pub struct {name};
            impl floodmark::Solver for {name} {{
                type Input = Vec<i32>;
                type Output = i32;
                fn solve(nums: Vec<i32>) -> i32 {{ {answer} }}
            }}\n"
        )
    };
    let both = solver("Right", SUM) + &solver("Wrong", "nums[0]");
    sandbox.write("problems/total/reference/two.rs", both);
    let check = sandbox.run(&["problem", "check", "total"]).exits(1);
    check.says(&["two.rs (Right): accepted", "two.rs (Wrong): wrong answer"]);
}

#[test]
fn a_slow_check_proves_what_a_quick_one_leaves_out() {
    let sandbox = with_recipes();
    let header = "//! verdict: time_limit\n//! hint: none\n";
    sandbox.write(
        "problems/total/mistakes/fast.rs",
        header.to_owned() + &solution(SUM),
    );
    let check = |flag| sandbox.run(&["problem", "check", "total", flag]);
    check("--quick").says(&["fast.rs: not run"]);
    check("--slow")
        .exits(1)
        .says(&["declares time limit", "but gets accepted"]);
}

#[test]
fn the_sweep_is_the_same_from_an_empty_cache_and_ends_at_full_size() {
    let rare = solution(&format!(
        "{SUM} + i32::from(nums.len() == 7 && nums[0] == nums[6])"
    ));
    let failure = |sandbox: Sandbox, code: &str| {
        sandbox.expect("wrong_answer", "total", "a.rs", code, &[])["failure"].clone()
    };
    let first = failure(with_reference(), &rare);
    assert!(first["case"].as_str().unwrap().starts_with("sweep-"));
    assert_eq!(failure(with_reference().with_own_cache(), &rare), first);
    failure(with_reference(), &wrong_at_full_size());
}

#[test]
fn a_costly_problem_can_keep_fewer_large_cases() {
    let sandbox = with_recipes();
    let recipes = || sandbox.read(GENERATED).matches("digest = ").count();
    let usual = recipes();
    let manifest = format!("{MANIFEST}[limits]\nlarge_cases = 3");
    sandbox.write("problems/total/problem.toml", manifest);
    let check = sandbox.run(&["problem", "check", "total"]).exits(1);
    check.says(&["out of date"]);
    let generate = ["problem", "generate", "total", "--recipes"];
    sandbox.run(&generate).exits(0);
    assert!((3..usual / 2).contains(&recipes()), "{usual} before");
}
