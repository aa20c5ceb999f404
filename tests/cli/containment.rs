//! Whatever a solution does, it gets its verdict and leaves nothing behind.

use std::io::Read;
use std::process::Child;

use rustix::process::{Pid, Signal, kill_process};

use crate::support::{Sandbox, available, eventually, has_language};

struct Language {
    ending: &'static str,
    /// A solution to `go`, with `$` for a statement.
    frame: &'static str,
    spin: &'static str,
    sleep: &'static str,
    read_stdin: &'static str,
    print: &'static str,
    allocate: &'static str,
    recurse: &'static str,
    huge_answer: &'static str,
    /// Starts `sleep $` in a session of its own.
    orphan: &'static str,
    /// These return 0 elements if they succeed in writing to the path `$`, connecting to the port `$`, or reading `$` from the environment.
    write: &'static str,
    connect: &'static str,
    getenv: &'static str,
}

const RUST: Language = Language {
    ending: "rs",
    frame: "pub fn go(n: i32) -> Vec<i32> { $ vec![n] }",
    spin: "loop { std::hint::spin_loop() }",
    sleep: "std::thread::sleep(std::time::Duration::from_secs(9999));",
    read_stdin: "std::io::stdin().read_line(&mut String::new()).unwrap();",
    print: "loop { println!(\"{:999}\", 0) }",
    allocate: "loop { std::hint::black_box(vec![1u8; 1 << 20].leak()); }",
    recurse: "std::hint::black_box(go(n + 1));",
    huge_answer: "return vec![1_000_000; 2_000_000];",
    orphan: "std::process::Command::new(\"/usr/bin/setsid\").args([\"/bin/sleep\", \"$\"]).spawn().unwrap();",
    write: "if std::fs::write(\"$\", \"x\").is_ok() { return vec![] }",
    connect: "if std::net::TcpStream::connect((\"127.0.0.1\", $)).is_ok() { return vec![] }",
    getenv: "if std::env::var(\"$\").is_ok() { return vec![] }",
};

const PYTHON: Language = Language {
    ending: "py",
    frame: "import os, socket, subprocess, time\nclass Solution:\n  def go(self, n):\n    $\n    return [n]\n",
    spin: "while True: pass",
    sleep: "time.sleep(9999)",
    read_stdin: "sys.stdin.read()",
    print: "while True: print('x' * 999)",
    allocate: "[b'x' * (n << 20) for _ in count()]",
    recurse: "self.go(n + 1)",
    huge_answer: "return [1000000] * 1000000",
    orphan: "subprocess.Popen(['/usr/bin/setsid', '/bin/sleep', '$'])",
    write: "try: open('$', 'w'); return []\n    except OSError: pass",
    connect: "try: socket.create_connection(('127.0.0.1', $)); return []\n    except OSError: pass",
    getenv: "if '$' in os.environ: return []",
};

const CPP: Language = Language {
    ending: "cpp",
    frame: "#include <arpa/inet.h>\nclass Solution { public: vector<int> go(int n) { $ return {n}; } };",
    spin: "for (volatile int x = 0;;) x = 1;",
    sleep: "this_thread::sleep_for(9999s);",
    read_stdin: "string line; getline(cin, line);",
    print: "for (;;) cout << string(999, 'x');",
    allocate: "for (list<string> all;;) all.emplace_back(1 << 20, 'x');",
    recurse: "n += go(n + 1)[0];",
    huge_answer: "return vector<int>(1000000, 1000000);",
    orphan: "system(\"/usr/bin/setsid /bin/sleep $ &\");",
    write: "if (ofstream(\"$\")) return {};",
    connect: "sockaddr_in to{AF_INET, htons($), {htonl(INADDR_LOOPBACK)}}; if (connect(socket(AF_INET, SOCK_STREAM, 0), (sockaddr*)&to, sizeof to) == 0) return {};",
    getenv: "if (getenv(\"$\")) return {};",
};

const JAVA: Language = Language {
    ending: "java",
    frame: "class Solution { public int[] go(int n) throws Exception { $ return new int[] {n}; } }",
    spin: "while (n > 0) { }",
    sleep: "Thread.sleep(9999000);",
    read_stdin: "System.in.read();",
    print: "while (n > 0) System.out.println(\"x\".repeat(999));",
    allocate: "for (List<int[]> all = new ArrayList<>(); n > 0;) all.add(new int[1 << 18]);",
    recurse: "go(n + 1);",
    huge_answer: "if (n > 0) return new int[3000000];",
    orphan: "new ProcessBuilder(\"/usr/bin/setsid\", \"/bin/sleep\", \"$\").start();",
    write: "try { new java.io.FileOutputStream(\"$\"); return new int[0]; } catch (java.io.IOException denied) { }",
    connect: "try { new java.net.Socket(\"127.0.0.1\", $); return new int[0]; } catch (java.io.IOException denied) { }",
    getenv: "if (System.getenv(\"$\") != null) return new int[0];",
};

/// Whether a live process has `word` in its command line or its working folder.
fn is_running(word: &str) -> bool {
    std::fs::read_dir("/proc")
        .unwrap()
        .flatten()
        .any(|process| {
            let folder = std::fs::read_link(process.path().join("cwd")).unwrap_or_default();
            String::from_utf8_lossy(
                &std::fs::read(process.path().join("cmdline")).unwrap_or_default(),
            )
            .contains(word)
                || folder.to_string_lossy().contains(word)
        })
}

