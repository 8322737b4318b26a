//! Plain HTTP.

use std::io::Read;

use flate2::read::GzDecoder;
use ureq::Agent;
use ureq::http::Response;

use crate::support::Server;

fn get(server: &Server, path: &str, headers: &[(&str, &str)]) -> Response<Vec<u8>> {
    let agent: Agent =
        Agent::config_builder().proxy(None).http_status_as_error(false).build().into();
    let request = agent.get(format!("http://{}{path}", server.address));
    let request =
        headers.iter().fold(request, |request, &(name, value)| request.header(name, value));
    request.call().unwrap().map(|mut body| body.read_to_vec().unwrap())
}

fn header<'a>(response: &'a Response<Vec<u8>>, name: &str) -> &'a str {
    response.headers().get(name).map_or("", |it| it.to_str().unwrap())
}

#[test]
fn the_page_is_served_and_told_of_its_server() {
    let server = Server::start(&[]);
    let index = include_str!("../../../www/index.html");
    let index = index.replace(r#"server" content="">"#, r#"server" content="here">"#);
    assert!(index.contains(r#"<meta name="gomoku-server" content="here">"#));
    for (path, kind, text) in [
        ("/", "text/html; charset=utf-8", index.as_str()),
        ("/index.html?from=chat", "text/html; charset=utf-8", &index),
        ("/start.js", "text/javascript; charset=utf-8", include_str!("../../../www/start.js")),
        ("/style/base.css", "text/css; charset=utf-8", include_str!("../../../www/style/base.css")),
        ("/icon.svg", "image/svg+xml", include_str!("../../../www/icon.svg")),
        ("/healthz", "text/plain; charset=utf-8", "ok\n"),
    ] {
        let response = get(&server, path, &[]);
        assert_eq!((response.status().as_u16(), header(&response, "content-type")), (200, kind));
        assert!(response.body() == text.as_bytes(), "{path} differs");
    }
}

#[test]
fn nothing_else_is_served() {
    let server = Server::start(&[]);
    let sources = ["/Cargo.toml", "/src/lib.rs", "/src/app/mod.rs", "/fixtures/game-v1.json"];
    for path in sources.into_iter().chain(["/rooms.sqlite", "/../Cargo.toml", "/style/"]) {
        assert_eq!(get(&server, path, &[]).status(), 404, "{path}");
    }
}

#[test]
fn files_are_revalidated_and_compressed() {
    let server = Server::start(&[]);
    let plain = get(&server, "/start.js", &[("accept-encoding", "gzip;q=0")]);
    assert_eq!(header(&plain, "cache-control"), "no-cache");
    assert_eq!(header(&plain, "content-encoding"), "");
    let known = [("if-none-match", header(&plain, "etag"))];
    assert_eq!(get(&server, "/start.js", &known).status(), 304);
    assert_eq!(get(&server, "/icon.svg", &known).status(), 200);
    for known in ["*".to_owned(), format!(r#""other", {}"#, header(&plain, "etag"))] {
        assert_eq!(get(&server, "/start.js", &[("if-none-match", &known)]).status(), 304);
    }

    let packed = get(&server, "/start.js", &[("accept-encoding", "br, gzip")]);
    assert_eq!(header(&packed, "content-encoding"), "gzip");
    let mut unpacked = Vec::new();
    GzDecoder::new(packed.body().as_slice()).read_to_end(&mut unpacked).unwrap();
    assert_eq!(&unpacked, plain.body());
}

#[test]
fn the_policy_allows_the_game_and_sockets_to_its_own_host() {
    let server = Server::start(&[]);
    let response = get(&server, "/", &[("host", "gomoku.test:81")]);
    let policy: Vec<_> = header(&response, "content-security-policy").split("; ").collect();
    for directive in [
        "default-src 'self'",
        "script-src 'self' 'wasm-unsafe-eval'",
        "worker-src 'self' blob:",
        "frame-ancestors 'none'",
        "connect-src 'self' ws://gomoku.test:81 wss://gomoku.test:81",
    ] {
        assert!(policy.contains(&directive), "{directive} is not in {policy:?}");
    }
    assert_eq!(header(&response, "x-content-type-options"), "nosniff");
    assert_eq!(header(&response, "referrer-policy"), "no-referrer");

    let odd = get(&server, "/", &[("host", "a;sandbox")]);
    assert!(header(&odd, "content-security-policy").ends_with("connect-src 'self'"));
}

#[test]
fn only_a_page_that_may_connect_can_read_the_health() {
    let server = Server::start(&["--allow-origin=https://play.example"]);
    let leave = |path, origin| {
        let response = get(&server, path, &[("origin", origin)]);
        header(&response, "access-control-allow-origin").to_owned()
    };
    assert_eq!(leave("/healthz", "https://play.example"), "https://play.example");
    for other in ["https://other.example", "http://play.example", "null"] {
        assert_eq!(leave("/healthz", other), "", "{other}");
    }
    assert_eq!(leave("/", "https://play.example"), "");
}
