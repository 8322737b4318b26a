//! One game: two connections that take turns on a timetable.

use std::collections::HashMap;
use std::net::SocketAddr;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use futures_util::{SinkExt, StreamExt};
use gomoku::game::Action;
use gomoku::room::{Reply, Request, VERSION};
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio::time::{Instant, sleep_until};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};
use tungstenite::{Message, protocol::WebSocketConfig};

type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

pub struct Table {
    id: String,
    /// Whoever is to move comes first.
    players: [Socket; 2],
}

pub struct Played {
    id: String,
    actions: Vec<Action>,
    pub delays: Vec<Duration>,
    /// Kept open, so that the load lasts and the server is killed with everyone connected.
    _players: [Socket; 2],
}

impl Played {
    pub fn missing_from(&self, stored: &HashMap<String, Vec<Action>>) -> usize {
        let stored = stored.get(&self.id).into_iter().flatten();
        self.actions.len() - stored.zip(&self.actions).take_while(|(a, b)| a == b).count()
    }
}

impl Table {
    /// With several servers, the two players are never on the same one.
    pub async fn set(servers: &[SocketAddr], number: u32) -> Result<Self> {
        let id = format!("{number:022}");
        let url =
            |seat| format!("ws://{}/rooms/{id}", servers[(number as usize + seat) % servers.len()]);
        let create = json!({ "terms": { "clock": "3600+5" }, "colour": "black" });
        let black = join(&url(0), &format!("black-{id}"), create).await?;
        let white = join(&url(1), &format!("white-{id}"), Value::Null).await?;
        Ok(Self { id, players: [black, white] })
    }

    /// Reads on meanwhile, as the server gives up those who leave its pings unanswered.
    pub async fn wait_for<T>(&mut self, event: impl Future<Output = T>) -> Result<T> {
        let [black, white] = &mut self.players;
        tokio::select! {
            it = event => Ok(it),
            Err(error) = hear(black, u32::MAX) => Err(error),
            Err(error) = hear(white, u32::MAX) => Err(error),
        }
    }

    pub async fn play(self, first: Instant, every: Duration, moves: u32) -> Result<Played> {
        let Self { id, mut players } = self;
        let (mut actions, mut delays) = (Vec::new(), Vec::new());
        for revision in 0..moves {
            let (due, action) = (first + every * revision, quiet_move(revision)?);
            sleep_until(due).await;
            let [player, opponent] = &mut players;
            let request = serde_json::to_string(&Request::Act { revision, action })?;
            player.send(Message::text(request)).await?;
            // From when the move was due, so that falling behind counts as delay too.
            let (_, arrived) =
                tokio::try_join!(hear(player, revision + 1), hear(opponent, revision + 1))?;
            delays.push(arrived - due);
            actions.push(action);
            players.reverse();
        }
        Ok(Played { id, actions, delays, _players: players })
    }
}

async fn join(url: &str, token: &str, create: Value) -> Result<Socket> {
    let config = WebSocketConfig::default().read_buffer_size(2048);
    let (mut socket, _) = connect_async_with_config(url, Some(config), true).await?;
    let hello = json!({ "version": VERSION, "token": token, "name": "Player", "create": create });
    socket.send(Message::text(hello.to_string())).await?;
    hear(&mut socket, 0).await?;
    Ok(socket)
}

/// Waits for the state with this revision, and says when it came.
async fn hear(socket: &mut Socket, revision: u32) -> Result<Instant> {
    loop {
        let message = socket.next().await.context("the server hung up")??;
        let text = match message {
            Message::Text(text) => text,
            Message::Close(why) => bail!("the server closed a connection: {why:?}"),
            _ => continue,
        };
        match serde_json::from_str(&text)? {
            Reply::State(state) if state.revision == revision => return Ok(Instant::now()),
            Reply::Refused { message, .. } => bail!("refused: {message}"),
            Reply::State(_) | Reply::Pong => {}
        }
    }
}

/// Fills the board in a pattern with no five: colours alternate along a row, and every second
/// row they change places.
fn quiet_move(index: u32) -> Result<Action> {
    let (row, column) = (index / 14, index % 14);
    let column = char::from(b'a' + (column ^ (row / 2 % 2)) as u8);
    Ok(format!("{column}{}", row + 1).parse()?)
}
