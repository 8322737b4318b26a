use crate::support::{all, error, main_line, notes, one};
use gomoku::record::link;
use gomoku::rules::Rule;

#[test]
fn a_link_is_found_in_what_surrounds_it() {
    for text in [
        "#h8i9j10",
        "moves=h8i9j10&black=human",
        "https://example.org/play/?from=chat#moves=h8i9j10&white=level3",
        "file:///C:/My%20games/index.html#moves%3DH8%20i9%2C%20j10",
        "https://www.gomocalc.com/#/h8i9j10",
        "Look at this:\nhttps://example.org/#h8i9j10, what a game",
        "[my game](https://example.org/#moves=h8i9j10).",
        "#moves=1. h8 i9 2. j10",
        "https://www.playok.com/p/?g=gm+h8i9j10#2",
        "https://www.playok.com/p/?g=gm.MS4gaDggaTkgMi4gajEwIDEtMA==",
    ] {
        assert_eq!(main_line(&one(text)), "h8i9j10", "{text}");
    }
}

#[test]
fn our_links_keep_their_start_and_rule() {
    let text = "moves=a1passp16&rule=standard&size=19&setup=h8i9/g7&turn=white";
    let record = one(format!("https://example.org/#{text}"));
    assert_eq!((&*link::write(&record.main_game()), notes(&record)), (text, vec![]));
}

#[test]
fn each_line_may_have_a_link() {
    let records = all("a.org/#h8&rule=renju\nplayok.com/p/?g=gm+h8");
    assert_eq!(
        records.iter().map(|it| it.start.rule).collect::<Vec<_>>(),
        [Rule::Renju, Rule::Standard]
    );
}

#[test]
fn a_bad_link_says_why() {
    assert_eq!(error("Hi\na.org/#size=21"), "line 2: \"21\" is not a possible value of size");
    assert_eq!(error("#h8 i9 jj10"), "line 1: move 3: \"jj10\" is not a point such as h8");
    assert!(error("https://www.playok.com/p/?g=gm123456").starts_with("no game found"));
}

#[test]
fn a_link_broken_over_two_lines_is_refused() {
    let link = "https://example.org/#rule=renju&moves=h8i9j10g7&size=15";
    for at in link.find("moves").unwrap()..link.len() {
        let text = format!("{}\n{}", &link[..at], &link[at..]);
        assert!(error(&text).starts_with("line "), "{text}");
    }
    assert_eq!(
        error("https://x.test/#moves=h8i9\n> j10g7&rule=renju"),
        "line 2: this looks like the rest of the link above it: join the two lines"
    );
    assert_eq!(main_line(&one(format!("{link}\nSee you at 8"))), "h8i9j10g7");
    assert_eq!(notes(&one(format!("h8 h9\n{link}"))), ["text outside the game is left out"]);
}

#[test]
fn playoks_base64_may_have_either_alphabet_no_padding_and_text_after_it() {
    for encoded in
        ["W0JsYWNrICJhPj4+Pz8/Il0KMS4gaDgKCg==", "W0JsYWNrICJhPj4-Pz8_Il0KMS4gaDgKCg#1 Look!"]
    {
        let record = one(format!("https://www.playok.com/p/?g=gm.{encoded}"));
        assert_eq!((&*record.players[0], &*main_line(&record)), ("a>>>???", "h8"));
    }
    assert_eq!(
        error("playok.com/p/?g=gm.MS4gaDggM"),
        "line 1: the file ends before this is complete"
    );
}
