//! Queries, such as `[%atk%]`, and text with queries in it.

use halfgrid_schemas::content::{ArgumentType, Command, CommandKind, nfc};
use halfgrid_schemas::pack::{self, Piece, Template, Term, TermKind};
use halfgrid_schemas::{Code, Num, Table};

use super::arguments::{Call, Callee, first};
use super::compiler::Compiler;
use super::formula::DEEPEST;
use super::signature::QueryWord;
use super::terms::term;
use super::text::Text;
use crate::diagnostic::wording::excerpt;
use crate::resolve::notes::Mention;
use crate::resolve::speech;

impl Compiler<'_, '_> {
    pub fn template(&mut self, mut text: Text) -> Option<Template> {
        let mut pieces = Vec::new();
        while !text.is_empty() {
            let (literal, rest) = text.cut(text.find("[%").unwrap_or(text.len()));
            let (value, rest) = if rest.is_empty() { (Vec::new(), rest) } else { self.query(rest)? };
            pieces.push(Piece { text: nfc(&literal).into(), value });
            text = rest;
        }
        Some(Template { pieces, wordings: None })
    }

    /// A template for players, with its translations.
    pub fn spoken(&mut self, text: Text) -> Option<Template> {
        let template = self.template(text)?;
        // A number on its own is the same in every language.
        if template.pieces.iter().any(|piece| piece.text.chars().any(char::is_alphabetic)) {
            self.cx.mention(Mention::Says, &nfc(&text), self.place(text));
        }
        Some(Template { wordings: speech::wordings(self.cx, &text, self.at), ..template })
    }

    /// Compiles the query that `text` starts with, and gives the text after it.
    pub fn query<'t>(&mut self, text: Text<'t>) -> Option<(Vec<Term>, Text<'t>)> {
        let (open, inside) = text.cut(2);
        let Some((body, rest)) = inside.find_outside("%]").map(|end| inside.cut(end)) else {
            let cause = if inside.full_width().is_some_and(|(_, plain)| "%]".contains(plain)) { inside } else { open };
            return self.fail(Code::Formula, cause, "this query is never closed with `%]`");
        };
        if self.depth >= DEEPEST {
            return self.fail(Code::Formula, open, "queries are nested more than 64 deep");
        }
        self.depth += 1;
        let (name, arguments) = body.split_at_first(":");
        let terms = self.query_terms(name, arguments);
        self.depth -= 1;
        Some((terms?, rest.cut(2).1))
    }

    fn stat_term(&mut self, kind: TermKind, name: Text) -> Option<Vec<Term>> {
        if name.is_empty() || name.full_width().is_some() {
            return self.fail(Code::Formula, name, "the name of a stat is missing here");
        }
        let at = self.at;
        Some(vec![term(kind, self.cx.stat(&name, &|| at.inside(name.span()))?)])
    }

    pub fn query_terms(&mut self, name: Text, written: Option<Text>) -> Option<Vec<Term>> {
        if written.is_none() && !self.is_declared(CommandKind::Query, &name) {
            return self.stat_term(TermKind::Stat, name);
        }
        let Call { callee, arguments } = self.call(name, written.map_or(Vec::new(), |written| written.parts(",")))?;
        match (callee, arguments.iter().find(|argument| argument.is_empty())) {
            (Callee::Host { declared, .. }, _) => self.host_query(name, declared, &arguments),
            (Callee::BuiltIn(_), Some(&missing)) => {
                self.fail(Code::Formula, missing, format!("`{}` needs another argument", excerpt(&name)))
            }
            (Callee::BuiltIn(word), None) => self.built_in_query(word, &arguments),
        }
    }

    fn host_query(&mut self, name: Text, declared: &Command, given: &[Text]) -> Option<Vec<Term>> {
        let argument = |(kind, text): (&ArgumentType, &Text)| match self.host_argument(*kind, *text)? {
            pack::Argument { text: Some(text), .. } => Some(*text),
            pack::Argument { unit: Some(_), .. } => self.template(*text),
            pack::Argument { number, .. } => {
                Some(Template { pieces: vec![Piece { text: String::new(), value: number }], wordings: None })
            }
        };
        let arguments = declared.args.iter().zip(given).map(argument).collect::<Option<_>>()?;
        let preview = Num::from_f64(declared.preview.unwrap_or(0.0)).into();
        self.cx.program.queries.push(pack::Query { name: nfc(&name).into(), arguments, preview });
        Some(vec![term(TermKind::Query, self.cx.program.queries.len() as u32 - 1)])
    }

    fn built_in_query(&mut self, word: QueryWord, given: &[Text]) -> Option<Vec<Term>> {
        let plain = |kind| term(kind, 0);
        Some(vec![match word {
            QueryWord::Stat => return self.stat_term(TermKind::Stat, given[0]),
            QueryWord::AimStat => return self.stat_term(TermKind::AimStat, given[0]),
            QueryWord::Random => {
                let [low, high] = first(given);
                return Some([self.formula(low)?, self.formula(high)?, vec![plain(TermKind::Random)]].concat());
            }
            QueryWord::Stacks => term(TermKind::Stacks, self.reference(Table::Buffs, given[0])?),
            QueryWord::AimStacks => term(TermKind::AimStacks, self.reference(Table::Buffs, given[0])?),
            QueryWord::Variable => {
                let variable = self.name(given[0], Mention::ReadsVariable)?;
                term(TermKind::Variable, self.cx.program.variables.index(&variable))
            }
            QueryWord::UnitCount => {
                let tag = self.label(given[0])?;
                term(TermKind::UnitCount, self.cx.program.names.index(&tag))
            }
            QueryWord::HpPercent => plain(TermKind::HpPercent),
            QueryWord::AimHpPercent => plain(TermKind::AimHpPercent),
            QueryWord::HitDamage => plain(TermKind::HitDamage),
            QueryWord::Overlay => plain(TermKind::Overlay),
            QueryWord::AttributeValue => plain(TermKind::AttributeValue),
            QueryWord::Turn => plain(TermKind::Turn),
        }])
    }
}
