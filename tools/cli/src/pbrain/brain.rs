//! Carries out the manager's commands.

use std::fmt::Write as _;
use std::io::{self, Write};

use anyhow::{Context, Result, ensure};
use gomoku::engine::Watch;
use gomoku::game::{Action, Choice, Game, Protocol, Step};
use gomoku::rules::Size;
use gomoku_cli::Stopwatch;

use crate::command::{Command, Xy};
use crate::settings::Settings;
use crate::stones::Stones;
use crate::thinker::Thinker;

const ABOUT: &str = concat!(
    r#"name="Gomoku", version=""#,
    env!("CARGO_PKG_VERSION"),
    r#"", author="The Gomoku developers""#
);

#[derive(Default)]
pub struct Brain {
    settings: Settings,
    /// None before the first `START`.
    stones: Option<Stones>,
    thinker: Thinker,
}

impl Brain {
    /// Writes the command's answer, if it has one. One answered with `ERROR` leaves the board be.
    pub fn obey(
        &mut self,
        command: Command,
        interrupted: &dyn Fn() -> bool,
        output: &mut dyn Write,
    ) -> io::Result<()> {
        match self.answer(command, &Stopwatch::interruptible(interrupted), output) {
            Ok(Some(answer)) => writeln!(output, "{answer}")?,
            Ok(None) => {}
            Err(error) => writeln!(output, "ERROR {error:#}")?,
        }
        output.flush()
    }

    fn answer(
        &mut self,
        command: Command,
        watch: &Stopwatch,
        output: &mut dyn Write,
    ) -> Result<Option<String>> {
        let stones = self.stones.clone().context("send START first");
        Ok(Some(match command {
            Command::Start(size) => self.start(size),
            Command::Restart => self.start(stones?.size()),
            Command::Begin => {
                let stones = stones?;
                ensure!(stones.is_empty(), "BEGIN needs an empty board");
                self.make_move(stones, 1, watch, output)?
            }
            Command::Turn(at) => {
                let mut stones = stones?;
                stones.play(at)?;
                self.make_move(stones, 1, watch, output)?
            }
            Command::Board(list) => {
                self.make_move(Stones::to_move_in(stones?.size(), &list)?, 1, watch, output)?
            }
            Command::BestLines(count) => self.make_move(stones?, count, watch, output)?,
            Command::Swap2(list) => self.decide_swap2(stones?.size(), &list, watch, output)?,
            Command::SetUp(list) => {
                self.stones = Some(Stones::in_move_order(stones?.size(), &list)?);
                return Ok(None);
            }
            Command::TakeBack(at) => {
                let mut stones = stones?;
                stones.take_back(at)?;
                self.stones = Some(stones);
                "OK".to_owned()
            }
            Command::Play(at) => {
                let mut stones = stones?;
                stones.play(at)?;
                self.stones = Some(stones);
                at.to_string()
            }
            Command::ShowFouls => {
                let mut answer = "FORBID ".to_owned();
                for at in stones?.fouls(self.settings.rule()?) {
                    write!(answer, "{:02}{:02}", at.0, at.1)?;
                }
                answer + "."
            }
            Command::Info { key, value } => {
                self.settings.set(&key, &value);
                return Ok(None);
            }
            Command::ClearTable => {
                self.thinker.forget();
                return Ok(None);
            }
            // By the time these are reached, they have ended the search before them.
            Command::Stop | Command::End => return Ok(None),
            Command::About => ABOUT.to_owned(),
            Command::Malformed(error) => return Err(error),
            Command::Unknown => "UNKNOWN command".to_owned(),
        }))
    }

    fn start(&mut self, size: Size) -> String {
        self.stones = Some(Stones::new(size));
        self.settings.new_game();
        self.thinker.new_game(&self.settings);
        "OK".to_owned()
    }

    /// Acts until the turn passes: three stones, `SWAP`, one stone or two.
    fn decide_swap2(
        &mut self,
        size: Size,
        list: &[Xy],
        watch: &Stopwatch,
        output: &mut dyn Write,
    ) -> Result<String> {
        ensure!(matches!(list.len(), 0 | 3 | 5), "SWAP2BOARD takes 0, 3 or 5 stones");
        self.settings.complain()?;
        let mut stones = Stones::new(size);
        let mut game = Game::with_protocol(size, self.settings.rule()?, Protocol::Swap2);
        for &xy in list {
            if matches!(game.step(), Step::Choose(_)) {
                game.apply(Action::Choose(Choice::AddTwo))?;
            }
            stones.play(xy)?;
            game.play(stones.point(xy)?)?;
        }
        let (seat, mut placed) = (game.seat_to_act(), Vec::new());
        while game.seat_to_act() == seat {
            let mut limits = self.settings.limits();
            // The watch runs on through the turn, and a choice must leave time for a stone.
            limits.ms = limits
                .ms
                .map(|ms| if matches!(game.step(), Step::Choose(_)) { ms / 2 } else { ms });
            let action = self.thinker.think(&game, &self.settings, limits, watch, output)?;
            game.apply(action)?;
            if let Some(xy) = action.point().map(|at| stones.xy(at)) {
                stones.play(xy)?;
                placed.push(xy.to_string());
            }
        }
        self.stones = Some(stones);
        self.settings.spend(watch.elapsed_ms());
        Ok(if placed.is_empty() { "SWAP".to_owned() } else { placed.join(" ") })
    }

    fn make_move(
        &mut self,
        mut stones: Stones,
        lines: usize,
        watch: &Stopwatch,
        output: &mut dyn Write,
    ) -> Result<String> {
        self.settings.complain()?;
        let game = Game::from_position(stones.position(self.settings.rule()?));
        ensure!(game.outcome().is_none(), "the game is over");
        let mut limits = self.settings.limits();
        limits.lines = lines;
        // Whoever asks for several lines is analysing, not saving time.
        limits.thrifty &= lines == 1;
        let action = self.thinker.think(&game, &self.settings, limits, watch, output)?;
        // The protocol has no pass, so with only foul points left one of them must do.
        let at = action.point().or_else(|| game.board().vacant_points().next());
        let at = stones.xy(at.context("the board is full")?);
        stones.play(at)?;
        self.stones = Some(stones);
        self.settings.spend(watch.elapsed_ms());
        Ok(at.to_string())
    }
}
