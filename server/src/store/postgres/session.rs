//! One connection, and all the SQL. Other servers take this one to run while it lasts.
//!
//! Only `SAVE` waits for a room's lock, and it takes them in order, so there is no deadlock.

use std::collections::{HashMap, HashSet};
use std::future::poll_fn;
use std::time::Duration;

use anyhow::{Result, ensure};
use tokio::sync::mpsc::UnboundedSender;
use tokio_postgres::{AsyncMessage, Client, Error, Statement};
use tokio_util::task::AbortOnDropHandle;

use super::address::Address;
use crate::room_id::RoomId;
use crate::store::job::{Found, News, Row, ServerId};

const SCHEMA_VERSION: i32 = 1;
const OLDEST_POSTGRES: i32 = 14;
/// The most that one heartbeat adds to the age of rooms.
const LONGEST_BEAT_MS: i64 = 2000;
/// So many rooms are deleted at a time, to keep each statement short.
const SWEEP: i64 = 5000;

/// With these timeouts the database lets go of a server that has frozen or lost its network.
const SETTINGS: &str = "
    SET statement_timeout = '3s';
    SET idle_session_timeout = '5s';
    SET idle_in_transaction_session_timeout = '5s';
    SET tcp_user_timeout = '5s';
    SET default_transaction_isolation = 'read committed';
    SELECT set_config('synchronous_commit', 'on', false)
        WHERE current_setting('synchronous_commit') = 'off';
    LISTEN gomoku";

const ENROL: &str = "
    INSERT INTO gomoku.servers
    SELECT id FROM (SELECT 1 + (random() * 2 ^ 52)::bigint AS id) new WHERE pg_try_advisory_lock(id)
    RETURNING id";

/// Any user of the database may listen, so the word that goes out names a room by its fingerprint.
const SAVE: &str = "
    WITH given AS (
        SELECT * FROM unnest($1::text[], $2::text[], $3::bigint[], $4::text[], $5::text[])
            AS it (id, fingerprint, version, room, live)
    ), saved AS (
        INSERT INTO gomoku.rooms AS stored
        SELECT id, version + 1, (SELECT ran_ms FROM gomoku.about), room, live FROM given ORDER BY id
        ON CONFLICT (id) DO UPDATE
        SET (version, visited_ms, room, live) =
            (excluded.version, excluded.visited_ms, excluded.room, excluded.live)
        WHERE stored.version = excluded.version - 1
        RETURNING id, version
    )
    SELECT id, pg_notify('gomoku', fingerprint || ' ' || saved.version)
    FROM saved JOIN given USING (id)";

const LOAD: &str = "
    SELECT id, version, room, live, ARRAY(
        SELECT id FROM gomoku.servers WHERE id = $2 OR NOT pg_try_advisory_xact_lock_shared(id)
    )
    FROM gomoku.rooms WHERE id = ANY($1)";

const TOUCH: &str = "
    UPDATE gomoku.rooms SET visited_ms = (SELECT ran_ms FROM gomoku.about)
    WHERE id IN (SELECT id FROM gomoku.rooms WHERE id = ANY($1) FOR UPDATE SKIP LOCKED)";

const EXPIRE: &str = "
    DELETE FROM gomoku.rooms WHERE id IN (
        SELECT id FROM gomoku.rooms WHERE visited_ms < (SELECT ran_ms FROM gomoku.about) - $1
        LIMIT $2 FOR UPDATE SKIP LOCKED
    )";

const PROBE: &str =
    "INSERT INTO gomoku.rooms VALUES ('', 0, 0, ''); DELETE FROM gomoku.rooms WHERE id = ''";

const AGE: &str = "
    UPDATE gomoku.about
    SET ran_ms = ran_ms + least(greatest(gomoku.now_ms() - ran_until_ms, 0), $1),
        ran_until_ms = gomoku.now_ms()";

const FORGET_THE_GONE: &str = "
    WITH gone AS (
        DELETE FROM gomoku.servers WHERE id <> $1 AND pg_try_advisory_xact_lock_shared(id)
        RETURNING id
    )
    SELECT pg_notify('gomoku', '') FROM gone";

pub struct Session {
    pub server: ServerId,
    client: Client,
    save: Statement,
    load: Statement,
    /// Ends with the connection, and ends it when dropped.
    pub line: AbortOnDropHandle<Result<(), Error>>,
}

impl Session {
    /// Also returns the database's time.
    pub async fn open(address: &Address, news: UnboundedSender<News>) -> Result<(Self, u64)> {
        let (mut client, mut connection) = address.config.connect(address.tls.clone()).await?;
        let line = AbortOnDropHandle::new(tokio::spawn(async move {
            while let Some(message) = poll_fn(|cx| connection.poll_message(cx)).await {
                if let AsyncMessage::Notification(word) = message? {
                    news.send(read_news(word.payload())).ok();
                }
            }
            Ok(())
        }));
        check_database(&client).await?;
        client.batch_execute(SETTINGS).await?;
        migrate(&mut client).await?;
        let (save, load) = tokio::try_join!(client.prepare(SAVE), client.prepare(LOAD))?;
        let server = client.query_one(ENROL, &[]).await?.try_get(0)?;
        let session = Self { server, client, save, load, line };
        let now = session.now().await?;
        Ok((session, now))
    }

