//! The play screen: one game, and what the players do to it.

mod computer;
mod keeping;
mod panel;
mod postmortem;
mod rival;
mod seating;
mod table;
mod timekeeping;

use crate::context::Context;
use crate::context::library::standings::Standings;
use crate::context::save_slot::SaveSlot;
use crate::io::command::{BoardCommand, PlayCommand};
use crate::io::command::{Command, Question};
use crate::io::effect::Sound;
use crate::io::event::Event;
use crate::io::pointer::{Phase, Pointer};
use crate::io::route::Route;
use crate::io::scene::Mark;
use crate::io::scene::Scene;
use crate::io::view::View;
use crate::model::exercise::Exercise;
use crate::model::matchup::Matchup;
use crate::model::participant::{Participant, Player};
use crate::model::stars::Stars;
use crate::model::time::Time;
use crate::screens::Screen;
use crate::text::Text;
use crate::widgets::coach::{Hinting, marks};
use crate::widgets::live::{self, LiveBoard};
use computer::Computer;
use gomoku::coach::{RowKind, rows};
use gomoku::game::Game;
use gomoku::game::{Action, IllegalMove, Step};
use gomoku::record::Record;
use postmortem::Postmortem;

const MINUTE_MS: Time = 60_000;

pub struct Play {
    pub matchup: Matchup,
    pub slot: SaveSlot,
    /// The game as it ended, while Undo shows an earlier part of it. That is what stays stored.
    ended: Option<Matchup>,
    computer: Computer,
    /// The game's clock may be running in another tab, so it waits here for a sign of its player.
    is_elsewhere: bool,
    question: Option<Question>,
    board: LiveBoard,
    hinting: Hinting,
    threats: Vec<Mark>,
    /// The person has a four on the board, for the computer to see.
    has_four: bool,
    /// Neither side can make five any more.
    is_dead: bool,
    /// The new stars of a game just won. A win that is only shown again has no fanfare.
    arriving: Option<Stars>,
    postmortem: Postmortem,
    /// From the other games.
    standings: Standings,
    /// The time up to which the player to act has been charged with time spent.
    charged: Option<Time>,
    /// When the running clock was last saved.
    clock_saved: Option<Time>,
    /// The library's revision that the score was counted from.
    counted: Option<u32>,
    /// The id of the game that was deleted from this table.
    deleted: Option<String>,
}

impl Play {
    pub fn new(matchup: Matchup, slot: SaveSlot, cx: &Context) -> Self {
        let mut play = Self {
            board: LiveBoard::new(&matchup.game),
            is_elsewhere: matchup.clock.is_some() && !cx.visible,
            matchup,
            slot,
            ended: None,
            computer: Computer::default(),
            question: None,
            threats: Vec::new(),
            has_four: false,
            is_dead: false,
            arriving: None,
            postmortem: Postmortem::default(),
            standings: Standings::default(),
            hinting: Hinting::default(),
            charged: None,
            clock_saved: None,
            counted: None,
            deleted: None,
        };
        play.mark_board();
        play
    }

    /// The computer and the clock stop, and the time is saved.
    fn put_down(&mut self, cx: &mut Context) {
        self.charge_time(cx.now);
        self.save_time(cx);
        self.matchup.clock.iter_mut().for_each(|clock| clock.stop(cx.now));
        (self.charged, self.clock_saved, self.question) = (None, None, None);
        self.arriving = None;
        self.hinting.clear(cx);
        self.postmortem.pause();
        self.computer.stop(cx);
    }

    /// After the end, they are the players of the next game.
    pub fn change_players(&mut self, wanted: &[Participant; 2], cx: &mut Context) {
        self.charge_time(cx.now);
        if self.matchup.is_over() {
            self.matchup.sitting.next_seats =
                Some(Participant::reseat(&self.matchup.seats, wanted).0);
            cx.remark(cx.language().say(Text::FromNextGame));
            self.slot.save(&self.matchup, cx);
        } else {
            self.matchup.reseat(wanted);
            self.matchup.sitting.paused = false;
            self.counted = None;
            self.changed(true, cx);
        }
        cx.settings.setup.take_players(self.matchup.next_seats());
        cx.settings.people.remember(self.matchup.next_seats());
    }

    fn is_paused(&self) -> bool {
        self.matchup.sitting.paused || self.is_elsewhere
    }

