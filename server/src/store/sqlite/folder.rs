//! The data folder. It holds every invitation, so it is for the server's own user alone.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use tracing::warn;

const LOCK: &str = "lock";
pub const DATABASE: &str = "rooms.sqlite";
/// New ones get the database's permissions, but a crash may have left older ones.
const JOURNALS: [&str; 2] = ["rooms.sqlite-wal", "rooms.sqlite-shm"];

/// A folder that no other server can use while this lasts.
pub struct Folder {
    pub database: PathBuf,
    /// A file of its own, so that a backup can still read the database.
    _lock: File,
}

impl Folder {
    pub fn claim(path: &Path) -> Result<Self> {
        fs::create_dir_all(path)?;
        // A mounted volume may belong to someone else. The files in it are private all the same.
        if let Err(error) = make_private(path) {
            warn!(%error, "other users can list the data folder");
        }
        let lock = create(&path.join(LOCK))?;
        match lock.try_lock() {
            Err(TryLockError::WouldBlock) => {
                bail!("another gomoku-server is using it; stop that one, or choose another --data")
            }
            locked => locked?,
        }
        let database = path.join(DATABASE);
        create(&database).with_context(|| format!("cannot write to {DATABASE}"))?;
        for name in [LOCK, DATABASE].into_iter().chain(JOURNALS) {
            if path.join(name).exists() {
                make_private(&path.join(name))
                    .with_context(|| format!("cannot make {name} private"))?;
            }
        }
        Ok(Self { database, _lock: lock })
    }
}

/// Leaves a file that exists as it is.
fn create(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create(true).truncate(false).open(path)
}

#[cfg(unix)]
fn make_private(path: &Path) -> io::Result<()> {
    use std::os::unix::fs::PermissionsExt;
    const OTHERS: u32 = 0o077;
    const STICKY: u32 = 0o1000;

    match fs::metadata(path)?.permissions().mode() {
        mode if mode & OTHERS == 0 => Ok(()),
        // Closing a folder such as /tmp would break other programs.
        mode if mode & STICKY != 0 => Err(io::Error::other("it is shared by all users")),
        mode => fs::set_permissions(path, fs::Permissions::from_mode(mode & !OTHERS)),
    }
}

/// Here a file is as private as the folder that it is made in.
#[cfg(not(unix))]
fn make_private(path: &Path) -> io::Result<()> {
    fs::metadata(path).map(drop)
}
