//! Work in the background. The window never waits for it.
//!
//! A desktop does it on a thread. A browser has no threads, so errands and their answers can also travel as JSON.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use halfgrid_compiler::Workspace;
use halfgrid_jobs::JobError;
use halfgrid_lab::Bench;
use halfgrid_words::{Language, say};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::host::{Host, News, Order};
use super::notices::panic_message;
use super::telling::reasons;

/// Says whether a result is still wanted.
pub type Wanted<'a> = &'a (dyn Fn() -> bool + Sync);

/// A question about a workspace that takes long to answer. Each kind is listed in [`super::clerk`].
pub trait Errand: Serialize + DeserializeOwned + Send + 'static {
    type Answer: Serialize + DeserializeOwned + Send + Sync + 'static;

    fn run(self, workspace: &Workspace, bench: Bench) -> Result<Self::Answer, JobError>;

    /// For an errand that has rough answers to give on the way.
    fn run_aloud(
        self,
        workspace: &Workspace,
        bench: Bench,
        _: &dyn Fn(Self::Answer),
    ) -> Result<Self::Answer, JobError> {
        self.run(workspace, bench)
    }
}

/// Runs an errand here and now. The last news is its answer, or why there is none.
pub fn carry_out<E: Errand>(
    errand: E,
    workspace: &Workspace,
    is_wanted: Wanted,
    tell: &(dyn Fn(News<E::Answer>) + Sync),
) {
    let progress = |done: f64| tell(News::Progress(done as f32));
    let bench = Bench::default().watched(is_wanted, &progress);
    let run = || errand.run_aloud(workspace, bench, &|rough| tell(News::SoFar(rough)));
    tell(match catch_unwind(AssertUnwindSafe(run)) {
        Ok(Ok(answer)) => News::Done(answer),
        Ok(Err(error)) => News::Failed(reasons::of_job(error)),
        Err(panic) => News::Failed(say!("halfgrid-has-fault-said", said = panic_message(&*panic))),
    });
}

pub enum State<T> {
    /// With the share of it that is done.
    Working(f32),
    Done(Arc<T>),
    Failed(String),
}

/// What has been heard of a job.
struct Heard<T> {
    progress: f32,
    so_far: Option<Arc<T>>,
    result: Option<Result<Arc<T>, String>>,
}

struct Inbox<T>(Mutex<Heard<T>>);

impl<T> Inbox<T> {
    fn heard(&self) -> MutexGuard<'_, Heard<T>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn receive(&self, news: News<T>) {
        let mut heard = self.heard();
        match news {
            News::Progress(done) => heard.progress = done,
            News::SoFar(rough) => heard.so_far = Some(rough.into()),
            News::Done(answer) => heard.result = Some(Ok(answer.into())),
            News::Failed(why) => heard.result = Some(Err(why)),
        }
    }
}

struct Sent<E: Errand> {
    errand: E,
    workspace: Workspace,
    language: Language,
    inbox: Weak<Inbox<E::Answer>>,
}

impl<E: Errand> Order for Sent<E> {
    fn is_wanted(&self) -> bool {
        self.inbox.strong_count() > 0
    }

    fn run(self: Box<Self>) {
        if self.is_wanted() {
            let Self { errand, workspace, language, inbox } = *self;
            language.speak();
            let tell = |news| _ = inbox.upgrade().map(|inbox| inbox.receive(news));
            carry_out(errand, &workspace, &|| inbox.strong_count() > 0, &tell);
        }
    }

    fn workspace(&self) -> &Workspace {
        &self.workspace
    }

    fn errand(&self) -> (&'static str, Value) {
        (std::any::type_name::<E>(), json!(self.errand))
    }

    fn receive(&self, news: &News<Value>) {
        let unreadable = |said: serde_json::Error| News::Failed(say!("halfgrid-has-fault-said", said));
        if let Some(inbox) = self.inbox.upgrade() {
            inbox.receive(serde_json::from_value(json!(news)).unwrap_or_else(unreadable));
        }
    }
}

/// Dropping it tells the work to stop.
pub struct Job<T>(Arc<Inbox<T>>);

impl<T> Job<T> {
    pub fn send(host: &dyn Host, workspace: &Workspace, errand: impl Errand<Answer = T>) -> Self {
        let inbox = Arc::new(Inbox(Mutex::new(Heard { progress: 0.0, so_far: None, result: None })));
        let (workspace, language) = (workspace.clone(), Language::spoken());
        host.send(Box::new(Sent { errand, workspace, language, inbox: Arc::downgrade(&inbox) }));
        Self(inbox)
    }

    /// `None` until it is done.
    pub fn result(&self) -> Option<Result<Arc<T>, String>> {
        self.0.heard().result.clone()
    }

    /// The answer, or else the last rough one.
    pub fn so_far(&self) -> Option<Arc<T>> {
        self.result().and_then(Result::ok).or_else(|| self.0.heard().so_far.clone())
    }

    pub fn state(&self) -> State<T> {
        match self.result() {
            None => State::Working(self.0.heard().progress),
            Some(Ok(answer)) => State::Done(answer),
            Some(Err(why)) => State::Failed(why),
        }
    }
}