    fn board_command(&mut self, command: BoardCommand, cx: &mut Context) {
        self.question = None;
        let can_redo = self.matchup.game.undone().len() > 0;
        match command {
            BoardCommand::Undo if self.can_undo() => self.rewind(Matchup::undo, cx),
            BoardCommand::Redo if can_redo => self.rewind(Matchup::redo, cx),
            BoardCommand::Hint if self.is_humans_move() && !self.house().no_hints => self.hint(cx),
            BoardCommand::Ask(question) => {
                self.question = Some(question).filter(|&it| self.may(it));
            }
            BoardCommand::Act(action) => self.try_move(action, cx),
            BoardCommand::Resign => {
                if let Some(stone) = self.matchup.resigner() {
                    self.act(Action::Resign(stone), cx).ok();
                }
            }
            BoardCommand::Why => cx.go(Route::review(&self.slot.id)),
            _ => {}
        }
    }

    fn command(&mut self, command: PlayCommand, cx: &mut Context) {
        self.question = None;
        match command {
            PlayCommand::Pause => self.pause(self.can_pause(), cx),
            PlayCommand::MoveNow => self.computer.move_now(cx.now),
            PlayCommand::Continue => {
                self.pause(false, cx);
                cx.notice = None;
            }
            PlayCommand::PlayAgain => {
                if self.matchup.is_over() {
                    self.play_again(cx);
                }
            }
            PlayCommand::RetryMove => {
                if let Some(moment) = self.postmortem.moment() {
                    cx.go(Route::practice(Exercise::retry(moment, &self.matchup.game)));
                    self.count_hint(cx);
                }
            }
            PlayCommand::Draw => {
                if self.is_dead || self.may(Question::Draw) {
                    self.act(Action::Draw, cx).ok();
                }
            }
            PlayCommand::Replay => cx.go(Route::Replay(self.slot.id.clone())),
        }
    }

    fn may(&self, question: Question) -> bool {
        match question {
            Question::Resign => self.matchup.resigner().is_some(),
            Question::Pass => self.is_humans_move(),
            Question::Draw => self.matchup.humans() == 2 && !self.matchup.is_over(),
            Question::FreeSeat => false,
        }
    }

    /// Two computers can be stopped, and so can the clock of two people.
    fn can_pause(&self) -> bool {
        let is_timed = self.matchup.clock.is_some() && !self.matchup.game.actions().is_empty();
        !self.matchup.is_over()
            && (self.matchup.humans() == 0 || self.matchup.humans() == 2 && is_timed)
    }

    fn pause(&mut self, paused: bool, cx: &mut Context) {
        if std::mem::replace(&mut self.matchup.sitting.paused, paused) != paused {
            self.computer.stop(cx);
            if self.ended.is_none() {
                self.slot.save(&self.matchup, cx);
            }
        }
    }

    fn hint(&mut self, cx: &mut Context) {
        if self.hinting.advance(&self.matchup.game, cx) {
            self.count_hint(cx);
        }
    }

    fn is_humans_turn(&self) -> bool {
        self.matchup.to_move() == Some(Player::Human)
    }

    /// The coach knows nothing of openings, in which the best move is seldom the one to play.
    fn is_humans_move(&self) -> bool {
        self.is_humans_turn() && self.matchup.game.step() == Step::Play
    }

