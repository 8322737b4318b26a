use std::net::{SocketAddr, TcpStream};
use std::time::Instant;

use gomoku::room::{Refusal, Reply, State};
use serde_json::{Value, json};
use tungstenite::client::IntoClientRequest;
use tungstenite::{Error, HandshakeError, Message, WebSocket};

use super::{PATIENCE, act};

/// It answers pings only while a test reads from it.
pub struct Client(WebSocket<TcpStream>);

impl Client {
    /// The error is the status of a refused upgrade.
    pub fn connect(
        server: SocketAddr,
        room: &str,
        headers: &[(&'static str, &str)],
    ) -> Result<Self, u16> {
        let mut request = format!("ws://{server}/rooms/{room}").into_client_request().unwrap();
        for &(name, value) in headers {
            request.headers_mut().insert(name, value.parse().unwrap());
        }
        let stream = TcpStream::connect(server).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream.set_nodelay(true).unwrap();
        match tungstenite::client(request, stream) {
            Ok((socket, _)) => Ok(Self(socket)),
            Err(HandshakeError::Failure(Error::Http(response))) => Err(response.status().as_u16()),
            Err(error) => panic!("{error}"),
        }
    }

    pub fn saying(mut self, message: &Value) -> Self {
        self.send(message);
        self
    }

    pub fn send(&mut self, message: &Value) -> &mut Self {
        self.send_raw(message.to_string())
    }

    pub fn send_raw(&mut self, message: impl Into<Message>) -> &mut Self {
        self.0.send(message.into()).unwrap();
        self
    }

    #[track_caller]
    pub fn reply(&mut self) -> Reply {
        match self.read() {
            Message::Text(text) => serde_json::from_str(&text).unwrap(),
            other => panic!("expected a reply, got {other:?}"),
        }
    }

    #[track_caller]
    pub fn state(&mut self) -> State {
        self.state_where(|_| true)
    }

    #[track_caller]
    pub fn state_where(&mut self, mut wanted: impl FnMut(&State) -> bool) -> State {
        loop {
            match self.reply() {
                Reply::State(state) if wanted(&state) => return state,
                Reply::State(_) => {}
                other => panic!("expected a state, got {other:?}"),
            }
        }
    }

    /// Returns the acknowledgement.
    #[track_caller]
    pub fn play(&mut self, revision: u32, action: &str) -> State {
        self.send(&act(revision, action)).state_where(|it| it.revision == revision + 1)
    }

    /// The very next reply must be a refusal.
    #[track_caller]
    pub fn refusal(&mut self) -> Refusal {
        match self.reply() {
            Reply::Refused { reason, message } => {
                assert_eq!(message, reason.to_string());
                reason
            }
            other => panic!("expected a refusal, got {other:?}"),
        }
    }

    /// A refusal, after which the server closes the connection.
    #[track_caller]
    pub fn last_refusal(&mut self) -> Refusal {
        let reason = self.refusal();
        assert_eq!(self.close_code(), 1008);
        reason
    }

    #[track_caller]
    pub fn close_code(&mut self) -> u16 {
        match self.read() {
            Message::Close(Some(frame)) => {
                self.0.flush().ok();
                frame.code.into()
            }
            other => panic!("expected a close, got {other:?}"),
        }
    }

    /// Skips whatever replies come first.
    pub fn final_close_code(&mut self) -> u16 {
        loop {
            if let Message::Close(frame) = self.read() {
                self.0.flush().ok();
                return frame.unwrap().code.into();
            }
        }
    }

    /// Skips states, but no refusal.
    #[cfg(unix)]
    pub fn close_code_after_states(&mut self) -> u16 {
        loop {
            match self.read() {
                Message::Close(frame) => return frame.unwrap().code.into(),
                other => assert!(other.to_text().unwrap().contains(r#""type":"state""#), "{other}"),
            }
        }
    }

    /// The connection works, and the server has had nothing else to say.
    #[track_caller]
    pub fn assert_quiet(&mut self) {
        assert_eq!(self.send(&json!({ "type": "ping" })).reply(), Reply::Pong);
    }

    #[track_caller]
    fn read(&mut self) -> Message {
        let start = Instant::now();
        loop {
            match self.0.read().unwrap() {
                Message::Ping(_) => assert!(start.elapsed() < PATIENCE, "only pings come"),
                message => return message,
            }
        }
    }
}
