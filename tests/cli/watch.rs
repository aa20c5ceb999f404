use std::io::{BufRead, BufReader};
use std::process::{Child, Command};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use crate::support::{Sandbox, double, has_language};

/// Only keeps a broken test from hanging.
const DEADLINE: Duration = Duration::from_secs(120);

struct Watcher {
    child: Child,
    lines: Receiver<String>,
}

impl Watcher {
    fn start(command: &mut Command) -> Self {
        let mut child = command.spawn().unwrap();
        let output = BufReader::new(child.stdout.take().unwrap());
        let (sender, lines) = mpsc::channel();
        std::thread::spawn(move || {
            output
                .lines()
                .map_while(Result::ok)
                .try_for_each(|it| sender.send(it))
        });
        Self { child, lines }
    }

    /// Waits for a line with `part`, and returns those before it.
    #[track_caller]
    fn awaits(&self, part: &str) -> String {
        let mut before = String::new();
        loop {
            match self.lines.recv_timeout(DEADLINE) {
                Ok(line) if line.contains(part) => return before,
                Ok(line) => before += &format!("{line}\n"),
                Err(_) => panic!("no `{part}` after:\n{before}"),
            }
        }
    }
}

impl Drop for Watcher {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// As editors do, by replacing the file.
fn save(sandbox: &Sandbox, file: &str, body: &str) {
    sandbox.write(".new", double(body));
    std::fs::create_dir_all(sandbox.path(file).parent().unwrap()).unwrap();
    std::fs::rename(sandbox.path(".new"), sandbox.path(file)).unwrap();
}

#[test]
fn it_follows_replaced_files_and_new_cases_and_cancels_stale_runs() {
    let sandbox = Sandbox::with_double();
    let manifest = "function = 'double(n: i32) -> i32'\nconstraints = ['0 <= n <= 100']";
    let patient = format!("{manifest}\n[limits]\ntime_ms = 600000");
    sandbox.write("problems/double/problem.toml", patient);
    let file = "solutions/double/a.rs";
    save(&sandbox, file, "n");
    let watcher = Watcher::start(&mut sandbox.command(&["watch"]));
    watcher.awaits("wrong answer");
    watcher.awaits("fn double(n: i32) -> i32");
    watcher.awaits("quits");
    save(&sandbox, file, "loop { std::hint::spin_loop() }");
    // The empty line that opens a run.
    watcher.awaits("");
    save(&sandbox, file, "n + n");
    assert!(!watcher.awaits("accepted").contains('✗'));
    sandbox
        .run(&["case", "add", "double", "--input", "9"])
        .exits(0);
    watcher.awaits("4 cases");
}

#[test]
fn it_hears_a_file_that_is_named_through_the_folder_above() {
    let sandbox = Sandbox::with_double();
    save(&sandbox, "top.rs", "n");
    let mut command = sandbox.command(&["watch", "double", "../top.rs"]);
    let watcher = Watcher::start(command.current_dir(sandbox.path("solutions")));
    watcher.awaits("wrong answer");
    save(&sandbox, "top.rs", "n + n");
    watcher.awaits("accepted");
}

#[test]
fn it_goes_on_hearing_after_the_solutions_are_replaced() {
    let sandbox = Sandbox::with_double();
    save(&sandbox, "solutions/double/a.rs", "n");
    save(&sandbox, "other/double/a.rs", "n + n");
    let watcher = Watcher::start(&mut sandbox.command(&["watch"]));
    watcher.awaits("quits");
    std::fs::rename(sandbox.path("solutions"), sandbox.path("old")).unwrap();
    std::fs::rename(sandbox.path("other"), sandbox.path("solutions")).unwrap();
    watcher.awaits("accepted");
    save(&sandbox, "solutions/double/a.rs", "n / (n - n)");
    watcher.awaits("error");
}

#[cfg(unix)]
#[test]
fn it_hears_a_workspace_that_is_reached_through_a_link() {
    let (sandbox, outside) = (Sandbox::with_double(), Sandbox::new());
    std::os::unix::fs::symlink(sandbox.path(""), outside.path("link")).unwrap();
    save(&sandbox, "solutions/double/a.rs", "n");
    let watcher = Watcher::start(&mut outside.command(&["watch", "--workspace", "link"]));
    watcher.awaits("wrong answer");
    save(&sandbox, "solutions/double/a.rs", "n + n");
    watcher.awaits("accepted");
}

#[test]
fn a_compiler_that_is_kept_running_gives_the_verdicts_of_a_fresh_one() {
    if !has_language("java") {
        return;
    }
    let sandbox = Sandbox::with_double();
    sandbox.problem("twice", "function = 'twice(n: i32) -> i32'", &[("1", "2")]);
    let save = |body: &str, helper: &str| {
        // The folder's name keeps the cache from knowing the file already.
        let class = format!("class Solution {{ int twice(int n) {{ return {body}; }} }}");
        sandbox.write(
            ".new",
            format!("{class}{helper} // {:?}", sandbox.path("").file_name()),
        );
        std::fs::rename(sandbox.path(".new"), sandbox.path("a.java")).unwrap();
    };
    save("Two.TWO * n", "class Two { static int TWO = 2; }");
    let watcher = Watcher::start(&mut sandbox.command(&["watch", "twice", "a.java"]));
    watcher.awaits("accepted");
    save("Two.TWO * n", "");
    watcher.awaits("a.java:1: error: cannot find symbol");
    save("n", "");
    watcher.awaits("wrong answer");
}

#[test]
fn so_does_typescripts() {
    if !has_language("ts") {
        return;
    }
    let sandbox = Sandbox::with_double();
    let save = |code: &str| {
        let unique = sandbox.path("");
        sandbox.write(".new", format!("{code} // {:?}", unique.file_name()));
        std::fs::rename(sandbox.path(".new"), sandbox.path("a.ts")).unwrap();
    };
    save("const two = 2; const double = (n: number) => two * n;");
    let watcher = Watcher::start(&mut sandbox.command(&["watch", "double", "a.ts"]));
    watcher.awaits("accepted");
    save("const double = (n: number) => two * n;");
    watcher.awaits("a.ts:1:31: error TS2304");
    save("const double = (n: number) => n;");
    watcher.awaits("wrong answer");
}
