//! A running engine, seen from the manager's side of the Gomocup protocol.

use std::fmt;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use gomoku::game::Game;
use gomoku::rules::{Point, Rule, Size};

use crate::entrant::Entrant;

/// How long an engine may take to set up a board.
const START_TIME: Duration = Duration::from_secs(20);
/// How long it may take to answer its first `ABOUT`, which is optional.
const ABOUT_TIME: Duration = Duration::from_secs(2);
/// How long it may take to leave after `END`.
const END_TIME: Duration = Duration::from_millis(500);
/// How long to wait for an answer to `ABOUT` before asking again.
const ASK_AGAIN: Duration = Duration::from_millis(20);

/// Why an engine gave no answer.
#[derive(Debug, PartialEq, Eq)]
pub enum Fault {
    Crash,
    Hang,
    /// It said `ERROR` or `UNKNOWN`.
    Refusal(String),
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Crash => f.write_str("the engine exited"),
            Self::Hang => f.write_str("no answer in time"),
            Self::Refusal(line) => write!(f, "the engine said {line:?}"),
        }
    }
}

impl std::error::Error for Fault {}

/// One line of output, stamped as it left the pipe.
pub struct Heard {
    pub text: String,
    pub at: Instant,
}

impl Heard {
    /// The `x,y` of a move, which may lie anywhere.
    pub fn coordinates(&self) -> Option<(i64, i64)> {
        let (x, y) = self.text.split_once(',')?;
        Some((x.trim().parse().ok()?, y.trim().parse().ok()?))
    }
}

/// An engine's process, which ends when this is dropped.
pub struct Brain {
    child: Child,
    input: ChildStdin,
    output: Receiver<Heard>,
    answers_about: bool,
}

impl Brain {
    /// Starts an engine on an empty board and gives it its settings.
    pub fn launch(entrant: &Entrant, size: Size, rule: Rule) -> Result<Self> {
        let mut child = Command::new(&entrant.program)
            .args(&entrant.arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .with_context(|| format!("cannot run {}", entrant.program))?;
        let input = child.stdin.take().context("no pipe to the engine")?;
        let pipe = child.stdout.take().context("no pipe from the engine")?;
        let (sender, output) = mpsc::channel();
        thread::spawn(move || {
            for bytes in BufReader::new(pipe).split(b'\n').map_while(Result::ok) {
                let at = Instant::now();
                for line in String::from_utf8_lossy(&bytes).trim().split('\r') {
                    if sender.send(Heard { text: line.to_owned(), at }).is_err() {
                        return;
                    }
                }
            }
        });
        let mut brain = Self { child, input, output, answers_about: false };
        let started = brain.start(entrant, size, rule);
        started.with_context(|| format!("{} did not start", entrant.name))?;
        Ok(brain)
    }

    fn start(&mut self, entrant: &Entrant, size: Size, rule: Rule) -> Result<(), Fault> {
        self.send(&[format!("START {size}")])?;
        self.await_ok()?;
        self.send(&["ABOUT"])?;
        self.answers_about = self.await_about(Instant::now() + ABOUT_TIME).is_ok();
        let number = match rule {
            Rule::Freestyle => 0,
            Rule::Standard => 1,
            Rule::Renju => 4,
            Rule::CaroWithSix => 8,
            Rule::Caro => 9,
        };
        let mut lines = vec![format!("INFO rule {number}")];
        lines.extend(entrant.info.iter().map(|(key, value)| format!("INFO {key} {value}")));
        self.send(&lines)?;
        // INFO has no reply. This one's keeps the work that INFO causes off the first move's clock.
        match self.restart() {
            Err(Fault::Refusal(_)) => Ok(()),
            other => other,
        }
    }

    /// Empties the board for another game.
    pub fn restart(&mut self) -> Result<(), Fault> {
        self.await_attention()?;
        self.send(&["RESTART"])?;
        self.await_ok()
    }

    /// Waits until the engine takes commands again.
    ///
    /// Rapfi drops input for a moment after printing a move, and a quick reply falls into it.
    pub fn await_attention(&mut self) -> Result<(), Fault> {
        let deadline = Instant::now() + START_TIME;
        while self.answers_about {
            self.send(&["ABOUT"])?;
            match self.await_about(Instant::now() + ASK_AGAIN) {
                Err(Fault::Hang) if Instant::now() < deadline => {}
                answer => return answer,
            }
        }
        Ok(())
    }

    /// Writes the lines in one piece.
    pub fn send(&mut self, lines: &[impl AsRef<str>]) -> Result<(), Fault> {
        let text: String = lines.iter().flat_map(|line| [line.as_ref(), "\n"]).collect();
        self.input.write_all(text.as_bytes()).map_err(|_| Fault::Crash)
    }

    /// The engine's next line.
    pub fn hear(&mut self, deadline: Instant) -> Result<Heard, Fault> {
        match self.output.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
            // An engine that never stops talking has hung too.
            Ok(line) if line.at > deadline => Err(Fault::Hang),
            Ok(line) if line.text.starts_with("ERROR") || line.text.starts_with("UNKNOWN") => {
                Err(Fault::Refusal(line.text))
            }
            Ok(line) => Ok(line),
            Err(RecvTimeoutError::Timeout) => Err(Fault::Hang),
            Err(RecvTimeoutError::Disconnected) => Err(Fault::Crash),
        }
    }

