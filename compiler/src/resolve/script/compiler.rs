//! What compiling any piece of script needs: where it is, and how to say what is wrong there.

use halfgrid_schemas::content::{MAX_ID_CHARS, nfc};
use halfgrid_schemas::pack::{Hit, Op, Term, Voice};
use halfgrid_schemas::{Code, Table};

use super::text::Text;
use crate::diagnostic::at::At;
use crate::diagnostic::finding::{Finding, Place};
use crate::diagnostic::nearest::nearest;
use crate::diagnostic::wording::excerpt;
use crate::resolve::context::Cx;

/// Compiles the text of one JSON string or one line of a file.
pub struct Compiler<'c, 'a> {
    pub cx: &'c mut Cx<'a>,
    pub at: At<'c>,
    /// How deep brackets and queries are nested.
    pub depth: usize,
}

impl<'c, 'a> Compiler<'c, 'a> {
    pub fn new(cx: &'c mut Cx<'a>, at: At<'c>) -> Self {
        Self { cx, at, depth: 0 }
    }

    pub fn place(&self, text: Text) -> Place {
        self.at.inside(text.span())
    }

    /// Reports a problem, and gives `None` to stop at. Full-width punctuation in the text is named as the cause.
    pub fn fail<T>(&mut self, code: Code, text: Text, message: impl Into<String>) -> Option<T> {
        let finding = self.finding(code, text, message);
        self.cx.report(finding);
        None
    }

    pub fn finding(&self, code: Code, text: Text, message: impl Into<String>) -> Finding {
        if let Some(hidden) = text.invisible().filter(|_| text.full_width().is_none()) {
            let message = format!("there is a character here that scripts do not allow: {}", hidden.str());
            let plain = if hidden.trim().is_empty() { " " } else { "" };
            return Finding::new(code, self.place(hidden), message).help("delete it").fix(plain, true);
        }
        match text.full_width() {
            Some((wide, plain)) => Finding::new(
                code,
                self.place(wide),
                format!("`{}` is full-width punctuation, and scripts need `{plain}`", &*wide),
            )
            .fix(plain, true),
            None => Finding::new(code, self.place(text), message),
        }
    }

    /// Reports a word that is none of `known`.
    pub fn unknown<'k, T>(
        &mut self,
        code: Code,
        word: Text,
        what: &str,
        known: impl IntoIterator<Item = &'k str>,
    ) -> Option<T> {
        let finding = self.finding(code, word, format!("`{}` is not {what}", excerpt(&word)));
        self.cx.report(if finding.fix.is_some() { finding } else { finding.suggest(&word, nearest(&word, known)) });
        None
    }

    /// Text that events repeat, such as a variable's name or a speaker.
    pub fn label(&mut self, text: Text) -> Option<String> {
        let label = nfc(&text);
        if label.chars().count() > MAX_ID_CHARS {
            return self.fail(Code::ScriptSyntax, text, "a name or label has 200 characters at most");
        }
        Some(label.into())
    }

    /// The index in the pack of the definition with this id.
    pub fn reference<I: From<u32>>(&mut self, table: Table, id: Text) -> Option<I> {
        if id.is_empty() || id.full_width().is_some() {
            return self.fail(Code::ScriptSyntax, id, format!("the id of one {} is missing here", table.noun()));
        }
        let at = self.at;
        self.cx.find(table, &id, &|| at.inside(id.span())).map(|position| self.cx.packed(table, position))
    }
}

pub fn formula(cx: &mut Cx, text: &str, at: At) -> Vec<Term> {
    Compiler::new(cx, at).formula(Text::new(text)).unwrap_or_default()
}

pub fn condition(cx: &mut Cx, text: &str, at: At) -> Vec<Term> {
    Compiler::new(cx, at).condition(Text::new(text)).unwrap_or_default()
}

pub fn speech(cx: &mut Cx, text: &str, at: At) -> Option<Op> {
    Compiler::new(cx, at).say(Voice::Bubble, None, &[Text::new(text).trimmed()])
}

pub fn damage(cx: &mut Cx, text: &str, at: At) -> Hit {
    Compiler::new(cx, at).damage(Text::new(text))
}