    fn try_move(&mut self, action: Action, cx: &mut Context) {
        if self.is_humans_turn()
            && let Err(refusal) = self.act(action, cx)
        {
            self.board.refuse(refusal, cx);
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Result<(), IllegalMove> {
        let by_person = self.is_humans_turn() || action.is_ending();
        self.matchup.apply(action)?;
        self.matchup.sitting.paused &= !by_person;
        // A question about one person's turn must not be answered for the next one's.
        self.question.take_if(|_| by_person || self.matchup.is_over());
        self.changed(by_person, cx);
        self.board.present(&self.matchup, cx);
        self.arriving = self.new_stars();
        for star in 0..self.arriving.map_or(0, Stars::count) {
            cx.sound(Sound::Star(star));
        }
        Ok(())
    }

    fn rewind(&mut self, step: fn(&mut Matchup), cx: &mut Context) {
        let before = self.matchup.game.actions().len();
        if self.matchup.is_over() {
            self.ended = Some(self.matchup.clone());
        }
        step(&mut self.matchup);
        // Two computers would play straight over what the viewer went back to see.
        self.matchup.sitting.paused = self.matchup.humans() == 0;
        cx.drop_remark();
        self.changed(true, cx);
        let language = cx.language();
        cx.announcement = if self.matchup.game.actions().len() > before {
            language.last_action(&self.matchup).unwrap_or_default()
        } else {
            language.fill(Text::BackToMove, &[&(self.matchup.game.moves().count() + 1)])
        };
    }

    /// Drops all that was meant for the game as it stood, and saves it as it stands.
    fn changed(&mut self, by_person: bool, cx: &mut Context) {
        self.computer.stop(cx);
        self.hinting.clear(cx);
        self.postmortem = Postmortem::default();
        self.arriving = None;
        let is_new = self.leave_or_return_to_ending(cx);
        self.mark_board();
        if is_new {
            self.save(by_person, cx);
        }
    }

    fn mark_board(&mut self) {
        self.board.reset(&self.matchup.game, self.is_humans_turn());
        let game = &self.matchup.game;
        self.is_dead = self.matchup.humans() > 0 && !game.can_be_won();
        self.has_four = self.rival().is_some_and(|(you, _)| {
            rows(game.position(), you).iter().any(|row| row.kind == RowKind::Four)
        });
        self.threats.clear();
        if self.is_humans_move()
            && !self.house().no_hints
            && self.matchup.seat(self.matchup.game.turn()).threat_marks
        {
            self.threats = marks::threats(self.matchup.game.position());
            // Being shown a threat is a hint, as far as the results go.
            self.matchup.help.hints =
                self.matchup.help.hints.max(u32::from(!self.threats.is_empty()));
        }
    }

    fn run_computer(&mut self, cx: &mut Context) {
        let failed = match self.computer.answer(cx.now) {
            Some(action) => self.act(action, cx).is_err(),
            None => self.computer.due().is_some_and(|due| due <= cx.now),
        };
        if failed {
            self.restart_computer(cx);
        }
        if let Some(Player::Computer(level)) = self.matchup.to_move()
            && !self.is_paused()
            && !self.computer.is_thinking()
        {
            self.computer.think(&self.matchup, level, cx);
        }
    }

    fn restart_computer(&mut self, cx: &mut Context) {
        let was_needed = self.matchup.to_move().is_some_and(|player| player != Player::Human);
        if !self.computer.fail(cx) && was_needed {
            self.matchup.sitting.paused = true;
            cx.warn(Text::ComputerFailed);
        }
    }

    fn count_score(&mut self, cx: &Context) {
        let library = &cx.library;
        if library.is_loaded && self.counted.replace(library.revision) != Some(library.revision) {
            self.standings = library.standings(&self.slot.id);
            let score = library.score(&self.matchup, &self.slot.id);
            self.matchup.seats.iter_mut().zip(score).for_each(|(it, wins)| it.earlier_wins = wins);
        }
    }
}

impl Screen for Play {
    fn route(&self) -> Route {
        Route::Play
    }

    fn heading(&self) -> (&'static str, Text) {
        ("play", Text::Gomoku)
    }

    fn update(&mut self, event: &Event, cx: &mut Context) {
        self.charge_time(cx.now);
        if let Some(seat) = self.matchup.clock.and_then(|clock| clock.out_of_time(cx.now)) {
            self.act(Action::Timeout(self.matchup.game.colour_of(seat)), cx).ok();
        }
        self.is_elsewhere &= !matches!(
            event,
            Event::Visible(true)
                | Event::Command(_)
                | Event::Enter
                | Event::Pointer(Pointer { phase: Phase::Down, .. })
        );
        if let Some(action) = self.board.follow(event, &self.matchup.game, cx) {
            self.try_move(action, cx);
        }
        self.hinting.hear(self.matchup.game.turn(), cx);
        match *event {
            Event::Command(Command::Board(command)) => self.board_command(command, cx),
            Event::Command(Command::Play(command)) => self.command(command, cx),
            Event::Reply(reply) => self.computer.hear(reply, cx.now),
            Event::WorkerFailed => self.restart_computer(cx),
            Event::Visible(false) => self.save_time(cx),
            _ => {}
        }
        self.run_computer(cx);
        self.run_clock(cx);
        self.postmortem.follow(&self.matchup, cx);
        if self.counted.is_none() {
            cx.read_index();
        }
        self.count_score(cx);
    }

    fn view(&self, cx: &Context, view: &mut View) {
        self.show(cx, view);
    }

    fn scene(&self, cx: &Context, now: Time) -> Option<Scene> {
        Some(self.draw(cx, now))
    }

    fn is_animating(&self, cx: &Context, now: Time) -> bool {
        self.board.is_animating(&self.matchup.game, cx, now)
    }

    fn next_tick(&self, cx: &Context) -> Option<Time> {
        let next_minute = self.charged.map(|now| now + MINUTE_MS - self.spent_ms() % MINUTE_MS);
        let clock = live::panel::next_tick(&self.matchup, cx.now);
        [clock.or(next_minute), self.computer.due()].into_iter().flatten().min()
    }

    fn shared(&self, cx: &Context) -> Option<(Record, Game)> {
        Some((cx.sign(self.kept(), self.kept().record()), self.matchup.game.clone()))
    }

    fn keeps_awake(&self) -> bool {
        self.matchup.humans() != 1 && !self.matchup.is_over() && !self.is_paused()
    }

    fn leave(&mut self, cx: &mut Context) {
        self.put_down(cx);
    }
}
