//! A change that someone else made to a file, and how it is joined with a text of ours.

use std::path::Path;

use halfgrid_compiler::three_way::{self, Choice, Conflict, Site, Syntax, Versions};

#[derive(Clone, Debug)]
pub struct Outside {
    /// The file on disk before and after. `None` if there is none.
    pub before: Option<String>,
    pub after: Option<String>,
    /// Whether it is text now. If not, `after` only stands in for it, and nothing can be merged into it.
    pub is_text: bool,
    /// The conflicts in which the designer's unsaved value stayed.
    pub overruled: Vec<Conflict>,
}

impl Outside {
    /// `ours` with this change in it.
    pub fn join(&self, path: &Path, ours: Option<&str>, settle: &mut dyn FnMut(&Conflict) -> Choice) -> Option<String> {
        let versions = Versions { base: self.before.as_deref(), ours, theirs: self.after.as_deref() };
        let choice = match (versions.winner(), versions.all()) {
            (Some(choice), _) => choice,
            (None, Some(texts)) if self.is_text => return Some(three_way::merge(texts, syntax(path), settle)),
            (None, _) => settle(&Conflict::new(Site::File, versions)),
        };
        versions.take(choice).map(String::from)
    }

    /// A text from the undo history with this change in it. Going back must not take back someone else's value.
    pub fn catch_up(&self, path: &Path, old: Option<&str>) -> Option<String> {
        let was_overruled = |conflict: &Conflict| self.overruled.iter().any(|it| it.texts == conflict.texts);
        self.join(path, old, &mut |conflict| if was_overruled(conflict) { Choice::Ours } else { Choice::Theirs })
    }

    /// This change and the next as one, if nothing came between them. A file that a checkout empties or removes for a
    /// moment then costs no history.
    pub fn followed_by(&self, next: &Self) -> Option<Self> {
        let is_seamless = self.after == next.before && self.overruled.is_empty() && next.overruled.is_empty();
        is_seamless.then(|| Self { before: self.before.clone(), ..next.clone() })
    }
}

fn syntax(path: &Path) -> Syntax {
    if path.extension().is_some_and(|it| it.eq_ignore_ascii_case("hgs")) { Syntax::Script } else { Syntax::Json }
}
