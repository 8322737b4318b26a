use crate::support::{add, lines};
use gomoku::game::{Action, Game};
use gomoku::record::{GameResult, Record, Tree};
use gomoku::rules::{Rule, Size, Stone};

fn tree(lines: &[&str]) -> Tree {
    let mut tree = Tree::new();
    for line in lines {
        add(&mut tree, line);
    }
    tree
}

#[test]
fn a_move_is_added_once_and_after_its_siblings() {
    let tree = tree(&["h8 i9", "h8 h9 pass", "h8 i9 j10", "a1"]);
    assert_eq!(lines(&tree), ["h8i9j10", "h8h9pass", "a1"]);
    assert_eq!(tree.action(tree.line_end(Tree::ROOT)), Some("j10".parse().unwrap()));
    assert_eq!((tree.parent(Tree::ROOT), tree.action(Tree::ROOT)), (None, None));
}

#[test]
fn promoting_lifts_the_whole_line_and_keeps_the_others_in_order() {
    let mut tree = tree(&["a1", "b1", "h8 i9", "h8 h9", "h8 g9 f10", "c1"]);
    let id = add(&mut tree, "h8 g9");
    tree.promote(id);
    assert_eq!(lines(&tree), ["h8g9f10", "h8i9", "h8h9", "a1", "b1", "c1"]);
}

#[test]
fn removing_leaves_other_ids_valid() {
    let mut tree = tree(&["h8 i9 j10", "h8 h9", "h8 g9"]);
    let [gone, kept] = ["h8 i9", "h8 g9"].map(|line| add(&mut tree, line));
    for id in [gone, gone, Tree::ROOT] {
        tree.remove(id);
    }
    tree.promote(gone);
    assert_eq!(lines(&tree), ["h8h9", "h8g9"]);
    assert_eq!(add(&mut tree, "h8 g9"), kept);
}

#[test]
fn equality_is_of_shape_order_and_comments() {
    let mut edited = tree(&["a1", "h8 i9"]);
    let id = add(&mut edited, "a1");
    assert!(!edited.is_plain());
    edited.remove(id);
    assert!(edited.is_plain());
    assert_eq!(edited, tree(&["h8 i9"]));
    assert_ne!(edited, tree(&["h8", "i9"]));
    assert_ne!(tree(&["i9", "h8"]), tree(&["h8", "i9"]));
    edited.set_comment(Tree::ROOT, "a\r\nb\r".to_owned());
    assert_eq!(edited.comment(Tree::ROOT), "a\nb\n");
    assert!(!edited.is_plain());
    assert_ne!(edited, tree(&["h8 i9"]));
}

#[test]
fn a_resignation_is_a_result_and_no_move() {
    let mut game = Game::new(Size::MIN, Rule::Renju);
    game.apply(Action::Pass).unwrap();
    let before = game.clone();
    game.apply(Action::Resign(Stone::Black)).unwrap();
    let record = Record::from_game(&game);
    assert_eq!((record.main_game(), record.result), (before, Some(GameResult::Win(Stone::White))));
    assert_eq!(record.game_at(Tree::ROOT), Game::new(Size::MIN, Rule::Renju));
}

#[test]
fn moves_after_the_end_of_the_main_line_stay_variations_in_sgf() {
    use gomoku::record::{ReadOptions, pos, read, sgf};
    for (text, moves) in [(";B[aa](;)(;W[bb];B[cc])(;W[dd])", "a15"), ("(;)(;B[aa])", "")] {
        let file = format!("(;GM[4]FF[4]CA[UTF-8]SZ[15]RU[Renju]{text})");
        let record = read(file.as_bytes(), &ReadOptions::default()).unwrap().remove(0);
        assert_eq!(pos::write(&record.main_game()), moves);
        assert!(!record.tree.is_plain());
        assert_eq!(sgf::write(&record).replace('\n', ""), file);
    }
}
