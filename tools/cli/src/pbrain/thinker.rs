//! Runs the computer player, within the memory allowed, and tells the manager what it sees.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};

use gomoku::engine::{Limits, Proof, Report, Watch};
use gomoku::game::{Action, Game, Protocol};
use gomoku::player::{Computer, Level};
use gomoku::rules::{Point, Position, Rule, Size};

use crate::settings::Settings;
use crate::stones::Stones;

/// With this long for a move, the search sees about as far as the book's did.
const BOOK_MS: u64 = 1000;

#[derive(Default)]
pub struct Thinker {
    /// With the bytes it was given.
    computer: Option<(usize, Computer)>,
}

impl Thinker {
    /// Does the slow setting up now, while no move's clock runs.
    pub fn new_game(&mut self, settings: &Settings) {
        // The rule may be still to come, and each has pattern tables that are built at first use.
        // Caro's own are small, and wait until it is asked for.
        let common = Rule::ALL.iter().copied().filter(|rule| !rule.shuts_fives());
        for rule in common.chain(settings.rule()) {
            let empty = Position::new(Size::default(), rule);
            Computer::new(0).start(&empty, Level::MAX, Limits::default(), 0);
        }
        // So may the memory limit. A table takes up memory only as it is written to.
        if settings.knows_memory() {
            self.computer(settings).clear();
        } else {
            self.forget();
        }
    }

    pub fn forget(&mut self) {
        self.computer = None;
    }

    pub fn think(
        &mut self,
        game: &Game,
        settings: &Settings,
        limits: Limits,
        watch: &dyn Watch,
        output: &mut dyn Write,
    ) -> io::Result<Action> {
        let stones = game.board().stones().count() as u64;
        let seed = settings.seed.map_or_else(
            || RandomState::new().hash_one(stones),
            // One seed for every move would repeat the same luck all game.
            |seed| seed.rotate_left(16) ^ stones,
        );
        let computer = self.computer(settings);
        computer.use_book(limits.ms.is_some_and(|ms| ms < BOOK_MS));
        computer.start_in(game, settings.level(), limits, seed);
        let voice = Voice { size: game.size(), is_yixin: settings.is_yixin };
        let (mut told, mut marked) = (None, None);
        loop {
            let more = computer.step(u64::MAX, watch);
            if let Some(report) = computer.report() {
                let news = Some((report.depth, report.proof, report.lines[0].moves[0]));
                if std::mem::replace(&mut told, news) != news {
                    voice.tell(&report, watch.elapsed_ms(), output)?;
                }
            }
            if settings.shows_detail
                && game.protocol() == Protocol::Free
                && let Some(best) = computer.best().point()
                && marked.replace(best) != Some(best)
            {
                writeln!(output, "MESSAGE REALTIME BEST {}", Stones::new(game.size()).xy(best))?;
                output.flush()?;
            }
            if !more {
                return Ok(computer.best());
            }
        }
    }

    fn computer(&mut self, settings: &Settings) -> &mut Computer {
        let bytes = settings.memory();
        // The old tables go first, or for a moment there would be both.
        self.computer.take_if(|(size, _)| *size != bytes);
        &mut self.computer.get_or_insert_with(|| (bytes, Computer::new(bytes))).1
    }
}

/// Names points as the manager's board shows them.
#[derive(Clone, Copy)]
struct Voice {
    size: Size,
    is_yixin: bool,
}

impl Voice {
    fn name(self, action: Action) -> String {
        let last = self.size.lines() - 1;
        match action.point() {
            Some(at) if self.is_yixin => Point::new(last - at.row, last - at.column).to_string(),
            _ => action.to_string(),
        }
    }

    fn tell(self, report: &Report, ms: u64, output: &mut dyn Write) -> io::Result<()> {
        let Report { depth, nodes, .. } = report;
        for (line, number) in report.lines.iter().zip(1..) {
            let verdict = match report.proof {
                Some(Proof::Win(plies)) if number == 1 => format!("win in {plies}"),
                Some(Proof::Loss(plies)) => format!("loss in {plies}"),
                _ => format!("chance {:.0}%", line.score.win_chance() * 100.0),
            };
            let moves = line.moves.iter().map(|&it| self.name(it)).collect::<Vec<_>>().join(" ");
            writeln!(
                output,
                "MESSAGE line {number} depth {depth} {verdict} nodes {nodes} ms {ms} moves {moves}"
            )?;
        }
        output.flush()
    }
}
