//! The play screen: one game, and what the players do to it.

mod computer;
mod panel;

use super::coach::{Hinting, marks};
use super::command::Command;
use super::effect::Effect;
use super::event::{Event, Time};
use super::form::Fields;
use super::live::{self, LiveBoard};
use super::scene::Mark;
use super::seat::{Player, Seat};
use super::shell::Shell;
use super::slot::Slot;
use super::table::Table;
use super::text::Text;
use computer::Computer;
use gomoku::game::{Action, IllegalMove, Step};

/// The time spent ticks every second, so a longer gap means that the device slept.
const LONGEST_TICK_MS: Time = 5000;

pub struct Play {
    pub table: Table,
    pub slot: Slot,
    computer: Computer,
    /// The computer waits for Continue.
    paused: bool,
    board: LiveBoard,
    hinting: Hinting,
    threats: Vec<Mark>,
    /// The time up to which the player to act has been charged with time spent.
    charged: Option<Time>,
}

impl Play {
    pub fn new(table: Table, slot: Slot) -> Self {
        let mut play = Self {
            board: LiveBoard::new(&table.game),
            table,
            slot,
            computer: Computer::default(),
            paused: false,
            threats: Vec::new(),
            hinting: Hinting::default(),
            charged: None,
        };
        play.mark_board();
        play
    }

    pub fn update(&mut self, event: Event, shell: &mut Shell) {
        self.charge_time(shell.now);
        if let Some(seat) = self.table.clock.and_then(|clock| clock.out_of_time(shell.now)) {
            self.act(Action::Timeout(self.table.game.colour_of(seat)), shell).ok();
        }
        if let Some(action) = self.board.follow(&event, &self.table.game, shell) {
            self.try_move(action, shell);
        }
        self.hinting.hear(&event, self.table.game.turn(), shell);
        match event {
            Event::Command(command) => self.command(&command, shell),
            Event::Reply(reply) => self.computer.hear(reply, shell.now),
            Event::WorkerFailed => self.restart_computer(shell),
            Event::Visible(false) => self.save_time(shell),
            Event::SaveRefused(id) if id == self.slot.id => {
                self.slot.fork(&self.table, shell);
                shell.effects.push(Effect::RememberGame(self.slot.id.clone()));
            }
            _ => {}
        }
        self.run_computer(shell);
        match &mut self.table.clock {
            Some(clock) if self.paused => clock.stop(shell.now),
            Some(clock) => clock.run(&self.table.game, shell.now),
            None => {}
        }
        let ticking = shell.visible && !self.paused && !self.table.is_over();
        self.charged = (ticking && !self.table.game.actions().is_empty()).then_some(shell.now);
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
        self.charged = None;
        self.hinting.clear(shell);
        self.computer.stop(shell);
    }

    pub fn change_players(&mut self, form: &Fields, shell: &mut Shell) {
        self.charge_time(shell.now);
        let has_begun = !self.table.game.actions().is_empty();
        for (seat, Seat { player, name, threat_marks, .. }) in
            self.table.seats.iter_mut().zip(Seat::from_form(form))
        {
            self.table.help.head_start |= has_begun && seat.player != player;
            (seat.player, seat.name, seat.threat_marks) = (player, name, threat_marks);
        }
        self.paused = false;
        self.changed(shell);
    }

    fn command(&mut self, command: &Command, shell: &mut Shell) {
        match command {
            Command::Undo if self.table.can_undo() => self.rewind(Table::undo, shell),
            Command::Redo if self.table.game.undone().len() > 0 => self.rewind(Table::redo, shell),
            Command::Hint if self.is_humans_move() => self.hint(shell),
            Command::Act(action) => self.try_move(*action, shell),
            Command::Resign => {
                if let Some(stone) = self.table.resigner() {
                    self.act(Action::Resign(stone), shell).ok();
                }
            }
            Command::Pause if self.table.humans() == 0 => {
                self.paused = true;
                self.computer.stop(shell);
            }
            Command::MoveNow => self.computer.move_now(shell.now),
            Command::Continue => {
                self.paused = false;
                shell.notice = None;
            }
            _ => {}
        }
    }

    fn hint(&mut self, shell: &mut Shell) {
        if self.hinting.advance(&self.table.game, shell) {
            self.table.help.hints = self.table.help.hints.saturating_add(1);
            self.slot.save(&self.table, shell);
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
        self.table.apply(action, shell.now)?;
        self.changed(shell);
        self.board.present(&self.table, shell);
        Ok(())
    }

    fn rewind(&mut self, step: fn(&mut Table), shell: &mut Shell) {
        let before = self.table.game.actions().len();
        step(&mut self.table);
        // Two computers would play straight over what the viewer went back to see.
        self.paused = self.table.humans() == 0;
        self.changed(shell);
        let language = shell.language();
        shell.announcement = if self.table.game.actions().len() > before {
            language.last_action(&self.table).unwrap_or_default()
        } else {
            language.fill(Text::BackToMove, &[&(self.table.game.moves().count() + 1)])
        };
    }

    /// Drops all that was meant for the game as it stood, and saves it as it stands.
    fn changed(&mut self, shell: &mut Shell) {
        self.computer.stop(shell);
        self.hinting.clear(shell);
        self.mark_board();
        self.table.updated = shell.now;
        self.slot.save(&self.table, shell);
        shell.effects.push(Effect::RememberGame(self.slot.id.clone()));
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
            && !self.paused
            && !self.computer.is_thinking()
        {
            self.computer.think(&self.table, level, shell);
        }
    }

    fn restart_computer(&mut self, shell: &mut Shell) {
        let was_needed = self.table.to_move().is_some_and(|player| player != Player::Human);
        if !self.computer.fail(shell) && was_needed {
            self.paused = true;
            shell.warn(Text::ComputerFailed);
        }
    }

    fn charge_time(&mut self, now: Time) {
        if let Some(since) = self.charged.as_mut() {
            let spent = &mut self.table.seats[self.table.game.actor().index()].spent_ms;
            *spent = spent.saturating_add(now.saturating_sub(*since).min(LONGEST_TICK_MS));
            *since = now;
        }
        if let Some(clock) = self.table.clock.as_mut().filter(|it| it.running().is_some()) {
            // A person's clock runs on while the tab sleeps, but the computer sleeps with it.
            clock.stop(self.computer.deadline().map_or(now, |deadline| deadline.min(now)));
            clock.run(&self.table.game, now);
        }
    }

    fn save_time(&self, shell: &mut Shell) {
        if self.charged.is_some() {
            self.slot.save_unless_changed(&self.table, shell);
        }
    }
}