fn peak_memory_kb(child: &Child) -> Option<u64> {
    std::fs::read_to_string(format!("/proc/{}/status", child.id()))
        .ok()?
        .split_once("VmHWM:")?
        .1
        .split_whitespace()
        .next()?
        .parse()
        .ok()
}

fn contain(language: &Language) {
    if !has_language(language.ending) {
        return;
    }
    let mut sandbox = Sandbox::new().with_own_cache();
    sandbox.env.push(("A_SECRET", "1".into()));
    sandbox.problem("go", "function = 'go(n: i32) -> Vec<i32>'", &[("1", "[1]")]);
    let (file, runs) = (
        format!("a.{}", language.ending),
        sandbox.path("cache/floodmark-runs"),
    );
    // A number of seconds that no other test sleeps for.
    let mark = format!("9999.{}{}", std::process::id(), language.frame.len());
    let orphan = language.orphan.replace('$', &mark);
    let launch = |statement: &str, flags: &[&str]| {
        sandbox.write(&file, language.frame.replace('$', statement));
        sandbox
            .command(&[&["test", "go", &file], flags].concat())
            .spawn()
            .unwrap()
    };
    let is_clean = || {
        !is_running(&runs.to_string_lossy())
            && !is_running(&mark)
            && runs.read_dir().unwrap().count() == 0
    };
    let judge = |statement: &str, flags: &[&str], verdict: &str| {
        let (mut child, mut peak, mut report) = (launch(statement, flags), 0, String::new());
        eventually("a verdict", || {
            peak = peak_memory_kb(&child).unwrap_or(peak);
            child.try_wait().unwrap().is_some()
        });
        child
            .stdout
            .take()
            .unwrap()
            .chain(child.stderr.take().unwrap())
            .read_to_string(&mut report)
            .unwrap();
        assert!(
            report.lines().next().unwrap().contains(verdict) && peak < 64 << 10,
            "{statement}\n{peak} KB\n{report}"
        );
        eventually("a clean end", is_clean);
    };
    judge(language.spin, &["--time-limit", "100"], "time limit");
    judge(language.sleep, &["--time-limit", "100"], "time limit");
    judge(language.print, &[], "output limit");
    judge(language.allocate, &["--memory-limit", "64"], "memory limit");
    judge(
        language.recurse,
        &["--time-limit", "20000"],
        "runtime error",
    );
    judge(language.huge_answer, &[], "output limit");

    let separator = if language.ending == "py" {
        "\n    "
    } else {
        " "
    };
    let mut harmless = vec![
        language.read_stdin.to_owned(),
        orphan.clone(),
        language.getenv.replace('$', "A_SECRET"),
    ];
    let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    if available(
        "Landlock",
        !sandbox.path("cache/floodmark-builds/unconfined").exists(),
    ) {
        harmless.push(
            language
                .write
                .replace('$', &sandbox.path("written").to_string_lossy()),
        );
        harmless.push(
            language
                .connect
                .replace('$', &listener.local_addr().unwrap().port().to_string()),
        );
    }
    judge(&harmless.join(separator), &[], "accepted");
    assert!(!sandbox.path("written").exists());
    judge(
        &language.write.replace('$', "in-its-own-folder"),
        &[],
        "wrong answer",
    );

    for signal in [Signal::INT, Signal::KILL] {
        let mut child = launch(
            &[&orphan, language.spin].join(separator),
            &["--time-limit", "600000"],
        );
        eventually("the solution's child", || is_running(&mark));
        kill_process(Pid::from_child(&child), signal).unwrap();
        assert!(!child.wait().unwrap().success());
        eventually("a clean end after a signal", is_clean);
    }
}

#[test]
fn rust() {
    contain(&RUST);
}

#[test]
fn python() {
    contain(&PYTHON);
}

#[test]
fn cpp() {
    contain(&CPP);
}

#[test]
fn java() {
    contain(&JAVA);
}

/// Listening needs no `bind`, and so would slip past Landlock.
#[test]
fn a_solution_gets_no_socket() {
    if has_language("py") {
        let sandbox = Sandbox::new();
        sandbox.problem("go", "function = 'go(n: i32) -> Vec<i32>'", &[("1", "[1]")]);
        let code = PYTHON.frame.replace('$', "socket.socket()");
        let result = sandbox.expect("runtime_error", "go", "a.py", &code, &[]);
        let message = result["failure"]["message"].as_str().unwrap();
        assert!(message.contains("PermissionError"), "{message}");
    }
}

/// The solution needs a third of its limit in CPU time, and gets far less than a third of a core.
#[test]
fn a_busy_machine_causes_no_time_out() {
    let sandbox = Sandbox::new();
    sandbox.problem("go", "function = 'go(n: i32) -> Vec<i32>'", &[("1", "[1]")]);
    let work = "while std::fs::read_to_string(\"/proc/thread-self/schedstat\").unwrap().split(' ').next().unwrap().parse::<u64>().unwrap() < 100_000_000 { for i in 0..99_999 { std::hint::black_box(i); } }";
    let code = RUST.frame.replace('$', work);
    sandbox.expect("accepted", "go", "a.rs", &code, &[]);
    let done = std::sync::atomic::AtomicBool::new(false);
    let ran = std::thread::scope(|scope| {
        for _ in 0..8 * std::thread::available_parallelism().unwrap().get() {
            scope.spawn(|| {
                while !done.load(std::sync::atomic::Ordering::Relaxed) {
                    std::hint::spin_loop()
                }
            });
        }
        let ran = sandbox.run(&["test", "go", "a.rs", "--time-limit", "300"]);
        done.store(true, std::sync::atomic::Ordering::Relaxed);
        ran
    });
    ran.exits(0);
}
