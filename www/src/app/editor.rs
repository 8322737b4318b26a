//! The position editor: any stones, any side to move.

use super::aim::Aim;
use super::command::Command;
use super::effect::{Effect, Sound};
use super::event::Event;
use super::route::Route;
use super::scene::Scene;
use super::shell::Shell;
use super::text::Text;
use super::view::View;
use gomoku::game::Game;
use gomoku::record::link;
use gomoku::rules::{Board, Point, Position, Size, Stone};

pub struct Editor {
    position: Position,
    /// The colour that a tap places; none erases.
    brush: Option<Stone>,
    aim: Aim,
    /// The board before each change.
    earlier: Vec<Board>,
    /// What Clear took away.
    cleared: Vec<(Point, Stone)>,
    /// What lies beyond the edge of a smaller board, and is back on a larger one.
    outside: Vec<(Point, Stone)>,
}

impl Editor {
    pub fn new(position: Position) -> Self {
        Self {
            aim: Aim::new(position.board.size().centre()),
            position,
            brush: Some(Stone::Black),
            earlier: Vec::new(),
            cleared: Vec::new(),
            outside: Vec::new(),
        }
    }

    pub fn game(&self) -> Game {
        Game::from_position(self.position.clone())
    }

    pub fn route(&self) -> Route {
        Route::Editor(link::write(&self.game()))
    }

    pub fn update(&mut self, event: &Event, shell: &mut Shell) {
        let before = self.position.clone();
        // A slip is undone by another tap, so there is no aiming here.
        if let Some(at) = self.aim.follow(event, &self.position, true, shell) {
            self.paint(at, shell);
        }
        match event {
            Event::Input(name, value) => self.choose(name, value, shell),
            Event::Command(Command::Clear) => {
                self.cleared = before.board.stones().chain(self.outside.drain(..)).collect();
                self.position.board = Board::new(before.board.size());
                shell.offer_undo(Text::StonesRemoved, Command::Unclear);
            }
            Event::Command(Command::Unclear) => {
                let cleared = std::mem::take(&mut self.cleared);
                self.lay_out(before.board.size(), cleared);
            }
            _ => {}
        }
        if matches!(event, Event::Command(Command::Undo)) {
            self.position.board = self.earlier.pop().unwrap_or(before.board.clone());
            self.outside.retain(|it| !self.position.board.size().contains(it.0));
        } else if self.position.board != before.board {
            self.earlier.push(before.board.clone());
        }
        if self.position != before {
            shell.effects.push(Effect::Address { hash: self.route().to_string(), is_step: false });
        }
    }

    /// A tap on a stone of the brush's own colour takes it off.
    fn paint(&mut self, at: Point, shell: &mut Shell) {
        let (language, board) = (shell.language(), &mut self.position.board);
        let stone = self.brush.filter(|&brush| board.get(at) != Some(brush));
        board.set(at, stone);
        let holds = stone.map_or(language.say(Text::Empty), |stone| language.colour(stone));
        shell.announcement = language.fill(Text::PointIs, &[&at, &holds]);
        if stone.is_some() {
            shell.sound(Sound::Stone);
        }
    }

    /// Puts all the stones on a board of this size, and `more` where there is room.
    fn lay_out(&mut self, size: Size, more: Vec<(Point, Stone)>) {
        let before = std::mem::replace(&mut self.position.board, Board::new(size));
        let outside = std::mem::take(&mut self.outside);
        for (at, stone) in more.into_iter().chain(outside).chain(before.stones()) {
            if size.contains(at) {
                self.position.board.set(at, Some(stone));
            } else {
                self.outside.push((at, stone));
            }
        }
    }

    fn choose(&mut self, name: &str, value: &str, shell: &mut Shell) {
        let position = &mut self.position;
        match name {
            "brush" => self.brush = value.parse().ok(),
            "turn" => position.turn = value.parse().unwrap_or(position.turn),
            "rule" => position.rule = value.parse().unwrap_or(position.rule),
            "size" => {
                let size = value.parse().unwrap_or(position.board.size());
                self.lay_out(size, Vec::new());
                shell.drop_remark();
                if !self.outside.is_empty() {
                    shell.remark(shell.language().say(Text::StonesOutside));
                }
            }
            _ => {}
        }
    }

    pub fn scene(&self) -> Scene {
        let game = self.game();
        let mut scene = Scene::of(&game, false).with_result(&game, 0.0);
        self.aim.mark(&mut scene, |at| self.brush.filter(|_| self.position.board.is_vacant(at)));
        scene
    }

    pub fn view(&self, shell: &Shell, view: &mut View) {
        let (language, Position { board, turn, rule }) = (shell.language(), &self.position);
        let [black, white] =
            Stone::BOTH.map(|side| board.stones().filter(|it| it.1 == side).count());
        let is_over = self.game().outcome().is_some();
        let status = if is_over {
            language.say(Text::AlreadyOver)
        } else {
            language.fill(Text::ToMove, &[&language.colour(*turn)])
        };
        self.aim.view(view, |_| true);
        view.card(
            status,
            language.say(Text::EditorHelp),
            language.fill(Text::StoneCount, &[&black, &white]),
            false,
        )
        .board_state(&self.game(), "")
        .ticked("#brush-black", self.brush == Some(Stone::Black))
        .ticked("#brush-white", self.brush == Some(Stone::White))
        .ticked("#brush-none", self.brush.is_none())
        .value("#editor-turn", turn.to_string())
        .value("#editor-rule", rule.to_string())
        .options("#editor-size", super::choices::sizes())
        .value("#editor-size", board.size().to_string())
        .enabled("#editor-play", !is_over)
        .enabled("#editor-clear", black + white > 0)
        .enabled("#editor-keep", black + white > 0);
    }
}
