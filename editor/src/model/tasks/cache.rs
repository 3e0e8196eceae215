//! Every task that is under way, and every answer that is kept.

use std::any::Any;
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::Arc;

use halfgrid_compiler::Workspace;
use halfgrid_words::Language;

use super::task::{Inbox, Lifetime, Sent, State, Task};
use crate::model::host::Host;

#[derive(Clone, Copy, PartialEq)]
enum Interest {
    /// The designer has started it, so it goes on whichever page is shown.
    Started,
    AskedInThisFrame,
    AskedEarlier,
}

struct Entry {
    task: Box<dyn Any>,
    activity: fn() -> &'static str,
    lifetime: Lifetime,
    interest: Interest,
    inbox: Arc<Inbox>,
}

pub struct Tasks {
    host: Arc<dyn Host>,
    /// By each task's kind and identity.
    entries: RefCell<BTreeMap<(&'static str, String), Entry>>,
}

fn key<T: Task>(task: &T) -> (&'static str, String) {
    (T::NAME, task.identity())
}

impl Tasks {
    pub fn new(host: Arc<dyn Host>) -> Self {
        Self { host, entries: RefCell::default() }
    }

    fn want<T: Task>(&self, workspace: &Workspace, task: T, interest: Interest) -> State<T::Answer> {
        let mut entries = self.entries.borrow_mut();
        let entry = entries.entry(key(&task)).or_insert_with(|| {
            let (workspace, inbox) = (workspace.clone(), Arc::default());
            let sent =
                Sent { task: task.clone(), workspace, language: Language::spoken(), inbox: Arc::downgrade(&inbox) };
            self.host.send(Box::new(sent));
            Entry { task: Box::new(task), activity: T::activity, lifetime: T::LIFETIME, interest, inbox }
        });
        entry.interest = interest;
        entry.inbox.state()
    }

    /// For a view, in each frame. The first asking starts the work, and it stops when the asking does.
    pub fn ask<T: Task>(&self, workspace: &Workspace, task: T) -> State<T::Answer> {
        self.want(workspace, task, Interest::AskedInThisFrame)
    }

    /// What is known of a task, without asking for it.
    pub fn peek<T: Task>(&self, task: &T) -> Option<State<T::Answer>> {
        self.entries.borrow().get(&key(task)).map(|entry| entry.inbox.state())
    }

    /// For a command. It takes the place of any other task of its kind.
    pub fn start<T: Task>(&mut self, workspace: &Workspace, task: T) {
        self.cancel::<T>();
        self.want(workspace, task, Interest::Started);
    }

    /// The task of this kind that was started.
    pub fn started<T: Task>(&self) -> Option<(T, State<T::Answer>)> {
        let entries = self.entries.borrow();
        let (_, entry) = entries.range((T::NAME, String::new())..).next()?;
        Some((entry.task.downcast_ref::<T>()?.clone(), entry.inbox.state()))
    }

    pub fn is_working_on<T: Task>(&self) -> bool {
        self.started::<T>().is_some_and(|(_, state)| state.is_working())
    }

    pub fn cancel<T: Task>(&mut self) {
        self.entries.get_mut().retain(|(kind, _), _| *kind != T::NAME);
    }

    /// What is being worked on. What the designer has started comes first.
    pub fn activity(&self) -> Option<&'static str> {
        let entries = self.entries.borrow();
        let working = entries.values().filter(|it| it.inbox.is_working());
        working.min_by_key(|it| it.interest != Interest::Started).map(|it| (it.activity)())
    }

    /// Stops the work that nobody has asked about since the last call.
    pub fn frame_drawn(&mut self) {
        self.entries.get_mut().retain(|_, entry| match entry.interest {
            Interest::AskedInThisFrame => {
                entry.interest = Interest::AskedEarlier;
                true
            }
            Interest::AskedEarlier => !entry.inbox.is_working() && entry.lifetime != Lifetime::WhileAsked,
            Interest::Started => true,
        });
    }

    /// No answer holds for content that has changed.
    pub fn outdate(&mut self) {
        self.entries.get_mut().retain(|_, entry| entry.lifetime == Lifetime::UntilCancelled);
    }
}
