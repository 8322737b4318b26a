//! Carries out the manager's commands.

use std::fmt::Write as _;
use std::io::{self, Write};

use anyhow::{Context, Result, ensure};
use gomoku::engine::Watch;
use gomoku::game::{Action, Game, Protocol, Step};
use gomoku::rules::Size;
use gomoku_cli::Stopwatch;

use crate::command::Command;
use crate::settings::Settings;
use crate::stones::Stones;
use crate::swap2::{self, Decision};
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
            Command::Swap2(list) => {
                ensure!(matches!(list.len(), 0 | 3 | 5), "SWAP2BOARD takes 0, 3 or 5 stones");
                let game = swap2::game(stones?.size(), self.settings.rule()?, &list)?;
                swap2::gomocup_answer(&self.decide(game, &|_| true, watch, output)?)
            }
            Command::Swap2Step(step) => {
                let stones = stones?;
                let list = if step == 1 { Vec::new() } else { stones.in_turn() };
                let due = [0, 3, 5][usize::from(step) - 1];
                ensure!(list.len() == due, "this step takes {due} stones");
                let game = swap2::game(stones.size(), self.settings.rule()?, &list)?;
                // Yixin-Board asks for the first free move by itself.
                let decision =
                    self.decide(game, &|game| game.step() != Step::Play, watch, output)?;
                swap2::yixin_answer(due, &decision)
            }
            Command::Soosyrv(ask, list) => {
                let size = stones?.size();
                let mut game = ask.game(size, self.settings.rule()?, &list)?;
                ask.answer(size, &self.act(&mut game, &|game| ask.wants(game), watch, output)?)
            }
            Command::ShowInfo => {
                self.settings.is_yixin = true;
                return Ok(None);
            }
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
            // By the time the first two are reached, they have ended the search before them.
            Command::Stop | Command::End | Command::QueryDatabase => return Ok(None),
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

    /// One turn of Swap2.
    fn decide(
        &mut self,
        mut game: Game,
        is_wanted: &dyn Fn(&Game) -> bool,
        watch: &Stopwatch,
        output: &mut dyn Write,
    ) -> Result<Decision> {
        let (seat, stones) = (game.seat_to_act(), Stones::new(game.size()));
        let actions = self.act(&mut game, is_wanted, watch, output)?;
        let placed =
            actions.into_iter().filter_map(Action::point).map(|at| stones.xy(at)).collect();
        Ok(Decision { placed, colour: game.colour_of(seat) })
    }

    /// Acts in an opening until the turn passes, or the manager wants no more.
    fn act(
        &mut self,
        game: &mut Game,
        is_wanted: &dyn Fn(&Game) -> bool,
        watch: &Stopwatch,
        output: &mut dyn Write,
    ) -> Result<Vec<Action>> {
        self.settings.complain()?;
        let (seat, earlier) = (game.seat_to_act(), game.actions().len());
        while game.seat_to_act() == seat && is_wanted(game) {
            let mut limits = self.settings.limits();
            limits.ms = limits.ms.map(|ms| deadline(game, ms));
            game.apply(self.thinker.think(game, &self.settings, limits, watch, output)?)?;
        }
        self.stones = Some(Stones::of(game.position()));
        self.settings.spend(watch.elapsed_ms());
        Ok(game.actions()[earlier..].to_vec())
    }

    fn make_move(
        &mut self,
        mut stones: Stones,
        lines: usize,
        watch: &Stopwatch,
        output: &mut dyn Write,
    ) -> Result<String> {
        self.settings.complain()?;
        let game = stones.game(self.settings.rule()?);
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

/// The watch runs on through a turn of `ms`, so an opening's action must leave time for the next.
fn deadline(game: &Game, ms: u64) -> u64 {
    match (game.protocol(), game.step(), game.offers_due()) {
        (Protocol::Swap2, Step::Choose(_), _) => ms / 2,
        (Protocol::Soosyrv8, Step::Place { reach: None }, _) => ms - ms / 4,
        (_, Step::Offer, Some(due)) => ms / due as u64 * (game.offers().len() as u64 + 1),
        _ => ms,
    }
}
