//! A harder or an easier version of a fight, which holds only its differences.

use halfgrid_compiler::{Key, Workspace};
use halfgrid_words::{Language, say};
use serde_json::json;

use super::board::encounter;
use super::new_definition::{Order, Start, free_id};

/// In percent of the original's enemies.
const HARDER: u32 = 120;
const EASIER: u32 = 80;

/// `None` if the original is no fight that can be read.
pub fn variant(workspace: &Workspace, original: &Key, is_harder: bool) -> Option<Order> {
    let strength =
        u32::from(encounter(workspace, original)?.enemy_strength) * if is_harder { HARDER } else { EASIER } / 100;
    let definition = workspace.definition(original.table, &original.id)?;
    let name_in = |language: Language| {
        let name = definition.name(language.tag());
        language.during(|| if is_harder { say!("name-harder", name) } else { say!("name-easier", name) })
    };
    let languages = workspace.package().languages.iter();
    let mut names = Vec::from_iter(languages.map(|it| Language::find(it).map(name_in).unwrap_or_default()));
    if names.iter().all(String::is_empty) {
        names = vec![name_in(Language::spoken())];
    }
    let id =
        free_id(workspace, original.table, &format!("{} {}", original.id, if is_harder { "harder" } else { "easier" }));
    let value = json!({ "extends": *original.id, "enemy_strength": strength.clamp(1, 10_000) });
    Some(Order { key: Key::new(original.table, &id), names, start: Start::Value(value) })
}
