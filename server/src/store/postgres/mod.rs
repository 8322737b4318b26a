//! PostgreSQL, over one connection. A pool would gain nothing: commits that notify take turns.
//!
//! Any error ends the connection, and with it this server's place in every room. So whatever
//! could not be written, no other server goes on believing what this one said before.

mod address;
mod session;

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};
use tokio::sync::mpsc::{self, UnboundedReceiver, UnboundedSender};
use tokio::time::{Instant, MissedTickBehavior, interval, sleep, timeout};
use tokio_postgres::error::{DbError, Severity};
use tracing::{error, info};

use super::bearings::Bearings;
use super::job::{Answer, Change, Failure, Job, News, Queue};
use address::Address;
use session::Session;

const BEAT: Duration = Duration::from_secs(1);
/// Longer than the database gives a statement, as only its own refusal leaves no doubt.
const PATIENCE: Duration = Duration::from_secs(4);
const CONNECT_PATIENCE: Duration = Duration::from_secs(10);
/// By then the other servers have noticed a step in the time too.
const RECONNECT: Duration = BEAT;
/// A greater step in the database's time is an outage, so that it is charged to nobody.
const LONGEST_STEP_MS: u64 = 1000;

/// Connects, and works through the queue from then on.
pub async fn start(
    url: &str,
    queue: Queue,
    bearings: Arc<Bearings>,
) -> Result<UnboundedReceiver<News>> {
    let (news, heard) = mpsc::unbounded_channel();
    let worker = Worker { address: Address::parse(url)?, bearings, news };
    let session = worker.connect().await.map_err(|error| anyhow!(explain(&error)))?;
    tokio::spawn(worker.run(session, queue));
    Ok(heard)
}

struct Worker {
    address: Address,
    bearings: Arc<Bearings>,
    news: UnboundedSender<News>,
}

impl Worker {
    /// Until the store is dropped.
    async fn run(self, mut session: Session, mut queue: Queue) {
        loop {
            let mut since = self.bearings.now();
            let Err(error) = self.work(session, &mut queue, &mut since).await else { return };
            error!(error = explain(&error), "the database is away");
            self.news.send(News::Everything).ok();
            let refuse = async {
                while let Some(job) = queue.recv().await {
                    job.fail(Failure::Away { since, is_unsure: false });
                }
            };
            session = tokio::select! {
                session = self.reconnect() => session,
                () = refuse => return,
            };
            info!("the database is back");
            self.news.send(News::Everything).ok();
        }
    }

    async fn connect(&self) -> Result<Session> {
        let opened = timeout(CONNECT_PATIENCE, Session::open(&self.address, self.news.clone()));
        let (session, now) = opened.await.context("it does not answer")??;
        self.bearings.set(session.server, now);
        Ok(session)
    }

    async fn reconnect(&self) -> Session {
        let mut logged = String::new();
        loop {
            sleep(RECONNECT).await;
            match self.connect().await.map_err(|error| explain(&error)) {
                Ok(session) => return session,
                Err(error) if error == logged => {}
                Err(error) => {
                    error!(error, "cannot reach the database");
                    logged = error;
                }
            }
        }
    }

    /// Keeps in `since` when the database last answered.
    async fn work(&self, mut session: Session, queue: &mut Queue, since: &mut u64) -> Result<()> {
        let mut beats = interval(BEAT);
        beats.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            tokio::select! {
                ended = &mut session.line => {
                    ended??;
                    bail!("it closed the connection");
                }
                _ = beats.tick() => {
                    self.set_time(&session).await?;
                    patiently(session.beat()).await?;
                }
                first = queue.recv() => {
                    let Some(first) = first else { return Ok(()) };
                    let jobs = first.batch(queue).collect();
                    Round { session: &session, since: *since, error: None }.run(jobs).await?;
                }
            }
            *since = self.bearings.now();
        }
    }

    async fn set_time(&self, session: &Session) -> Result<()> {
        let asked = Instant::now();
        let earliest = patiently(session.now()).await?;
        let ours = self.bearings.now();
        let theirs = ours.clamp(earliest, earliest + asked.elapsed().as_millis() as u64);
        ensure!(ours.abs_diff(theirs) <= LONGEST_STEP_MS, "its time has jumped");
        self.bearings.set(session.server, theirs);
        Ok(())
    }
}

