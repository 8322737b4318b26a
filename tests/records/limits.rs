use crate::support::{all, error, main_line, one};
use gomoku::game::Action;
use gomoku::record::{
    self, Limits, MAX_BYTES, MAX_GAMES, MAX_NODES, ReadOptions, Record, Tree, sgf,
};
use gomoku::rules::{Position, Rule, Size};
use std::fmt::Write;
use std::time::Instant;

/// So many moves in lines of three, with as many siblings as 20x20 allows.
fn wide(nodes: usize, header: &str) -> String {
    let spell =
        |at: usize| String::from_iter([at % 20, at / 20].map(|it| char::from(b'a' + it as u8)));
    let mut text = format!("(;SZ[20]{header}");
    for fork in 0..nodes / 400 {
        let (black, white) = (fork % 200, 200 + fork / 200);
        write!(text, "(;B[{}];W[{}]", spell(black), spell(white)).unwrap();
        for third in (0..400).filter(|&third| third != black && third != white) {
            write!(text, "(;B[{}])", spell(third)).unwrap();
        }
        text.push(')');
    }
    text + ")"
}

#[test]
fn beyond_a_limit_is_refused() {
    assert_eq!(error(vec![b' '; MAX_BYTES + 1]), "too large: the limit is 20 MB");
    assert_eq!(error("(;)".repeat(MAX_GAMES + 1)), "too large: the limit is 100000 games");
    for (opening, node) in [
        (&b""[..], &b"h8"[..]),
        (b"#", b"h8"),
        (b"(;", b";B[aa]"),
        (b"Piskvorky 9x9\n", b"1,1\n"),
        (b"[Event \"?\"]\n", b"h8 "),
        (b"[GameType \"61,15\"]\n", b"h8 "),
        (b"\xFFRenLib\xFF------------", b"\x78\x00"),
    ] {
        let bytes = [opening, &node.repeat(MAX_NODES + 1)].concat();
        assert_eq!(error(bytes), "too large: the limit is 1000000 moves");
    }
}

#[test]
fn the_caller_sets_the_limits() {
    let limits = Limits { bytes: 200, nodes: 3, games: 2 };
    let read = |bytes: &[u8]| record::read(bytes, &ReadOptions { rule: None, limits });
    assert_eq!(read(b"(;B[aa]TR[aa:ac];W[bb])(;B[cc])").unwrap().len(), 2);
    for (bytes, limit) in [
        (&[b' '; 201][..], "200 bytes"),
        (b"(;B[aa])(;B[x])(;B[y])", "2 games"),
        (b"a.test/?g=gm.A\na.test/?g=gm.A\na.test/?g=gm.A", "2 games"),
        (b"(;TR[aa:bb])", "3 labels and marks"),
        (b"\xFFRenLib\xFF------------\x01\xC2\x02\xC2\x03\xC2\x04\x42", "3 labels and marks"),
        (b"a.test/#g:A1,p:A2A3A4A5", "3 labels and marks"),
        (b"a.test/#g:A1A2A3A4", "3 moves"),
        (b"renjuportal.com/board?mvs=01020304", "3 moves"),
        (b"\x04\x01\x02\x03\x04", "3 moves"),
        (b"9\n9\n4\n0 1\n0 2\n0 3\n0 4", "3 moves"),
        (b"{[C5];B(A,1);W(A,2);B(A,3);W(A,4)}", "3 moves"),
        (b"<database><game><move>a1 a2 a3 a4</move></game></database>", "3 moves"),
    ] {
        assert_eq!(
            read(bytes).unwrap_err().to_string(),
            format!("too large: the limit is {limit}")
        );
    }
}

#[test]
fn what_merged_games_share_counts_for_each() {
    let games = "(;PB[a]W[aa])".repeat(2000);
    let comment = "x".repeat(20_000);
    assert_eq!(error(format!("(;C[{comment}]{games})")), "too large: the limit is 20 MB");
    let marks = format!("(;SZ[20]LB[aa:{comment}]{games})");
    assert_eq!(error(marks), "too large: the limit is 20 MB");
    let games_of_one = "<game black='1'/>".repeat(2000);
    let database = format!("<database><player id='1' name='{comment}'/>{games_of_one}</database>");
    assert_eq!(error(database), "too large: the limit is 20 MB");
    let moves = ";B[aa]".repeat(1000);
    assert_eq!(error(format!("({moves}{games})")), "too large: the limit is 1000000 moves");
}

