//! `gomoku analyze`: the best move in a position, and what it leads to.

use std::fmt;

use anyhow::{Result, bail};
use clap::value_parser;
use gomoku::engine::{Engine, Limits, Line, Proof, Report, Watch};
use gomoku::record::pos;
use gomoku::rules::{Position, Rule, Size};
use gomoku_cli::Stopwatch;
use serde::Serialize;

const MEMORY: usize = 32 << 20;
const DEFAULT_MS: u64 = 1000;

#[derive(clap::Args)]
pub struct Options {
    /// The moves so far, such as h8i9j10; "" for an empty board
    moves: String,
    /// freestyle, standard, renju or caro
    #[arg(long, default_value_t)]
    rule: Rule,
    /// Lines each way, 9 to 20
    #[arg(long, default_value_t)]
    size: Size,
    /// Think this long at most [default: 1000, if there is no other limit]
    #[arg(long, value_name = "N")]
    ms: Option<u64>,
    /// Visit this many positions at most
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    nodes: Option<u64>,
    /// Search this deep at most
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    depth: Option<u32>,
    /// Give this many best moves
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u8).range(1..))]
    lines: u8,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

impl Options {
    fn limits(&self) -> Limits {
        let unlimited = self.nodes.is_none() && self.depth.is_none();
        let mut limits = Limits::default();
        limits.ms = self.ms.or(unlimited.then_some(DEFAULT_MS));
        limits.nodes = self.nodes;
        limits.depth = self.depth;
        limits.lines = self.lines.into();
        limits
    }
}

pub fn run(options: &Options) -> Result<String> {
    let game = pos::read(&options.moves, Position::new(options.size, options.rule))?;
    if let Some(outcome) = game.outcome() {
        let result = outcome.winner().map_or("a draw".to_owned(), |side| format!("{side} has won"));
        bail!("the game is over: {result}");
    }
    let mut engine = Engine::new(MEMORY);
    let watch = Stopwatch::start();
    let report = engine.search(game.position(), options.limits(), &watch);
    let analysis = Analysis::new(&report, game.position(), &watch);
    if options.json { Ok(serde_json::to_string(&analysis)?) } else { Ok(analysis.to_string()) }
}

/// A move and the play expected from it, the move included.
#[derive(Clone, Serialize)]
struct Choice {
    best: String,
    line: Vec<String>,
    /// For the side to move, from 0 to 1.
    win_chance: f64,
}

impl Choice {
    fn new(line: &Line) -> Self {
        let moves: Vec<_> = line.moves.iter().map(ToString::to_string).collect();
        let win_chance = (line.score.win_chance() * 1000.0).round() / 1000.0;
        Self { best: moves[0].clone(), line: moves, win_chance }
    }
}

#[derive(Serialize)]
struct Analysis {
    turn: String,
    #[serde(flatten)]
    choice: Choice,
    #[serde(skip_serializing_if = "Option::is_none")]
    win_in: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    loss_in: Option<u32>,
    lines: Vec<Choice>,
    depth: u32,
    nodes: u64,
    ms: u64,
}

impl Analysis {
    fn new(report: &Report, position: &Position, watch: &Stopwatch) -> Self {
        let lines: Vec<_> = report.lines.iter().map(Choice::new).collect();
        let (win_in, loss_in) = match report.proof {
            Some(Proof::Win(plies)) => (Some(plies), None),
            Some(Proof::Loss(plies)) => (None, Some(plies)),
            None => (None, None),
        };
        Self {
            turn: position.turn.to_string(),
            choice: lines[0].clone(),
            win_in,
            loss_in,
            lines,
            depth: report.depth,
            nodes: report.nodes,
            ms: watch.elapsed_ms(),
        }
    }
}

impl fmt::Display for Analysis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { turn, depth, nodes, ms, .. } = self;
        writeln!(f, "Best move for {turn}: {}", self.choice.best)?;
        for (result, plies) in [("win", self.win_in), ("loss", self.loss_in)] {
            match plies {
                Some(1) => writeln!(f, "Proven {result} in 1 ply")?,
                Some(plies) => writeln!(f, "Proven {result} in {plies} plies")?,
                None => {}
            }
        }
        for Choice { line, win_chance, .. } in &self.lines {
            writeln!(f, "{:4.0}%  {}", win_chance * 100.0, line.join(" "))?;
        }
        write!(f, "Depth {depth}, {nodes} nodes, {ms} ms")
    }
}
