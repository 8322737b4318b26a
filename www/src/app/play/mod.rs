//! The play screen: one game, and what the players do to it.

mod board;
mod computer;
mod panel;

use super::aim::Aim;
use super::coach::{Hinting, marks};
use super::command::Command;
use super::effect::{Effect, Sound};
use super::event::{Event, Time};
use super::form::Fields;
use super::pointer::Phase;
use super::scene::Mark;
use super::seat::{Player, Seat};
use super::shell::Shell;
use super::slot::Slot;
use super::table::Table;
use super::text::Text;
use computer::Computer;
use gomoku::game::{Action, IllegalMove, Outcome};
use gomoku::rules::{Foul, Point};

/// The clock ticks every second, so a longer gap means that the device slept.
const LONGEST_TICK_MS: Time = 5000;

pub struct Play {
    pub table: Table,
    pub slot: Slot,
    computer: Computer,
    /// The computer waits for Continue.
    paused: bool,
    aim: Aim,
    hinting: Hinting,
    /// Kept from move to move, since the pointer redraws far more often.
    fouls: Vec<Point>,
    threats: Vec<Mark>,
    refused: Option<Foul>,
    /// When the last stone was let go, if that was on this screen.
    placed: Option<Time>,
    /// The time up to which the side to move has been charged.
    charged: Option<Time>,
}

impl Play {
    pub fn new(table: Table, slot: Slot) -> Self {
        let last = table.game.actions().last().and_then(|action| action.point());
        let mut play = Self {
            aim: Aim::new(last.unwrap_or(table.game.size().centre())),
            table,
            slot,
            computer: Computer::default(),
            paused: false,
            fouls: Vec::new(),
            threats: Vec::new(),
            hinting: Hinting::default(),
            refused: None,
            placed: None,
            charged: None,
        };
        play.mark_board();
        play
    }

    pub fn update(&mut self, event: Event, shell: &mut Shell) {
        self.charge_clock(shell.now);
        self.follow_aim(&event, shell);
        self.hinting.hear(&event, self.table.game.turn(), shell);
        match event {
            Event::Command(command) => self.command(&command, shell),
            Event::Reply(reply) => self.computer.hear(reply, shell.now),
            Event::WorkerFailed => self.restart_computer(shell),
            Event::Visible(false) => self.save_clock(shell),
            Event::SaveRefused(id) if id == self.slot.id => {
                self.slot.fork(&self.table, shell);
                shell.effects.push(Effect::RememberGame(self.slot.id.clone()));
            }
            _ => {}
        }
        self.run_computer(shell);
        let ticking = shell.visible && !self.paused && !self.table.is_over();
        self.charged = (ticking && !self.table.game.actions().is_empty()).then_some(shell.now);
    }

    pub fn next_tick(&self) -> Option<Time> {
        let spent = self.table.seat(self.table.game.turn()).spent_ms;
        let next_second = self.charged.map(|now| now + 1000 - spent % 1000);
        next_second.into_iter().chain(self.computer.due()).chain(self.hinting.due()).min()
    }

    /// Puts the game down: the computer stops and the time is saved.
    pub fn leave(&mut self, shell: &mut Shell) {
        self.charge_clock(shell.now);
        self.save_clock(shell);
        self.charged = None;
        self.hinting.clear(shell);
        self.computer.stop(shell);
    }

