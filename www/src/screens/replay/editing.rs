//! Changing the record, undoing that, and saving it.

use super::Replay;
use crate::context::Context;
use crate::context::wish::Wish;
use crate::io::dialog::Dialog;
use crate::io::effect::{Effect, Sound};
use crate::io::event::Event;
use crate::model::edit::{Details, Edit, Motion, SHAPES, Undo, locate};
use crate::model::form::Fields;
use crate::model::participant::tidy_text;
use crate::model::time::Time;
use crate::text::Text;
use gomoku::game::Action;
use gomoku::record::{NodeId, Tree};
use gomoku::rules::Point;

/// A comment is saved once the typing pauses for this long.
const TYPING_MS: Time = 500;

#[derive(Default)]
pub struct History {
    /// Each with its way back, and the place in the tree from which it was made.
    done: Vec<(Edit, Undo, NodeId)>,
    undone: Vec<Edit>,
    pub save_due: Option<Time>,
    /// Whether this visit has saved a change.
    pub is_revised: bool,
}

impl History {
    pub fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }
}

/// What a tap puts on the board.
#[derive(Default)]
pub struct Brush {
    /// Empty for a stone; `label`; or one of the [`SHAPES`].
    pub sign: String,
    /// If it is empty, a label is the first letter that is free.
    pub label: String,
}

impl Replay {
    pub(super) fn follow_aim(&mut self, event: &Event, cx: &mut Context) {
        if self.brush.sign.is_empty() {
            if let Some(at) =
                self.aim.follow(event, self.game.position(), cx.settings.one_tap(), cx)
            {
                self.play(Action::Place(at), cx);
            }
        } else if let Some(at) = self.aim.follow(event, self.game.position(), Some(true), cx) {
            self.mark(at, cx);
        }
    }

    pub(super) fn play(&mut self, action: Action, cx: &mut Context) {
        self.autoplay = None;
        let mut line = self.moves_to(self.node());
        line.push(action);
        let (known, count) = locate(&self.record.tree, &line);
        if count == line.len() {
            self.go_to(known);
        } else if let Err(refusal) = self.game.clone().apply(action) {
            self.aim.reset();
            return cx.refuse(&refusal);
        } else {
            self.edit(Edit::Add(line), cx);
        }
        self.announce(cx);
        cx.sound(Sound::Stone);
    }

    /// A tap on a point that has the brush's mark takes it off.
    fn mark(&mut self, at: Point, cx: &mut Context) {
        let (tree, node, Brush { sign, label }) = (&self.record.tree, self.node(), &self.brush);
        let (old, label) = (tree.marks(node).find(|it| it.at == at), tidy_text(label));
        let is_free = |letter: &String| tree.marks(node).all(|it| it.label != letter);
        let text = match SHAPES.iter().find(|it| it.1 == sign) {
            Some(&(shape, _)) if old.is_some_and(|it| it.shape == Some(shape)) => String::new(),
            Some(_) => sign.clone(),
            None if old.is_some_and(|it| {
                !it.label.is_empty() && (label.is_empty() || it.label == label)
            }) =>
            {
                String::new()
            }
            None if label.is_empty() => ('A'..='Z')
                .chain('a'..='z')
                .map(String::from)
                .find(is_free)
                .unwrap_or("?".to_owned()),
            None => label,
        };
        let holds = if text.is_empty() { cx.language().say(Text::Empty) } else { text.clone() };
        cx.announcement = cx.language().fill(Text::PointIs, &[&at, &holds]);
        self.edit(Edit::Mark(self.moves_to(node), at, text), cx);
    }

    /// What is typed at one place is one edit.
    pub(super) fn comment(&mut self, text: &str, cx: &mut Context) {
        let line = self.moves_to(self.node());
        if matches!(self.history.done.last(), Some((Edit::Comment(last, _), ..)) if *last == line) {
            self.take_back();
        }
        self.history.undone.clear();
        self.apply(Edit::Comment(line, text.to_owned()));
        (self.autoplay, self.history.save_due) = (None, Some(cx.now + TYPING_MS));
    }

    pub(super) fn promote(&mut self, cx: &mut Context) {
        if self.matchup.is_study() {
            self.edit(
                Edit::Promote(self.moves_to(self.line.last().copied().unwrap_or(Tree::ROOT))),
                cx,
            );
        }
    }

