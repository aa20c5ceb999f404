//! What is particular to C++.

use crate::languages::with_twice;
use crate::support::{available, has_language};

fn cpp_twice(body: &str) -> String {
    format!("class Solution {{ public:\nint twice(int n) {{\n{body}\n}} }};\n")
}

#[test]
fn cpp_that_may_end_without_a_return_does_not_compile() {
    if has_language("cpp") {
        let code = cpp_twice("if (n > 0) return 2 * n;");
        with_twice().expect("compile_error", "twice", "a.cpp", &code, &[]);
    }
}

/// The newest of the versioned programs that distributions install.
fn newest_clang() -> Option<std::path::PathBuf> {
    let found = (18..28)
        .rev()
        .find_map(|it| which::which(format!("clang++-{it}")).ok());
    available("clang++ 18 or later", found.is_some());
    found
}

#[test]
fn a_compiler_that_has_deducing_this_is_found_for_code_that_needs_it() {
    if newest_clang().is_some() {
        let body = "auto f = [](this auto&& f, int k) -> int { return k ? f(k - 1) + 2 : 0; };";
        let code = cpp_twice(&format!("{body} return f(n);"));
        with_twice().expect("accepted", "twice", "a.cpp", &code, &[]);
    }
}

#[test]
fn arguments_are_worked_out_in_leetcodes_order_where_clang_is_installed() {
    if newest_clang().is_some() {
        let body = "int at = 0; auto next = [&] { return n * ++at; };
            auto second = [](int, int b) { return b; }; return second(next(), next());";
        with_twice().expect("accepted", "twice", "a.cpp", &cpp_twice(body), &[]);
    }
}

#[test]
fn code_that_only_clang_takes_goes_to_clang_or_gets_no_verdict() {
    if !has_language("cpp") || newest_clang().is_none() {
        return;
    }
    let body = "struct Pile { stack<int> stack; } pile; pile.stack.push(n);
        return 2 * pile.stack.top();";
    let sandbox = with_twice();
    sandbox.expect("accepted", "twice", "a.cpp", &cpp_twice(body), &[]);
    sandbox.write("floodmark.toml", "[tools]\ncpp = 'g++'");
    let run = sandbox.run(&["test", "twice", "a.cpp"]);
    run.exits(2).says(&["changes meaning", "install clang++"]);
}

/// This is the C++ of a Mac.
#[cfg(unix)]
#[test]
fn clang_with_its_own_library_has_what_leetcode_has_and_reports_lines() {
    use std::os::unix::fs::PermissionsExt;

    let Some(clang) = newest_clang() else { return };
    // A path that stays the same lets the precompiled headers serve the next run.
    let wrapper = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("clang-with-libc++");
    let script = format!(
        "#!/bin/sh\nexec '{}' -stdlib=libc++ \"$@\"\n",
        clang.display()
    );
    if std::fs::read_to_string(&wrapper).ok().as_ref() != Some(&script) {
        std::fs::write(&wrapper, script).unwrap();
        std::fs::set_permissions(&wrapper, PermissionsExt::from_mode(0o755)).unwrap();
    }
    let sandbox = with_twice();
    sandbox.write("floodmark.toml", format!("[tools]\ncpp = {wrapper:?}"));
    sandbox.run(&["trust"]).exits(0);
    let body = "static_assert(_LIBCPP_VERSION); return __gcd(4 * n, 6 * n) * std::__lg(3);";
    let code = format!("#include <bits/stdc++.h>\n{}", cpp_twice(body));
    sandbox.expect("accepted", "twice", "a.cpp", &code, &[]);
    let shuffles =
        cpp_twice("vector<int> v{n}; random_shuffle(v.begin(), v.end()); return v[0] * 2;");
    sandbox.expect("accepted", "twice", "a.cpp", &shuffles, &["--examples"]);
    for gnu_only in [
        cpp_twice("return n * 2 + bitset<1>(1)._Find_first();"),
        cpp_twice("for (auto [i, x] : views::enumerate(vector{n})) return x * 2; return 0;"),
        format!(
            "#include <ext/pb_ds/assoc_container.hpp>\n{}",
            cpp_twice("return n * 2;")
        ),
    ] {
        sandbox.write("a.cpp", gnu_only);
        let run = sandbox.run(&["test", "twice", "a.cpp"]);
        run.exits(2).says(&["install g++"]);
    }
    let overrun = cpp_twice("vector<int> v(1); return v[n];");
    let result = sandbox.expect("runtime_error", "twice", "a.cpp", &overrun, &[]);
    assert!(
        result["failure"]["message"].to_string().contains("a.cpp:3"),
        "{result}"
    );
}

#[test]
fn cpp_may_use_any_standard_header_without_including_it() {
    if has_language("cpp") {
        let code = cpp_twice("return complex<int>(n, n).imag() * 2;");
        with_twice().expect("accepted", "twice", "a.cpp", &code, &[]);
    }
}