    pub fn change_players(&mut self, form: &Fields, shell: &mut Shell) {
        self.charge_clock(shell.now);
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
            Command::Hint if self.is_humans_turn() => self.hint(shell),
            Command::Pass => self.try_move(Action::Pass, shell),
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

    fn follow_aim(&mut self, event: &Event, shell: &mut Shell) {
        if matches!(event, Event::Arrow { .. })
            || matches!(event, Event::Pointer(it) if it.phase == Phase::Down)
        {
            self.refused = None;
        }
        let chosen =
            self.aim.follow(event, self.table.game.position(), shell.settings.one_tap, shell);
        if !self.is_humans_turn() {
            self.aim.reset();
        } else if let Some(at) = chosen {
            self.try_move(Action::Place(at), shell);
        }
    }

    fn is_playable(&self, at: Point) -> bool {
        self.is_humans_turn() && self.table.game.board().is_vacant(at) && !self.fouls.contains(&at)
    }

    fn is_humans_turn(&self) -> bool {
        self.table.to_move() == Some(Player::Human)
    }

    fn try_move(&mut self, action: Action, shell: &mut Shell) {
        if self.is_humans_turn()
            && let Err(refusal) = self.act(action, shell)
        {
            shell.refuse(&refusal);
            self.aim.reset();
            self.refused = if let IllegalMove::Foul(foul) = refusal { Some(foul) } else { None };
        }
    }

    fn act(&mut self, action: Action, shell: &mut Shell) -> Result<(), IllegalMove> {
        self.table.game.apply(action)?;
        self.changed(shell);
        shell.notice.take_if(|notice| notice.until.is_some() && notice.action.is_none());
        if action.is_move() {
            self.announce_last_move(shell);
        }
        match action {
            Action::Place(_) => {
                self.placed = Some(shell.now);
                shell.sound(Sound::Stone);
            }
            // A pass leaves nothing on the board to notice.
            Action::Pass => shell.remark(shell.announcement.clone()),
            _ => {}
        }
        if let Some(winner) = self.table.game.outcome().map(Outcome::winner) {
            let cheer =
                winner.is_some_and(|winner| self.table.you().is_none_or(|you| you == winner));
            shell.sound(if cheer { Sound::Win } else { Sound::End });
        }
        Ok(())
    }

    fn rewind(&mut self, step: fn(&mut Table), shell: &mut Shell) {
        let before = self.table.game.actions().len();
        step(&mut self.table);
        // Two computers would play straight over what the viewer went back to see.
        self.paused = self.table.humans() == 0;
        self.changed(shell);
        if self.table.game.actions().len() > before {
            self.announce_last_move(shell);
        } else {
            let number = self.table.game.moves().count() + 1;
            shell.announcement = shell.language().fill(Text::BackToMove, &[&number]);
        }
    }

    fn announce_last_move(&self, shell: &mut Shell) {
        shell.announcement = shell.language().last_move(&self.table.game).unwrap_or_default();
    }

    /// Drops all that was meant for the game as it stood, and saves it as it stands.
    fn changed(&mut self, shell: &mut Shell) {
        self.computer.stop(shell);
        self.hinting.clear(shell);
        self.aim.reset();
        (self.refused, self.placed) = (None, None);
        self.mark_board();
        self.table.updated = shell.now;
        self.slot.save(&self.table, shell);
        shell.effects.push(Effect::RememberGame(self.slot.id.clone()));
    }

    fn mark_board(&mut self) {
        (self.fouls, self.threats) = (Vec::new(), Vec::new());
        if self.is_humans_turn() {
            if self.table.seat(self.table.game.turn()).threat_marks {
                self.threats = marks::threats(self.table.game.position());
                // Being shown a threat is a hint, as far as the results go.
                self.table.help.hints =
                    self.table.help.hints.max(u32::from(!self.threats.is_empty()));
            }
            self.fouls.extend(self.table.game.position().fouls().map(|foul| foul.at));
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
            self.computer.think(&self.table.game, level, shell);
        }
    }

    fn restart_computer(&mut self, shell: &mut Shell) {
        let was_needed = self.table.to_move().is_some_and(|player| player != Player::Human);
        if !self.computer.fail(shell) && was_needed {
            self.paused = true;
            shell.warn(Text::ComputerFailed);
        }
    }

    fn charge_clock(&mut self, now: Time) {
        if let Some(since) = self.charged.as_mut() {
            let spent = &mut self.table.seats[self.table.game.turn().index()].spent_ms;
            *spent = spent.saturating_add(now.saturating_sub(*since).min(LONGEST_TICK_MS));
            *since = now;
        }
    }

    fn save_clock(&self, shell: &mut Shell) {
        if self.charged.is_some() {
            self.slot.save_clock(&self.table, shell);
        }
    }
}
