//! The sources of some packages, unsaved text included, and what checking them found.

use std::io;
use std::mem::replace;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use globset::GlobSet;
use halfgrid_schemas::Code;
use halfgrid_schemas::schema::Shape;
use rayon::prelude::*;
use rustc_hash::FxHashSet;
use serde_json::Value;

use super::grade;
use super::judge::{self, Verdicts};
use super::ledger::Ledger;
use crate::catalog::index::Catalog;
use crate::catalog::merger;
use crate::catalog::report::Report;
use crate::diagnostic::key::Key;
use crate::diagnostic::problem::Diagnostic;
use crate::parse::exclusions::exclusions;
use crate::parse::origin::{Found, Origin, Standing};
use crate::parse::project_folder::MANIFEST;
use crate::parse::source::{Role, Source};
use crate::resolve::lowered::Lowered;
use crate::resolve::lowering;

/// What some bases have wrong with no package on top.
struct BaseProblems {
    sources: Vec<Arc<Source>>,
    found: FxHashSet<(Option<Key>, Code, String)>,
}

/// What each stage made of the sources. A clone is cheap.
#[derive(Clone)]
pub struct Checked {
    pub origins: Vec<Origin>,
    /// Which of `origins` is the project.
    pub own: usize,
    /// Sorted by path.
    pub sources: Vec<Arc<Source>>,
    pub ledger: Ledger,
    pub catalog: Arc<Catalog>,
    pub lowered: Arc<Lowered>,
    verdicts: Arc<Verdicts>,
    /// Only once a patch seems to have caused a warning.
    base_problems: Option<Arc<BaseProblems>>,
    pub diagnostics: Arc<Vec<Diagnostic>>,
}

impl Checked {
    pub fn new(origins: Vec<Origin>, own: usize, sources: Vec<Source>) -> Self {
        let mut sources = Vec::from_iter(sources.into_iter().map(Arc::new));
        sources.sort_by(|a, b| a.path.as_os_str().cmp(b.path.as_os_str()));
        Self::of_sorted(origins, own, sources)
    }

    fn of_sorted(origins: Vec<Origin>, own: usize, sources: Vec<Arc<Source>>) -> Self {
        let (ledger, catalog, lowered, verdicts, base_problems, diagnostics) = Default::default();
        let mut checked =
            Self { origins, own, sources, ledger, catalog, lowered, verdicts, base_problems, diagnostics };
        checked.check();
        checked
    }

    /// The bases are checked alone only when they have changed.
    fn base_problems(&self) -> Arc<BaseProblems> {
        let mut origins = Vec::from_iter(self.origins.iter().take_while(|it| it.standing == Standing::Base).cloned());
        let sources = Vec::from_iter(self.sources.iter().filter(|it| it.package < origins.len()).cloned());
        let is_current =
            |it: &Arc<BaseProblems>| it.sources.iter().map(Arc::as_ptr).eq(sources.iter().map(Arc::as_ptr));
        self.base_problems.clone().filter(is_current).unwrap_or_else(|| {
            origins.iter_mut().for_each(|it| it.standing = Standing::Project);
            let alone = Self::of_sorted(origins, 0, sources);
            let told = |it: &Diagnostic| (it.subject.clone().map(|(key, _)| key), it.code, it.message.clone());
            Arc::new(BaseProblems { found: alone.diagnostics.iter().map(told).collect(), sources: alone.sources })
        })
    }

    /// The pipeline from the parsed sources on. Each stage takes over what it can from the last check.
    fn check(&mut self) {
        let (catalog, reports) = merger::merge(&self.origins, &self.sources, &self.catalog);
        let lowered = lowering::lower(&catalog, &self.catalog, &self.lowered);
        let verdicts = judge::encounters(&catalog, &lowered, &self.verdicts);
        let mut of_bases = None;
        let bases_have = |it: &Report| {
            let told = (it.subject.clone(), it.finding.code, it.finding.message.clone());
            of_bases.get_or_insert_with(|| self.base_problems()).found.contains(&told)
        };
        self.diagnostics =
            Arc::new(grade::diagnostics(&self.sources, &catalog, &lowered, &verdicts, reports, bases_have));
        self.base_problems = of_bases;
        self.verdicts = Arc::new(verdicts);
        let old = (replace(&mut self.catalog, Arc::new(catalog)), replace(&mut self.lowered, Arc::new(lowered)));
        // Freeing takes a good part of a recheck, and nobody needs to wait for it.
        rayon::spawn(move || drop(old));
    }

