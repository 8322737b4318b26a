//! The study board's Edit: any stones, any side to move. Its other tabs start from that position.

use crate::context::Context;
use crate::context::wish::Wish;
use crate::io::command::{BoardCommand, Command, EditorCommand, ReplayCommand};
use crate::io::effect::{Effect, Sound};
use crate::io::event::Event;
use crate::io::route::Route;
use crate::io::scene::Scene;
use crate::io::view::View;
use crate::model::time::Time;
use crate::screens::Screen;
use crate::text::Text;
use crate::widgets::aim::Aim;
use crate::widgets::options;
use gomoku::game::Game;
use gomoku::record::Record;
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
    /// At a position written as in a link, or else with an empty board.
    pub fn new(link: &str, cx: &Context) -> Self {
        let (game, setup) =
            (link::read(link).ok().filter(|_| !link.is_empty()), &cx.settings.setup);
        let position =
            game.map_or(Position::new(setup.size, setup.rule), |it| it.position().clone());
        Self {
            aim: Aim::new(position.board.size().centre()),
            position,
            brush: Some(Stone::Black),
            earlier: Vec::new(),
            cleared: Vec::new(),
            outside: Vec::new(),
        }
    }

    fn game(&self) -> Game {
        Game::from_position(self.position.clone())
    }

    fn command(&mut self, command: EditorCommand, cx: &mut Context) {
        let size = self.position.board.size();
        match command {
            EditorCommand::Clear => {
                self.cleared = self.position.board.stones().chain(self.outside.drain(..)).collect();
                self.position.board = Board::new(size);
                cx.offer_undo(Text::StonesRemoved, Command::Editor(EditorCommand::Unclear));
            }
            EditorCommand::Unclear => {
                let cleared = std::mem::take(&mut self.cleared);
                self.lay_out(size, cleared);
            }
            EditorCommand::Keep => {
                cx.wishes.push(Wish::Keep(Box::new(Record::from_game(&self.game()))));
            }
        }
    }

    /// A tap on a stone of the brush's own colour takes it off.
    fn paint(&mut self, at: Point, cx: &mut Context) {
        let (language, board) = (cx.language(), &mut self.position.board);
        let stone = self.brush.filter(|&brush| board.get(at) != Some(brush));
        board.set(at, stone);
        let holds = stone.map_or(language.say(Text::Empty), |stone| language.colour(stone));
        cx.announcement = language.fill(Text::PointIs, &[&at, &holds]);
        if stone.is_some() {
            cx.sound(Sound::Stone);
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

    fn choose(&mut self, name: &str, value: &str, cx: &mut Context) {
        let position = &mut self.position;
        match name {
            "brush" => self.brush = value.parse().ok(),
            "turn" => position.turn = value.parse().unwrap_or(position.turn),
            "rule" => position.rule = value.parse().unwrap_or(position.rule),
            "size" => {
                let size = value.parse().unwrap_or(position.board.size());
                self.lay_out(size, Vec::new());
                cx.drop_remark();
                if !self.outside.is_empty() {
                    cx.remark(cx.language().say(Text::StonesOutside));
                }
            }
            _ => {}
        }
    }
}

impl Screen for Editor {
    fn route(&self) -> Route {
        Route::Editor(link::write(&self.game()))
    }

    fn heading(&self) -> (&'static str, Text) {
        ("editor", Text::SetUpPosition)
    }

    fn update(&mut self, event: &Event, cx: &mut Context) {
        let before = self.position.clone();
        // A slip is undone by another tap, so there is no aiming here.
        if let Some(at) = self.aim.follow(event, &self.position, Some(true), cx) {
            self.paint(at, cx);
        }
        match event {
            Event::Input(name, value) => self.choose(name, value, cx),
            Event::Command(Command::Editor(command)) => self.command(*command, cx),
            Event::Command(Command::Replay(ReplayCommand::Pane(pane))) => {
                cx.pane = Some(*pane);
                cx.wishes.push(Wish::Switch(Route::Study(link::write(&self.game()))));
            }
            Event::Command(Command::Board(BoardCommand::PlayFromHere)) => {
                cx.wishes.push(Wish::PlayFrom(Box::new(self.game())));
            }
            _ => {}
        }
        if matches!(event, Event::Command(Command::Board(BoardCommand::Undo))) {
            self.position.board = self.earlier.pop().unwrap_or(before.board.clone());
            self.outside.retain(|it| !self.position.board.size().contains(it.0));
        } else if self.position.board != before.board {
            self.earlier.push(before.board.clone());
        }
        if self.position != before {
            cx.effects.push(Effect::Address { hash: self.route().to_string(), is_step: false });
        }
    }

    fn scene(&self, _: &Context, _: Time) -> Option<Scene> {
        let game = self.game();
        let mut scene = Scene::of(&game, false).with_result(&game);
        self.aim.mark(&mut scene, |at| self.brush.filter(|_| self.position.board.is_vacant(at)));
        Some(scene)
    }

    fn view(&self, cx: &Context, view: &mut View) {
        let (language, Position { board, turn, rule }) = (cx.language(), &self.position);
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
        .options("#editor-rule", options::rules(language))
        .value("#editor-rule", rule.to_string())
        .options("#editor-size", options::sizes(board.size()))
        .value("#editor-size", board.size().to_string())
        .enabled("#editor-play", !is_over)
        .enabled("#editor-clear", black + white > 0)
        .enabled("#editor-keep", black + white > 0);
    }

    fn shared(&self, _: &Context) -> Option<(Record, Game)> {
        Some((Record::from_game(&self.game()), self.game()))
    }
}
