//! What Prometheus is told.

use serde_json::json;

use crate::support::{ROOM, Server, act};

#[test]
fn there_are_none_unless_asked_for() {
    assert_eq!(Server::start(&[]).get("/metrics").0, 404);
}

#[test]
fn they_count_what_has_happened_and_name_no_room() {
    let server = Server::start(&["--metrics"]);
    assert!(server.get("/metrics").1.contains("\ngomoku_connections 0\n"));
    let [mut ann, _bob] = server.table(&json!({}));
    ann.play(0, "h8");
    ann.send(&act(1, "a1")).refusal();
    let (status, text) = server.get("/metrics");
    for line in [
        "# TYPE gomoku_connections gauge",
        "gomoku_connections 2",
        "gomoku_rooms_open 1",
        "gomoku_rooms_stored 1",
        "gomoku_store_up 1",
        r#"gomoku_write_seconds_count{outcome="stored"} 3"#,
        r#"gomoku_refusals_total{reason="out-of-turn"} 1"#,
    ] {
        assert!(text.lines().any(|it| it == line), "no {line} in {text}");
    }
    assert!(status == 200 && !text.contains(&ROOM[..6]));
}