/// One batch of jobs. After an error the rest are not tried, but all are answered.
struct Round<'a> {
    session: &'a Session,
    since: u64,
    error: Option<anyhow::Error>,
}

impl Round<'_> {
    async fn run(mut self, jobs: Vec<Job>) -> Result<()> {
        let session = self.session;
        let (mut loads, mut saves, mut touches) = (Vec::new(), Vec::new(), Vec::new());
        for job in jobs {
            match job {
                Job::Load(id, answer) => loads.push((id, answer)),
                Job::Change(Change::Save(id, row), answer) => saves.push(((id, row), answer)),
                Job::Change(Change::Touch(id), answer) => touches.push((id, answer)),
                Job::Count(answer) => drop(answer.send(self.attempt(session.count()).await)),
                Job::Change(Change::Probe, answer) => {
                    answer.send(self.attempt(session.probe()).await).ok();
                }
                Job::Change(Change::Expire { idle, in_use }, answer) => {
                    let noted = self.attempt(session.touch(&in_use)).await;
                    answer.send(noted.and(self.expire(idle).await)).ok();
                }
            }
        }
        // Reads go first, as they need not wait for the disk.
        if !loads.is_empty() {
            let (ids, answers): (Vec<_>, _) = loads.into_iter().unzip();
            answer_each(answers, self.attempt(session.load(&ids)).await);
        }
        if !saves.is_empty() {
            let (rooms, answers): (Vec<_>, _) = saves.into_iter().unzip();
            answer_each(answers, self.attempt(session.save(&rooms)).await);
        }
        if !touches.is_empty() {
            let (ids, answers): (Vec<_>, _) = touches.into_iter().unzip();
            let noted = self.attempt(session.touch(&ids)).await;
            answer_each(answers, noted.map(|_| vec![1; ids.len()]));
        }
        self.error.map_or(Ok(()), Err)
    }

    async fn expire(&mut self, idle: Duration) -> Result<usize, Failure> {
        let mut count = 0;
        loop {
            match self.attempt(self.session.expire(idle)).await? {
                0 => return Ok(count),
                more => count += more,
            }
        }
    }

    async fn attempt<T>(
        &mut self,
        statement: impl Future<Output = Result<T, tokio_postgres::Error>>,
    ) -> Result<T, Failure> {
        let since = self.since;
        if self.error.is_some() {
            return Err(Failure::Away { since, is_unsure: false });
        }
        patiently(statement).await.map_err(|error| {
            let severity = verdict(self.error.insert(error)).and_then(DbError::parsed_severity);
            // Anything else may have come after the commit.
            Failure::Away { since, is_unsure: severity != Some(Severity::Error) }
        })
    }
}

fn answer_each<T>(answers: Vec<Answer<T>>, results: Result<Vec<T>, Failure>) {
    match results {
        Ok(all) => answers.into_iter().zip(all).for_each(|(to, it)| drop(to.send(Ok(it)))),
        Err(failure) => answers.into_iter().for_each(|to| drop(to.send(Err(failure.clone())))),
    }
}

async fn patiently<T>(work: impl Future<Output = Result<T, tokio_postgres::Error>>) -> Result<T> {
    Ok(timeout(PATIENCE, work).await.context("it does not answer")??)
}

/// What the database itself said.
fn verdict(error: &anyhow::Error) -> Option<&DbError> {
    error.downcast_ref::<tokio_postgres::Error>()?.as_db_error()
}

/// Leaves out the database's details, which may quote a row and so an invitation.
fn explain(error: &anyhow::Error) -> String {
    verdict(error).map_or_else(|| format!("{error:#}"), |it| it.message().to_owned())
}
