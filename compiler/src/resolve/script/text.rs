//! A piece of script text that remembers where it was written.

use std::ops::{Deref, Range};

use crate::diagnostic::wording::is_invisible;

#[derive(Clone, Copy, Debug)]
pub struct Text<'t> {
    text: &'t str,
    start: usize,
}

impl Deref for Text<'_> {
    type Target = str;

    fn deref(&self) -> &str {
        self.text
    }
}

impl<'t> Text<'t> {
    pub fn new(text: &'t str) -> Self {
        Self { text, start: 0 }
    }

    pub fn str(self) -> &'t str {
        self.text
    }

    pub fn span(self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }

    pub fn cut(self, at: usize) -> (Self, Self) {
        (Self { text: &self.text[..at], ..self }, Self { text: &self.text[at..], start: self.start + at })
    }

    /// The empty text at its end, which stands for an argument that was left out.
    pub fn end(self) -> Self {
        self.cut(self.len()).1
    }

    pub fn trimmed(self) -> Self {
        let rest = self.cut(self.len() - self.text.trim_start().len()).1;
        rest.cut(rest.text.trim_end().len()).0
    }

    pub fn after(self, prefix: &str) -> Option<Self> {
        self.starts_with(prefix).then(|| self.cut(prefix.len()).1)
    }

    /// The first `wanted` that is in no query, and for a comma or star in no parentheses or group either.
    pub fn find_outside(self, wanted: &str) -> Option<usize> {
        let bytes = self.text.as_bytes();
        let mut depth = 0_usize;
        let mut at = 0;
        let brackets = matches!(wanted, "," | "*");
        while let Some(rest) = bytes.get(at..).filter(|rest| !rest.is_empty()) {
            if depth == 0 && rest.starts_with(wanted.as_bytes()) {
                return Some(at);
            }
            let (change, length) = match rest {
                [b'[', b'%', ..] => (1, 2),
                [b'%', b']', ..] => (-1, 2),
                [b'(', ..] | [b'[', b'&', ..] if brackets => (1, 1),
                [b')', ..] | [b'&', b']', ..] if brackets => (-1, 1),
                _ => (0, 1),
            };
            depth = depth.saturating_add_signed(change);
            at += length;
        }
        None
    }

    /// The trimmed parts before and after the first `separator`.
    pub fn split_at_first(self, separator: &str) -> (Self, Option<Self>) {
        match self.find_outside(separator).map(|at| self.cut(at)) {
            Some((before, rest)) => (before.trimmed(), rest.after(separator).map(Self::trimmed)),
            None => (self.trimmed(), None),
        }
    }

    pub fn parts(self, separator: &str) -> Vec<Self> {
        let mut parts = Vec::new();
        let mut rest = Some(self);
        while let Some((part, after)) = rest.map(|rest| rest.split_at_first(separator)) {
            parts.push(part);
            rest = after;
        }
        parts
    }

    /// The first character that can't be seen.
    pub fn invisible(self) -> Option<Self> {
        let (at, hidden) = self.char_indices().find(|&(_, c)| is_invisible(c))?;
        Some(self.cut(at).1.cut(hidden.len_utf8()).0)
    }

    /// The first full-width punctuation mark, and the ASCII one that it stands for.
    pub fn full_width(self) -> Option<(Self, char)> {
        self.char_indices().find_map(|(at, c)| {
            let plain = char::from_u32((c as u32).checked_sub(0xFEE0)?)
                .filter(|plain| "#*:;,()[]%&|=<>+-/^@".contains(*plain))?;
            Some((self.cut(at).1.cut(c.len_utf8()).0, plain))
        })
    }
}
