//! The script dialect: formulas, damage expressions, commands and attached blocks, compiled to pack instructions.

mod arguments;
mod attribute;
mod blocks;
mod damage;
mod formula;
mod line;
mod signature;
mod text;

use halfgrid_schemas::content::{MAX_ID_CHARS, nfc};
use halfgrid_schemas::pack::{Amount, Hit, Instruction, Op, Term, TermKind, Who, WhoKind};
use halfgrid_schemas::{Code, Num, Table};

pub use attribute::attribute;
pub use blocks::{console, script, skill_lines};
pub use signature::{BLOCK_TRIGGERS, SPECIAL_UNITS, signatures};
pub use text::Text;

use crate::diagnostic::{Finding, Place};
use crate::lower::{At, Cx};

/// Compiles the text of one JSON string or one line of a file.
struct Compiler<'c, 'a> {
    cx: &'c mut Cx<'a>,
    at: At<'c>,
    /// How deep brackets and queries are nested.
    depth: usize,
}

impl<'c, 'a> Compiler<'c, 'a> {
    fn new(cx: &'c mut Cx<'a>, at: At<'c>) -> Self {
        Self { cx, at, depth: 0 }
    }

    fn place(&self, text: Text) -> Place {
        self.at.inside(text.span())
    }

    /// Reports a problem, and gives `None` to stop at. Full-width punctuation in the text is named as the cause.
    fn fail<T>(&mut self, code: Code, text: Text, message: impl Into<String>) -> Option<T> {
        let finding = self.finding(code, text, message);
        self.cx.report(finding);
        None
    }

    fn finding(&self, code: Code, text: Text, message: impl Into<String>) -> Finding {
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
    fn unknown<'k, T>(
        &mut self,
        code: Code,
        word: Text,
        what: &str,
        known: impl IntoIterator<Item = &'k str>,
    ) -> Option<T> {
        let finding = self.finding(code, word, format!("`{}` is not {what}", crate::diagnostic::excerpt(&word)));
        self.cx.report(if finding.fix.is_some() {
            finding
        } else {
            finding.suggest(&word, crate::nearest(&word, known))
        });
        None
    }

    /// Text that events repeat, such as a variable's name or a speaker.
    fn label(&mut self, text: Text) -> Option<String> {
        let label = nfc(&text);
        if label.chars().count() > MAX_ID_CHARS {
            return self.fail(Code::ScriptSyntax, text, "a name or label has 200 characters at most");
        }
        Some(label.into())
    }

    /// The index in the pack of the definition with this id.
    fn reference(&mut self, table: Table, id: Text) -> Option<u32> {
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

pub fn damage(cx: &mut Cx, text: &str, at: At) -> Hit {
    Compiler::new(cx, at).damage(Text::new(text))
}

pub fn term(kind: TermKind, index: u32) -> Term {
    Term { kind, index, value: Num::ZERO.into() }
}

pub fn constant(value: Num) -> Term {
    Term { kind: TermKind::Constant, index: 0, value: value.into() }
}

/// The value of a formula that is known without a battle.
fn known_value(terms: &[Term]) -> Option<Num> {
    if let [Term { kind: TermKind::Constant, value, .. }] = terms { Some((*value).into()) } else { None }
}

pub fn amount_of(amount: Vec<Term>) -> Box<Amount> {
    Box::new(Amount { amount })
}

pub fn who(kind: WhoKind) -> Box<Who> {
    Box::new(Who { kind, name: None, unit: None })
}

pub fn instruction(op: Op, to: Box<Who>) -> Instruction {
    Instruction { op, to, caster: None, target: None, condition: Vec::new(), delay: Vec::new(), line: 0 }
}

/// Whether `id` is one that a unit gets by its position, such as `e3`.
pub fn is_default_id(id: &str) -> bool {
    id.strip_prefix(['a', 'e']).is_some_and(|position| position.parse::<u8>().is_ok())
}
