//! A WebSocket on which no wait lasts longer than the peer may be silent.

use std::error::Error;
use std::time::Duration;

use axum::extract::ws::{CloseFrame, Message, Utf8Bytes, WebSocket, close_code};
use gomoku::room::{Refusal, Reply};
use tokio::time::{Instant, sleep, timeout, timeout_at};

use super::End;
use super::pace::{Pace, Speed};
use crate::metrics::METRICS;
use crate::options::Limits;

/// How long the peer has to take in our last words.
const LINGER: Duration = Duration::from_secs(1);

pub enum Heard {
    /// A message, or why it is turned down unread.
    Message(Result<Utf8Bytes, Refusal>),
    /// The answer to the ping with this mark, so all that was sent before it has arrived.
    Echo(u32),
}

pub struct Wire {
    socket: WebSocket,
    pace: Pace,
    patience: Duration,
    heard_at: Instant,
    is_broken: bool,
}

impl Wire {
    pub fn new(socket: WebSocket, limits: &Limits) -> Self {
        let (heard_at, patience) = (Instant::now(), limits.silence_timeout);
        Self {
            socket,
            pace: Pace::new(limits.rate, heard_at),
            patience,
            heard_at,
            is_broken: false,
        }
    }

    /// The next message, or why it is turned down unread.
    pub async fn receive(&mut self) -> Result<Result<Utf8Bytes, Refusal>, End> {
        loop {
            if let Heard::Message(message) = self.listen().await? {
                return Ok(message);
            }
        }
    }

    /// Cancelling this loses nothing.
    pub async fn listen(&mut self) -> Result<Heard, End> {
        loop {
            let received = timeout_at(self.heard_at + self.patience, self.socket.recv()).await;
            let message = received.or(Err(End::Silent))?.ok_or(End::Gone)?.map_err(|error| {
                self.is_broken = true;
                if is_too_large(&error) { End::Refused(Refusal::TooLarge) } else { End::Gone }
            })?;
            self.heard_at = Instant::now();
            return match (message, self.pace.count(self.heard_at)) {
                (Message::Close(_), _) => Err(End::Gone),
                (_, Speed::Flood) => Err(End::Refused(Refusal::TooFast)),
                (Message::Ping(_), _) => continue,
                (Message::Pong(mark), _) => match mark[..].try_into() {
                    Ok(mark) => Ok(Heard::Echo(u32::from_be_bytes(mark))),
                    Err(_) => continue,
                },
                (_, Speed::TooFast) => Ok(Heard::Message(Err(Refusal::TooFast))),
                (Message::Binary(_), Speed::Fine) => Ok(Heard::Message(Err(Refusal::Malformed))),
                (Message::Text(text), Speed::Fine) => Ok(Heard::Message(Ok(text))),
            };
        }
    }

    pub async fn send(&mut self, reply: &Reply) -> Result<(), End> {
        if let Reply::Refused { reason, .. } = reply {
            METRICS.count_refusal(*reason);
        }
        let json = serde_json::to_string(reply).expect("a reply is plain data");
        self.write(Message::text(json)).await
    }

    /// Browsers answer this by themselves, even for a tab whose timers are slowed.
    pub async fn ping(&mut self, mark: Option<u32>) -> Result<(), End> {
        self.write(Message::Ping(mark.into_iter().flat_map(u32::to_be_bytes).collect())).await
    }

    /// Says why the connection ends, and closes it.
    pub async fn close(mut self, end: End) {
        let (code, reason) = match end {
            End::Gone => (close_code::NORMAL, ""),
            End::Silent => (close_code::AWAY, "silent for too long"),
            End::Stopping => (close_code::RESTART, "the server is stopping"),
            End::Unsure => (close_code::AGAIN, "the database went away"),
            End::Refused(_) => (close_code::POLICY, "refused"),
        };
        let goodbye = async {
            if let End::Refused(refusal) = end {
                self.send(&refusal.into()).await.ok();
            }
            self.write(Message::Close(Some(CloseFrame { code, reason: reason.into() }))).await.ok();
            // Hanging up with input unread resets the connection, which can lose what we wrote.
            while let Some(Ok(_)) = self.socket.recv().await {}
            if self.is_broken && matches!(end, End::Refused(_)) {
                sleep(LINGER).await;
            }
        };
        timeout(LINGER, goodbye).await.ok();
    }

    async fn write(&mut self, message: Message) -> Result<(), End> {
        let sent = timeout_at(self.heard_at + self.patience, self.socket.send(message)).await;
        sent.or(Err(End::Silent))?.or(Err(End::Gone))
    }
}

fn is_too_large(error: &axum::Error) -> bool {
    matches!(error.source().and_then(|it| it.downcast_ref()), Some(tungstenite::Error::Capacity(_)))
}
