use crate::support::{all, error, main_line, marks, notes, one, sample};
use gomoku::record::link;
use gomoku::rules::Rule;

#[test]
fn renjuportal_has_two_hex_digits_a_move() {
    let record = one(sample!("renjuportal-link.txt"));
    assert_eq!(
        (&*main_line(&record), record.start.rule, record.notes),
        ("h8i9k8j7i7", Rule::Renju, vec![])
    );
    for text in [
        "See https://v1.renjuportal.com/board/?mv=7786E0, nice",
        "[game](https://RenjuPortal.com/board?lang=en&mvs=7786e0#top)",
    ] {
        assert_eq!(main_line(&one(text)), "h8i9o15", "{text}");
    }
}

#[test]
fn renju_note_keeps_every_move_whichever_is_shown() {
    let record = one(sample!("renju-note-link.txt"));
    assert_eq!(
        (&*main_line(&record), record.start.rule, record.notes),
        ("h8i9i7g9h9", Rule::Renju, vec![])
    );
    for text in ["Look: a.test/#g:h8i9j10,c:1.", "#g:H8I9J10", "a.test/#c%3A2%2Cg%3AH8I9J10"] {
        assert_eq!(main_line(&one(text)), "h8i9j10", "{text}");
    }
    assert_eq!(main_line(&one("#B:h8 W:i9")), "h8i9");
}

#[test]
fn renju_note_has_free_stones_a_first_side_and_marks() {
    let record = one("a.test/#gid:7,g:H8I9,c:1,o:i,b:A1B1,w:C1,p:G7,l:A1A5");
    assert_eq!(
        link::write(&record.main_game()),
        "moves=h8i9&rule=renju&size=15&setup=a1b1/c1&turn=white"
    );
    assert_eq!(marks(&record.tree), ["", "g7:Circle", ""]);
    assert_eq!(notes(&record), ["fields left out: gid", "some marks are left out"]);
    assert_eq!(marks(&one("a.test/#o:l,b:H8,p:J9G7").tree), ["g7:B j9:A"]);
}

#[test]
fn links_of_several_sites_may_stand_in_a_list() {
    let records =
        all("renjuportal.com/board?mvs=77\nrenjuportal.com/board?mvs=86\na.test/#g:A1\nb.test/#b2");
    assert_eq!(records.iter().map(main_line).collect::<Vec<_>>(), ["h8", "i9", "a1", "b2"]);
}

#[test]
fn a_bad_link_says_why() {
    let broken = "line 2: this looks like the rest of the link above it: join the two lines";
    for (text, message) in [
        ("renjuportal.com/board?mvs=778", "line 1: \"8\" is not a possible value of mvs"),
        ("renjuportal.com/board?mvs=77zz86", "line 1: \"zz86\" is not a possible value of mvs"),
        ("renjuportal.com/board?mvs=7786\na798", broken),
        ("a.test/#g:H8I9\nJ10,c:3", broken),
        ("a.test/#g:H8II9", "line 1: move 2: \"II9\" is not a point such as h8"),
        ("a.test/#b:H8,w:H8", "line 1: \"H8\" is not a possible value of w"),
        ("a.test/#g:H8,I9", "line 1: \"I9\" does not belong here"),
    ] {
        assert_eq!(error(text), message);
    }
    for id in ["https://renjuportal.com/puzzle/77", "https://renju-note.com/#gid:77"] {
        assert!(error(id).starts_with("no game found"), "{id}");
    }
}
