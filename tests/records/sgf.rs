use crate::support::{FIVE, all, comments, error, lines, main_line, notes, one};
use gomoku::record::{GameResult, Note, Part, WonBy, link, sgf};
use gomoku::rules::{Rule, Stone};

#[test]
fn real_programs_bend_the_standard() {
    for text in [
        "(;GM[4]FF[4]SZ[15];B[hh];W[jf])",
        "(;GM[1]SZ[15:15]GN[ ]\n;B[hh]LB[aa:x]LB[bb:y]\n (\n ;W[jf]\n )\n)",
        "(;\nGM[5];;B[hh]5A[aa][bb];W[jf]\n;)trailing (text)",
        "(;GM[4]B[hh]W[jf])",
        "From my mail (below):\n(GM[4];Black[hh];White [jf])",
        "(;C[\nPiskvorky 15x15, 11:11, 0\n[Event \"x\"\\]\n];B[hh];W[jf])",
    ] {
        let record = one(text);
        assert_eq!((&*main_line(&record), &*record.title), ("h8j10", ""), "{text}");
    }
}

#[test]
fn a_record_is_written_as_standard_sgf() {
    let text = "(;GM[4]FF[4]CA[UTF-8]SZ[9]RU[Renju]GN[Final]DT[2025-01-02]PB[A\\]n]PW[李\\\\]RE[W+]\
        AB[ai][bi]AW[ee]PL[W]C[Start];W[aa]\n(;B[]C[Why?];W[ii])\n(;B[bb]))\n";
    let record = one(text);
    assert_eq!(record.players, ["A]n", "李\\"]);
    assert_eq!(
        link::write(&record.main_game()),
        "moves=a9passi1&rule=renju&size=9&setup=a1b1/e5&turn=white"
    );
    assert_eq!(sgf::write(&record), text);
}

#[test]
fn games_and_variations_keep_their_order() {
    let records = all("(;;B[hh](;W[aa](;B[bb])(;B[cc]))(;W[dd])(;W[aa];B[ee]))\n(;EV[Cup];B[oo])");
    assert_eq!(lines(&records[0].tree), ["h8a15b14", "h8a15c13", "h8a15e11", "h8d12"]);
    assert_eq!((&*main_line(&records[1]), &*records[1].title), ("o1", "Cup"));
}

#[test]
fn comments_go_to_their_moves() {
    let record = one("(;C[game]B[hh];C[be\\\nfore]W[aa];B[bb]C[a\r\nb];C[alone])");
    assert_eq!(comments(&record.tree), ["game", "", "before", "a\nb\nalone"]);
}

#[test]
fn passes_are_empty_or_tt_or_implied() {
    assert_eq!(main_line(&one("(;B[aa];W[];B[bb];W[tt])")), "a15passb14pass");
    assert_eq!(main_line(&one("(;B[tt]SZ[20])")), "t1");
    let twice = one("(;RU[0];W[aa];W[bb])");
    assert_eq!((twice.start.turn, &*main_line(&twice)), (Stone::White, "a15passb14"));
    assert_eq!(twice.notes, [Note::PassAdded]);
}

#[test]
fn setup_counts_before_the_first_move_only() {
    let game = one("(;AB[bb:aa]SZ[9];AE[ab]AW[bb]PL[W])").main_game();
    assert_eq!(link::write(&game), "moves=&rule=freestyle&size=9&setup=a9b9/b8&turn=white");
    for (text, expected) in [
        ("(;RU[0];B[hh](;AB[aa]C[lost];W[bb])(;W[cc]))", "h8c13"),
        ("(;RU[0](;AB[aa];W[bb])(;W[cc]))", "b14"),
    ] {
        let record = one(text);
        assert_eq!(
            (lines(&record.tree), record.notes),
            (vec![expected.to_owned()], vec![Note::SetupSkipped])
        );
        assert!(record.tree.is_plain());
    }
}

#[test]
fn a_rule_is_stated_or_implied() {
    for (name, rule) in [
        ("0", Rule::Freestyle),
        ("1", Rule::Standard),
        ("4", Rule::Renju),
        ("Soosyrv-8", Rule::Renju),
        ("TARAGUCHI-10", Rule::Renju),
        ("Standard Renju", Rule::Renju),
    ] {
        let record = one(format!("(;RU[{name}])"));
        assert_eq!((record.start.rule, record.notes), (rule, vec![]), "{name}");
    }
    assert_eq!(
        notes(&one("(;RU[Japanese])")),
        ["no rule is given, so freestyle is assumed", "fields left out: RU"]
    );
}