    /// The engine's next move, as `x,y`, and when it came.
    pub fn await_move(&mut self, deadline: Instant) -> Result<((i64, i64), Instant), Fault> {
        loop {
            let line = self.hear(deadline)?;
            if let Some(coordinates) = line.coordinates() {
                return Ok((coordinates, line.at));
            }
        }
    }

    fn await_about(&mut self, deadline: Instant) -> Result<(), Fault> {
        while !self.hear(deadline)?.text.contains("name=") {}
        Ok(())
    }

    fn await_ok(&mut self) -> Result<(), Fault> {
        let deadline = Instant::now() + START_TIME;
        while self.hear(deadline)?.text != "OK" {}
        Ok(())
    }
}

impl Drop for Brain {
    fn drop(&mut self) {
        let deadline = Instant::now() + END_TIME;
        if self.send(&["END"]).is_ok() {
            while self.hear(deadline).is_ok() {}
        }
        // These fail only if it has gone already.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// The lines that ask for a move: the whole board, or the last move if the rest is known.
pub fn request(game: &Game, knows_board: bool) -> Vec<String> {
    let text = |at: Point| format!("{},{}", at.column, game.size().lines() - 1 - at.row);
    let stones = game.moves().filter_map(|(stone, action)| Some((stone, action.point()?)));
    let mut lines = vec![format!("INFO time_left {}", i32::MAX)];
    if knows_board {
        lines.extend(stones.last().map(|(_, at)| format!("TURN {}", text(at))));
    } else {
        let who = |stone| if stone == game.turn() { 1 } else { 2 };
        lines.push("BOARD".to_owned());
        lines.extend(stones.map(|(stone, at)| format!("{},{}", text(at), who(stone))));
        lines.push("DONE".to_owned());
    }
    lines
}

/// The point that the protocol calls `x,y`, if it is on the board.
pub fn point((x, y): (i64, i64), size: Size) -> Option<Point> {
    let row = (size.lines() - 1).checked_sub(y.try_into().ok()?)?;
    Some(Point::new(x.try_into().ok()?, row)).filter(|&at| size.contains(at))
}

#[cfg(test)]
mod tests {
    use super::*;
    use gomoku::record::link;

    #[test]
    fn the_first_request_is_the_board_and_later_ones_the_last_move() {
        let game = link::read("a15b1h8").unwrap();
        assert_eq!(request(&game, false)[1..], ["BOARD", "0,0,2", "1,14,1", "7,7,2", "DONE"]);
        assert_eq!(request(&game, true), ["INFO time_left 2147483647", "TURN 7,7"]);
    }

    #[test]
    fn only_coordinates_on_the_board_are_points() {
        let size = Size::default();
        assert_eq!(point((1, 14), size), "b1".parse().ok());
        for outside in [(15, 0), (0, 15), (-1, 0), (0, 256)] {
            assert_eq!(point(outside, size), None);
        }
    }
}
