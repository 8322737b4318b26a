//! The play screen: one game, and what the players do to it.

mod computer;
mod keeping;
mod panel;
mod timekeeping;

use super::coach::{Hinting, marks};
use super::command::Command;
use super::event::{Event, Time};
use super::live::{self, LiveBoard, Question};
use super::pointer::{Phase, Pointer};
use super::scene::Mark;
use super::seat::{Player, Seat};
use super::shell::Shell;
use super::slot::Slot;
use super::table::Table;
use super::text::Text;
use computer::Computer;
use gomoku::game::{Action, IllegalMove, Step};

pub struct Play {
    pub table: Table,
    pub slot: Slot,
    /// The game as it ended, while Undo shows an earlier part of it. That is what stays stored.
    ended: Option<Table>,
    computer: Computer,
    /// The game's clock may be running in another tab, so it waits here for a sign of its player.
    is_elsewhere: bool,
    question: Option<Question>,
    board: LiveBoard,
    hinting: Hinting,
    threats: Vec<Mark>,
    /// The time up to which the player to act has been charged with time spent.
    charged: Option<Time>,
    /// When the running clock was last saved.
    clock_saved: Option<Time>,
    /// The library's revision that the score was counted from.
    counted: Option<u32>,
}

impl Play {
    pub fn new(table: Table, slot: Slot, shell: &Shell) -> Self {
        let mut play = Self {
            board: LiveBoard::new(&table.game),
            is_elsewhere: table.clock.is_some() && !shell.visible,
            table,
            slot,
            ended: None,
            computer: Computer::default(),
            question: None,
            threats: Vec::new(),
            hinting: Hinting::default(),
            charged: None,
            clock_saved: None,
            counted: None,
        };
        play.mark_board();
        play
    }

    pub fn update(&mut self, event: Event, shell: &mut Shell) {
        self.charge_time(shell.now);
        if let Some(seat) = self.table.clock.and_then(|clock| clock.out_of_time(shell.now)) {
            self.act(Action::Timeout(self.table.game.colour_of(seat)), shell).ok();
        }
        self.is_elsewhere &= !matches!(
            event,
            Event::Visible(true)
                | Event::Command(_)
                | Event::Enter
                | Event::Pointer(Pointer { phase: Phase::Down, .. })
        );
        if let Some(action) = self.board.follow(&event, &self.table.game, shell) {
            self.try_move(action, shell);
        }
        self.hinting.hear(&event, self.table.game.turn(), shell);
        match event {
            Event::Command(command) => self.command(&command, shell),
            Event::Reply(reply) => self.computer.hear(reply, shell.now),
            Event::WorkerFailed => self.restart_computer(shell),
            Event::Visible(false) => self.save_time(shell),
            _ => {}
        }
        self.run_computer(shell);
        self.run_clock(shell);
        self.count_score(shell);
    }

    pub fn next_tick(&self, now: Time) -> Option<Time> {
        let spent = self.table.seat(self.table.game.actor()).spent_ms;
        let next_second = self.charged.map(|now| now + 1000 - spent % 1000);
        let clock = live::panel::next_tick(&self.table, now);
        [clock.or(next_second), self.computer.due(), self.hinting.due()].into_iter().flatten().min()
    }

    /// Puts the game down: the computer and the clock stop, and the time is saved.
    pub fn leave(&mut self, shell: &mut Shell) {
        self.charge_time(shell.now);
        self.save_time(shell);
        self.table.clock.iter_mut().for_each(|clock| clock.stop(shell.now));
        (self.charged, self.clock_saved, self.question) = (None, None, None);
        self.hinting.clear(shell);
        self.computer.stop(shell);
    }

    /// After the end, they are the players of the next game.
    pub fn change_players(&mut self, wanted: [Seat; 2], shell: &mut Shell) {
        self.charge_time(shell.now);
        if self.table.is_over() {
            self.table.sitting.next_seats = Some(Seat::reseat(&self.table.seats, wanted).0);
            shell.remark(shell.language().say(Text::FromNextGame));
            return self.slot.save(&self.table, shell);
        }
        self.table.reseat(wanted);
        self.table.sitting.paused = false;
        self.counted = None;
        shell.read_index();
        self.changed(true, shell);
    }

    fn is_paused(&self) -> bool {
        self.table.sitting.paused || self.is_elsewhere
    }

