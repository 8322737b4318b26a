use crate::support::{main_line, one};
use gomoku::game::Action;
use gomoku::record::{self, GameResult, Mark, Part, ReadOptions, Record, Shape, Tree};
use gomoku::record::{link, pos, psq, renlib, sgf};
use gomoku::rules::{Point, Position, Rule, Size, Stone};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};

/// Text made of what means something to some format.
fn text() -> impl Strategy<Value = String> {
    let pieces = "]|[|\\|(;|)|\n|\r| |\0|五|ｈ|\u{feff}|h8|1,2|#moves=|Piskvorky 9x9|[A \"b\"]|CA[gbk]|?|:|{[C5]|<database>";
    prop::collection::vec(select(pieces.split('|').collect::<Vec<_>>()), 0..5)
        .prop_map(|it| it.concat())
}

/// Blank names are read as none, and no name has a line break.
fn name() -> impl Strategy<Value = String> {
    text().prop_map(|text| {
        if text.trim().is_empty() { String::new() } else { text.replace(['\r', '\n'], "") }
    })
}

/// Mostly in one corner, where fives and fouls are common.
fn point() -> impl Strategy<Value = Point> {
    prop_oneof![4 => (0..6_u8, 0..6_u8), 1 => (0..20_u8, 0..20_u8)]
        .prop_map(|(x, y)| Point::new(x, y))
}

fn start() -> impl Strategy<Value = Position> {
    let side = || select(&Stone::BOTH[..]);
    let setup = prop::option::of((side(), prop::collection::vec((point(), side()), 0..8)));
    (9..=20_u8, select(Rule::ALL), setup).prop_map(|(lines, rule, setup)| {
        let mut start = Position::new(Size::new(lines).unwrap(), rule);
        if let Some((turn, stones)) = setup {
            start.turn = turn;
            for (at, stone) in stones {
                start.board.set(at, Some(stone));
            }
        }
        start
    })
}

fn any_record() -> impl Strategy<Value = Record> {
    record_from(start())
}

fn record_from(start: impl Strategy<Value = Position>) -> impl Strategy<Value = Record> {
    let shapes = vec![Shape::Triangle, Shape::Circle, Shape::Square, Shape::Cross];
    let mark = prop::option::weighted(0.3, (point(), text(), prop::option::of(select(shapes))));
    let action = prop_oneof![40 => point().prop_map(Action::Place), 1 => Just(Action::Pass)];
    let step = (
        action,
        prop::option::weighted(0.05, any::<Index>()),
        prop::option::weighted(0.1, text()),
        mark,
    );
    let [black, white] = Stone::BOTH.map(GameResult::Win);
    let result = prop::option::of(select(vec![black, white, GameResult::Draw]));
    let parts =
        (start, prop::collection::vec(step, 0..120), [name(), name(), name(), name()], result);
    parts.prop_map(|(start, steps, [black, white, title, date], result)| {
        let mut record = Record::new(start);
        (record.players, record.title, record.date, record.result) =
            ([black, white], title, date, result);
        let mut last = Tree::ROOT;
        for (action, jump, comment, mark) in steps {
            if let Some(jump) = jump {
                record.tree.promote(last);
                last = *jump.get(&record.tree.walk().collect::<Vec<_>>());
            }
            if let Some(comment) = comment {
                record.tree.set_comment(last, comment);
            }
            if let Some((at, label, shape)) =
                mark.filter(|it| record.start.board.size().contains(it.0))
            {
                record.tree.add_mark(last, Mark { at, label: &label, shape });
            }
            if record.game_at(last).apply(action).is_ok() {
                last = record.tree.add(last, action);
            }
        }
        record
    })
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Config::default() })]

    #[test]
    fn sgf_loses_nothing(record in any_record()) {
        prop_assert_eq!(one(sgf::write(&record)), record);
    }

    #[test]
    fn renlib_keeps_moves_labels_and_the_words_of_comments(
        record in record_from(Just(Position::new(Size::default(), Rule::Renju)))
    ) {
        let outline = |tree: &Tree| -> Vec<_> {
            let node = |id| {
                let labels = tree.marks(id).filter(|it| !it.label.is_empty());
                let labels: Vec<_> = labels.map(|it| (it.at, it.label.to_owned())).collect();
                let words = tree.comment(id).replace(['\0', '\u{feff}'], "").trim().to_owned();
                (tree.action(id), tree.children(id).count(), labels, words)
            };
            tree.walk().map(node).collect()
        };
        let back = one(renlib::write(&record, "utf-8").unwrap());
        prop_assert_eq!(outline(&back.tree), outline(&record.tree));
    }

    #[test]
    fn a_link_keeps_the_main_line(record in any_record()) {
        let game = record.main_game();
        prop_assert_eq!(one(format!("https://example.org/#{}", link::write(&game))).main_game(), game);
    }

    #[test]
    fn psq_keeps_the_main_line_or_says_that_it_cannot(record in any_record()) {
        let game = record.main_game();
        let fits = pos::check_start(&game).is_ok() && !game.actions().contains(&Action::Pass);
        let read_back = psq::write(&record).ok().map(|text| one(text).main_game());
        prop_assert_eq!(read_back, fits.then_some(game));
    }

    #[test]
    fn psq_keeps_the_result_or_says_that_it_does_not(record in any_record()) {
        if let (Ok(text), Some(_)) = (psq::write(&record), record.result) {
            let is_lost = psq::left_out(&record).contains(&Part::Result);
            prop_assert_eq!(one(text).result != record.result, is_lost);
        }
    }

    #[test]
    fn move_text_keeps_the_moves(record in any_record()) {
        let moves = main_line(&record);
        if pos::check_start(&record.main_game()).is_ok() && !moves.is_empty() {
            prop_assert_eq!(main_line(&one(&moves)), moves);
        }
    }

    #[test]
    fn damaged_sgf_is_refused_or_gives_sound_records(record in any_record(), at: Index, byte: u8) {
        let mut bytes = sgf::write(&record).into_bytes();
        *at.get_mut(&mut bytes) = byte;
        for mut record in record::read(&bytes, &ReadOptions::default()).unwrap_or_default() {
            let mut back = one(sgf::write(&record));
            record.notes.clear();
            back.notes.clear();
            prop_assert_eq!(back, record);
        }
    }
}
