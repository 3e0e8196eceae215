//! What can come next in a script line.

use halfgrid_schemas::Table;
use halfgrid_schemas::content::CommandKind;

use super::{Words, ids, stats};
use crate::Workspace;
use crate::script::{BLOCK_TRIGGERS, SPECIAL_UNITS, Text, signatures};

fn plain(words: &[&str]) -> Words {
    words.iter().map(|word| (word.to_string(), String::new())).collect()
}

fn names(workspace: &Workspace, kind: CommandKind) -> Words {
    let declared = workspace
        .definitions(Table::Commands)
        .filter(|it| it.body.as_ref().and_then(|body| body.command()).is_some_and(|it| it.kind == kind));
    signatures(kind)
        .iter()
        .map(|it| (it.name.into(), it.usage(kind)))
        .chain(declared.map(|it| (it.key.id.to_string(), "the host game's".into())))
        .collect()
}

/// The words for the last of `fields`, which follow a name of this kind.
fn argument(workspace: &Workspace, kind: CommandKind, name: &str, fields: &[Text]) -> Words {
    if name == "SKILL_CMD" && fields.len() > 2 {
        return skill_line(workspace, &fields[2..]);
    }
    match signatures(kind)
        .iter()
        .find(|it| it.name == name)
        .and_then(|it| it.arguments.get(fields.len().checked_sub(1)?))
        .copied()
    {
        Some("UNIT") if name == "SPAWN" || kind == CommandKind::Op => ids(workspace, Table::Units),
        Some("UNIT" | "CASTER" | "TARGET") => [plain(&SPECIAL_UNITS), ids(workspace, Table::Units)].concat(),
        Some("SCRIPT") => ids(workspace, Table::Scripts),
        Some("ID") => ids(workspace, Table::Buffs),
        Some("INTENT") => ids(workspace, Table::Intents),
        Some("WHO") => plain(&["caster", "target"]),
        Some("FIELD") => stats(workspace),
        Some("NAME") if !name.contains("TIMER") => {
            workspace.lowered.tables.variables.iter().map(|name| (name.clone(), String::new())).collect()
        }
        _ => Vec::new(),
    }
}

fn skill_line(workspace: &Workspace, fields: &[Text]) -> Words {
    match fields {
        [_, _] => names(workspace, CommandKind::Op),
        [_, op, rest @ ..] => argument(workspace, CommandKind::Op, op, rest),
        _ => Vec::new(),
    }
}

/// Where the word being typed starts in `typed`, and the words that could finish it, each with a note.
pub fn words(workspace: &Workspace, typed: &str) -> (usize, Words) {
    let start = typed.trim_end_matches(|c: char| c.is_alphanumeric() || "_-.".contains(c)).len();
    let line = Text::new(typed).trimmed();
    let line = line.after("bs@").unwrap_or(line);
    let open_query = typed.rfind("[%").map(|at| Text::new(&typed[at + 2..])).filter(|inside| !inside.contains("%]"));
    let words = match (open_query.map(|inside| inside.split_at_first(":")), line.split_at_first("*")) {
        (Some((name, Some(rest))), _) => argument(workspace, CommandKind::Query, &name, &rest.parts(",")),
        (Some((name, None)), _) => {
            [names(workspace, CommandKind::Query), argument(workspace, CommandKind::Query, "stat", &[name])].concat()
        }
        _ if line.starts_with("[CMD_BEGIN]#") => {
            if line.parts("#").len() == 2 {
                BLOCK_TRIGGERS.map(|(trigger, about)| (trigger.into(), about.into())).into()
            } else {
                Vec::new()
            }
        }
        _ if line.starts_with('[') => plain(&["CMD_BEGIN]#", "CMD_END]"]),
        _ if line.starts_with(|c: char| c.is_ascii_digit()) => skill_line(workspace, &line.parts("#")),
        (_, (name, Some(rest))) => argument(workspace, CommandKind::Command, &name, &rest.parts("#")),
        _ => names(workspace, CommandKind::Command),
    };
    let begun = typed[start..].to_lowercase();
    (start, words.into_iter().filter(|(word, _)| word.to_lowercase().starts_with(&begun)).collect())
}
