//! The three versions of something, and what is asked when two of them disagree.

/// Something as it was, and as each side has it now.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Versions<T> {
    /// What both sides started from.
    pub base: T,
    pub ours: T,
    pub theirs: T,
}

/// Whose version to keep.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Ours,
    Theirs,
}

/// Where a conflict is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Site {
    /// The keys and list positions that lead to a value. Positions count from 0, in our list if it has the item.
    Value(Vec<String>),
    /// A line of our text, counted from 1.
    Line(usize),
    /// The whole file.
    File,
}

/// Something that both sides changed, each in its own way.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Conflict {
    pub site: Site,
    /// As each version writes it, or `None` where it is absent.
    pub texts: Versions<Option<String>>,
}

impl Conflict {
    pub fn new(site: Site, texts: Versions<Option<&str>>) -> Self {
        Self { site, texts: texts.map(|text| text.map(String::from)) }
    }
}

impl<T> Versions<T> {
    pub fn map<U>(self, mut change: impl FnMut(T) -> U) -> Versions<U> {
        Versions { base: change(self.base), ours: change(self.ours), theirs: change(self.theirs) }
    }

    pub fn as_ref(&self) -> Versions<&T> {
        Versions { base: &self.base, ours: &self.ours, theirs: &self.theirs }
    }

    pub(crate) fn zip<U>(self, other: Versions<U>) -> Versions<(T, U)> {
        Versions { base: (self.base, other.base), ours: (self.ours, other.ours), theirs: (self.theirs, other.theirs) }
    }

    pub fn take(self, choice: Choice) -> T {
        match choice {
            Choice::Ours => self.ours,
            Choice::Theirs => self.theirs,
        }
    }
}

impl<T: PartialEq> Versions<T> {
    /// The side that has every change, unless each has one of its own.
    pub fn winner(&self) -> Option<Choice> {
        if self.theirs == self.base || self.theirs == self.ours {
            Some(Choice::Ours)
        } else {
            (self.ours == self.base).then_some(Choice::Theirs)
        }
    }

    /// The version of the [winner](Self::winner).
    pub fn undisputed(self) -> Option<T> {
        self.winner().map(|choice| self.take(choice))
    }
}

impl<T> Versions<Option<T>> {
    /// All three, if none is absent.
    pub fn all(self) -> Option<Versions<T>> {
        Some(Versions { base: self.base?, ours: self.ours?, theirs: self.theirs? })
    }
}