    pub async fn now(&self) -> Result<u64, Error> {
        let row = self.client.query_typed_one("SELECT gomoku.now_ms()", &[]).await?;
        Ok(row.try_get::<_, i64>(0)? as u64)
    }

    /// Ages the rooms, and tells all servers of any that has gone.
    pub async fn beat(&self) -> Result<(), Error> {
        self.client.execute(AGE, &[&LONGEST_BEAT_MS]).await?;
        self.client.execute(FORGET_THE_GONE, &[&self.server]).await.map(drop)
    }

    pub async fn count(&self) -> Result<usize, Error> {
        let row = self.client.query_one("SELECT count(*) FROM gomoku.rooms", &[]).await?;
        Ok(row.try_get::<_, i64>(0)? as usize)
    }

    /// In the order asked.
    pub async fn load(&self, ids: &[RoomId]) -> Result<Vec<Found>, Error> {
        let rows = self.client.query(&self.load, &[&secrets(ids), &self.server]).await?;
        let mut found = HashMap::<&str, _>::new();
        for it in &rows {
            let row = Row { version: it.try_get(1)?, room: it.try_get(2)?, live: it.try_get(3)? };
            found.insert(it.try_get(0)?, (row, it.try_get(4)?));
        }
        Ok(ids.iter().map(|id| found.remove(id.secret())).collect())
    }

    /// For each room, 1 if it was written and 0 if its version has moved on.
    pub async fn save(&self, rooms: &[(RoomId, Row)]) -> Result<Vec<usize>, Error> {
        let ids: Vec<_> = rooms.iter().map(|(id, _)| id.secret()).collect();
        let fingerprints: Vec<_> = rooms.iter().map(|(id, _)| id.fingerprint()).collect();
        let versions: Vec<_> = rooms.iter().map(|(_, row)| row.version).collect();
        let (json, live): (Vec<_>, Vec<_>) =
            rooms.iter().map(|(_, it)| (&it.room, &it.live)).unzip();
        let rows =
            self.client.query(&self.save, &[&ids, &fingerprints, &versions, &json, &live]).await?;
        let saved = rows.iter().map(|it| it.try_get(0)).collect::<Result<HashSet<&str>, _>>()?;
        Ok(ids.iter().map(|id| saved.contains(id).into()).collect())
    }

    pub async fn touch(&self, ids: &[RoomId]) -> Result<usize, Error> {
        Ok(self.client.execute(TOUCH, &[&secrets(ids)]).await? as usize)
    }

    /// Deletes some of the rooms that have been idle so long, and gives their number.
    pub async fn expire(&self, idle: Duration) -> Result<usize, Error> {
        // A visit is dated by the heartbeat before it.
        let idle_ms = idle.as_millis() as i64 + LONGEST_BEAT_MS;
        Ok(self.client.execute(EXPIRE, &[&idle_ms, &SWEEP]).await? as usize)
    }

    pub async fn probe(&self) -> Result<usize, Error> {
        self.client.batch_execute(PROBE).await.map(|()| 0)
    }
}

fn secrets(ids: &[RoomId]) -> Vec<&str> {
    ids.iter().map(RoomId::secret).collect()
}

fn read_news(word: &str) -> News {
    let room = |(room, version): (&str, &str)| Some(News::Room(room.into(), version.parse().ok()?));
    word.split_once(' ').and_then(room).unwrap_or(News::Everything)
}

async fn check_database(client: &Client) -> Result<()> {
    let ask = "SELECT current_setting('server_version_num')::int / 10000, getdatabaseencoding()";
    let row = client.query_one(ask, &[]).await?;
    let (version, encoding): (i32, String) = (row.try_get(0)?, row.try_get(1)?);
    ensure!(
        version >= OLDEST_POSTGRES,
        "it is PostgreSQL {version}, not {OLDEST_POSTGRES} or later"
    );
    ensure!(encoding == "UTF8", "its encoding is {encoding}, and players' names need UTF8");
    Ok(())
}

async fn migrate(client: &mut Client) -> Result<()> {
    let upgrade = client.transaction().await?;
    // Servers may start at the same moment. The key spells "gomo", "ku".
    upgrade.batch_execute("SELECT pg_advisory_xact_lock(1735355759, 27509)").await?;
    let is_new = "SELECT NOT EXISTS (SELECT FROM pg_tables WHERE (schemaname, tablename) = ('gomoku', 'about'))";
    if upgrade.query_one(is_new, &[]).await?.try_get(0)? {
        upgrade.batch_execute(include_str!("schema.sql")).await?;
    }
    let found: i32 =
        upgrade.query_one("SELECT schema_version FROM gomoku.about", &[]).await?.try_get(0)?;
    ensure!(
        found == SCHEMA_VERSION,
        "a newer gomoku-server wrote it (schema {found}; this one knows {SCHEMA_VERSION})"
    );
    Ok(upgrade.commit().await?)
}
