//! `pbrain-gomoku`: the engine as a Gomocup brain, on standard input and output.

mod brain;
mod command;
mod input;
mod settings;
mod soosyrv;
mod stones;
mod swap2;
mod thinker;

#[cfg(test)]
mod tests;

use std::io::{self, Write};

use brain::Brain;
use command::Command;
use input::Inbox;

/// Standard output, until the manager has said that it listens no more.
struct Output<'a>(&'a Inbox);

impl Write for Output<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.0.has_ended_since() { Ok(bytes.len()) } else { io::stdout().write(bytes) }
    }

    fn write_fmt(&mut self, line: std::fmt::Arguments) -> io::Result<()> {
        // In one piece, so that no line is cut short.
        self.write_all(line.to_string().as_bytes())
    }

    fn flush(&mut self) -> io::Result<()> {
        io::stdout().flush()
    }
}

fn main() {
    let inbox = Inbox::listen(io::stdin());
    let mut brain = Brain::default();
    while let Some(command) = inbox.take().filter(|command| !matches!(command, Command::End)) {
        // Output fails only once the manager has gone.
        if brain.obey(command, &|| inbox.is_interrupted(), &mut Output(&inbox)).is_err() {
            break;
        }
    }
}
