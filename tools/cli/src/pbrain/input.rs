//! Reads commands on a thread of its own, so that a search can be interrupted.

use std::io::{BufReader, Read};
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
    commands: Receiver<Command>,
    /// How many of those still waiting call for an end to thinking.
    interruptions: Arc<AtomicUsize>,
}

impl Inbox {
    pub fn listen(input: impl Read + Send + 'static) -> Self {
        let (sender, commands) = mpsc::sync_channel(LONGEST_QUEUE);
        let interruptions = Arc::new(AtomicUsize::new(0));
        let count = Arc::clone(&interruptions);
        thread::spawn(move || {
            let mut parser = Parser::default();
            lines(input).flat_map(|line| parser.read(&line)).try_for_each(|command| {
                count.fetch_add(interrupts(&command).into(), Ordering::SeqCst);
                sender.send(command)
            })
        });
        Self { commands, interruptions }
    }

    /// Waits for the next command. There is none once the input has ended.
    pub fn take(&self) -> Option<Command> {
        let command = self.commands.recv().ok()?;
        self.interruptions.fetch_sub(interrupts(&command).into(), Ordering::SeqCst);
        Some(command)
    }

    /// Whether `YXSTOP` or `END` has come after the command last taken.
    pub fn is_interrupted(&self) -> bool {
        self.interruptions.load(Ordering::SeqCst) > 0
    }
}

fn interrupts(command: &Command) -> bool {
    matches!(command, Command::Stop | Command::End)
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
