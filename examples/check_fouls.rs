//! Checks the Renju fouls against a table of positions from outside the project:
//! `cargo run --example check_fouls -- FOLDER`, where `FOLDER/fouls.tsv` has the columns
//! id, black stones, white stones, fouls (`e14:44 f8:overline k5:33`) and Black's winning points.

use gomoku::record::link;
use gomoku::rules::{FoulKind, Stone};
use std::{collections::BTreeSet, error::Error, path::PathBuf};

fn main() -> Result<(), Box<dyn Error>> {
    let folder =
        PathBuf::from(std::env::args().nth(1).ok_or("name the folder that holds fouls.tsv")?);
    let (mut agreed, mut differed) = (0, 0);
    for row in std::fs::read_to_string(folder.join("fouls.tsv"))?.lines().skip(1) {
        let [id, black, white, fouls, wins, ..] = row.split('\t').collect::<Vec<_>>()[..] else {
            return Err(format!("too few columns: {row}").into());
        };
        let game = link::read(&format!("rule=renju&setup={black}/{white}").replace('-', ""))?;
        let found_fouls = game.position().fouls().map(|foul| match foul.kind {
            FoulKind::Overline => format!("{}:overline", foul.at),
            FoulKind::DoubleFour => format!("{}:44", foul.at),
            FoulKind::DoubleThree => format!("{}:33", foul.at),
        });
        let found_wins = (game.board().vacant_points())
            .filter(|&at| game.rule().winning_line(game.board(), at, Stone::Black).is_some());
        let found: BTreeSet<_> = found_fouls.chain(found_wins.map(|at| at.to_string())).collect();
        let listed = fouls.split(' ').chain(wins.split(' ')).filter(|&it| it != "-");
        let listed: BTreeSet<_> = listed.map(str::to_owned).collect();
        if found == listed {
            agreed += 1;
        } else {
            differed += 1;
            println!("{id}: found {found:?}, listed {listed:?}");
        }
    }
    println!("{agreed} passed, {differed} failed");
    if agreed > 0 && differed == 0 { Ok(()) } else { Err("the check failed".into()) }
}