    /// A variation goes whole, and a study's main line from the move shown.
    pub(super) fn to_prune(&self) -> Option<NodeId> {
        self.variation_start().or((self.matchup.is_study() && self.shown > 0).then(|| self.node()))
    }

    pub(super) fn prune(&mut self, cx: &mut Context) {
        if let Some(start) = self.to_prune() {
            self.edit(Edit::Remove(self.moves_to(start)), cx);
        }
    }

    pub(super) fn move_stones(&mut self, motion: Motion, cx: &mut Context) {
        let edit = Edit::Move(motion);
        let is_moved = if self.matchup.imported.is_none() {
            // A game stays as it was played.
            let mut copy = cx.sign(&self.matchup, self.record.clone());
            let is_moved = edit.apply(&mut copy).is_some();
            cx.wishes.extend(is_moved.then(|| Wish::Keep(Box::new(copy))));
            is_moved
        } else {
            // Every move of a library would have to be judged again, each time that it opens.
            (self.matchup.bulk.is_none() || !matches!(motion, Motion::Shift(..)))
                && self.edit(edit, cx)
        };
        if !is_moved {
            cx.remark(cx.language().say(Text::CannotShift));
        }
    }

    pub(super) fn ask_details(&self, cx: &mut Context) {
        let Details { players, title, date, result } = Details::of(&self.record);
        let form = Fields::default().with("black", &players[0]).with("white", &players[1]);
        let form = form.with("event", &title).with("date", &date).with("result", &result);
        cx.effects
            .extend(self.matchup.imported.is_some().then_some(Effect::Open(Dialog::Details, form)));
    }

    pub(super) fn take_details(&mut self, form: &Fields, cx: &mut Context) {
        let text = |name| form.text(name).unwrap_or_default().trim().to_owned();
        let details = Details {
            players: ["black", "white"].map(text),
            title: text("event"),
            date: text("date"),
            result: text("result"),
        };
        if self.matchup.imported.is_some() && details != Details::of(&self.record) {
            self.edit(Edit::Details(details), cx);
        }
    }

    /// Returns whether it could be made.
    pub(super) fn edit(&mut self, edit: Edit, cx: &mut Context) -> bool {
        let is_made = self.apply(edit);
        if is_made {
            self.history.undone.clear();
            self.save(cx);
        }
        is_made
    }

    pub(super) fn undo(&mut self, cx: &mut Context) {
        if let Some((edit, place)) = self.take_back() {
            self.history.undone.push(edit);
            self.go_to(place);
            self.announce(cx);
            self.save(cx);
        }
    }

    pub(super) fn redo(&mut self, cx: &mut Context) {
        if let Some(edit) = self.history.undone.pop() {
            self.apply(edit);
            self.announce(cx);
            self.save(cx);
        }
    }

    fn apply(&mut self, edit: Edit) -> bool {
        let place = self.node();
        let Some(undo) = edit.apply(&mut self.record) else { return false };
        let made_at = edit.line().map(|line| locate(&self.record.tree, line).0);
        match (&edit, made_at) {
            (Edit::Add(_) | Edit::Remove(_), Some(node)) => self.go_to(node),
            (Edit::Comment(..) | Edit::Mark(..), Some(node)) if node != place => self.go_to(node),
            _ => self.lay_out(),
        }
        self.matchup.bulk.iter_mut().for_each(|bulk| bulk.edits.push(edit.clone()));
        self.history.done.push((edit, undo, place));
        self.autoplay = None;
        true
    }

    fn take_back(&mut self) -> Option<(Edit, NodeId)> {
        let (edit, undo, place) = self.history.done.pop()?;
        undo.apply(&mut self.record);
        self.matchup.bulk.as_mut().map(|bulk| bulk.edits.pop());
        self.autoplay = None;
        Some((edit, place))
    }

    pub(super) fn save_if_due(&mut self, now: Time, cx: &mut Context) {
        if self.history.save_due.is_some_and(|due| due <= now) {
            self.save(cx);
        }
    }

    pub(super) fn save(&mut self, cx: &mut Context) {
        self.history.save_due = None;
        if !std::mem::replace(&mut self.history.is_revised, true) {
            self.matchup.supersede(self.matchup.study.clone().as_deref());
        }
        self.matchup.annotate(&self.record);
        self.matchup.touch(true, cx.wall_time());
        self.slot.save(&self.matchup, cx);
        if self.route.take().is_some() {
            self.keep_address(cx);
        }
    }
}
