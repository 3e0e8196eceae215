//! The names of commands, ops and queries, and each kind of argument that they take.

use halfgrid_schemas::content::{ArgumentType, Command, CommandKind, is_default_id, nfc};
use halfgrid_schemas::pack::{Argument, CommandIndex, ScriptIndex, Term, UnitDefinitionIndex, Who, WhoKind};
use halfgrid_schemas::{Body, Code, Table};

use super::compiler::Compiler;
use super::signature::{Word, signatures, special_unit};
use super::terms::who;
use super::text::Text;
use crate::catalog::entry::Entry;
use crate::diagnostic::finding::Finding;
use crate::diagnostic::wording;
use crate::resolve::notes::Mention;

/// What a name in a script stands for.
pub enum Callee<'a, W> {
    BuiltIn(W),
    Host { index: CommandIndex, declared: &'a Command },
}

/// A call with exactly as many arguments as it takes. One that was left out is empty.
pub struct Call<'a, 't, W> {
    pub callee: Callee<'a, W>,
    pub arguments: Vec<Text<'t>>,
}

/// The arguments of a built-in word, of which its signature has `N`.
pub fn first<'t, const N: usize>(arguments: &[Text<'t>]) -> [Text<'t>; N] {
    *arguments.first_chunk().expect("a call has as many arguments as its signature")
}