#[test]
fn a_result_is_a_colour_a_draw_or_unknown() {
    let [black, white] = Stone::BOTH.map(|side| Some(GameResult::Win(side)));
    for (text, result) in [
        ("B+1", black),
        ("1-0", black),
        ("W", white),
        ("黑中盘胜", black),
        ("白超时负", black),
        ("White wins", white),
        ("W+R", white),
        ("0", Some(GameResult::Draw)),
        ("Void", None),
    ] {
        assert_eq!(one(format!("(;RE[{text}])")).result, result, "{text}");
    }
}

#[test]
fn how_a_game_was_won_is_written_back() {
    for (text, written) in
        [("B+Resign", "B+R"), ("W+T", "W+T"), ("W+Forfeit", "W+F"), ("B+1", "B+")]
    {
        let sgf = sgf::write(&one(format!("(;RE[{text}])")));
        assert!(sgf.contains(&format!("RE[{written}]")), "{sgf}");
    }
}

#[test]
fn a_void_game_has_no_winner_and_an_unclear_result_is_reported() {
    let five = sgf::write(&one(FIVE));
    assert_eq!(one(five.replace("RE[B+]", "RE[Void]")).result, None);
    assert_eq!(notes(&one("(;RU[0]RE[Ann won])")), ["the result \"Ann won\" is not understood"]);
}

#[test]
fn merged_games_each_have_their_own_names_and_result() {
    let records = all("(;RU[4]EV[Cup];B[hh]C[Both]
        (;PB[North]PW[South]RE[B+R]W[ig](;B[ii])(;B[aa]))
        (;W[hg];PB[East]PW[West]RE[W+T]B[gg]))");
    let [first, second] = &records[..] else { panic!("{records:?}") };
    assert_eq!(
        [lines(&first.tree), lines(&second.tree)],
        [vec!["h8i9i7", "h8i9a15"], vec!["h8h9g9"]]
    );
    assert_eq!([&first.players, &second.players], [&["North", "South"], &["East", "West"]]);
    assert_eq!(
        (second.result, second.won_by),
        (Some(GameResult::Win(Stone::White)), Some(WonBy::Time))
    );
    assert_eq!(
        (&*second.title, second.start.rule, comments(&second.tree)[1]),
        ("Cup", Rule::Renju, "Both")
    );
}

#[test]
fn a_game_quoted_in_a_variation_does_not_rename_the_main_one() {
    let records = all("(;PB[Ann];B[hh](;W[aa])(;PB[Bo]W[bb])(;W[cc]))");
    let games: Vec<_> =
        records.iter().map(|it| (&*it.players[0], lines(&it.tree).join(" "))).collect();
    assert_eq!(games, [("Ann", "h8a15 h8c13".to_owned()), ("Bo", "h8b14".to_owned())]);
}

#[test]
fn a_name_is_one_line() {
    let mut record = one("(;PB[Ann\r\nLee])");
    assert_eq!(record.players[0], "Ann Lee");
    record.title = "Club\nfinal".to_owned();
    assert!(sgf::write(&record).contains("GN[Club final]"));
}

#[test]
fn whatever_is_left_out_is_named() {
    let fields = |names: &[&str]| Part::Fields(names.iter().map(ToString::to_string).collect());
    for (text, part) in [
        ("(;RU[4]TM[600];B[hh]BL[590])", Part::Times),
        ("(;RU[4]AP[x]KM[0.0]US[ ]PC[Tartu]BR[3d]PC[again])", fields(&["PC", "BR"])),
        ("(;RU[4]GN[Final]EV[Cup])", fields(&["EV"])),
        ("Dear Ann, (;RU[4])", Part::Text),
    ] {
        assert_eq!(one(text).notes, [Note::LeftOut(part)], "{text}");
    }
}

#[test]
fn bad_sgf_names_the_line() {
    for (text, message) in [
        ("A game:\n(;B[hh]\n;W[aa]", "line 2: the file ends before this is complete"),
        ("(;B[hh]\nC[cut\nshort", "line 2: the file ends before this is complete"),
        ("(;B[hh]\r;W[h8])", "line 2: \"h8\" is not a possible value of W"),
        ("(;B[hh]\n;W[aa]);B[bb])", "line 2: \")\" does not belong here"),
        ("(;SZ[15:19])", "line 1: \"15:19\" is not a possible value of SZ"),
        ("(;SZ[9]AW[jj])", "line 1: \"jj\" is not a possible value of AW"),
        ("(;B[hh] oops;)\n", "line 1: \"oops;)\" does not belong here"),
    ] {
        assert_eq!(error(text), message);
    }
}
