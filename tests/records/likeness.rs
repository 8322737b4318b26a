use gomoku::game::{Action, Game};
use gomoku::record::{Sought, Tree};
use gomoku::rules::{Point, Rule, Size, Symmetry};

/// Few points around the centre, so that lines often meet.
fn any_game(rng: &mut fastrand::Rng) -> Game {
    let mut game = Game::new(Size::default(), Rule::Freestyle);
    for _ in 0..rng.usize(..6) {
        game.play(Point::new(rng.u8(6..9), rng.u8(6..9))).ok();
    }
    game
}

#[test]
fn a_tree_finds_just_the_nodes_whose_boards_are_images_of_the_position() {
    let (mut rng, mut tree, mut nodes) = (fastrand::Rng::with_seed(1), Tree::new(), Vec::new());
    for _ in 0..400 {
        let game = any_game(&mut rng);
        nodes.push((game.moves().fold(Tree::ROOT, |node, it| tree.add(node, it.1)), game));
    }
    let mut twins = 0;
    for (_, game) in &nodes {
        let sought = Sought::new(game.position());
        let found = tree.find(game.start(), &sought);
        for (node, other) in &nodes {
            let likeness = found.iter().find(|it| it.0 == *node).map(|it| it.1);
            assert_eq!(
                likeness.is_some(),
                Symmetry::all().any(|it| it.board(other.board()) == *game.board())
            );
            let Some(likeness) = likeness else { continue };
            twins += usize::from(other.actions() != game.actions());
            for (at, stone) in other.board().stones() {
                for to in [sought.turn(likeness, at), sought.bring(likeness, at)] {
                    assert_eq!(game.board().get(to.unwrap()), Some(stone));
                }
            }
        }
    }
    assert!(twins > 1000);
}

#[test]
fn a_packed_tree_that_is_cut_short_or_off_the_board_is_refused() {
    let mut tree = Tree::new();
    let node = tree.add(Tree::ROOT, Action::Place(Point::new(12, 3)));
    tree.set_comment(node, "好#1:".into());
    tree.add(Tree::ROOT, Action::Pass);
    let text = tree.pack();
    assert_eq!(Tree::unpack(&text, Size::default()), Some(tree));
    assert!(
        text.char_indices().all(|(end, _)| Tree::unpack(&text[..end], Size::default()).is_none())
    );
    assert_eq!(Tree::unpack(&text, Size::new(9).unwrap()), None);
}
