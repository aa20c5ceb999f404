//! `problem import` through a proxy, and from leetcode.cn. Each server is a stand-in on loopback.

use std::io::{Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::mpsc::{Receiver, channel};

use serde_json::json;

use crate::importing::{asking, holding, question, read_request};
use crate::support::Sandbox;

/// Serves `reply` to each request, after `greet`, and gives its address and the requests that it has had.
fn serve(greet: fn(&mut TcpStream), reply: fn(&str) -> String) -> (String, Receiver<String>) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap().to_string();
    let (log, requests) = channel();
    std::thread::spawn(move || {
        for mut stream in listener.incoming().map(Result::unwrap) {
            greet(&mut stream);
            let request = read_request(&stream);
            let body = reply(&request);
            let _ = log.send(request);
            let head = "HTTP/1.1 200 OK\r\nConnection: close\r\nContent-Length";
            let _ = write!(stream, "{head}: {}\r\n\r\n{body}", body.len());
        }
    });
    (address, requests)
}

/// Agrees to a SOCKS5 client's request for an IPv4 address, and then plays that server itself.
fn greet_as_socks(stream: &mut TcpStream) {
    let mut head = [0; 2];
    stream.read_exact(&mut head).unwrap();
    assert_eq!(head[0], 5);
    stream.read_exact(&mut vec![0; head[1].into()]).unwrap();
    stream.write_all(&[5, 0]).unwrap();
    stream.read_exact(&mut [0; 10]).unwrap();
    stream.write_all(&[5, 0, 0, 1, 127, 0, 0, 1, 0, 0]).unwrap();
}

fn any_question(_: &str) -> String {
    holding(question("Find the heaviest."))
}

fn behind(proxy: &str, site: &str) -> Sandbox {
    let mut sandbox = asking(format!("http://{site}"));
    let cleared = ["NO_PROXY", "no_proxy"].map(|name| (name, String::new()));
    sandbox.env.extend(cleared);
    let names = ["ALL_PROXY", "all_proxy"];
    sandbox
        .env
        .extend(names.map(|name| (name, proxy.to_owned())));
    sandbox
}

#[test]
fn a_socks_proxy_is_used_and_one_that_cannot_be_is_not_passed_by() {
    let (site, direct) = serve(|_| {}, any_question);
    let (proxy, proxied) = serve(greet_as_socks, any_question);
    let import = ["problem", "import", "heaviest-crate"];
    behind(&format!("socks5://{proxy}"), &site)
        .run(&import)
        .exits(0);
    assert_eq!(proxied.try_iter().count(), 1);
    let refused = behind(&format!("gopher://{proxy}"), &site).run(&import);
    refused.exits(2).says(&["ALL_PROXY", "nothing was sent"]);
    assert_eq!(direct.try_iter().count(), 0);
}

fn as_in_china(request: &str) -> String {
    if request.starts_with("GET /api/problems/all/ ") {
        let pair =
            |id, slug| json!({"stat": {"frontend_question_id": id, "question__title_slug": slug}});
        let pairs = [pair("7001", "heaviest-crate"), pair("LCR 900", "Xy3Zab")];
        return json!({"stat_status_pairs": pairs}).to_string();
    }
    if request.contains("todayRecord") {
        return json!({"data": {"todayRecord": [{"question": {"titleSlug": "heaviest-crate"}}]}})
            .to_string();
    }
    let mut found = question("Find the heaviest.");
    if request.contains("Xy3Zab") {
        found["questionFrontendId"] = json!("LCR 900");
        found["content"] = json!("<p>English description is not available for the problem.</p>");
        found["translatedContent"] = json!(
            "<p>找出最重的箱子。</p><p><strong>示例 1：</strong></p><pre><strong>输入：</strong>crates = [1,5]\n\
             <strong>输出：</strong>5</pre><p><strong>提示：</strong></p>\
             <ul><li>1 &lt;= crates.length &lt;= 77</li></ul>"
        );
    }
    holding(found)
}

#[test]
fn leetcode_cn_has_its_own_numbers_daily_problem_and_statements() {
    let (site, _requests) = serve(|_| {}, as_in_china);
    let import = |config: &str, word: &str| {
        let sandbox = asking(format!("http://{site}"));
        sandbox.write("floodmark.toml", config);
        sandbox.run(&["problem", "import", word]).exits(0);
        sandbox
    };
    let address = "https://leetcode.cn/problems/heaviest-crate/";
    for (config, word) in [
        ("", address),
        ("site = 'leetcode.cn'", "daily"),
        ("site = 'leetcode.cn'", "7001"),
    ] {
        import(config, word).run(&["show", "7001"]).says(&[address]);
    }
    let shown = import("", "lcr 900").run(&["show", "Xy3Zab"]);
    shown.says(&[
        "找出最重的箱子",
        "answer = 5",
        "≤ 77",
        "leetcode.cn/problems/Xy3Zab",
    ]);
}
