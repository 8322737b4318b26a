use super::nodes::{
    BOARD_TEXT, COMMENT, HAS_SIBLING, HEADER, LEAF, MARK, MARKED, MORE_FLAGS, NO_MOVE, SIGNATURE,
    TITLE_END,
};
use crate::game::Action;
use crate::record::{Mark, NodeId, Note, Part, Record, Tree, WriteError, pos};
use crate::rules::{Point, Rule, Size};
use encoding_rs::Encoding;

/// The first version that has a root, and so passes and any first move.
const VERSION: [u8; 2] = [3, 4];

/// The variations, comments and labels. A triangle on a move's own stone makes it a marked move.
///
/// A library does not name its charset, and RenLib takes it to be the system's code page. So
/// `charset` is a name such as `utf-8`, `gbk` or `windows-1251`.
///
/// # Errors
/// Those of [`check`], or the charset does not serve.
pub fn write(record: &Record, charset: &str) -> Result<Vec<u8>, WriteError> {
    check(record)?;
    let encoding = Encoding::for_label(charset.as_bytes()).filter(|it| it.is_ascii_compatible());
    let encoding = encoding.ok_or(WriteError::Charset)?;
    let mut writer = Writer { out: [SIGNATURE, &VERSION].concat(), encoding };
    writer.out.resize(HEADER, 0xFF);

    let tree = &record.tree;
    for id in tree.walk() {
        let (at, parent) = (point(tree, id), tree.parent(id));
        let mut around = parent.into_iter().flat_map(|parent| tree.marks(parent));
        let label = around.find(|mark| Some(mark.at) == at).map_or("", |mark| mark.label);
        // Labels on other points than the next moves' are nodes too, and come before those moves.
        let is_loose = |mark: &Mark| {
            !mark.label.is_empty()
                && Size::default().contains(mark.at)
                && tree.children(id).all(|child| point(tree, child) != Some(mark.at))
        };
        let mut loose = tree.marks(id).filter(is_loose).peekable();
        let goes_on = tree.first_child(id).is_some();
        let flags = flag(HAS_SIBLING, tree.next_sibling(id).is_some())
            | flag(LEAF, !goes_on && loose.peek().is_none())
            | flag(MARK, tree.marks(id).any(|mark| marks_move(mark, at)));
        writer.node(at, flags, &comment(tree.comment(id)), label)?;
        while let Some(mark) = loose.next() {
            let flags = NO_MOVE | LEAF | flag(HAS_SIBLING, goes_on || loose.peek().is_some());
            writer.node(Some(mark.at), flags, "", mark.label)?;
        }
    }
    Ok(writer.out)
}

/// Whether a library can hold this record's moves.
///
/// # Errors
/// The game has a start position, or is not on 15x15.
pub fn check(record: &Record) -> Result<(), WriteError> {
    if record.start.board.size() != Size::default() {
        return Err(WriteError::Size);
    }
    pos::check_start(&record.game_at(Tree::ROOT))
}

/// What [`write()`] leaves out of this record.
pub fn left_out(record: &Record) -> Vec<Part> {
    let (tree, rule) = (&record.tree, record.start.rule);
    let is_kept = |part: &Part| matches!(part, Part::Study | Part::Marks | Part::Rule | Part::Size);
    // A library is read as Renju.
    let loses_rule = rule != Rule::Renju && !record.notes.contains(&Note::RuleAssumed(rule));
    let loses_shape =
        |id| tree.marks(id).any(|mark| mark.shape.is_some() && !marks_move(mark, point(tree, id)));
    (Part::all_in(record).filter(|part| !is_kept(part)))
        .chain(loses_rule.then_some(Part::Rule))
        .chain(tree.walk().any(loses_shape).then_some(Part::SomeMarks))
        .collect()
}

fn point(tree: &Tree, id: NodeId) -> Option<Point> {
    tree.action(id).and_then(Action::point).filter(|&at| Size::default().contains(at))
}

fn marks_move(mark: Mark, played: Option<Point>) -> bool {
    Some(mark.at) == played && mark.shape == Some(MARKED)
}

fn flag(bit: u8, is_set: bool) -> u8 {
    if is_set { bit } else { 0 }
}

/// The first line is the title.
fn comment(text: &str) -> String {
    let text = text.replace(['\0', '\u{feff}', TITLE_END], "");
    match text.trim().split_once('\n') {
        Some((title, body)) => format!("{title}{TITLE_END}{}", body.replace('\n', "\r\n")),
        None => text.trim().to_owned(),
    }
}

struct Writer {
    out: Vec<u8>,
    encoding: &'static Encoding,
}

impl Writer {
    fn node(
        &mut self,
        at: Option<Point>,
        flags: u8,
        comment: &str,
        label: &str,
    ) -> Result<(), WriteError> {
        let top = Size::default().lines() - 1;
        self.out.push(at.map_or(0, |at| (top - at.row) * 16 + at.column + 1));
        self.out
            .push(flags | flag(COMMENT, !comment.is_empty()) | flag(MORE_FLAGS, !label.is_empty()));
        if !label.is_empty() {
            self.out.extend([0, BOARD_TEXT]);
        }
        [comment, label].into_iter().filter(|it| !it.is_empty()).try_for_each(|it| self.text(it))
    }

    fn text(&mut self, text: &str) -> Result<(), WriteError> {
        let (bytes, _, has_gaps) = self.encoding.encode(text);
        let is_missing = |c: &char| self.encoding.encode(c.encode_utf8(&mut [0; 4])).2;
        if has_gaps && let Some(missing) = text.chars().find(is_missing) {
            return Err(WriteError::Character(missing));
        }
        self.out.extend_from_slice(&bytes);
        self.out.resize((self.out.len() + 1).next_multiple_of(2), 0);
        Ok(())
    }
}
