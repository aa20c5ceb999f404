//! The provided classes that are not nodes, and iterators, in every language.

use crate::kinds::Kind;

#[test]
fn a_nested_list_arrives_as_objects() {
    Kind {
        manifest: "function = 'f(x: NestedList) -> i32'
            call.arguments = ['x = nested_list(x)']",
        cases: &[("[[[],7],1]", "7"), ("[[[3],0]]", "0")],
        solutions: &[
            ("python", "return x[0].getList()[1].getInteger()"),
            ("javascript", "return x[0].getList()[1].getInteger();"),
            ("java", "return x.get(0).getList().get(1).getInteger();"),
            ("cpp", "return x[0].getList()[1].getInteger();"),
            ("go", "return x[0].GetList()[1].GetInteger()"),
            ("rust", "let NestedInteger::List(l) = &x[0] else { panic!() }; let NestedInteger::Int(n) = l[1] else { panic!() }; n"),
        ],
    }
    .is_accepted();
}

#[test]
fn intervals_go_in_and_come_out() {
    Kind {
        manifest: "function = 'f(x: Vec<Vec<Vec<i32>>>) -> Vec<Vec<i32>>'
            call = { arguments = ['x = intervals(x)'], answer = 'intervals' }",
        cases: &[("[[[1,2]],[[3,4],[5,6]]]", "[[2,5]]")],
        solutions: &[
            ("python", "return [Interval(x[0][0].end, x[1][1].start)]"),
            (
                "javascript",
                "return [new Interval(x[0][0].end, x[1][1].start)];",
            ),
            (
                "java",
                "return List.of(new Interval(x.get(0).get(0).end, x.get(1).get(1).start));",
            ),
            ("cpp", "return {Interval(x[0][0].end, x[1][1].start)};"),
            ("go", "return []*Interval{{x[0][0].End, x[1][1].Start}}"),
            ("rust", "vec![Interval::new(x[0][0].end, x[1][1].start)]"),
        ],
    }
    .is_accepted();
}

#[test]
fn a_hidden_array_allows_a_hundred_reads() {
    let solutions = &[
        (
            "python",
            "return sum(a.get(a.length() - 1) for _ in range(n))",
        ),
        (
            "javascript",
            "let s = 0; while (n--) s += a.get(a.length() - 1); return s;",
        ),
        (
            "java",
            "int s = 0; while (n-- > 0) s += a.get(a.length() - 1); return s;",
        ),
        (
            "cpp",
            "int s = 0; while (n--) s += a.get(a.length() - 1); return s;",
        ),
        (
            "go",
            "s := 0; for ; n > 0; n-- { s += a.get(a.length() - 1) }; return s",
        ),
        ("rust", "(0..n).map(|_| a.get(a.length() - 1)).sum()"),
    ];
    let reading = |cases| Kind {
        manifest: "function = 'f(a: Vec<i32>, n: i32) -> i32'
            call.arguments = ['n', 'a = mountain_array(a)']",
        cases,
        solutions,
    };
    reading(&[("[1,3,2] 100", "200"), ("[1,5,4] 100", "400")]).is_accepted();
    for message in reading(&[("[1,3,2] 101", "202")]).judge("runtime_error") {
        assert!(message.contains("more than 100 times"), "{message}");
    }
}

#[test]
fn an_iterator_is_run_to_its_end() {
    Kind {
        manifest: "function = 'Countdown(n: i32) -> Vec<i32>'
            call.iterator = ['next', 'hasNext']",
        cases: &[("3", "[3,2,1]"), ("0", "[]")],
        solutions: &[
            ("python", "self.n = n///self.n -= 1; return self.n + 1///return self.n > 0"),
            ("javascript", "Object(this).n = n;///return Object(this).n--;///return Object(this).n > 0;"),
            ("java", "left = n; } int left; {///return left--;///return left > 0;"),
            ("cpp", "left = n; } int left; void unused() {///return left--;///return left > 0;"),
            ("go", "left = n; return &Countdown{} }\nvar left int\nfunc unused() {///left--; return left + 1///return left > 0"),
            ("rust", "Self::left(n); Self {} }
                fn left(by: i32) -> i32 {
                    static LEFT: std::sync::atomic::AtomicI32 = std::sync::atomic::AtomicI32::new(0);
                    LEFT.fetch_add(by, std::sync::atomic::Ordering::SeqCst)///Self::left(-1)///Self::left(0) > 0"),
        ],
    }
    .is_accepted();
}

#[test]
fn a_nested_integer_comes_out() {
    Kind {
        manifest: "function = 'f(n: i32) -> NestedList'
            call.answer = 'nested_integer'",
        cases: &[("7", "7"), ("0", "[[],0]")],
        solutions: &[
            ("python", "x = NestedInteger(); x.add(NestedInteger()); x.add(NestedInteger(n)); return NestedInteger(n) if n else x"),
            ("javascript", "const x = new NestedInteger(); x.add(new NestedInteger()); x.add(new NestedInteger(n)); return n ? new NestedInteger(n) : x;"),
            ("java", "var x = new NestedInteger(); x.add(new NestedInteger()); x.add(new NestedInteger(n)); return n > 0 ? new NestedInteger(n) : x;"),
            ("cpp", "NestedInteger x; x.add(NestedInteger()); x.add(n); return n ? NestedInteger(n) : x;"),
            ("go", "var x, y NestedInteger; y.SetInteger(n); x.Add(NestedInteger{}); x.Add(y); if n > 0 { return &y }; return &x"),
            ("rust", "use NestedInteger::*; if n > 0 { Int(n) } else { List(vec![List(vec![]), Int(n)]) }"),
        ],
    }
    .is_accepted();
}

#[test]
fn a_strings_codec_may_keep_a_table_in_its_object() {
    let (sandbox, file) = (crate::support::Sandbox::new(), |ending| {
        format!("a.{ending}")
    });
    let manifest = "function = 'Codec(url: String) -> String'
        call.round_trip = ['encode', 'decode']
        call.one_object = true";
    sandbox.problem("tiny", manifest, &[(r#""ab""#, "ab")]);
    for (ending, code) in [
        (
            "py",
            "class Codec:\n  def encode(self, url):\n    self.kept = url\n    return 'k'\n  def decode(self, key):\n    return self.kept\n",
        ),
        (
            "js",
            "class Codec { encode(url) { this.kept = url; return 'k'; } decode(key) { return this.kept; } }",
        ),
        (
            "java",
            "public class Codec { String kept; public String encode(String url) { kept = url; return \"k\"; } public String decode(String key) { return kept; } }",
        ),
        (
            "cpp",
            "class Solution { string kept; public: string encode(string url) { kept = url; return \"k\"; } string decode(string key) { return kept; } };",
        ),
        (
            "go",
            "type Codec struct { kept string }\nfunc Constructor() Codec { return Codec{} }\nfunc (c *Codec) encode(url string) string { c.kept = url; return \"k\" }\nfunc (c *Codec) decode(key string) string { return c.kept }\n",
        ),
        (
            "rs",
            "struct Codec { kept: String }\nimpl Codec { fn new() -> Self { Self { kept: String::new() } } fn encode(&mut self, url: String) -> String { self.kept = url; \"k\".into() } fn decode(&self, _key: String) -> String { self.kept.clone() } }",
        ),
    ] {
        if crate::support::has_language(ending) {
            sandbox.expect("accepted", "tiny", &file(ending), code, &[]);
        }
    }
}
