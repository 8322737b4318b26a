//! `pbrain-gomoku`: the engine as a Gomocup brain, on standard input and output.

mod brain;
mod command;
mod input;
mod settings;
mod stones;
mod thinker;

#[cfg(test)]
mod tests;

use std::io;

use brain::Brain;
use command::Command;
use input::Inbox;

fn main() {
    let inbox = Inbox::listen(io::stdin());
    let mut brain = Brain::default();
    while let Some(command) = inbox.take().filter(|command| !matches!(command, Command::End)) {
        // Output fails only once the manager has gone.
        if brain.obey(command, &|| inbox.is_interrupted(), &mut io::stdout()).is_err() {
            break;
        }
    }
}
