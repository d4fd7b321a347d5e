//! Where saves are kept. The rules of saving are in `save/store.rs`; this is only the place.

use std::{
    fs,
    fs::{File, TryLockError},
    io,
    io::{ErrorKind, Read, Write},
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use crate::base::LARGEST_FILE;

/// Bytes. It has room for the largest score file, and all the replays that are ever kept.
pub const LARGEST_BACKUP: u64 = 64 << 20;
const LOCK_PATIENCE: Duration = Duration::from_secs(30);
/// Of symbolic links, as on Linux.
const LONGEST_CHAIN: usize = 40;

pub trait Storage: Send + Sync {
    /// Where a file is, for a person.
    fn place(&self, name: &str) -> String;

    /// Keeps every other copy of the game out until the guard is dropped, or this process dies.
    fn lock(&self) -> io::Result<Box<dyn Send>>;

    /// `None` if there is no such file. No more than one byte past [`LARGEST_FILE`] is read.
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>>;

    /// Once this returns, the new contents survive a power cut. Until then, the old ones do.
    fn replace(&self, name: &str, contents: &[u8]) -> io::Result<()>;

    /// Keeps a file's contents under another name, before it is replaced.
    fn set_aside(&self, name: &str, aside: &str) -> io::Result<()>;

    /// Each file's name and bytes.
    fn list(&self) -> io::Result<Vec<(String, u64)>>;

    /// A file that has gone already is no error.
    fn remove(&self, name: &str) -> io::Result<()>;

    /// Bytes. Android backs up none of an app's files, scores included, once they pass 25 MB.
    fn room_for_replays(&self) -> u64 {
        16 << 20
    }
}

/// A folder on a disk, which is made when it is first needed.
pub struct Folder(pub PathBuf);

impl Storage for Folder {
    fn place(&self, name: &str) -> String {
        self.0.join(name).display().to_string()
    }

    fn lock(&self) -> io::Result<Box<dyn Send>> {
        make_folder(&self.0)?;
        // Windows cannot lock a file that is open only for appending.
        let file = File::options().read(true).write(true).create(true).truncate(false).open(self.0.join("lock"))?;
        let began = Instant::now();
        loop {
            match file.try_lock() {
                Ok(()) => return Ok(Box::new(file)),
                Err(TryLockError::WouldBlock) if began.elapsed() < LOCK_PATIENCE => {
                    std::thread::sleep(Duration::from_millis(5))
                }
                Err(TryLockError::WouldBlock) => {
                    return Err(io::Error::other("another copy of the game has not let go of it"));
                }
                // Rust cannot lock a file on Android, where an app is only ever one process.
                Err(TryLockError::Error(error))
                    if cfg!(target_os = "android") && error.kind() == ErrorKind::Unsupported =>
                {
                    return Ok(Box::new(file));
                }
                Err(TryLockError::Error(error)) => return Err(error),
            }
        }
    }

    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        match read_at_most(&self.0.join(name), LARGEST_FILE) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            contents => contents.map(Some),
        }
    }

    fn replace(&self, name: &str, contents: &[u8]) -> io::Result<()> {
        let path = followed(self.0.join(name))?;
        // The lock makes this name ours alone, and a kill leaves only one such file behind.
        let draft = path.with_added_extension("draft");
        let mut file = File::create(&draft)?;
        file.write_all(contents)?;
        file.sync_all()?;
        fs::rename(draft, &path)?;
        sync_folder(path.parent().unwrap_or(&self.0))
    }

    fn set_aside(&self, name: &str, aside: &str) -> io::Result<()> {
        let (path, aside) = (self.0.join(name), self.0.join(aside));
        if fs::symlink_metadata(&path)?.is_symlink() {
            fs::copy(path, &aside)?;
            File::options().write(true).open(aside)?.sync_all()?;
        } else {
            fs::rename(path, aside)?;
        }
        sync_folder(&self.0)
    }

    fn list(&self) -> io::Result<Vec<(String, u64)>> {
        let entries = match fs::read_dir(&self.0) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
            entries => entries?.flatten(),
        };
        Ok(entries
            .filter_map(|entry| Some((entry.file_name().into_string().ok()?, entry.metadata().ok()?.len())))
            .collect())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        match fs::remove_file(self.0.join(name)) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
            removed => removed,
        }
    }
}

/// Where a symbolic link leads, even if nothing is there yet. Renaming over the link itself would cut it.
fn followed(mut path: PathBuf) -> io::Result<PathBuf> {
    for _ in 0..LONGEST_CHAIN {
        match fs::symlink_metadata(&path) {
            Ok(found) if found.is_symlink() => path = path.with_file_name("").join(fs::read_link(&path)?),
            Err(error) if error.kind() != ErrorKind::NotFound => return Err(error),
            _ => return Ok(path),
        }
    }
    Err(io::Error::other("its symbolic links lead in a circle"))
}

/// Reads up to one byte past `limit`, so that a file that is too large is known at once.
pub fn read_at_most(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let mut contents = Vec::new();
    File::open(path)?.take(limit + 1).read_to_end(&mut contents)?;
    Ok(contents)
}

/// A new folder is only safe from a power cut once its parent has been synced.
fn make_folder(folder: &Path) -> io::Result<()> {
    let folder = std::path::absolute(folder)?;
    let missing = folder.ancestors().take_while(|folder| !folder.is_dir()).count();
    fs::create_dir_all(&folder)?;
    folder.ancestors().skip(1).take(missing).try_for_each(sync_folder)
}

fn sync_folder(folder: &Path) -> io::Result<()> {
    // Windows cannot open a folder as a file.
    if cfg!(unix) { File::open(folder)?.sync_all() } else { Ok(()) }
}

/// The platform's own place for the game's data. Android has none that `directories` knows.
pub fn data_folder() -> Option<PathBuf> {
    directories::ProjectDirs::from("", "", "Red Ink").map(|folders| folders.data_dir().into())
}