    fn command(&mut self, command: &Command, shell: &mut Shell) {
        self.question = None;
        match *command {
            Command::Undo if self.table.can_undo() => self.rewind(Table::undo, shell),
            Command::Redo if self.table.game.undone().len() > 0 => self.rewind(Table::redo, shell),
            Command::Hint if self.is_humans_move() => self.hint(shell),
            Command::Ask(question) => self.question = Some(question).filter(|&it| self.may(it)),
            Command::Act(action) => self.try_move(action, shell),
            Command::Resign => {
                if let Some(stone) = self.table.resigner() {
                    self.act(Action::Resign(stone), shell).ok();
                }
            }
            Command::Pause if self.table.humans() == 0 => self.pause(true, shell),
            Command::MoveNow => self.computer.move_now(shell.now),
            Command::Continue => {
                self.pause(false, shell);
                shell.notice = None;
            }
            _ => {}
        }
    }

    fn may(&self, question: Question) -> bool {
        match question {
            Question::Resign => self.table.resigner().is_some(),
            Question::Pass => self.is_humans_move(),
            Question::FreeSeat => false,
        }
    }

    fn pause(&mut self, paused: bool, shell: &mut Shell) {
        if std::mem::replace(&mut self.table.sitting.paused, paused) != paused {
            self.computer.stop(shell);
            if self.ended.is_none() {
                self.slot.save(&self.table, shell);
            }
        }
    }

    fn hint(&mut self, shell: &mut Shell) {
        if self.hinting.advance(&self.table.game, shell) {
            self.count_hint(shell);
        }
    }

    fn is_humans_turn(&self) -> bool {
        self.table.to_move() == Some(Player::Human)
    }

    /// The coach knows nothing of openings, in which the best move is seldom the one to play.
    fn is_humans_move(&self) -> bool {
        self.is_humans_turn() && self.table.game.step() == Step::Play
    }

    fn try_move(&mut self, action: Action, shell: &mut Shell) {
        if self.is_humans_turn()
            && let Err(refusal) = self.act(action, shell)
        {
            self.board.refuse(refusal, shell);
        }
    }

    fn act(&mut self, action: Action, shell: &mut Shell) -> Result<(), IllegalMove> {
        let by_person = self.is_humans_turn() || action.is_ending();
        self.table.apply(action)?;
        // A question about one person's turn must not be answered for the next one's.
        self.question.take_if(|_| by_person || self.table.is_over());
        self.changed(by_person, shell);
        self.board.present(&self.table, shell);
        Ok(())
    }

    fn rewind(&mut self, step: fn(&mut Table), shell: &mut Shell) {
        let before = self.table.game.actions().len();
        if self.table.is_over() {
            self.ended = Some(self.table.clone());
        }
        step(&mut self.table);
        // Two computers would play straight over what the viewer went back to see.
        self.table.sitting.paused = self.table.humans() == 0;
        shell.drop_remark();
        self.changed(true, shell);
        let language = shell.language();
        shell.announcement = if self.table.game.actions().len() > before {
            language.last_action(&self.table).unwrap_or_default()
        } else {
            language.fill(Text::BackToMove, &[&(self.table.game.moves().count() + 1)])
        };
    }

    /// Drops all that was meant for the game as it stood, and saves it as it stands.
    fn changed(&mut self, by_person: bool, shell: &mut Shell) {
        self.computer.stop(shell);
        self.hinting.clear(shell);
        let is_new = self.leave_or_return_to_ending(shell);
        self.mark_board();
        if is_new {
            self.save(by_person, shell);
        }
    }

    fn mark_board(&mut self) {
        self.board.reset(&self.table.game, self.is_humans_turn());
        self.threats.clear();
        if self.is_humans_move() && self.table.seat(self.table.game.turn()).threat_marks {
            self.threats = marks::threats(self.table.game.position());
            // Being shown a threat is a hint, as far as the results go.
            self.table.help.hints = self.table.help.hints.max(u32::from(!self.threats.is_empty()));
        }
    }

    fn run_computer(&mut self, shell: &mut Shell) {
        let failed = match self.computer.answer(shell.now) {
            Some(action) => self.act(action, shell).is_err(),
            None => self.computer.due().is_some_and(|due| due <= shell.now),
        };
        if failed {
            self.restart_computer(shell);
        }
        if let Some(Player::Computer(level)) = self.table.to_move()
            && !self.is_paused()
            && !self.computer.is_thinking()
        {
            self.computer.think(&self.table, level, shell);
        }
    }

    fn restart_computer(&mut self, shell: &mut Shell) {
        let was_needed = self.table.to_move().is_some_and(|player| player != Player::Human);
        if !self.computer.fail(shell) && was_needed {
            self.table.sitting.paused = true;
            shell.warn(Text::ComputerFailed);
        }
    }

    fn count_score(&mut self, shell: &Shell) {
        let library = &shell.library;
        if library.is_loaded && self.counted.replace(library.revision) != Some(library.revision) {
            let score = library.score(&self.table, &self.slot.id);
            self.table.seats.iter_mut().zip(score).for_each(|(it, wins)| it.earlier_wins = wins);
        }
    }
}
