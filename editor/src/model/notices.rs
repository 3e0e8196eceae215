//! What the designer is told: how the last thing went, and failures, which stay until they are mended or dismissed.

use std::any::Any;
use std::collections::BTreeMap;
use std::fmt;

use halfgrid_compiler::ChangeError;
use halfgrid_jobs::JobError;
use halfgrid_words::say;

use super::wording::reasons;

/// What failed. A topic has one message at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Topic {
    Crash,
    Open,
    Save,
    Build,
    Backup,
    /// The editor's own files: recent projects, and where the designer was.
    Storage,
    /// The browser's store, which holds the projects there.
    Browser,
    Watch,
    Reload,
    Image,
    Font,
}

/// Why a command did nothing.
#[derive(Clone, Debug, PartialEq)]
pub enum Trouble {
    /// What was asked makes no sense as things stand.
    Refused(String),
    /// It should have worked.
    Failed(Topic, String),
}

pub type Outcome<T = ()> = Result<T, Trouble>;

pub fn refuse<T>(reason: impl Into<String>) -> Outcome<T> {
    Err(Trouble::Refused(reason.into()))
}

impl From<ChangeError> for Trouble {
    fn from(error: ChangeError) -> Self {
        Self::Refused(say!("not-changed-why", why = reasons::of_change(&error)))
    }
}

impl From<JobError> for Trouble {
    fn from(error: JobError) -> Self {
        Self::Refused(say!("not-changed-why", why = reasons::of_job(error)))
    }
}

impl fmt::Display for Trouble {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (Self::Refused(text) | Self::Failed(_, text)) = self;
        f.write_str(text)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Notice {
    pub text: String,
    pub is_refusal: bool,
    /// Tells it from an earlier one with the same words.
    pub serial: u64,
}

#[derive(Debug, Default)]
pub struct Notices {
    pub last: Option<Notice>,
    pub failures: BTreeMap<Topic, String>,
    told: u64,
}

impl Notices {
    pub fn say(&mut self, text: impl Into<String>) {
        self.tell(text.into(), false);
    }

    fn tell(&mut self, text: String, is_refusal: bool) {
        self.told += 1;
        self.last = Some(Notice { text, is_refusal, serial: self.told });
    }

    pub fn report(&mut self, trouble: Trouble) {
        match trouble {
            Trouble::Refused(text) => self.tell(text, true),
            Trouble::Failed(topic, text) => _ = self.failures.insert(topic, text),
        }
    }

    pub fn clear(&mut self, topic: Topic) {
        self.failures.remove(&topic);
    }
}

/// What a panic said.
pub fn panic_message(payload: &(dyn Any + Send)) -> String {
    let written = payload.downcast_ref::<String>().map(String::as_str);
    written.or(payload.downcast_ref::<&str>().copied()).unwrap_or("it gave no reason").into()
}
