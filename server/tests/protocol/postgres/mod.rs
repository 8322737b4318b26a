//! Several servers on one PostgreSQL.

mod absence;
mod clocks;
mod import;
mod outages;
mod play;
mod setting_up;

use gomoku::room::State;
use serde_json::json;

use crate::support::{Client, ROOM, Server, connected, create};

/// Ann as Black on the first server and Bob as White on the second, each seeing the other.
fn table([first, second]: &[Server; 2], clock: Option<&str>) -> [Client; 2] {
    let mut ann = first.greet(ROOM, &create("ann", &json!({ "clock": clock })));
    ann.state();
    let mut bob = second.visit("bob");
    let is_full = |it: &State| !it.players.contains(&None) && connected(it) == [true; 2];
    bob.state_where(is_full);
    ann.state_where(is_full);
    [ann, bob]
}

/// As [`table`], once Ann has played h8 and both know that Bob's time runs.
fn opened(servers: &[Server; 2], clock: &str) -> [Client; 2] {
    let [mut ann, mut bob] = table(servers, Some(clock));
    ann.play(0, "h8");
    bob.state_where(|it| it.running.is_some());
    [ann, bob]
}
