//! `gomoku convert`: records from one format to another.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use gomoku::record::{self, Limits, Note, Part, ReadOptions, Record, Skipped, Tree, WriteError};
use gomoku::record::{pos, psq, renlib, sgf};
use gomoku::rules::Rule;

#[derive(clap::Args)]
pub struct Options {
    /// Move text, links, SGF, psq, PlayOK, RenLib, RenjuNet, Yixin or CCGC; - for standard input
    file: PathBuf,
    /// The format to print
    #[arg(long)]
    to: Format,
    /// freestyle, standard, renju or caro, whatever the file says
    #[arg(long)]
    rule: Option<Rule>,
    /// Only this game of the file, counted from 1
    #[arg(long, value_name = "N")]
    game: Option<NonZeroUsize>,
    /// For --to lib, the code page that RenLib will read it in, such as gbk [default: utf-8]
    #[arg(long, value_name = "NAME")]
    charset: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    /// Each game's main line, on one line
    Pos,
    /// Every game, with variations, comments and marks
    Sgf,
    /// One game's main line, for Piskvork
    Psq,
    /// Every game in one tree, for RenLib
    Lib,
}

pub fn run(options: &Options) -> Result<Vec<u8>> {
    if options.to == Format::Lib {
        ensure!(!io::stdout().is_terminal(), "a library is not text: add > FILE.lib");
    } else {
        ensure!(options.charset.is_none(), "--charset is only for --to lib");
    }
    let games = games(options)?;
    match options.to {
        Format::Pos => each(&games, pos::left_out, |record| {
            pos::check_start(&record.main_game())?;
            Ok(record.main_line().map(|action| action.to_string()).collect::<String>() + "\n")
        }),
        Format::Sgf => each(&games, |_| Vec::new(), |record| Ok(sgf::write(record))),
        Format::Psq if games.len() > 1 => {
            let count = games.len();
            bail!("psq holds one game, and the file has {count}: choose one with --game N")
        }
        Format::Psq => each(&games, psq::left_out, psq::write),
        Format::Lib => library(games, options.charset.as_deref()),
    }
}

struct Game {
    /// `game 2: `, or nothing if it is the file's only one.
    name: String,
    record: Record,
}

/// The games wanted. Those that are skipped keep their numbers, so the others have the file's.
fn games(options: &Options) -> Result<Vec<Game>> {
    let file = || options.file.display().to_string();
    let reading = ReadOptions { rule: options.rule, limits: Limits::LARGE };
    let bytes = load(&options.file, reading.limits.bytes).with_context(file)?;
    let records = record::read(&bytes, &reading).with_context(file)?;
    let skipped = skipped(&records).to_vec();
    let count = records.len() + skipped.len();
    let find = |number| skipped.binary_search_by_key(&number, |it| it.number).ok();
    let wanted = options.game.map(NonZeroUsize::get);
    if let Some(number) = wanted {
        ensure!(number <= count, "there is no game {number}: the last is {count}");
        if let Some(index) = find(number) {
            bail!("game {number}: {}", skipped[index].cause);
        }
    } else {
        for game in &skipped {
            eprintln!("warning: {game}");
        }
    }
    let name = |number| if count > 1 { format!("game {number}: ") } else { String::new() };
    let numbered = records.into_iter().zip((1..).filter(|&number| find(number).is_none()));
    let chosen = numbered.filter(|&(_, number)| wanted.is_none_or(|it| it == number));
    Ok(chosen.map(|(record, number)| Game { name: name(number), record }).collect())
}

fn skipped(records: &[Record]) -> &[Skipped] {
    let mut notes = records.iter().take(1).flat_map(|record| &record.notes);
    notes
        .find_map(|it| if let Note::Skipped(games) = it { Some(&games[..]) } else { None })
        .unwrap_or_default()
}

/// Reads no more than it takes to know that a file is too large.
fn load(path: &Path, most: usize) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> =
        if path == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    source.take(most as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn each(
    games: &[Game],
    left_out: fn(&Record) -> Vec<Part>,
    write: fn(&Record) -> Result<String, WriteError>,
) -> Result<Vec<u8>> {
    let mut text = String::new();
    for game in games {
        game.warn(left_out(&game.record));
        text += &game.blame(write(&game.record))?;
    }
    Ok(text.into_bytes())
}

fn library(games: Vec<Game>, charset: Option<&str>) -> Result<Vec<u8>> {
    let count = games.len();
    let mut merged: Option<Record> = None;
    for mut game in games {
        game.warn(renlib::left_out(&game.record));
        game.blame(renlib::check(&game.record))?;
        let tree = &mut game.record.tree;
        if count > 1 {
            // The games share their start, so what is said of a whole game goes to its end.
            let about = tree.comment(Tree::ROOT).to_owned();
            tree.set_comment(Tree::ROOT, String::new());
            tree.append_comment(tree.line_end(Tree::ROOT), &about);
        }
        match &mut merged {
            Some(merged) => merged.tree.graft(tree),
            None => merged = Some(game.record),
        }
    }
    let merged = merged.context("there is no game")?;
    if count > 1 {
        eprintln!("warning: {count} games are merged into one tree, with one label a point");
    }
    let tree = &merged.tree;
    let is_ascii = |id| tree.comment(id).is_ascii() && tree.marks(id).all(|it| it.label.is_ascii());
    if charset.is_none() && !tree.walk().all(is_ascii) {
        eprintln!(
            "warning: the text is written as UTF-8, and RenLib reads it in the system's code page: \
            name that with --charset, such as gbk or windows-1251"
        );
    }
    Ok(renlib::write(&merged, charset.unwrap_or("utf-8"))?)
}

impl Game {
    fn warn(&self, left_out: Vec<Part>) {
        let notes = self.record.notes.iter().filter(|note| !matches!(note, Note::Skipped(_)));
        let losses = left_out.into_iter().map(|part| {
            use Part::{Marks, Names, Opening, SomeMarks, Study};
            let is_plural = matches!(part, Study | Marks | SomeMarks | Names | Opening);
            format!("{part}; SGF keeps {}", if is_plural { "them" } else { "it" })
        });
        // One write, as a database has warnings by the hundred thousand.
        let lines = notes.map(ToString::to_string).chain(losses);
        eprint!(
            "{}",
            lines.map(|it| ["warning: ", &self.name, &it, "\n"].concat()).collect::<String>()
        );
    }

    fn blame<T>(&self, result: Result<T, WriteError>) -> Result<T> {
        result.or_else(|error| bail!("{}{error}", self.name))
    }
}
