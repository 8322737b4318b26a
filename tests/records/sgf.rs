use crate::support::{all, comments, error, lines, main_line, one};
use gomoku::record::{GameResult, Note, link, sgf};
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
    assert_eq!(one("(;RU[Japanese])").notes, [Note::RuleAssumed(Rule::Freestyle)]);
}

#[test]
fn a_result_is_a_colour_a_draw_or_unknown() {
    let [black, white] = Stone::BOTH.map(|side| Some(GameResult::Win(side)));
    for (text, result) in
        [("B+1", black), ("W+R", white), ("0", Some(GameResult::Draw)), ("Void", None)]
    {
        assert_eq!(one(format!("(;RE[{text}])")).result, result, "{text}");
    }
}

#[test]
fn bad_sgf_names_the_line() {
    for (text, message) in [
        ("(;B[hh])\n(;B[hh]\n;W[aa]", "line 2: the file ends before this is complete"),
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
