use crate::support::{all, comments, error, main_line, notes, one, sample, skipped};
use gomoku::record::{GameResult, Note};
use gomoku::rules::{Rule, Stone};

fn database(games: &str) -> String {
    format!(
        "<database>\n<rules><rule id='1' name='RIF'><info>Old</info></rule>\
        <rule id='2' name='Gomoku Swap2'/></rules>\n<games>\n{games}\n</games>\n</database>\n"
    )
}

#[test]
fn ids_give_the_players_the_tournament_and_the_rule() {
    let record = one(sample!("one-game.rif"));
    assert_eq!((&*main_line(&record), record.start.rule), ("h8h9h6i10i6i9g6j6g9", Rule::Renju));
    assert_eq!(record.players, ["Grey Otter", "Red Heron"]);
    assert_eq!((&*record.title, &*record.date), ("Pond & Pine Cup", "2026-05-02"));
    assert_eq!(record.result, Some(GameResult::Win(Stone::White)));
    assert_eq!(comments(&record.tree)[0], "Black resigned.");
    assert_eq!(notes(&record), ["fields left out: round, alt, swap"]);
}

#[test]
fn each_game_has_its_own_players_and_score() {
    let records = all(sample!("two-games.rif"));
    let games: Vec<_> =
        records.iter().map(|it| (main_line(it), &*it.players[0], it.result)).collect();
    assert_eq!(
        games,
        [
            ("h8i9j7i7i8g8".to_owned(), "Red Heron", Some(GameResult::Draw)),
            ("h8h9i9".to_owned(), "Grey Otter", Some(GameResult::Win(Stone::Black)))
        ]
    );
}

#[test]
fn the_rule_comes_from_its_name() {
    let records = all(database("<game rule='1'/><game rule='2'><move/></game><game rule='3'/>"));
    let rules: Vec<_> = records.iter().map(|it| it.start.rule).collect();
    assert_eq!(rules, [Rule::Renju, Rule::Standard, Rule::Renju]);
    assert_eq!(
        notes(&records[2]),
        ["no rule is given, so renju is assumed", "fields left out: rule"]
    );
}

#[test]
fn xml_may_be_written_in_any_of_its_ways() {
    let record = one(
        "<?xml version='1.0'?><!-- A licence -->\r\n<DATABASE><games><game\r\n black = '4' bresult='0,5'>\
        <!-- <game> --><move>H8\r\ni9</move><info>&lt;&#x4E94;&#33; & <b>(;B[aa])</b><![CDATA[ <&amp;]]></info>\
        </game></games><players><player id='4' surname='Ann'/></players></DATABASE>",
    );
    assert_eq!((&*main_line(&record), &*record.players[0]), ("h8i9", "Ann"));
    assert_eq!(comments(&record.tree)[0], "<五! & (;B[aa]) <&amp;");
    assert_eq!(record.result, Some(GameResult::Draw));
    assert_eq!(record.notes, [Note::RuleAssumed(Rule::Renju)]);
}

#[test]
fn a_declared_charset_is_believed() {
    let file = b"<?xml version=\"1.0\" encoding=\"windows-1251\"?><database><game><info>\xC4\xE0</info></game></database>";
    assert_eq!(comments(&one(file).tree), ["Да"]);
}

#[test]
fn an_unclear_score_is_reported() {
    assert_eq!(
        notes(&one(database("<game rule='1' bresult='2'/>"))),
        ["the result \"2\" is not understood"]
    );
}

#[test]
fn a_bad_game_is_skipped() {
    for (bad, cause) in [
        ("<game><move>h8 ii9</move></game>", "line 5: move 2: \"ii9\" is not a point such as h8"),
        (
            "<game id=7><move>h8</move></game>",
            "line 5: \"id=7><move>h8</move>\" does not belong here",
        ),
        ("<game><move>h8</game>", "line 5: \"</game>\" does not belong here"),
        ("<game><move>h8</move>", "line 6: \"<game\" does not belong here"),
        (
            "<game><!-- a -- <game> --></game>",
            "line 5: \"<!-- a -- <game> -->\" does not belong here",
        ),
    ] {
        let records = all(database(&format!(
            "<game><move>a1</move></game>\n{bad}\n<game><move>b2</move></game>"
        )));
        assert_eq!(records.iter().map(main_line).collect::<Vec<_>>(), ["a1", "b2"], "{bad}");
        assert_eq!(skipped(&records), [format!("game 2 is skipped: {cause}")]);
    }
}

#[test]
fn a_download_cut_short_keeps_its_whole_games_and_says_so() {
    let file = sample!("two-games.rif");
    let text = str::from_utf8(file).unwrap();
    let ends = text.find("</game>").unwrap() + "</game>".len();
    for cut in ends..text.rfind("</game>").unwrap() {
        let records = all(&file[..cut]);
        assert_eq!((records.len(), &*records[0].players[0]), (1, "Red Heron"));
        assert!(skipped(&records)[0].ends_with("the file ends before this is complete"), "{cut}");
    }
    assert_eq!(error(&file[..ends - 10]), "line 14: the file ends before this is complete");
    assert!(error(database("")).starts_with("no game found"));
}
