//! A picture of the study board, for a chat or a book.

use crate::io::close_up::CloseUp;
use crate::io::effect::Picture;
use crate::io::scene::{Mark, Scene};
use crate::model::form::Fields;
use crate::model::participant::tidy_text;
use crate::text::{Language, Text};
use gomoku::game::Game;

const FEWEST_LINES: u8 = 7;

pub struct Diagram {
    pub game: Game,
    pub marks: Vec<Mark>,
}

impl Diagram {
    pub fn form(&self) -> Fields {
        let moves = self.game.moves().count();
        Fields::default()
            .ticked("crop", true)
            .ticked("side", true)
            .with("from", &1)
            .with("to", &moves)
    }

    /// Stones before the range have no number, and those after it are left out.
    pub fn picture(&self, form: &Fields, language: Language) -> Picture {
        let (mut game, from) = (self.game.clone(), form.parse("from"));
        while game.moves().count() > form.parse("to").unwrap_or(usize::MAX) {
            game.undo();
        }
        let mut scene = Scene::of(&game, from.is_some()).with_result(&game);
        for piece in &mut scene.stones {
            piece.number.take_if(|number| Some(*number) < from);
        }
        if game.actions().len() == self.game.actions().len() {
            scene.marks.extend(self.marks.iter().cloned());
        }
        let marked = scene.marks.iter().filter_map(|mark| match mark {
            Mark::Note(at, _) | Mark::Sign(at, _) => Some(*at),
            _ => None,
        });
        let points: Vec<_> = scene.stones.iter().map(|it| it.at).chain(marked).collect();
        scene.close_up =
            form.is_ticked("crop").then(|| CloseUp::around(&points, scene.size, FEWEST_LINES));
        let side = (form.is_ticked("side") && game.outcome().is_none())
            .then(|| language.fill(Text::ToMove, &[&language.colour(game.turn())]));
        let caption = form.text("caption").map(tidy_text).filter(|it| !it.is_empty());
        Picture { scene, caption: caption.into_iter().chain(side).collect() }
    }
}
