//! What a trial shows and says.

use super::{Answer, Examiner, Stage, Trial};
use crate::io::scene::{Mark, Scene};
use crate::io::view::View;
use crate::model::drill::Ask;
use crate::model::matchup::result_of;
use crate::text::{Language, Text};
use crate::widgets::coach::{Telling, marks};
use gomoku::coach::{Outlook, Shape, Verdict, winning_blow};
use gomoku::rules::Stone;

impl Trial {
    pub fn scene(&self, language: Language) -> Scene {
        let side = self.side();
        let mut scene = match self.answer() {
            Some(answer) => answer.telling.scene(side, language),
            None => marks::scene(&self.after_try()),
        };
        match (&self.stage, self.drill()) {
            (Stage::Asking, Some(drill)) => {
                // The crosses would be the answer.
                scene.marks.retain(|_| drill.ask != Ask::Foul);
                scene.marks.extend(
                    drill.choices().into_iter().map(|(letter, at)| Mark::Label(at, letter.into())),
                );
                scene.marks.extend(
                    drill.answers.iter().filter(|_| self.is_revealed).copied().map(Mark::Target),
                );
            }
            (Stage::Asking, None) => scene.marks.extend(self.hinting.marks(side)),
            (Stage::Answered(answer), _) => {
                if let Some(drill) =
                    self.drill().filter(|it| it.ask == Ask::Foul && !answer.is_right)
                {
                    scene.marks.extend(drill.answers.iter().copied().map(Mark::Forbidden));
                }
                let fouls = self.game.position().fouls().filter(|it| Some(it.at) == self.tried);
                scene.marks.extend(fouls.flat_map(|it| it.lines).map(Mark::FoulRow));
                match answer.judgement.as_ref().map(|it| &it.verdict) {
                    Some(&Verdict::MissedFive(at)) => scene.marks.push(Mark::Target(at)),
                    Some(Verdict::LeftRow(row)) => {
                        scene.marks.extend(marks::lit(&row.clone().into(), side, language));
                    }
                    _ => {}
                }
            }
            (Stage::Judging, _) => {}
        }
        self.aim.mark(&mut scene, |at| self.is_playable(at).then_some(side));
        scene
    }

    pub fn view_board(&self, view: &mut View) {
        let game = self.telling().map_or_else(|| self.after_try(), |it| it.game().clone());
        self.aim.view(view, |at| self.is_playable(at));
        view.board_state(&game, &result_of(&game));
    }

    /// What follows from the last answer.
    pub fn telling(&self) -> Option<&Telling> {
        self.answer().map(|it| &it.telling)
    }

    /// The command and the label of the button that the trial itself needs.
    pub fn button(&self, language: Language) -> Option<(String, String)> {
        let aimed = self.aim.aimed().filter(|&at| self.is_playable(at));
        match self.answer() {
            Some(answer) => {
                (!answer.is_right).then(|| ("undo".to_owned(), language.say(Text::TryAgain)))
            }
            None => aimed.map(|at| ("place".to_owned(), language.fill(Text::PlaceAt, &[&at]))),
        }
    }

    pub fn hint_label(&self) -> Text {
        self.hinting.label()
    }

    /// None while it is asking.
    pub fn headline(&self) -> Option<Text> {
        match &self.stage {
            Stage::Asking => None,
            Stage::Judging => Some(Text::Looking),
            Stage::Answered(answer) => {
                Some(if answer.is_right { Text::Right } else { Text::NotQuite })
            }
        }
    }

    /// A hint, or what came of the last move. None where it has nothing to add to the task.
    pub fn words(&self, language: Language) -> Option<String> {
        match &self.stage {
            Stage::Asking => self.hinting.words(self.side(), language).or_else(|| {
                let text = if self.going?.is_slower { Text::SlowerWin } else { Text::KeepGoing };
                Some(language.fill(text, &[&language.colour(self.side().other())]))
            }),
            Stage::Judging => Some(String::new()),
            Stage::Answered(answer) if answer.is_right => self.praise(answer, language),
            Stage::Answered(answer) => Some(self.refusal(answer, language)),
        }
    }

    fn praise(&self, answer: &Answer, language: Language) -> Option<String> {
        if let Some(judgement) = &answer.judgement {
            return Some(language.praise(judgement, self.examiner.goal(), self.side().other()));
        }
        let blow = winning_blow(answer.telling.game())
            .filter(|_| matches!(self.examiner, Examiner::PlayOut(_)))?;
        Some(match blow.1.shape {
            Shape::Five | Shape::Four => language.say(Text::SolvedFive),
            shape => language.fill(Text::SolvedWin, &[&language.a_shape(shape)]),
        })
    }

    fn refusal(&self, answer: &Answer, language: Language) -> String {
        let (foe, made) = (self.side().other(), answer.made.map(|it| language.a_shape(it)));
        match (&answer.judgement, self.drill().map(|it| it.ask), made) {
            (Some(judgement), Some(Ask::Choose), _)
                if !matches!(judgement.reply.outlook, Outlook::Wins(_)) =>
            {
                language.fill(Text::WeakerChoice, &[&(100 - judgement.reply.outlook.percent())])
            }
            (Some(judgement), ..) => language.refusal(judgement, self.examiner.goal(), foe),
            (_, Some(Ask::Make(shape)), Some(made)) => {
                let wins = answer.made.is_some_and(|it| it.plies_to_win().is_some());
                let text = if wins { Text::MadeAStrongOne } else { Text::MadeAnother };
                language.fill(text, &[&made, &language.a_shape(shape)])
            }
            (_, Some(Ask::Make(shape)), None) => {
                language.fill(Text::MadeNothing, &[&language.a_shape(shape)])
            }
            (_, Some(Ask::Foul), _) => language.say(Text::NoFoul),
            (_, Some(Ask::Colour(better)), _) => {
                language.fill(Text::OtherColour, &[&language.colour(better)])
            }
            _ => language.fill(Text::NoBlock, &[&language.colour(foe)]),
        }
    }

    /// A few words on the stone that the telling has come to.
    pub fn caption(&self, language: Language) -> Option<String> {
        let telling = self.telling().filter(|it| it.is_long() || !self.is_solved())?;
        telling.words(&Stone::BOTH.map(|it| language.colour(it)), language)
    }
}
