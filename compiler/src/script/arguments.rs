//! The names of commands, ops and queries, and each kind of argument that they take.

use halfgrid_schemas::content::{ArgumentType, Command, CommandKind, nfc};
use halfgrid_schemas::pack::{Argument, Term, Who, WhoKind};
use halfgrid_schemas::{Body, Code, Table};

use super::{Compiler, SPECIAL_UNITS, Text, is_default_id, signatures, who};
use crate::catalog::Entry;
use crate::diagnostic::Finding;
use crate::lower::Mention;

/// A host game's command with its index.
type Declared<'a> = Option<(u32, &'a Command)>;

impl<'a> Compiler<'_, 'a> {
    pub fn is_declared(&self, kind: CommandKind, name: &str) -> bool {
        // One that can't be read may be of any kind.
        let is_of_kind = |entry: &Entry| {
            entry.definition.body.as_ref().and_then(Body::command).is_none_or(|command| command.kind == kind)
        };
        signatures(kind).iter().any(|signature| signature.name == name)
            || self.cx.catalog.get(Table::Commands, &nfc(name)).is_some_and(is_of_kind)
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

    /// Looks a name up, and gives exactly as many arguments as it takes: extra ones are reported, and missing ones empty.
    pub fn arguments<'t>(
        &mut self,
        kind: CommandKind,
        name: Text<'t>,
        mut given: Vec<Text<'t>>,
    ) -> Option<(Declared<'a>, Vec<Text<'t>>)> {
        if !self.is_declared(kind, &name) {
            return self.undeclared(kind, name);
        }
        let (declared, count) = match signatures(kind).iter().find(|signature| signature.name == name.str()) {
            Some(signature) if signature.name == "SKILL_CMD" => (None, given.len().max(4)),
            Some(signature) => (None, signature.arguments.len()),
            None => {
                let index = self.reference(Table::Commands, name)?;
                let definition = &self.cx.catalog.namespace(Table::Commands)[index as usize].definition;
                let command = definition.body.as_ref().filter(|_| definition.is_sound())?.command()?;
                (Some((index, command)), command.args.len())
            }
        };
        if let Some(&extra) = given.iter().skip(count).find(|extra| !extra.is_empty()) {
            self.cx.report(Finding::new(
                Code::ExtraArgument,
                self.place(extra),
                format!("`{}` takes {}, so this one is not used", name.str(), crate::count(count, "argument")),
            ));
        }
        let end = given.last().unwrap_or(&name).end();
        given.resize(count, end);
        Some((declared, given))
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
        const KINDS: [WhoKind; 6] = [
            WhoKind::Caster,
            WhoKind::Player,
            WhoKind::AllyMaster,
            WhoKind::EnemyMaster,
            WhoKind::RandomEnemy,
            WhoKind::RandomFriend,
        ];
        if let Some(special) = SPECIAL_UNITS.iter().position(|special| *special == text.str() || text.is_empty()) {
            return Some(who(KINDS[special]));
        }
        if let Some(id) = text.after("EMITTER=") {
            return Some(Box::new(Who {
                kind: WhoKind::Emitter,
                name: Some(self.name(id.trimmed(), Mention::NamesEmitter)?),
                unit: None,
            }));
        }
        let unit = self.cx.catalog.position(Table::Units, &nfc(&text)).and_then(|_| self.reference(Table::Units, text));
        let name = if unit.is_some() || is_default_id(&text) {
            nfc(&text).into()
        } else {
            self.name(text, Mention::NamesPlacement)?
        };
        Some(Box::new(Who { kind: WhoKind::Named, name: Some(name), unit }))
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

    pub fn script(&mut self, id: Text) -> Option<u32> {
        self.cx.mention(Mention::Runs, &nfc(&id), self.place(id));
        self.reference(Table::Scripts, id)
    }

    pub fn spawned(&mut self, id: Text) -> Option<u32> {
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
            _ => None,
        };
        table.filter(|_| !text.is_empty()).map_or(Some(0), |table| self.reference(table, text))?;
        Some(Argument { text: Some(Box::new(self.template(text)?)), ..Argument::default() })
    }
}
