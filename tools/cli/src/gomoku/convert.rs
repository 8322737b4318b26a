//! `gomoku convert`: records from one format to another.

use std::fs::File;
use std::io::{self, Read};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use gomoku::record::{self, MAX_BYTES, Part, ReadOptions, Record, WriteError, pos, psq, sgf};
use gomoku::rules::Rule;

#[derive(clap::Args)]
pub struct Options {
    /// Move text, links, SGF, psq, PlayOK text or a RenLib library; - for standard input
    file: PathBuf,
    /// The format to print
    #[arg(long)]
    to: Format,
    /// freestyle, standard or renju, whatever the file says
    #[arg(long)]
    rule: Option<Rule>,
    /// Only this game of the file, counted from 1
    #[arg(long, value_name = "N")]
    game: Option<NonZeroUsize>,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    /// Each game's main line, on one line
    Pos,
    /// Every game, with variations and comments
    Sgf,
    /// One game's main line, for Piskvork
    Psq,
}

pub fn run(options: &Options) -> Result<String> {
    let name = || options.file.display().to_string();
    let reading = ReadOptions { rule: options.rule };
    let bytes = load(&options.file).with_context(name)?;
    let records = record::read(&bytes, &reading).with_context(name)?;
    let count = records.len();
    let wanted = match options.game.map(NonZeroUsize::get) {
        Some(number) if number > count => bail!("there is no game {number}: the last is {count}"),
        Some(number) => number..=number,
        None if count > 1 && options.to == Format::Psq => {
            bail!("psq holds one game, and the file has {count}: choose one with --game N")
        }
        None => 1..=count,
    };
    let mut text = String::new();
    for number in wanted {
        let record = &records[number - 1];
        let game = if count > 1 { format!("game {number}: ") } else { String::new() };
        for warning in warnings(record, options.to) {
            eprintln!("warning: {game}{warning}");
        }
        match write(record, options.to) {
            Ok(written) => text += &written,
            Err(error) => bail!("{game}{error}"),
        }
    }
    // Printing ends the last line.
    text.pop();
    Ok(text)
}

/// Reads no more than it takes to know that a file is too large.
fn load(path: &Path) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> =
        if path == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn warnings(record: &Record, format: Format) -> impl Iterator<Item = String> {
    let left_out = match format {
        Format::Pos => pos::left_out(record),
        Format::Psq => psq::left_out(record),
        Format::Sgf => Vec::new(),
    };
    let losses = left_out.into_iter().map(|part| {
        let is_plural = matches!(part, Part::Study | Part::Names | Part::Opening);
        format!("{part}; SGF keeps {}", if is_plural { "them" } else { "it" })
    });
    record.notes.iter().map(ToString::to_string).chain(losses)
}

fn write(record: &Record, format: Format) -> Result<String, WriteError> {
    match format {
        Format::Pos => {
            pos::check_start(&record.main_game())?;
            Ok(record.main_line().map(|action| action.to_string()).collect::<String>() + "\n")
        }
        Format::Sgf => Ok(sgf::write(record)),
        Format::Psq => psq::write(record),
    }
}
