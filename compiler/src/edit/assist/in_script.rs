//! What can come next in a script line.

use halfgrid_schemas::Table;
use halfgrid_schemas::content::{CommandKind, Direction, ZoneKind};

use super::words::{Words, ids, stats};
use crate::check::checked::Checked;
use crate::resolve::script::signature::{BLOCK_TRIGGERS, signatures, special_unit_ids};
use crate::resolve::script::text::Text;

fn plain(words: &[&str]) -> Words {
    words.iter().map(|word| (word.to_string(), String::new())).collect()
}

fn names(checked: &Checked, kind: CommandKind) -> Words {
    let declared = checked
        .catalog
        .definitions(Table::Commands)
        .filter(|it| it.body.as_ref().and_then(|body| body.command()).is_some_and(|it| it.kind == kind));
    signatures(kind)
        .iter()
        .map(|it| (it.name.into(), it.usage(kind)))
        .chain(declared.map(|it| (it.key.id.to_string(), "the host game's".into())))
        .collect()
}

/// The words for the last of `fields`, which follow a name of this kind.
fn argument(checked: &Checked, kind: CommandKind, name: &str, fields: &[Text]) -> Words {
    if name == "SKILL_CMD" && fields.len() > 2 {
        return skill_line(checked, &fields[2..]);
    }
    match signatures(kind)
        .iter()
        .find(|it| it.name == name)
        .and_then(|it| it.arguments.get(fields.len().checked_sub(1)?))
        .copied()
    {
        Some("UNIT") if name == "SPAWN" || kind == CommandKind::Op => ids(checked, Table::Units),
        Some("UNIT" | "CASTER" | "TARGET") => [plain(&special_unit_ids()), ids(checked, Table::Units)].concat(),
        Some("SCRIPT") => ids(checked, Table::Scripts),
        Some("ID") => ids(checked, Table::Buffs),
        Some("INTENT") => ids(checked, Table::Intents),
        Some("WHO") => plain(&["caster", "target"]),
        Some("DIRECTION") => Direction::ALL.iter().map(|it| (it.word().into(), it.about().into())).collect(),
        Some("KIND") => ZoneKind::ALL.iter().map(|it| (it.word().into(), it.about().into())).collect(),
        Some("FIELD") => stats(checked),
        Some("NAME") if !name.contains("TIMER") => {
            checked.lowered.tables.variables.iter().map(|name| (name.clone(), String::new())).collect()
        }
        _ => Vec::new(),
    }
}

fn skill_line(checked: &Checked, fields: &[Text]) -> Words {
    match fields {
        [_, _] => names(checked, CommandKind::Op),
        [_, op, rest @ ..] => argument(checked, CommandKind::Op, op, rest),
        _ => Vec::new(),
    }
}

/// Where the word being typed starts in `typed`, and the words that could finish it, each with a note.
pub fn words(checked: &Checked, typed: &str) -> (usize, Words) {
    let start = typed.trim_end_matches(|c: char| c.is_alphanumeric() || "_-.".contains(c)).len();
    let line = Text::new(typed).trimmed();
    let line = line.after("bs@").unwrap_or(line);
    let open_query = typed.rfind("[%").map(|at| Text::new(&typed[at + 2..])).filter(|inside| !inside.contains("%]"));
    let words = match (open_query.map(|inside| inside.split_at_first(":")), line.split_at_first("*")) {
        (Some((name, Some(rest))), _) => argument(checked, CommandKind::Query, &name, &rest.parts(",")),
        (Some((name, None)), _) => {
            [names(checked, CommandKind::Query), argument(checked, CommandKind::Query, "stat", &[name])].concat()
        }
        _ if line.starts_with("[CMD_BEGIN]#") => {
            if line.parts("#").len() == 2 {
                BLOCK_TRIGGERS.iter().map(|it| (it.name.into(), it.about.into())).collect()
            } else {
                Vec::new()
            }
        }
        _ if line.starts_with('[') => plain(&["CMD_BEGIN]#", "CMD_END]"]),
        _ if line.starts_with(|c: char| c.is_ascii_digit()) => skill_line(checked, &line.parts("#")),
        (_, (name, Some(rest))) => argument(checked, CommandKind::Command, &name, &rest.parts("#")),
        _ => names(checked, CommandKind::Command),
    };
    let begun = typed[start..].to_lowercase();
    (start, words.into_iter().filter(|(word, _)| word.to_lowercase().starts_with(&begun)).collect())
}
