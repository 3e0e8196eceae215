//! What a task is, and how its news gets back.

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use halfgrid_compiler::Workspace;
use halfgrid_jobs::JobError;
use halfgrid_lab::Sampling;
use halfgrid_words::{Language, say};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::model::host::{Job, News};
use crate::model::notices::panic_message;
use crate::model::wording::reasons;

/// Only the list in `analysis/worker.rs` gives this, so a task that a browser's worker could not answer does not compile.
pub trait Listed {
    const NAME: &str;
}

/// For how long an answer is kept. Work that nobody asks about stops in any case.
#[derive(Clone, Copy, PartialEq)]
pub enum Lifetime {
    WhileAsked,
    UntilEdit,
    /// For an answer that no edit changes.
    UntilCancelled,
}

/// A question about a workspace that takes long to answer.
pub trait Task: Listed + Clone + Serialize + DeserializeOwned + Send + 'static {
    type Answer: Serialize + DeserializeOwned + Send + Sync + 'static;
    const LIFETIME: Lifetime = Lifetime::UntilEdit;

    /// What the status bar says meanwhile.
    fn activity() -> &'static str;

    /// Two of a kind are the same if this is.
    fn identity(&self) -> String {
        json!(self).to_string()
    }

    /// `so_far` takes rough answers on the way.
    fn answer(
        self,
        workspace: &Workspace,
        sampling: Sampling,
        so_far: &dyn Fn(Self::Answer),
    ) -> Result<Self::Answer, JobError>;
}

/// Answers a task here and now. The last news is its answer, or why there is none.
pub fn carry_out<T: Task>(
    task: T,
    workspace: &Workspace,
    is_wanted: &(dyn Fn() -> bool + Sync),
    tell: &(dyn Fn(News<T::Answer>) + Sync),
) {
    let progress = |done: f64| tell(News::Progress(done as f32));
    let sampling = Sampling::default().watched(is_wanted, &progress);
    let answer = || task.answer(workspace, sampling, &|rough| tell(News::SoFar(rough)));
    tell(match catch_unwind(AssertUnwindSafe(answer)) {
        Ok(Ok(answer)) => News::Done(answer),
        Ok(Err(error)) => News::Failed(reasons::of_job(error)),
        Err(panic) => News::Failed(say!("halfgrid-has-fault-said", said = panic_message(&*panic))),
    });
}

#[derive(Debug)]
pub enum State<A: ?Sized> {
    Working { done: f32, so_far: Option<Arc<A>> },
    Done(Arc<A>),
    Failed(String),
}

impl<A: ?Sized> State<A> {
    pub fn is_working(&self) -> bool {
        matches!(self, Self::Working { .. })
    }

    /// The answer, or else the last rough one.
    pub fn best(&self) -> Result<Option<Arc<A>>, String> {
        match self {
            Self::Working { so_far, .. } => Ok(so_far.clone()),
            Self::Done(answer) => Ok(Some(answer.clone())),
            Self::Failed(why) => Err(why.clone()),
        }
    }
}

impl<A: ?Sized> Default for State<A> {
    fn default() -> Self {
        Self::Working { done: 0.0, so_far: None }
    }
}

type AnyAnswer = dyn Any + Send + Sync;

/// Where a task's news arrives. Dropping it tells the work to stop.
#[derive(Default)]
pub struct Inbox(Mutex<State<AnyAnswer>>);

impl Inbox {
    fn heard(&self) -> MutexGuard<'_, State<AnyAnswer>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn is_working(&self) -> bool {
        self.heard().is_working()
    }

    pub fn state<A: Send + Sync + 'static>(&self) -> State<A> {
        let typed = |answer: &Arc<AnyAnswer>| answer.clone().downcast().expect("an inbox hears of one kind of task");
        match &*self.heard() {
            State::Working { done, so_far } => State::Working { done: *done, so_far: so_far.as_ref().map(typed) },
            State::Done(answer) => State::Done(typed(answer)),
            State::Failed(why) => State::Failed(why.clone()),
        }
    }

    fn receive<A: Send + Sync + 'static>(&self, news: News<A>) {
        match (&mut *self.heard(), news) {
            (State::Working { done, .. }, News::Progress(share)) => *done = share,
            (State::Working { so_far, .. }, News::SoFar(rough)) => *so_far = Some(Arc::new(rough)),
            (state, News::Done(answer)) => *state = State::Done(Arc::new(answer)),
            (state, News::Failed(why)) => *state = State::Failed(why),
            (_, News::Progress(_) | News::SoFar(_)) => {}
        }
    }
}

pub struct Sent<T> {
    pub task: T,
    pub workspace: Workspace,
    pub language: Language,
    pub inbox: Weak<Inbox>,
}

impl<T: Task> Job for Sent<T> {
    fn is_wanted(&self) -> bool {
        self.inbox.strong_count() > 0
    }

    fn run(self: Box<Self>) {
        if self.is_wanted() {
            let Self { task, workspace, language, inbox } = *self;
            language.speak();
            let tell = |news| _ = inbox.upgrade().map(|inbox| inbox.receive(news));
            carry_out(task, &workspace, &|| inbox.strong_count() > 0, &tell);
        }
    }

    fn workspace(&self) -> &Workspace {
        &self.workspace
    }

    fn task(&self) -> (&'static str, Value) {
        (T::NAME, json!(self.task))
    }

    fn receive(&self, news: &News<Value>) {
        let unreadable = |said: serde_json::Error| News::Failed(say!("halfgrid-has-fault-said", said));
        if let Some(inbox) = self.inbox.upgrade() {
            inbox.receive::<T::Answer>(serde_json::from_value(json!(news)).unwrap_or_else(unreadable));
        }
    }
}
