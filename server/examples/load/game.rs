//! One game: two connections that take turns on a timetable.

use std::collections::HashMap;
use std::net::SocketAddr;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use futures_util::{SinkExt, StreamExt};
use gomoku::game::Action;
use gomoku::room::{Reply, Request, VERSION};
use serde_json::{Value, json};
use tokio::net::{TcpSocket, TcpStream};
use tokio::time::{Instant, sleep_until};
use tokio_tungstenite::{WebSocketStream, client_async_with_config};
use tungstenite::{Message, protocol::WebSocketConfig};

type Socket = WebSocketStream<TcpStream>;

pub struct Table {
    id: String,
    from: SocketAddr,
    /// Black's and White's.
    servers: [SocketAddr; 2],
    /// Black and White, unless they connect only for each move.
    players: Option<[Socket; 2]>,
}

pub struct Played {
    id: String,
    actions: Vec<Action>,
    pub delays: Vec<Duration>,
    /// Kept open, so that the load lasts and the server is killed with everyone connected.
    _players: Option<[Socket; 2]>,
}

impl Played {
    pub fn missing_from(&self, stored: &HashMap<String, Vec<Action>>) -> usize {
        let stored = stored.get(&self.id).into_iter().flatten();
        self.actions.len() - stored.zip(&self.actions).take_while(|(a, b)| a == b).count()
    }
}

impl Table {
    /// With several servers, the two players are never on the same one.
    pub async fn set(servers: &[SocketAddr], number: u32, asleep: bool) -> Result<Self> {
        let id = format!("{number:022}");
        let servers = [0, 1].map(|seat| servers[(number as usize + seat) % servers.len()]);
        // Linux is slow to find a free port once one address has some 14,000 connections.
        let from = SocketAddr::from(([127, 0, 0, 1 + (number % 101) as u8], 0));
        let mut table = Self { id, from, servers, players: None };
        let create = json!({ "terms": { "clock": "3600+5" }, "colour": "black" });
        let players = table.sit(create, 0).await?;
        table.players = (!asleep).then_some(players);
        Ok(table)
    }

    async fn sit(&self, create: Value, revision: u32) -> Result<[Socket; 2]> {
        Ok([self.join(0, create, revision).await?, self.join(1, Value::Null, revision).await?])
    }

    async fn join(&self, seat: usize, create: Value, revision: u32) -> Result<Socket> {
        let (line, server) = (TcpSocket::new_v4()?, self.servers[seat]);
        line.bind(self.from)?;
        line.set_nodelay(true)?;
        let url = format!("ws://{server}/rooms/{}", self.id);
        let config = Some(WebSocketConfig::default().read_buffer_size(2048));
        let (mut socket, _) =
            client_async_with_config(url, line.connect(server).await?, config).await?;
        let token = format!("{}-{}", ["black", "white"][seat], self.id);
        let hello =
            json!({ "version": VERSION, "token": token, "name": "Player", "create": create });
        socket.send(Message::text(hello.to_string())).await?;
        hear(&mut socket, revision).await?;
        Ok(socket)
    }

    /// Reads on meanwhile, as the server gives up those who leave its pings unanswered.
    pub async fn wait_for<T>(&mut self, event: impl Future<Output = T>) -> Result<T> {
        let Some([black, white]) = &mut self.players else { return Ok(event.await) };
        tokio::select! {
            it = event => Ok(it),
            Err(error) = hear(black, u32::MAX) => Err(error),
            Err(error) = hear(white, u32::MAX) => Err(error),
        }
    }

    pub async fn play(mut self, first: Instant, every: Duration, moves: u32) -> Result<Played> {
        let (mut actions, mut delays) = (Vec::new(), Vec::new());
        for revision in 0..moves {
            let (due, action) = (first + every * revision, quiet_move(revision)?);
            sleep_until(due).await;
            let [black, white] = match &mut self.players {
                Some(players) => players,
                None => &mut self.sit(Value::Null, revision).await?,
            };
            let (player, opponent) =
                if revision % 2 == 0 { (black, white) } else { (white, black) };
            let request = serde_json::to_string(&Request::Act { revision, action })?;
            player.send(Message::text(request)).await?;
            // From when the move was due, so that falling behind counts as delay too.
            let (_, arrived) =
                tokio::try_join!(hear(player, revision + 1), hear(opponent, revision + 1))?;
            delays.push(arrived - due);
            actions.push(action);
        }
        Ok(Played { id: self.id, actions, delays, _players: self.players })
    }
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
