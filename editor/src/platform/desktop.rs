//! What the model needs from the machine, on a desktop.

use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock, OnceLock};
use std::{fs, io};

use eframe::egui::Context;
use halfgrid_compiler::{MANIFEST, disk};

use crate::model::host::{Host, Listed, ListedKind};

/// Not the global pool, in which the checks of the next edit would queue behind background work.
static POOL: LazyLock<Result<rayon::ThreadPool, rayon::ThreadPoolBuildError>> =
    LazyLock::new(|| rayon::ThreadPoolBuilder::new().build());

pub struct Desktop {
    /// The folder of the editor's own files.
    storage: PathBuf,
    window: Arc<OnceLock<Context>>,
}

impl Desktop {
    pub fn new(storage: PathBuf) -> Self {
        Self { storage, window: Arc::default() }
    }

    /// Names the window that finished work wakes.
    pub fn attach(&self, window: &Context) {
        self.window.get_or_init(|| window.clone());
    }
}

fn unless_absent<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        result => result.map(Some),
    }
}

impl Host for Desktop {
    fn spawn(&self, work: Box<dyn FnOnce() + Send>) {
        let window = self.window.clone();
        let job = move || {
            work();
            window.get().inspect(|window| window.request_repaint());
        };
        match &*POOL {
            Ok(pool) => pool.spawn_fifo(job),
            // With no threads to be had, the window waits for the answer.
            Err(_) => job(),
        }
    }

    fn load(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        unless_absent(fs::read(self.storage.join(name)))
    }

    fn store(&self, name: &str, bytes: Option<&[u8]>) -> io::Result<()> {
        let path = self.storage.join(name);
        match bytes {
            Some(bytes) => disk::write(&path, bytes),
            None => unless_absent(fs::remove_file(path)).map(drop),
        }
    }

    fn sample_folder(&self) -> PathBuf {
        self.storage.join("sample")
    }

    fn home_folder(&self) -> PathBuf {
        std::env::home_dir().unwrap_or_else(|| self.storage.clone())
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<Listed>> {
        let mut listed = Vec::new();
        for entry in fs::read_dir(folder)? {
            let entry = entry?;
            let path = entry.path();
            let kind = match path.is_dir() {
                _ if entry.file_name().as_encoded_bytes().starts_with(b".") => continue,
                true if path.join(MANIFEST).is_file() => ListedKind::Project,
                true => ListedKind::Folder,
                false => ListedKind::File,
            };
            listed.push(Listed { kind, path });
        }
        listed.sort();
        Ok(listed)
    }

    fn has_picker(&self) -> bool {
        cfg!(any(windows, target_os = "macos"))
    }
}
