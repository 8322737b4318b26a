use super::hands::BLACK_WINS;
use super::tab::Tab;
use crate::io::event::Event;
use crate::io::scene::Mark;
use gomoku::rules::Stone;

#[test]
fn the_score_follows_the_players_and_undo_takes_a_win_back() {
    let mut tab = Tab::friends(&[]);
    tab.click(BLACK_WINS);
    assert_eq!((tab.text("#status").as_str(), tab.matchup().wins(Stone::Black)), ("Ann wins", 1));
    tab.press("undo");
    assert_eq!(tab.matchup().wins(Stone::Black), 0);
    tab.press("redo");
    tab.press("play-again");
    assert_eq!(tab.text("#status"), "Bo to move");
    assert_eq!(Stone::BOTH.map(|stone| tab.matchup().wins(stone)), [0, 1]);
}

#[test]
fn time_runs_from_the_first_stone_to_the_end_while_the_page_is_seen() {
    let mut tab = Tab::friends(&[]);
    tab.wait(9000);
    tab.click("h8");
    tab.wait(2000);
    tab.send(Event::Visible(false));
    tab.wait(60_000);
    tab.send(Event::Visible(true));
    tab.press("resign");
    tab.wait(60_000);
    assert_eq!(tab.text("#progress"), "1 move · <1 min");
    assert_eq!(tab.matchup().seats.each_ref().map(|it| it.spent_ms), [0, 2000]);
    assert_eq!(tab.app.next_tick(), None);
}

#[test]
fn a_foul_is_marked_and_refused_with_its_rows() {
    let mut tab = Tab::at_link("moves=f8a1g8a3h9a5h10a7&rule=renju");
    tab.click("h8");
    assert_eq!(tab.text("#notice-text"), "h8 is forbidden to Black: double three.");
    let marks = tab.app.scene(tab.now).unwrap().marks;
    assert!(
        matches!(marks[..], [Mark::FoulRow(_), Mark::FoulRow(_), Mark::Forbidden(_)]),
        "{marks:?}"
    );
}

#[test]
fn one_rule_does_not_leak_into_the_next_game() {
    let mut tab = Tab::at_link("moves=c8a1d8a3e8a5g8a7h8a9&rule=renju");
    tab.two_players(&[("rule", "freestyle")]);
    tab.click("c8 a1 d8 a3 e8 a5 g8 a7 h8 a9");
    assert_eq!(tab.app.scene(tab.now).unwrap().marks, []);
    tab.click("f8");
    assert_eq!(tab.matchup().result(), "black");
}

#[test]
fn the_winning_row_lights_up_and_then_rests() {
    let mut tab = Tab::friends(&[]);
    tab.click(BLACK_WINS);
    assert_ne!(tab.app.scene(tab.now + 200), tab.app.scene(tab.now + 300));
    assert!(!tab.app.is_animating(tab.now + 2000));
    tab.app.cx.device.reduced_motion = true;
    assert_eq!(tab.app.scene(tab.now), tab.app.scene(tab.now + 300));
}

#[test]
fn a_bad_link_says_where_and_leaves_the_game_alone() {
    let mut tab = Tab::at_link("h8");
    tab.send(Event::Address("a1a2a1".to_owned()));
    assert_eq!(
        tab.text("#notice-text"),
        "This link cannot be opened. Move 3: a1 is already taken."
    );
    assert_eq!(tab.moves(), "h8");
}

/// All the page's HTML in and below a folder.
fn markup(folder: &std::path::Path) -> String {
    let read = |entry: std::io::Result<std::fs::DirEntry>| match entry.unwrap().path() {
        path if path.is_dir() => markup(&path),
        path if path.extension().is_some_and(|it| it == "html") => {
            std::fs::read_to_string(path).unwrap()
        }
        _ => String::new(),
    };
    folder.read_dir().unwrap().map(read).collect()
}

#[test]
fn every_id_command_and_text_that_the_app_and_page_share_exists() {
    let page = markup(std::path::Path::new(env!("CARGO_MANIFEST_DIR")));
    let mut tab = Tab::at_link("h8");
    tab.app.cx.device.touch = true;
    let commands = "share replay review analyse go:study analyse explore tools go:openings go:friend/1 \
                    go:room/none go:games go:edit go:learn go:lesson/1 go:puzzles \
                    go:opponents terms challenge:level1 players two-players house invite";
    let views = commands.split(' ').flat_map(|command| {
        tab.press(command);
        tab.app.view().0.0
    });
    for (selector, _) in views.filter(|entry| !entry.0.is_empty()) {
        let id = selector[1..].split(' ').next().unwrap();
        assert!(page.contains(&format!("id=\"{id}\"")), "{selector}");
    }
    let ids: Vec<_> = page.split(" id=\"").skip(1).filter_map(|it| it.split('"').next()).collect();
    assert_eq!(
        std::collections::BTreeSet::from_iter(&ids).len(),
        ids.len(),
        "an id is there twice"
    );
    let texts =
        ["data-text=\"", "data-label=\"", "data-hint=\""].map(|mark| page.split(mark).skip(1));
    let texts: Vec<_> =
        texts.into_iter().flatten().map(|rest| rest.split('"').next().unwrap()).collect();
    assert!(texts.len() > 30);
    for name in texts {
        assert!(crate::text::Text::named(name).is_some(), "{name}");
    }
    for rest in page.split("data-command=\"").skip(1) {
        let name = rest.split('"').next().unwrap();
        assert!(name.parse::<crate::io::command::Command>().is_ok(), "{name}");
    }
}

#[test]
fn enter_first_shows_the_cursor() {
    let mut tab = Tab::friends(&[]);
    for moves in ["", "h8"] {
        tab.send(Event::Enter);
        assert_eq!(tab.moves(), moves);
    }
}

#[test]
fn resigning_and_passing_ask_first() {
    let mut tab = Tab::at_link("h8");
    tab.press("ask:pass");
    assert_eq!(tab.rows("#answers"), ["Pass", "Play on"]);
    tab.press("play-on");
    tab.press("ask:resign");
    assert_eq!((&*tab.text("#status"), &*tab.moves()), ("Resign this game?", "h8"));
    tab.click("i9");
    assert_eq!(tab.rows("#answers").len(), 0, "it was White who was asked");
}

#[test]
fn white_sees_blacks_fouls_and_six_in_a_row_is_explained() {
    let tab = Tab::at_link("moves=f8a1g8a3h9a5h10&rule=renju");
    assert_eq!(tab.app.scene(tab.now).unwrap().marks, [Mark::Forbidden("h8".parse().unwrap())]);
    let mut tab = Tab::at_link("moves=c8a1d8a3e8a5g8a7h8a9&rule=standard");
    tab.click("f8");
    assert!(tab.text("#notice-text").starts_with("Six or more"));
}

#[test]
fn a_game_without_a_move_of_yours_is_not_kept() {
    let mut tab = Tab::new(1);
    for _ in 0..3 {
        tab.challenge(1, &[("colour", "white")]);
        tab.let_computer_move();
    }
    assert_eq!((tab.disk.borrow().len(), &*tab.text("#notice-text")), (1, ""));
}

#[test]
fn two_paused_computers_stay_paused_after_a_reload() {
    let mut tab = Tab::at_link("moves=h8&black=level1&white=level1");
    tab.press("pause");
    tab.reload();
    assert!(tab.text("#status") == "Paused" && tab.requests.is_empty());
}