    pub fn project(&self) -> &Origin {
        &self.origins[self.own]
    }

    pub fn root(&self) -> &Path {
        self.project().folder()
    }

    pub fn errors(&self) -> impl Iterator<Item = &Diagnostic> {
        self.diagnostics.iter().filter(|it| it.is_error())
    }

    pub fn find(&self, path: &Path) -> Result<usize, usize> {
        self.sources.binary_search_by(|source| source.path.as_os_str().cmp(path.as_os_str()))
    }

    pub fn source(&self, path: &Path) -> Option<&Source> {
        self.find(path).ok().map(|at| &*self.sources[at])
    }

    pub fn read_file(&self, path: &Path) -> io::Result<Vec<u8>> {
        let holders = self.origins.iter().filter(|origin| path.starts_with(origin.folder()));
        let innermost = holders.max_by_key(|origin| origin.folder().as_os_str().len());
        innermost.ok_or(io::ErrorKind::NotFound)?.bytes(&Found { path: path.into(), is_link: true })
    }

    pub fn owns(&self, source: &Source) -> bool {
        source.package == self.own && !matches!(source.role, Role::Packed | Role::Misnamed)
    }

    pub fn skeleton(&self, shape: Shape) -> Value {
        shape.skeleton(&|table| self.catalog.definitions(table).next().map_or("missing", |it| &it.key.id).to_owned())
    }

    pub fn exclusions(&self, package: usize) -> GlobSet {
        self.source(&self.origins[package].path.join(MANIFEST)).map(exclusions).unwrap_or_default()
    }

    /// The package whose content a new file there would be.
    pub fn holder(&self, path: &Path) -> Option<usize> {
        (0..self.origins.len()).find(|&package| self.origins[package].would_hold(&self.exclusions(package), path))
    }

    fn put(&mut self, path: &Path, source: Option<Source>) {
        match (self.find(path), source) {
            (Ok(at), Some(source)) => self.sources[at] = Arc::new(source),
            (Ok(at), None) => _ = self.sources.remove(at),
            (Err(at), Some(source)) => self.sources.insert(at, Arc::new(source)),
            (Err(_), None) => {}
        }
    }

    fn put_unsaved(&mut self, path: &Path, source: Option<Source>) {
        self.ledger.note_first(path, self.find(path).ok().map(|at| self.sources[at].clone()));
        self.put(path, source);
    }

    pub fn set_texts(&mut self, texts: impl IntoIterator<Item = (PathBuf, Option<String>)>) {
        let parse = |(path, text): (PathBuf, Option<String>)| {
            let source = text.and_then(|text| match self.source(&path) {
                Some(old) => Some(old.with_text(text)),
                None => self.holder(&path).map(|package| self.origins[package].blank(package, &path).with_text(text)),
            });
            (path, source)
        };
        let parsed: Vec<_> = Vec::from_iter(texts).into_par_iter().map(parse).collect();
        for (path, source) in parsed {
            self.put_unsaved(&path, source);
        }
        self.check();
    }

    pub fn add_scratch(&mut self, text: String) {
        let path = self.root().join(".scratch.json");
        self.put_unsaved(
            &path,
            Some(Source::new(path.clone(), "scratch".into(), self.own, Role::Content).with_text(text)),
        );
        self.check();
    }

    pub fn accept(&mut self, files: Vec<(PathBuf, Option<Source>)>) {
        for (path, source) in files {
            self.ledger.forget(&path);
            self.put(&path, source);
        }
        self.check();
    }
}
