//! Merges the space and comments between values. Nobody is asked about them: where both sides wrote one, both stay.

use jsonc_parser::tokens::Token;

use super::conflict::Versions;
use super::matching::{Known, numbered, weave};
use crate::parse::json::{is_comment, tokens};

/// A gap's comments, each with the space before it, and the space after the last.
struct Gap<'a> {
    comments: Vec<&'a str>,
    tail: &'a str,
}

impl<'a> Gap<'a> {
    fn cut(text: &'a str) -> Self {
        let mut from = 0;
        let mut comments = Vec::new();
        for (_, span) in tokens(text, 0..text.len()).filter(|(token, _)| is_comment(token)) {
            let end = text[..span.end].trim_end_matches('\r').len();
            comments.push(&text[from..end]);
            from = end;
        }
        Self { comments, tail: &text[from..] }
    }
}

/// Whether `text` has a comment that `other` lacks.
pub fn has_more_comments(text: &str, other: &str) -> bool {
    let mut comments = tokens(text, 0..text.len()).filter(|(token, _)| is_comment(token));
    comments.any(|(_, span)| !other.contains(text[span].trim_end()))
}

/// Merged text, in which nothing is ever written into a `//` comment.
pub struct Output {
    pub text: String,
    newline: &'static str,
    is_in_comment: bool,
}

impl Output {
    pub fn new(newline: &'static str) -> Self {
        Self { text: String::new(), newline, is_in_comment: false }
    }

    pub fn push(&mut self, piece: &str) {
        if piece.is_empty() {
            return;
        }
        if std::mem::take(&mut self.is_in_comment) && !piece.starts_with('\n') && !piece.starts_with("\r\n") {
            self.text += self.newline;
        }
        self.text += piece;
    }

    fn push_gap(&mut self, gap: &str) {
        self.push(gap);
        if let Some((Token::CommentLine(_), span)) = tokens(gap, 0..gap.len()).last() {
            self.is_in_comment = span.end == gap.len();
        }
    }

    pub fn merge_gaps(&mut self, versions: Versions<&str>) {
        if let Some(gap) = versions.undisputed() {
            return self.push_gap(gap);
        }
        let gaps = versions.map(Gap::cut);
        let known = Known::by_name(gaps.as_ref().map(|gap| numbered(gap.comments.iter().map(|it| it.trim()))));
        for positions in weave(&known) {
            let found = gaps.as_ref().zip(positions).map(|(gap, at)| at.map(|at| gap.comments[at]));
            let was_removed = found.base.is_some() && (found.ours.is_none() || found.theirs.is_none());
            if let Some(comment) = found.ours.or(found.theirs).filter(|_| !was_removed) {
                self.push_gap(comment);
            }
        }
        self.push_gap(gaps.as_ref().map(|gap| gap.tail).undisputed().unwrap_or(gaps.ours.tail));
    }
}
