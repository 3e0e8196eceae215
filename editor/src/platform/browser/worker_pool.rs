//! Shares background work out among the page's workers. They share no memory with it, so any static host will do.

use std::collections::VecDeque;
use std::path::PathBuf;

use halfgrid_words::say;
use serde_json::Value;

use super::messages::{Post, Request};
use super::store::Store;
use crate::model::analysis::worker;
use crate::model::host::{Job, News};

/// A worker can only be stopped by ending it, and a new one must read the project. Most tasks are done sooner.
const GRACE_SECONDS: f64 = 0.25;

#[derive(Default)]
struct Worker {
    order: Option<Box<dyn Job>>,
    unwanted_since: Option<f64>,
    /// The store's edition and the packages that it has read.
    knows: Option<(u64, Vec<PathBuf>)>,
}

pub struct WorkerPool {
    workers: Vec<Worker>,
    waiting: VecDeque<Box<dyn Job>>,
}

impl WorkerPool {
    pub fn new(size: usize) -> Self {
        Self { workers: (0..size.max(1)).map(|_| Worker::default()).collect(), waiting: VecDeque::new() }
    }

    pub fn queue(&mut self, order: Box<dyn Job>) {
        self.waiting.push_back(order);
    }

    /// Ends the work that is no longer wanted, and hands out what waits. Says whether to look again soon.
    pub fn direct(&mut self, now: f64, store: &Store, post: &Post) -> bool {
        self.waiting.retain(|order| order.is_wanted());
        for (index, worker) in self.workers.iter_mut().enumerate() {
            if worker.order.as_ref().is_some_and(|order| !order.is_wanted())
                && now - *worker.unwanted_since.get_or_insert(now) > GRACE_SECONDS
            {
                *worker = Worker::default();
                post.send(Request::Stop { worker: index }, Vec::new());
            }
            if worker.order.is_none()
                && let Some(order) = self.waiting.pop_front()
            {
                let packages = || order.workspace().watched();
                let needs = Some((store.edition(), packages().map(Into::into).collect()));
                let files = if worker.knows == needs {
                    Vec::new()
                } else {
                    packages().flat_map(|it| store.all_below(it)).collect()
                };
                post.send(Request::Send { worker: index, letter: worker::letter(&*order) }, files);
                *worker = Worker { order: Some(order), unwanted_since: None, knows: needs };
            }
        }
        self.workers.iter().any(|worker| worker.unwanted_since.is_some())
    }

    pub fn hear(&mut self, worker: usize, news: &str) {
        let Some(worker) = self.workers.get_mut(worker) else { return };
        let unreadable = |said: serde_json::Error| News::Failed(say!("halfgrid-has-fault-said", said));
        let news: News<Value> = serde_json::from_str(news).unwrap_or_else(unreadable);
        worker.order.iter().for_each(|order| order.receive(&news));
        if matches!(news, News::Done(_) | News::Failed(_)) {
            (worker.order, worker.unwanted_since) = (None, None);
        }
    }

    /// The page has ended a worker that failed.
    pub fn lose(&mut self, worker: usize, why: &str) {
        if let Some(order) = self.workers.get_mut(worker).and_then(|it| std::mem::take(it).order) {
            order.receive(&News::Failed(say!("worker-stopped", why)));
        }
    }
}