impl<'a> Compiler<'_, 'a> {
    pub fn is_declared(&self, kind: CommandKind, name: &str) -> bool {
        signatures(kind).iter().any(|signature| signature.name == name) || self.is_hosts(kind, name)
    }

    fn is_hosts(&self, kind: CommandKind, name: &str) -> bool {
        // One that can't be read may be of any kind.
        let is_of_kind = |entry: &Entry| {
            entry.definition.body.as_ref().and_then(Body::command).is_none_or(|command| command.kind == kind)
        };
        self.cx.catalog.get(Table::Commands, &nfc(name)).is_some_and(is_of_kind)
    }

    fn undeclared<T>(&mut self, kind: CommandKind, name: Text) -> Option<T> {
        let code = match name.full_width() {
            None => Code::UnknownCommand,
            Some(_) if kind == CommandKind::Query => Code::Formula,
            Some(_) => Code::ScriptSyntax,
        };
        if self.cx.catalog.may_hide(&name) {
            return None;
        }
        let what = format!("a known {}", if kind == CommandKind::Op { "skill op" } else { kind.word() });
        let declared = self.cx.catalog.nearest(Table::Commands, &name).filter(|near| self.is_declared(kind, near));
        self.unknown(code, name, &what, signatures(kind).iter().map(|signature| signature.name).chain(declared))
    }

    /// Looks a name up, and reports arguments beyond those that it takes.
    pub fn call<'t, W: Word>(&mut self, name: Text<'t>, mut given: Vec<Text<'t>>) -> Option<Call<'a, 't, W>> {
        if !self.is_declared(W::KIND, &name) {
            return self.undeclared(W::KIND, name);
        }
        let (callee, count) = match W::named(&name).filter(|(_, it)| !it.yields() || !self.is_hosts(W::KIND, &name)) {
            // The rest of its line is a skill line, of any length from a delay and an op.
            Some((word, signature)) if signature.name == "SKILL_CMD" => (Callee::BuiltIn(word), given.len().max(4)),
            Some((word, signature)) => (Callee::BuiltIn(word), signature.arguments.len()),
            None => {
                let index: CommandIndex = self.reference(Table::Commands, name)?;
                let definition = &self.cx.catalog.namespace(Table::Commands)[index.position()].definition;
                let declared = definition.body.as_ref().filter(|_| definition.is_sound())?.command()?;
                (Callee::Host { index, declared }, declared.args.len())
            }
        };
        if let Some(&extra) = given.iter().skip(count).find(|extra| !extra.is_empty()) {
            self.cx.report(Finding::new(
                Code::ExtraArgument,
                self.place(extra),
                format!("`{}` takes {}, so this one is not used", name.str(), wording::count(count, "argument")),
            ));
        }
        let end = given.last().unwrap_or(&name).end();
        given.resize(count, end);
        Some(Call { callee, arguments: given })
    }

    /// The name of a variable or a timer.
    pub fn name(&mut self, text: Text, mention: Mention) -> Option<String> {
        if text.is_empty() || text.full_width().is_some() || text.contains("[%") {
            return self.fail(Code::ScriptSyntax, text, "a plain name is needed here");
        }
        let name = self.label(text)?;
        self.cx.mention(mention, &name, self.place(text));
        Some(name)
    }

    pub fn unit(&mut self, text: Text) -> Option<Box<Who>> {
        if let Some(special) = special_unit(&text).or(text.is_empty().then_some(WhoKind::Caster)) {
            return Some(who(special));
        }
        if let Some(id) = text.after("EMITTER=") {
            return Some(Box::new(Who {
                kind: WhoKind::Emitter,
                name: Some(self.name(id.trimmed(), Mention::NamesEmitter)?),
                ..Who::default()
            }));
        }
        let unit = self.cx.catalog.position(Table::Units, &nfc(&text)).and_then(|_| self.reference(Table::Units, text));
        let name = if unit.is_some() || is_default_id(&text) {
            if unit.is_some() {
                self.cx.mention(Mention::NamesUnit, &nfc(&text), self.place(text));
            }
            nfc(&text).into()
        } else {
            self.name(text, Mention::NamesPlacement)?
        };
        let package = self.aliasing_package(&name, text);
        Some(Box::new(Who { kind: WhoKind::Named, name: Some(name), unit, package }))
    }

    /// The package that wrote a placement's name, if that means another placement to it in some encounter.
    fn aliasing_package(&mut self, name: &str, text: Text) -> Option<String> {
        let catalog = Some(self.cx.catalog).filter(|it| !it.aliased.is_empty())?;
        let author = self.cx.author(self.at);
        if let Some((encounter, meant)) = catalog.aliased.get(&(author, name.into()))? {
            let message = format!("in `{}` this finds nobody: it meant the {meant}, which is gone", encounter.id);
            self.cx.no_effect(self.place(text), message);
        }
        Some(catalog.packages[author].package.id.to_string())
    }

    pub fn party(&mut self, text: Text, default: WhoKind) -> Option<Box<Who>> {
        match text.str() {
            "" => Some(who(default)),
            "caster" => Some(who(WhoKind::Caster)),
            "target" => Some(who(WhoKind::Target)),
            _ => self.unknown(Code::ScriptSyntax, text, "`caster` or `target`", ["caster", "target"]),
        }
    }

    pub fn switch(&mut self, text: Text, what: &str) -> Option<Vec<Term>> {
        self.bounded(Code::ScriptSyntax, text, what, 0..=1)
    }

    pub fn seconds(&mut self, text: Text) -> Option<Vec<Term>> {
        self.bounded(Code::ScriptSyntax, text, "a time in seconds", 0..=1_000_000_000)
    }

    pub fn script(&mut self, id: Text) -> Option<ScriptIndex> {
        self.cx.mention(Mention::Runs, &nfc(&id), self.place(id));
        self.reference(Table::Scripts, id)
    }

    pub fn spawned(&mut self, id: Text) -> Option<UnitDefinitionIndex> {
        self.cx.mention(Mention::Spawns, &nfc(&id), self.place(id));
        self.reference(Table::Units, id)
    }

    pub fn host_argument(&mut self, kind: ArgumentType, text: Text) -> Option<Argument> {
        let table = match kind {
            ArgumentType::Number => return Some(Argument { number: self.number(text)?, ..Argument::default() }),
            ArgumentType::Unit => return Some(Argument { unit: Some(self.unit(text)?), ..Argument::default() }),
            ArgumentType::Buff => Some(Table::Buffs),
            ArgumentType::Intent => Some(Table::Intents),
            ArgumentType::Item => Some(Table::Items),
            ArgumentType::Script => Some(Table::Scripts),
            ArgumentType::Text => None,
        };
        table.filter(|_| !text.is_empty()).map_or(Some(0_u32), |table| self.reference(table, text))?;
        Some(Argument { text: Some(Box::new(self.template(text)?)), ..Argument::default() })
    }
}
