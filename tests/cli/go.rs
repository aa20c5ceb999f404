//! What is particular to Go.

#[cfg(unix)]
use crate::support::has_program;
use crate::support::{Sandbox, has_language};

#[test]
fn standard_packages_need_no_import_and_a_file_may_bring_its_own() {
    if !has_language("go") {
        return;
    }
    let sandbox = Sandbox::with_double();
    let bare = "func double(n int) int {
        list := struct{ Len int }{len(strings.Repeat(\"ab\", n))}
        return slices.Max([]int{list.Len, bits.Len(0), int(math.Abs(0))})
    }";
    sandbox.expect("accepted", "double", "a.go", bare, &[]);
    let whole = "package mine\nimport (\n\"fmt\"\n\"sort\"\n)\ntype ListNode struct{}
        func double(n int) int { return 2 * n }\nfunc main() { fmt.Println(double(1)) }";
    sandbox.expect("accepted", "double", "a.go", whole, &[]);
    let other_types = "func double(n string) int { return 0 }";
    let result = sandbox.expect("compile_error", "double", "a.go", other_types, &[]);
    assert!(
        result["message"]
            .to_string()
            .contains("func double(n int) int"),
        "{result}"
    );
}

#[test]
fn a_nil_slice_is_an_empty_list() {
    if has_language("go") {
        let sandbox = Sandbox::new();
        sandbox.problem(
            "none",
            "function = 'none(n: i32) -> Vec<Vec<i32>>'",
            &[("1", "[[]]")],
        );
        let code = "func none(n int) [][]int { return [][]int{nil} }";
        sandbox.expect("accepted", "none", "a.go", code, &[]);
    }
}

/// The proxy is a folder, with one function standing in for the library.
#[cfg(unix)]
#[test]
fn gods_is_fetched_at_its_pinned_version_or_there_is_no_verdict() {
    if !has_language("go") || !has_program("python3") {
        return;
    }
    let mut sandbox = Sandbox::with_double().with_own_cache();
    let proxy = tempfile::tempdir().unwrap();
    let modules = proxy.path().join("modules").display().to_string();
    sandbox.env.extend([
        ("GOPROXY", format!("file://{}", proxy.path().display())),
        ("GOSUMDB", "off".to_owned()),
        ("GOMODCACHE", modules),
    ]);
    let code = "func double(n int) int { return treemap.Twice(n) }";
    sandbox.write("a.go", code);
    let ran = sandbox.run(&["test", "double", "a.go"]).exits(2);
    ran.says(&["uses gods, which could not be fetched"]);

    let publish = "import os, zipfile
path = 'github.com/emirpasic/gods'
os.makedirs(path + '/@v')
open(path + '/@v/v1.18.1.mod', 'w').write('module ' + path)
open(path + '/@v/v1.18.1.info', 'w').write('{\"Version\": \"v1.18.1\"}')
with zipfile.ZipFile(path + '/@v/v1.18.1.zip', 'w') as archive:
    code = 'package treemap; func Twice(n int) int { return 2 * n }'
    archive.writestr(path + '@v1.18.1/maps/treemap/a.go', code)";
    let mut python = std::process::Command::new("python3");
    python.args(["-c", publish]).current_dir(proxy.path());
    assert!(python.status().unwrap().success());
    sandbox.expect("accepted", "double", "a.go", code, &[]);
}
