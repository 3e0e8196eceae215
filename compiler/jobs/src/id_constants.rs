//! The ids of every table as constants of a game's own language, so that a rename breaks its build and not the game.

use std::collections::HashMap;
use std::path::Path;

use halfgrid_compiler::Workspace;
use halfgrid_schemas::Table;

use crate::error::JobError;

const HEADING: &str = "Written by halfgrid from the game's content. Edits are lost when it is written again.";

#[derive(Clone, Copy, PartialEq)]
enum Language {
    Rust,
    C,
    Cpp,
    CSharp,
}

/// An id with every letter but those of an identifier dropped. It is never a keyword, since those are in lower case.
fn identifier(id: &str, is_shouted: bool) -> String {
    let words = id.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty());
    let capitalised =
        |word: &str| String::from_iter(word.chars().take(1).flat_map(char::to_uppercase).chain(word.chars().skip(1)));
    let name =
        if is_shouted { Vec::from_iter(words).join("_").to_uppercase() } else { words.map(capitalised).collect() };
    let stem = if is_shouted { "ID_" } else { "Id" };
    if name.starts_with(char::is_alphabetic) { name } else { format!("{stem}{name}") }
}

impl Language {
    fn names<'a>(self, of: &str, ids: impl Iterator<Item = &'a str>) -> Result<Vec<(String, &'a str)>, JobError> {
        let names = Vec::from_iter(ids.map(|id| (identifier(id, matches!(self, Self::Rust | Self::C)), id)));
        let mut seen = HashMap::new();
        match names.iter().find_map(|(name, id)| Some((name, seen.insert(name, id)?, id))) {
            Some((name, first, second)) => Err(JobError::Content(format!(
                "`{first}` and `{second}` of `{of}` would both be the constant {name}: rename one"
            ))),
            None => Ok(names),
        }
    }

    /// An id has no character that a string literal would escape.
    fn table(self, table: &str, ids: &[(String, &str)]) -> String {
        let constant = |(name, id): &(String, &str)| match self {
            Self::Rust => format!("    pub const {name}: &str = \"{id}\";\n"),
            Self::C => format!("#define HG_ID_{table}_{name} \"{id}\"\n"),
            Self::Cpp => format!("inline constexpr char k{name}[] = \"{id}\";\n"),
            // A member can't have the name of its class.
            Self::CSharp if name == table => format!("        public const string {name}_ = \"{id}\";\n"),
            Self::CSharp => format!("        public const string {name} = \"{id}\";\n"),
        };
        let constants = String::from_iter(ids.iter().map(constant));
        match self {
            Self::Rust => format!("#[allow(dead_code)]\npub mod r#{} {{\n{constants}}}\n", table.to_lowercase()),
            Self::C => constants,
            Self::Cpp => format!("namespace halfgrid::ids::{table} {{\n{constants}}}\n"),
            Self::CSharp => format!("    public static class {table}\n    {{\n{constants}    }}\n"),
        }
    }
}

/// The text of a file of this name, whose extension tells the language.
pub fn source(workspace: &Workspace, file: &Path) -> Result<String, JobError> {
    let language = match &*file.extension().unwrap_or_default().to_string_lossy().to_lowercase() {
        "rs" => Language::Rust,
        "h" => Language::C,
        "hpp" => Language::Cpp,
        "cs" => Language::CSharp,
        _ => return Err(JobError::Request(format!("{} must end in .rs, .h, .hpp or .cs", file.display()))),
    };
    let is_for_game = |it: &Table| ![Table::Expectations, Table::Translations].contains(it);
    let tables =
        Vec::from_iter(workspace.tables().filter(|it| is_for_game(it) && workspace.definitions(*it).next().is_some()));
    let mut parts = Vec::new();
    for ((name, _), &table) in language.names("tables", tables.iter().map(|it| it.key()))?.iter().zip(&tables) {
        parts.push(
            language.table(name, &language.names(table.key(), workspace.definitions(table).map(|it| &*it.key.id))?),
        );
    }
    let body = parts.join("\n");
    Ok(match language {
        Language::Rust => format!("// {HEADING}\n\n{body}"),
        Language::C | Language::Cpp => format!("/* {HEADING} */\n#pragma once\n\n{body}"),
        Language::CSharp => format!("// {HEADING}\nnamespace Halfgrid.Ids\n{{\n{body}}}\n"),
    })
}
