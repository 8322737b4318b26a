use crate::support::{game, point};
use gomoku::record::link;
use gomoku::rules::{Rule, Stone};

#[test]
fn every_key_is_optional() {
    let expected = game(Rule::Freestyle, "h8i9j10");
    for text in [
        "#h8i9j10",
        "#moves=H8%20i9,j10",
        "#/h8i9j10",
        "white=level3&moves=h8i9j10&",
        "#moves%3Dh8i9j10",
    ] {
        assert_eq!(link::read(text).as_ref(), Ok(&expected), "{text}");
    }
    assert_eq!(link::read("#rule=renju"), Ok(game(Rule::Renju, "")));
}

#[test]
fn a_start_position_and_passes_survive() {
    let text = "moves=a1passp16&rule=standard&size=19&setup=h8i9/g7&turn=white";
    let game = link::read(text).unwrap();
    assert_eq!(game.board().get(point("g7")), Some(Stone::White));
    assert_eq!(game.board().get(point("p16")), Some(Stone::White));
    assert_eq!(link::write(&game), text);
}

#[test]
fn a_bad_link_says_what_is_wrong_and_where() {
    for (text, message) in [
        ("h8i9h8", "move 3: h8 is already taken"),
        ("h8z9", "move 2: z9 is off the board"),
        ("h8i9j", "move 3: \"j\" is not a point such as h8"),
        ("h8五9", "move 2: \"五9\" is not a point such as h8"),
        ("h8a1i8a2j8a3k8a4l8a5", "move 10: the game is over"),
        ("moves=f8a1g8a3h9a5h10a7h8&rule=renju", "move 9: h8 is forbidden to Black: double three"),
        ("size=21", "\"21\" is not a possible value of size"),
        ("rule=go", "\"go\" is not a possible value of rule"),
        ("setup=h8/h8", "\"h8\" is not a possible value of setup"),
    ] {
        assert_eq!(link::read(text).unwrap_err().to_string(), message);
    }
}
