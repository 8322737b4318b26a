use crate::support::{choose, game, point};
use gomoku::engine::Limits;
use gomoku::engine::training::{Manner, Viewer};
use gomoku::game::{Action, Game};
use gomoku::player::{Computer, Level};
use gomoku::record::pos;
use gomoku::rules::{Point, Rule, Size, Stone};
use std::collections::BTreeSet;

/// Blocks a four, and otherwise makes its longest unbroken row longer.
fn novice(game: &Game, rng: &mut fastrand::Rng) -> Point {
    let (board, me) = (game.board(), game.turn());
    let row = |at: Point, (dx, dy): (i8, i8)| {
        let step = |n: i8| {
            Some(Point::new(
                at.column.checked_add_signed(dx * n)?,
                at.row.checked_add_signed(dy * n)?,
            ))
        };
        let own = |n: &i8| step(*n).is_some_and(|at| board.get(at) == Some(me));
        (1..5).take_while(own).count() + (-4..0).rev().take_while(own).count()
    };
    let rank = |&at: &Point| {
        let five = |stone| game.rule().winning_line(board, at, stone).is_some();
        let longest = [(1, 0), (0, 1), (1, 1), (1, -1)].map(|way| row(at, way)).into_iter().max();
        (five(me), five(me.other()), longest, at.distance(game.size().centre()) < 3, rng.u32(..))
    };
    board.vacant_points().max_by_key(rank).unwrap()
}

/// As on the page, where a level knows the last move.
fn reply(game: &Game, level: u8, limits: Limits, seed: u64) -> Action {
    let mut computer = Computer::new(1 << 16);
    computer.start_in(game, Level::new(level).unwrap(), limits, seed);
    while computer.step(u64::MAX, &|| 0) {}
    computer.best()
}

fn novice_wins(level: u8, games: u64) -> usize {
    let wins = |&round: &u64| {
        let (mut game, mut rng) = (game(Rule::Freestyle, ""), fastrand::Rng::with_seed(round));
        let side = Stone::BOTH[round as usize % 2];
        while game.outcome().is_none() {
            let action = if game.turn() == side {
                Action::Place(novice(&game, &mut rng))
            } else {
                reply(&game, level, Limits::default(), rng.u64(..))
            };
            game.apply(action).unwrap();
        }
        game.outcome().unwrap().winner() == Some(side)
    };
    (0..games).filter(wins).count()
}

#[test]
fn a_novice_beats_level_1_at_least_half_the_time_but_hardly_level_3() {
    let wins = novice_wins(1, 200);
    println!("the novice won {wins} of 200 games against level 1");
    assert!((100..190).contains(&wins));
    assert!(novice_wins(3, 20) <= 1);
}

#[test]
fn level_1_plays_near_the_stones() {
    let game = game(Rule::Freestyle, "c3d4c5");
    for seed in 0..30 {
        let at = choose(game.position(), 1, seed).point().unwrap();
        assert!(game.board().stones().any(|(stone, _)| stone.distance(at) <= 2), "{at}");
    }
}

#[test]
fn from_level_2_up_a_win_is_taken_and_a_five_blocked() {
    let must_block = game(Rule::Freestyle, "h8h7i7g9h6g5g7i6g8f8f6e5f5j10i10i11k9h10j12l10");
    let can_win = game(Rule::Freestyle, "a1h8a2i8a3j8a4k8");
    for (level, seed) in (2..=8).flat_map(|level| (0..5).map(move |seed| (level, seed))) {
        assert_eq!(choose(must_block.position(), level, seed), Action::Place(point("e7")));
        assert_eq!(choose(can_win.position(), level, seed), Action::Place(point("a5")));
    }
}

#[test]
fn every_level_varies_its_games_from_one_opening() {
    for level in 1..=8 {
        let mut games = vec![game(Rule::Freestyle, "h8i9f7"); 10];
        let different = |games: &[Game]| games.iter().map(pos::write).collect::<BTreeSet<_>>();
        // Games that have parted never meet again, so the rest need not be played.
        let has_varied = (3..18).any(|moves| {
            for (seed, game) in (0..).zip(&mut games).filter(|it| it.1.outcome().is_none()) {
                game.apply(choose(game.position(), level, seed * 100 + moves)).unwrap();
            }
            different(&games).len() >= 6
        });
        assert!(has_varied, "level {level}: {:?}", different(&games));
    }
}

#[test]
fn searching_levels_finish_legal_games_under_every_rule_and_size() {
    for (lines, &rule) in (9..=20).zip(Rule::ALL.iter().cycle()) {
        let mut game = Game::new(Size::new(lines).unwrap(), rule);
        while game.outcome().is_none() {
            let level = 4 + game.turn().index() as u8;
            game.apply(choose(game.position(), level, game.actions().len() as u64)).unwrap();
        }
        assert_eq!(game.actions()[0], Action::Place(game.size().centre()));
    }
}

#[test]
fn each_style_shows_in_the_moves_of_its_level() {
    let moves = "h8i9j7i7i8g8j9k10h7g6j8k8k7j6l6m5h9g10h10h11";
    let whole = game(Rule::Freestyle, moves);
    let earlier = |mut game: Game| game.undo().map(|_| game);
    let games = std::iter::successors(Some(whole), |it| earlier(it.clone()));
    let games: Vec<_> =
        games.filter(|it| it.actions().len() > 3 && Viewer::new(it.position()).is_calm()).collect();
    let count = |level, fits: &dyn Fn(&Game, Point) -> bool| {
        let tries = games.iter().flat_map(|game| (0..12).map(move |seed| (game, seed)));
        let limits = Limits::default().with_nodes(1000);
        tries
            .filter(|&(game, seed)| {
                fits(game, reply(game, level, limits.clone(), seed).point().unwrap())
            })
            .count()
    };
    let with =
        |level, manner| count(level, &|game, at| Viewer::new(game.position()).manner(at) == manner);
    let beside = |level| {
        count(level, &|game, at| game.actions().last().unwrap().point().unwrap().distance(at) == 1)
    };
    assert!(beside(1) > beside(2));
    assert!(with(2, Manner::Forcing) > with(3, Manner::Forcing));
    assert!(with(3, Manner::Blocking) > with(2, Manner::Blocking));
    assert!(with(4, Manner::Trap) > with(8, Manner::Trap));
    assert!(with(5, Manner::Building) > with(6, Manner::Building));
    assert!(with(6, Manner::Forcing) > with(7, Manner::Forcing));
    assert!(with(7, Manner::Blocking) > with(6, Manner::Blocking));
}

#[test]
fn only_the_top_level_in_a_game_plays_from_the_book() {
    let searches = |level, limits| {
        let mut computer = Computer::new(1 << 16);
        computer.start_in(&game(Rule::Renju, "h8i9"), Level::new(level).unwrap(), limits, 1);
        computer.report().is_some()
    };
    let in_a_game = || Limits::default().with_ms(1000).thrifty();
    assert!(!searches(8, in_a_game()));
    assert!(searches(7, in_a_game()) && searches(8, in_a_game().with_lines(2)));
    assert!(searches(8, Limits::default()) && searches(8, in_a_game().with_depth(4)));
}
