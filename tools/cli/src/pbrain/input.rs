//! Reads commands on a thread of its own, so that a search can be interrupted.

use std::cell::Cell;
use std::io::{self, BufReader, Read};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::{iter, thread};

use crate::command::{Command, Parser};

/// The rest of a longer line is dropped, to keep within the memory limit.
const LONGEST_LINE: usize = 4096;
/// Reading pauses while this many commands wait, for the same reason.
const LONGEST_QUEUE: usize = 1024;

/// The commands, in the order they were sent.
pub struct Inbox {
    /// Each with the number of the batch of input that it came in.
    commands: Receiver<(Command, usize)>,
    /// The batch of the command last taken.
    batch: Cell<usize>,
    waiting: Arc<Waiting>,
}

/// What is known of the commands not yet taken.
#[derive(Default)]
struct Waiting {
    /// How many call for an end to thinking.
    interruptions: AtomicUsize,
    /// The batch that brought `END`, or 0.
    end: AtomicUsize,
}

impl Inbox {
    pub fn listen(input: impl Read + Send + 'static) -> Self {
        let (sender, commands) = mpsc::sync_channel(LONGEST_QUEUE);
        let waiting = Arc::new(Waiting::default());
        let shared = Arc::clone(&waiting);
        thread::spawn(move || {
            let (mut parser, batch) = (Parser::default(), Cell::new(0));
            let commands = lines(Batches { input, count: &batch }).flat_map(|it| parser.read(&it));
            for command in commands {
                let is_end = matches!(command, Command::End);
                if is_end {
                    shared.end.store(batch.get(), Ordering::SeqCst);
                }
                shared.interruptions.fetch_add(interrupts(&command).into(), Ordering::SeqCst);
                if sender.send((command, batch.get())).is_err() || is_end {
                    break;
                }
            }
        });
        Self { commands, batch: Cell::new(0), waiting }
    }

    /// Waits for the next command. There is none once the input has ended.
    pub fn take(&self) -> Option<Command> {
        let (command, batch) = self.commands.recv().ok()?;
        self.batch.set(batch);
        self.waiting.interruptions.fetch_sub(interrupts(&command).into(), Ordering::SeqCst);
        Some(command)
    }

    /// Whether a call to stop thinking has come after the command last taken.
    pub fn is_interrupted(&self) -> bool {
        self.waiting.interruptions.load(Ordering::SeqCst) > 0
    }

    /// Whether `END` was sent later than the command last taken. A script that sends both at once
    /// still wants its answer.
    pub fn has_ended_since(&self) -> bool {
        self.waiting.end.load(Ordering::SeqCst) > self.batch.get()
    }
}

fn interrupts(command: &Command) -> bool {
    match command {
        // Piskvork's "move now".
        Command::Info { key, value } => key == "timeout_turn" && value == "0",
        _ => matches!(command, Command::Stop | Command::End),
    }
}

/// Counts the times that input arrives.
struct Batches<'a, R> {
    input: R,
    count: &'a Cell<usize>,
}

impl<R: Read> Read for Batches<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.input.read(buffer)?;
        self.count.set(self.count.get() + usize::from(length > 0));
        Ok(length)
    }
}

/// Cuts at CR or LF, whatever the bytes between them.
fn lines(input: impl Read) -> impl Iterator<Item = String> {
    let mut bytes = BufReader::new(input).bytes().map_while(Result::ok).peekable();
    iter::from_fn(move || {
        bytes.peek()?;
        let mut line = bytes.by_ref().take_while(|byte| !b"\r\n".contains(byte)).fuse();
        let kept: Vec<u8> = line.by_ref().take(LONGEST_LINE).collect();
        if kept.len() == LONGEST_LINE {
            line.for_each(drop);
        }
        Some(String::from_utf8_lossy(&kept).into_owned())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_line_ending_and_any_bytes_are_read() {
        let read: Vec<_> = lines(&b"a\r\nb\rc\xff\nd"[..]).collect();
        assert_eq!(read, ["a", "", "b", "c\u{fffd}", "d"]);
    }

    #[test]
    fn an_endless_line_is_cut_short() {
        let text = "x".repeat(3 * LONGEST_LINE) + "\nEND";
        let lengths: Vec<_> = lines(text.as_bytes()).map(|line| line.len()).collect();
        assert_eq!(lengths, [LONGEST_LINE, 3]);
    }

    #[test]
    fn a_stop_interrupts_what_came_before_it_only() {
        let inbox = Inbox::listen(&b"BEGIN\nYXSTOP\nTURN 1,1\n"[..]);
        assert!(matches!(inbox.take(), Some(Command::Begin)));
        while !inbox.is_interrupted() {
            thread::yield_now();
        }
        assert!(matches!(inbox.take(), Some(Command::Stop)));
        assert!(matches!(inbox.take(), Some(Command::Turn(_))));
        assert!(!inbox.is_interrupted());
        assert!(inbox.take().is_none());
    }
}
