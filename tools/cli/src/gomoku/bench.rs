//! `gomoku bench`: a signature that changes when the search does, and its speed.

use gomoku::engine::{self, Bench};
use gomoku_cli::Stopwatch;

pub fn run() -> String {
    let watch = Stopwatch::start();
    let Bench { nodes, signature, .. } = engine::bench();
    let speed = watch.nodes_per_second(nodes);
    format!("signature {signature}\nnodes {nodes}\nnodes/s {speed}")
}
