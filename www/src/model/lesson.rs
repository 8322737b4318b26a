//! The lesson: eight small positions, one idea each.

use crate::text::Text;
use gomoku::rules::Point;

pub struct Step {
    /// As in a link.
    pub position: &'static str,
    answers: &'static str,
    /// How play goes on after the answer.
    sequel: &'static str,
    pub title: Text,
    pub task: Text,
    pub moral: Text,
}

fn points(text: &str) -> Vec<Point> {
    text.split(' ').flat_map(str::parse).collect()
}

impl Step {
    pub fn answers(&self) -> Vec<Point> {
        points(self.answers)
    }

    pub fn sequel(&self) -> Vec<Point> {
        points(self.sequel)
    }
}

macro_rules! steps {
    ($($title:ident $task:ident $moral:ident: $position:literal, $answers:literal, $sequel:literal;)*) => {
        pub const STEPS: &[Step] = &[$(Step {
            position: concat!("size=9&setup=", $position),
            answers: $answers,
            sequel: $sequel,
            title: Text::$title,
            task: Text::$task,
            moral: Text::$moral,
        }),*];
    };
}

steps! {
    Step1 Task1 Moral1: "c5d5e5f5/b5d6e4f7", "g5", "";
    Step2 Task2 Moral2: "b2d5f5g4/c3d4f6g7", "e5", "";
    Step3 Task3 Moral3: "d4e5f6/d5e4g5", "c3 g7", "";
    Step4 Task4 Moral4: "d4e6g3/d5e5f5", "c5 g5", "";
    Step5 Task5 Moral5: "b4c4d4e5e6/a4d6f6c2g8", "e4", "f4 e7 e8 e3";
    Step6 Task6 Moral6: "c5d5e6e7/c3g7g3b8", "e5", "f5 e4 e3 e8";
    Step7 Task7 Moral7: "c5d5e6e7/c3g7g3b8&rule=renju", "e5", "";
    Step8 Task8 Moral8: "c5d5e6e7h8a1/c3d4f6g9b8&rule=renju&turn=white", "b2 g7", "";
}

#[cfg(test)]
mod tests {
    use super::*;
    use gomoku::coach::{RowKind, RowKind::*, rows};
    use gomoku::game::Game;
    use gomoku::record::link;

    fn kinds(game: &Game, own: bool) -> Vec<RowKind> {
        let stone = if own { game.turn().other() } else { game.turn() };
        rows(game.position(), stone).iter().map(|row| row.kind).collect()
    }

    fn fives_to_make(game: &Game) -> Vec<Point> {
        let fours =
            rows(game.position(), game.turn().other()).into_iter().filter(|row| row.kind == Four);
        fours.flat_map(|row| row.points).collect()
    }

    #[test]
    fn the_answers_are_exactly_the_moves_that_do_what_each_step_asks() {
        let asks: [fn(Option<&Game>) -> bool; 8] = [
            |it| it.is_some_and(|it| it.outcome().is_some()),
            |it| it.is_some_and(|it| !kinds(it, false).contains(&Four)),
            |it| it.is_some_and(|it| fives_to_make(it).len() == 2),
            |it| it.is_some_and(|it| kinds(it, false).is_empty()),
            |it| it.is_some_and(|it| kinds(it, true) == [Four, OpenThree]),
            |it| it.is_some_and(|it| kinds(it, true) == [OpenThree, OpenThree]),
            |it| it.is_none(),
            |it| {
                it.is_some_and(|it| fives_to_make(it).iter().any(|&block| it.check(block).is_err()))
            },
        ];
        for (step, does_it) in STEPS.iter().zip(asks) {
            let start = link::read(step.position).unwrap();
            let after = |at| {
                let mut game = start.clone();
                game.play(at).ok().map(|()| game)
            };
            let found: Vec<_> =
                start.board().vacant_points().filter(|&at| does_it(after(at).as_ref())).collect();
            assert_eq!(found, step.answers(), "{}", step.position);
            if let Some(mut game) = after(found[0]).filter(|_| !step.sequel.is_empty()) {
                step.sequel().into_iter().try_for_each(|at| game.play(at)).unwrap();
                assert_eq!(game.outcome().unwrap().winner(), Some(start.turn()));
            }
        }
    }
}
