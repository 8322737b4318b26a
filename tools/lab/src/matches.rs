//! `gomoku-lab match`: many games between two engines.

use std::fs::File;
use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::mpsc::Receiver;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use gomoku::record::link;
use gomoku::rules::{Rule, Size, Stone};

use crate::entrant::Entrant;
use crate::referee::{Played, Referee};
use crate::standings::Standings;
use crate::statistics::Sprt;
use crate::{crew, openings, progress};

#[derive(clap::Args)]
pub struct Options {
    /// The first engine: its command, then name=NAME and INFO settings such as level=4
    #[arg(short = 'a', long, required = true, num_args = 1.., value_names = ["COMMAND", "KEY=VALUE"])]
    first: Vec<String>,
    /// The second engine, likewise
    #[arg(short = 'b', long, required = true, num_args = 1.., value_names = ["COMMAND", "KEY=VALUE"])]
    second: Vec<String>,
    /// INFO settings for both; an engine's own take precedence
    #[arg(long, num_args = 1.., value_name = "KEY=VALUE")]
    each: Vec<String>,
    /// freestyle, standard, renju or caro
    #[arg(long, default_value_t)]
    rule: Rule,
    /// Lines each way, 9 to 20
    #[arg(long, default_value_t)]
    size: Size,
    /// An even number: each opening is played with both colours
    #[arg(long, default_value_t = 100)]
    games: usize,
    /// One opening a line, such as h8i9j10 [default: the built-in ones]
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,
    /// Start this many openings into the list
    #[arg(long, default_value_t = 0, value_name = "N")]
    skip: usize,
    /// Games played at once
    #[arg(short = 'j', long, default_value = "1", value_name = "N")]
    concurrency: NonZeroUsize,
    /// Stop once the first engine's lead is shown to be nearer one of these, in Elo
    #[arg(long, value_name = "LOW,HIGH", allow_hyphen_values = true)]
    sprt: Option<Sprt>,
    /// An engine this far over its turn time has hung, and forfeits
    #[arg(long, default_value_t = 3000, value_name = "MS")]
    grace: u32,
    /// Write the games here, one a line
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
}

impl Options {
    fn entrants(&self) -> Result<[Entrant; 2]> {
        let [first, second] = [&self.first, &self.second].map(|words| {
            let (command, own) = words.split_first().context("an engine needs a command")?;
            Entrant::new(command, self.each.iter().chain(own))
        });
        let (mut first, mut second) = (first?, second?);
        if first.name == second.name {
            first.name += "-a";
            second.name += "-b";
        }
        Ok([first, second])
    }
}

pub fn run(options: &Options) -> Result<()> {
    let games = options.games;
    ensure!(
        games > 0 && games.is_multiple_of(2),
        "--games must be even and above 0: games come in pairs"
    );
    let entrants = options.entrants()?;
    let mut openings = openings::load(options.openings.as_deref(), options.size, options.rule)?;
    let count = openings.len();
    openings.rotate_left(options.skip % count);
    if games > 2 * count {
        eprintln!("warning: the {count} openings will repeat; games that do add no evidence");
    }
    let mut saved: Box<dyn Write> = match &options.save {
        Some(path) => Box::new(
            File::create(path).with_context(|| format!("cannot write {}", path.display()))?,
        ),
        None => Box::new(io::sink()),
    };

    let (numbers, openings): (Vec<_>, _) = ((0..games).collect(), &openings);
    let hire = || {
        let mut referee = Referee::new(&entrants, Duration::from_millis(options.grace.into()));
        move |number: usize| referee.play(&openings[number / 2 % count], number % 2)
    };
    crew::share(&numbers, options.concurrency, hire, |results| {
        follow(options, &entrants, results, &mut saved)
    })
}

/// Counts games as they end and prints the result. Leaving early stops the referees.
fn follow(
    options: &Options,
    entrants: &[Entrant; 2],
    results: Receiver<(usize, Result<Played>)>,
    saved: &mut dyn Write,
) -> Result<()> {
    let bar = progress::bar(options.games)?;
    let mut standings = Standings::new(entrants.each_ref().map(|entrant| entrant.name.clone()));
    let mut ending = Ok(());
    for (number, played) in results {
        ending = played.and_then(|played| {
            standings.add(number / 2, &played);
            if let Some(forfeit) = &played.forfeit {
                let name = &entrants[played.engine(played.game.turn())].name;
                let (number, detail) = (number + 1, &forfeit.detail);
                bar.suspend(|| eprintln!("game {number}: {name} forfeits: {detail}"));
            }
            writeln!(saved, "{}", record(&played, entrants)).context("cannot save the game")
        });
        bar.set_message(standings.score());
        bar.inc(1);
        if ending.is_err() || options.sprt.and_then(|test| test.verdict(standings.pairs)).is_some()
        {
            break;
        }
    }
    bar.finish_and_clear();
    if ending.is_ok() || standings.pairs.elo().is_some() {
        print!("{standings}");
    }
    if let Some(test @ Sprt { low, high }) = options.sprt {
        let verdict = match test.verdict(standings.pairs) {
            Some(true) => "passed",
            Some(false) => "failed",
            None => "undecided",
        };
        let (ratio, bound) = (test.ratio(standings.pairs), Sprt::bound());
        println!("SPRT {low},{high}: {verdict}, LLR {ratio:+.2} of ±{bound:.2}");
    }
    ending
}

/// The game's link, Black's name, White's, the result and the reason, with tabs between.
fn record(played: &Played, entrants: &[Entrant; 2]) -> String {
    let [black, white] = Stone::BOTH.map(|stone| &entrants[played.engine(stone)].name);
    let result = played.winner().map_or("draw".to_owned(), |stone| stone.to_string());
    format!("{}\t{black}\t{white}\t{result}\t{}", link::write(&played.game), played.reason())
}