#[test]
fn up_to_the_limits_is_read() {
    assert_eq!(all("(;)".repeat(MAX_GAMES)).len(), MAX_GAMES);
    assert_eq!(main_line(&one("h8".repeat(MAX_NODES))), "h8");
    let text = wide(MAX_NODES, "RU[0]");
    // Each of the 2,500 forks has 398 third moves and a second; they share 200 first moves.
    assert_eq!(one(text).tree.walk().count(), 1 + 200 + 2500 * 399);
}

#[test]
fn deep_nesting_does_not_overflow_the_stack() {
    let depth = MAX_NODES / 2;
    assert_eq!(main_line(&one(format!("{}B[hh]{}", "(;".repeat(depth), ")".repeat(depth)))), "h8");
    let moves = "(;B[hh](;W[aa]".repeat(depth / 2);
    assert_eq!(main_line(&one(moves + &")".repeat(depth))), "h8a15");

    // No legal line is this long, but a tree does not know that.
    let mut record = Record::new(Position::new(Size::default(), Rule::Freestyle));
    let end = (0..depth).fold(Tree::ROOT, |last, _| record.tree.add(last, Action::Pass));
    record.tree.promote(end);
    assert!(record.clone() == record);
    assert_eq!(sgf::write(&record).matches("[]").count(), depth);
}

/// Prints the times with `--nocapture`.
#[test]
#[ignore = "times depend on what else the computer is doing"]
fn time_grows_linearly() {
    // Some moves land on these stones, so no rule allows them all.
    let stones = (0..20_u8).flat_map(|x| (0..20_u8).map(move |y| [x, y]));
    let stones = stones.filter(|[x, y]| *y > 10 && x % 3 == 0 && y % 3 == 0);
    let stones: String =
        stones.flat_map(|[x, y]| [b'[', b'a' + x, b'a' + y, b']']).map(char::from).collect();
    let game = "(;RU[4];B[hh];W[ig];B[ii];W[gg];B[ji];W[gh];B[jg];W[gi];B[gf];W[jh])";
    let filled =
        |start: &str, piece: &str, n: usize| start.to_owned() + &piece.repeat(n * 20 / piece.len());
    let cases: [(&str, &dyn Fn(usize) -> String); 21] = [
        ("400 siblings", &|n| wide(n, "RU[0]")),
        ("the same under Renju", &|n| wide(n, "RU[4]")),
        ("the same, each rule tried", &|n| wide(n, &format!("AB{stones}"))),
        ("games of ten moves", &|n| game.repeat(n / 10)),
        ("brackets", &|n| filled("", "(;", n)),
        ("setup rectangles", &|n| filled("(;SZ[20]AB", "[aa:tt]", n) + ")"),
        ("comments", &|n| filled("(;", ";C[a]", n) + ")"),
        ("title lines", &|n| filled("", "a\n", n) + "h8"),
        ("typed games", &|n| "h8 i9 j10 w+\n".repeat(n / 10)),
        ("a column of moves", &|n| "h8\n\n".repeat(n)),
        ("merged games", &|n| {
            format!(
                "(;B[hh]{})",
                "(;PB[a]W[aa]".repeat(n / 20) + &"(;PB[b]))".repeat(n / 25) + &")".repeat(n / 20)
            )
        }),
        ("games cut short", &|n| "(;GM[4];B[hh]\n".repeat(n / 10)),
        ("bad games", &|n| "(;B[hh] oops)\n".repeat(n / 10)),
        ("bad lines", &|n| "h8 i9 j10 kk1\n".repeat(n / 10)),
        ("marks", &|n| format!("(;SZ[20]{})", ";TR[aa:tt]".repeat(n / 400))),
        ("a database", &|n| {
            "<database>".to_owned() + &"<game><move>h8 i9</move></game>".repeat(n / 20)
        }),
        ("open XML comments", &|n| "<database>".to_owned() + &"<game><!-- ".repeat(n / 10)),
        ("bad XML", &|n| "<database>".to_owned() + &"<game a>\n".repeat(n / 10)),
        ("CCGC games cut short", &|n| "{[C5][a\n".repeat(n / 10)),
        ("hashes", &|n| filled("", "#a", n)),
        ("spaces in a link", &|n| filled("#h8", " ", n)),
    ];
    for (name, make) in cases {
        let [quarter, full] = [MAX_NODES / 4, MAX_NODES].map(|n| {
            let text = make(n);
            let started = Instant::now();
            let records = record::read(text.as_bytes(), &ReadOptions::default());
            std::hint::black_box(records.iter().flatten().map(sgf::write).collect::<Vec<_>>());
            started.elapsed().as_millis()
        });
        println!("{name}: {quarter} ms for a quarter of the limit, {full} ms at the limit");
        assert!(full <= 8 * quarter + 50, "{name}");
    }
}
