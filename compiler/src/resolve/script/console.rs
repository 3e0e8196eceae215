//! Commands that are typed at the console, or played.

use std::sync::Arc;

use halfgrid_schemas::content::{Lines, nfc};
use halfgrid_schemas::{Code, Table, pack};

use super::blocks::skill_lines;
use super::compiler::Compiler;
use super::text::Text;
use crate::catalog::entry::{Entry, Layer};
use crate::catalog::index::Catalog;
use crate::diagnostic::at::At;
use crate::diagnostic::finding::Finding;
use crate::parse::source::{Role, Source};
use crate::parse::written::Written;
use crate::resolve::context::{Cx, Program};
use crate::resolve::notes::Notes;

const PREFIX: &str = "bs@";

/// Adds a console command to a pack, as a script whose id is the command.
pub fn console_script(catalog: &Catalog, command: &str, program: &mut Program, pack: &mut pack::Pack) -> Notes {
    let written = Arc::new(Written::new(Table::Scripts, "console", serde_json::json!([]), false));
    let definition = written.whole.clone().expect("a script that is only lines extends nothing");
    let home = Layer { source: Arc::new(Source::new("console".into(), "console".into(), 0, Role::Script)), written };
    let entry = Entry::new(definition, home);
    let mut cx = Cx::new(catalog, &entry, program, false);
    let body = match command.trim().strip_prefix(PREFIX) {
        Some(line) => skill_lines(&mut cx, &Lines::Text(line.into()), At::Root),
        None => {
            cx.report(Finding::new(
                Code::ScriptSyntax,
                At::Root.value(),
                "a console command starts with `bs@`, as in bs@KILL_ALL*1",
            ));
            cx.routine(Vec::new())
        }
    };
    pack.scripts.push(pack::Script { id: nfc(command).into(), info: None, body, blocks: Vec::new() });
    cx.finish()
}

/// Notes what a console command refers to.
pub fn track_console(cx: &mut Cx, command: &str, at: At) {
    if let Some(line) = Text::new(command).trimmed().after(PREFIX) {
        Compiler::new(cx, at).line(line.trimmed());
    }
}

/// Notes what the query of an answer refers to.
pub fn track_query(cx: &mut Cx, query: &str, at: At) {
    let (name, arguments) = Text::new(query).split_at_first(":");
    Compiler::new(cx, at).query_terms(name, arguments);
}
