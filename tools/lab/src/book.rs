//! `gomoku-lab book`: the top level's opening book.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::Result;
use gomoku::engine::{Engine, Limits};
use gomoku::game::Game;
use gomoku::record::pos;
use gomoku::rules::{Point, Rule, Size, Symmetry};

use crate::{crew, progress, whole_file};

/// A move is kept if its chance is within this of the best one's, and the second best within twice this.
const AS_GOOD: f64 = 0.05;
/// So many of Black's second moves get that too. The game's variety starts with them.
const BLACKS_CHOICES: usize = 6;

#[derive(clap::Args)]
pub struct Options {
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// The rules that the file is to cover
    #[arg(long, num_args = 1.., value_name = "RULE", default_values_t = Rule::ALL.to_vec())]
    rules: Vec<Rule>,
    /// Nodes a position
    #[arg(long, default_value_t = 1_000_000)]
    nodes: u64,
    /// Positions searched at once
    #[arg(short = 'j', long, default_value = "1", value_name = "N")]
    concurrency: NonZeroUsize,
}

pub fn run(options: &Options) -> Result<()> {
    let games: Vec<_> = options.rules.iter().flat_map(|&rule| openings(rule)).collect();
    let (numbers, bar): (Vec<_>, _) = ((0..games.len()).collect(), progress::bar(games.len())?);
    let hire = || |number: usize| entry(&games[number], options.nodes);
    let mut lines: Vec<_> = crew::share(&numbers, options.concurrency, hire, |results| {
        bar.wrap_iter(results.into_iter()).collect()
    });
    bar.finish_and_clear();
    lines.sort();
    whole_file::write(&options.out, lines.into_iter().map(|it| it.1).collect::<String>().as_bytes())
}

/// The 26 named openings and the positions on the way to them.
fn openings(rule: Rule) -> Vec<Game> {
    let (size, mut games) = (Size::default(), vec![Game::new(Size::default(), rule)]);
    for reach in 0..=2 {
        let shorter = games.iter().filter(|it| it.actions().len() == usize::from(reach));
        for game in shorter.cloned().collect::<Vec<_>>() {
            for at in size.points().filter(|at| at.distance(size.centre()) <= reach) {
                games.extend(after(&game, at).filter(|next| is_new(next, &games)));
            }
        }
    }
    games.split_off(1)
}

fn after(game: &Game, at: Point) -> Option<Game> {
    let mut next = game.clone();
    next.play(at).ok().map(|()| next)
}

fn is_new(game: &Game, known: &[Game]) -> bool {
    Symmetry::all().all(|it| known.iter().all(|known| it.board(known.board()) != *game.board()))
}

fn entry(game: &Game, nodes: u64) -> String {
    // Enough lines that a few are left when the position's symmetries pair them up.
    let images = Symmetry::all().filter(|it| it.board(game.board()) == *game.board()).count();
    let is_blacks = game.actions().len() == 2;
    let (wanted, lines) =
        if is_blacks { (BLACKS_CHOICES, BLACKS_CHOICES * images) } else { (2, 2 + images) };
    let limits = Limits::default().with_nodes(nodes).with_lines(lines);
    let lines = Engine::new(32 << 20).search(game.position(), limits, &|| 0).lines;
    let (mut entry, mut kept) = (format!("{} {}", game.rule(), pos::write(game)), Vec::new());
    for line in &lines {
        let allowed = if kept.len() < wanted { 2.0 * AS_GOOD } else { AS_GOOD };
        if line.score.win_chance() < lines[0].score.win_chance() - allowed {
            break;
        }
        let next = line.moves[0].point().and_then(|at| after(game, at));
        if let Some(next) = next.filter(|next| is_new(next, &kept)) {
            entry = format!("{entry} {}", line.moves[0]);
            kept.push(next);
        }
    }
    entry + "\n"
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn there_are_26_openings_of_three_stones() {
        let lengths: Vec<_> = openings(Rule::Renju).iter().map(|it| it.actions().len()).collect();
        assert_eq!(
            [1, 2, 3].map(|stones| lengths.iter().filter(|&&it| it == stones).count()),
            [1, 2, 26]
        );
    }
}
