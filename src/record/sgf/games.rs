//! Whose game each line is. A tree of merged games has each one's names and result on its branch.

use super::tokens::unescape;
use crate::record::draft::{Draft, Step};
use crate::record::limits::Tally;
use crate::record::rule_name;
use crate::record::tree::Slot;
use crate::record::{ReadError, Tree};

/// The properties that describe a game.
const PROPERTIES: [&str; 8] = ["PB", "PW", "GN", "EV", "DT", "RE", "RU", "XO"];

/// A bracket that has such properties, and the lines in it that no inner one claims.
#[derive(Default)]
struct Game<'a> {
    /// For each of [`PROPERTIES`], its own or else the outer bracket's, still escaped.
    values: [Option<&'a str>; 8],
    /// The last step of each line.
    ends: Vec<Option<u32>>,
}

pub(super) struct Games<'a> {
    all: Vec<Game<'a>>,
    /// Those whose brackets are open: how deep each is, and its place in `all`.
    open: Vec<(usize, usize)>,
}

impl<'a> Games<'a> {
    pub fn new() -> Self {
        Self { all: vec![Game::default()], open: vec![(1, 0)] }
    }

    /// Takes a property inside so many brackets, and says whether it is one that describes a game.
    pub fn describe(
        &mut self,
        name: &str,
        value: &'a str,
        depth: usize,
        tally: &mut Tally,
    ) -> Result<bool, ReadError> {
        let Some(slot) = PROPERTIES.iter().position(|&it| it == name) else { return Ok(false) };
        let (outer_depth, mut game) = self.innermost();
        if depth > outer_depth {
            tally.game()?;
            self.all.push(Game { values: self.all[game].values, ends: Vec::new() });
            game = self.all.len() - 1;
            self.open.push((depth, game));
        }
        self.all[game].values[slot] = Some(value);
        Ok(true)
    }

    pub fn end_line(&mut self, last_step: Option<u32>) {
        let (_, game) = self.innermost();
        self.all[game].ends.push(last_step);
    }

    pub fn close(&mut self, depth: usize) {
        self.open.pop_if(|(own, _)| *own == depth);
    }

    fn innermost(&self) -> (usize, usize) {
        self.open.last().copied().unwrap_or_default()
    }

    /// Gives each game its lines of the whole tree, with the moves that it shares with others.
    pub fn split(mut self, mut whole: Draft, tally: &mut Tally) -> Result<Vec<Draft>, ReadError> {
        self.all.retain(|game| !game.ends.is_empty());
        if let [only] = &self.all[..] {
            only.fill_in(&mut whole);
            return Ok(vec![whole]);
        }
        let parents = parents(&whole.steps);
        let mut last_user = vec![usize::MAX; parents.len()];
        let mut drafts = Vec::new();
        for (index, game) in self.all.iter().enumerate() {
            let mut own = Vec::new();
            for mut next in game.ends.iter().map(|end| end.map(|step| step as usize)) {
                while let Some(step) = next.filter(|&step| last_user[step] != index) {
                    if std::mem::replace(&mut last_user[step], index) != usize::MAX {
                        tally.node()?;
                    }
                    own.push(step);
                    next = parents[step];
                }
            }
            own.sort_unstable();
            let steps = own.iter().map(|&step| &whole.steps[step]);
            let texts = game.values.into_iter().flatten();
            let remarks = steps.clone().map(|step| whole.remarks.weight(step.remarks));
            let (at_start, root) = whole.record.tree.remarks(Tree::ROOT);
            tally
                .copy(texts.map(str::len).chain(remarks).sum::<usize>() + at_start.weight(root))?;
            let mut draft = Draft::of(whole.record.clone());
            for step in steps {
                let mut remarks = Slot::default();
                draft.remarks.copy(&mut remarks, &whole.remarks, step.remarks);
                draft.steps.push(Step { remarks, ..*step });
            }
            game.fill_in(&mut draft);
            drafts.push(draft);
        }
        Ok(drafts)
    }
}

impl Game<'_> {
    fn fill_in(&self, draft: &mut Draft) {
        // These are one line each, whatever line breaks the file has.
        let texts = self.values.map(|value| Some(unescape(value?).replace('\n', " ")));
        let [black, white, title, event, date, result, rule, opening] = texts;
        if title.is_some() && event.is_some() && title != event {
            draft.leave_out_field("EV");
        }
        draft.record.players = [black, white].map(Option::unwrap_or_default);
        draft.record.title = title.or(event).unwrap_or_default();
        draft.record.date = date.unwrap_or_default();
        if let Some(result) = result {
            draft.state_field(&result);
        }
        draft.rule = rule.as_deref().and_then(rule_name::read);
        if rule.is_some() && draft.rule.is_none() {
            draft.leave_out_field("RU");
        }
        // Private properties belong to no one, so another program's value is no error.
        match opening.map(|text| text.parse()) {
            Some(Ok(choices)) => draft.record.opening = choices,
            Some(Err(_)) => draft.leave_out_field("XO"),
            None => {}
        }
    }
}

/// For each step, the one before it.
fn parents(steps: &[Step]) -> Vec<Option<usize>> {
    let mut line = Vec::new();
    let parent = |(index, step): (usize, &Step)| {
        line.truncate(step.number as usize - 1);
        let parent = line.last().copied();
        line.push(index);
        parent
    };
    steps.iter().enumerate().map(parent).collect()
}
