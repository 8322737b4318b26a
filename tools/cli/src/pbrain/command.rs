//! The manager's lines, gathered into commands.

use std::str::FromStr;

use anyhow::{Context, Result, anyhow, bail, ensure};
use gomoku::rules::Size;

use crate::soosyrv::{Ask, COUNT_EXPECTED};

/// More lines than this cannot be a position.
const MOST_STONES: usize = (Size::MAX.lines() as usize).pow(2);

/// A point as the protocol counts it: column and row, from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Xy(pub u8, pub u8);

impl FromStr for Xy {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        match numbers(text).as_deref() {
            Some(&[x, y]) => Ok(Self(x, y)),
            _ => bail!("expected a point on the board, as x,y"),
        }
    }
}

impl std::fmt::Display for Xy {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{},{}", self.0, self.1)
    }
}

/// One line of a `BOARD`. It says whose the stone is, not its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placed {
    pub at: Xy,
    pub ours: bool,
}

impl FromStr for Placed {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        match numbers(text).as_deref() {
            Some(&[x, y, who @ (1 | 2)]) => Ok(Self { at: Xy(x, y), ours: who == 1 }),
            Some(&[_, _, 3]) => bail!("continuous games are not supported"),
            _ => bail!("expected a stone on the board, as x,y,1 or x,y,2"),
        }
    }
}

#[derive(Debug)]
pub enum Command {
    Start(Size),
    Restart,
    Begin,
    Turn(Xy),
    /// A position to move in.
    Board(Vec<Placed>),
    /// A position to keep for later commands.
    SetUp(Vec<Placed>),
    /// The stones so far of a Swap2 opening, in which the engine must decide.
    Swap2(Vec<Xy>),
    /// Yixin-Board's Swap2 step 1, 2 or 3, on the stones of the last `YXBOARD`.
    Swap2Step(u8),
    /// A step of Yixin-Board's Soosyrv-8, with the stones so far and then any offers.
    Soosyrv(Ask, Vec<Xy>),
    TakeBack(Xy),
    Play(Xy),
    Info {
        key: String,
        value: String,
    },
    About,
    /// Yixin-Board introduces itself.
    ShowInfo,
    /// There is no database of positions, and silence says so.
    QueryDatabase,
    ShowFouls,
    BestLines(usize),
    ClearTable,
    Stop,
    End,
    /// A known command that cannot be carried out.
    Malformed(anyhow::Error),
    Unknown,
}

type Finish = Box<dyn FnOnce(&[String]) -> Result<Command>>;

/// A command whose lines run until `DONE`.
struct Block {
    finish: Finish,
    lines: Vec<String>,
}

fn each<T: FromStr<Err = anyhow::Error>>(lines: &[String]) -> Result<Vec<T>> {
    ensure!(lines.len() <= MOST_STONES, "more stones than points");
    lines.iter().map(|line| line.parse()).collect()
}

#[derive(Default)]
pub struct Parser {
    block: Option<Block>,
}

impl Parser {
    /// The commands that this line completes.
    pub fn read(&mut self, line: &str) -> Vec<Command> {
        let (word, rest) = first_word(line);
        let open = |finish: fn(&[String]) -> _| {
            Some(Block { finish: Box::new(finish), lines: Vec::new() })
        };
        let soosyrv = |ask: Result<Ask>| {
            let finish = Box::new(|lines: &[String]| Ok(Command::Soosyrv(ask?, each(lines)?)));
            Some(Block { finish, lines: Vec::new() })
        };
        let count = || rest.parse().ok().context(COUNT_EXPECTED);
        let (command, block) = match word.as_str() {
            "" => return Vec::new(),
            "info" => {
                let (key, value) = first_word(rest);
                return vec![Command::Info { key, value: value.to_owned() }];
            }
            "done" => {
                let Some(Block { finish, lines }) = self.block.take() else {
                    return vec![Command::Malformed(anyhow!("DONE without BOARD"))];
                };
                return vec![finish(&lines).unwrap_or_else(Command::Malformed)];
            }
            "board" => (None, open(|lines| each(lines).map(Command::Board))),
            "yxboard" => (None, open(|lines| each(lines).map(Command::SetUp))),
            "swap2board" => (None, open(|lines| each(lines).map(Command::Swap2))),
            "yxsoosorvstep2" => (None, soosyrv(Ok(Ask::FirstSwap))),
            "yxsoosorvstep3" => (None, soosyrv(Ok(Ask::Fourth))),
            "yxsoosorvstep4" => (None, soosyrv(count().map(Ask::SecondSwap))),
            "yxsoosorvstep5" => (None, soosyrv(count().map(Ask::Offers))),
            "yxsoosorvstep6" => (None, soosyrv(Ok(Ask::Pick))),
            "yxquerydatabaseall"
            | "yxquerydatabaseallt"
            | "yxquerydatabaseone"
            | "yxquerydatabasetext" => (None, open(|_| Ok(Command::QueryDatabase))),
            _ => match (single(&word, rest).unwrap_or_else(Command::Malformed), &mut self.block) {
                (Command::Unknown, Some(block)) => {
                    block.lines.extend((block.lines.len() <= MOST_STONES).then(|| line.to_owned()));
                    return Vec::new();
                }
                (command, _) => (Some(command), None),
            },
        };
        // A missing DONE must not swallow every later command.
        let unfinished = std::mem::replace(&mut self.block, block)
            .filter(|_| !matches!(command, Some(Command::End)))
            .map(|_| Command::Malformed(anyhow!("BOARD without DONE")));
        unfinished.into_iter().chain(command).collect()
    }
}

fn single(word: &str, rest: &str) -> Result<Command> {
    Ok(match word {
        "start" | "rectstart" => Command::Start(size(rest)?),
        "restart" => Command::Restart,
        "begin" => Command::Begin,
        "turn" => Command::Turn(rest.parse()?),
        "takeback" => Command::TakeBack(rest.parse()?),
        "play" => Command::Play(rest.parse()?),
        "about" => Command::About,
        "yxswap2step1" => Command::Swap2Step(1),
        "yxswap2step2" => Command::Swap2Step(2),
        "yxswap2step3" => Command::Swap2Step(3),
        "yxsoosorvstep1" => Command::Soosyrv(Ask::FirstThree, Vec::new()),
        "yxshowinfo" => Command::ShowInfo,
        "yxshowforbid" => Command::ShowFouls,
        "yxnbest" => {
            let count = rest.parse().ok().filter(|&count| count > 0);
            Command::BestLines(count.context("expected a number of lines")?)
        }
        "yxhashclear" => Command::ClearTable,
        "yxstop" | "stop" => Command::Stop,
        "end" => Command::End,
        _ => Command::Unknown,
    })
}

/// Reads `15`, `15,15`, or Yixin-Board's `15 15`.
fn size(text: &str) -> Result<Size> {
    let size = match *numbers(text).unwrap_or_default() {
        [lines] => Size::new(lines),
        [width, height] => {
            ensure!(width == height, "only square boards are supported");
            Size::new(width)
        }
        _ => None,
    };
    size.with_context(|| format!("expected a size from {} to {}", Size::MIN, Size::MAX))
}

fn numbers(text: &str) -> Option<Vec<u8>> {
    let words = text.split([',', ' ', '\t']).filter(|word| !word.is_empty());
    words.map(|word| word.parse().ok()).collect()
}

/// The first word in lower case, and the rest as it is.
fn first_word(text: &str) -> (String, &str) {
    // Some Windows shells put a byte order mark before piped text.
    let text = text.trim_start_matches('\u{feff}').trim();
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (word.to_ascii_lowercase(), rest.trim_start())
}
