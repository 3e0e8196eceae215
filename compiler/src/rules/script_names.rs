//! Names that scripts share: `unset-variable`, `unhandled-timer`, `never-fires`, and unknown placements and emitters.

use std::cell::LazyCell;

use halfgrid_schemas::{Code, Table};
use rustc_hash::FxHashSet;

use crate::catalog::{Catalog, Entry};
use crate::diagnostic::Finding;
use crate::lower::{Lowered, Mention};
use crate::nearest::{Speller, nearest};
use crate::script::SPECIAL_UNITS;

pub fn check<'a>(catalog: &'a Catalog, lowered: &'a Lowered, found: &mut Vec<(&'a Entry, Finding)>) {
    let mentions: Vec<_> = lowered
        .each(catalog)
        .flat_map(|(entry, notes)| notes.mentions.iter().map(move |mention| (entry, mention)))
        .collect();
    let made: FxHashSet<_> = mentions.iter().map(|(_, (kind, name, _))| (*kind, name.as_str())).collect();
    let has = |kind, name: &str| made.contains(&(kind, name));
    let all = |kind| Speller::new(made.iter().filter(|it| it.0 == kind).map(|it| it.1.to_owned()).collect());
    let variables = LazyCell::new(|| all(Mention::SetsVariable));
    let handlers = LazyCell::new(|| all(Mention::HandlesTimer));
    let sets_timers = made.iter().any(|it| it.0 == Mention::SetsUnitTimer);
    let encounters = || lowered.arenas.iter().flat_map(|arena| &arena.packed);
    let spelt = |ids: FxHashSet<&'a String>| (Speller::new(ids.iter().map(|id| id.to_string()).collect()), ids);
    let placements =
        LazyCell::new(|| spelt(encounters().flat_map(|it| &it.placements).flat_map(|it| &it.id).collect()));
    let emitters = LazyCell::new(|| spelt(encounters().flat_map(|it| &it.emitters).map(|it| &it.id).collect()));
    let all_read = catalog.stray_ids.is_empty() && lowered.arenas.iter().all(|arena| arena.packed.is_some());
    for (entry, (kind, name, place)) in mentions.iter().filter(|_| all_read) {
        let finding = |code, message: String| Finding::new(code, place.clone(), message);
        found.push((
            entry,
            match kind {
                Mention::ReadsVariable if !has(Mention::SetsVariable, name) => {
                    finding(Code::UnsetVariable, format!("nothing sets the variable `{name}`, so it is always 0"))
                        .suggest(name, variables.nearest(name))
                }
                Mention::SetsUnitTimer if !has(Mention::HandlesTimer, name) && !has(Mention::HandlesTimer, "") => {
                    finding(Code::UnhandledTimer, format!("no `on_timer` block handles the timer `{name}`"))
                        .suggest(name, handlers.nearest(name))
                }
                Mention::HandlesTimer if !(has(Mention::SetsUnitTimer, name) || name.is_empty() && sets_timers) => {
                    finding(
                        Code::NeverFires,
                        format!("no SET_UNIT_TIMER sets the timer `{name}`, so this block never fires"),
                    )
                }
                Mention::HasBlocks if has(Mention::Runs, name) && !has(Mention::Attaches, name) => {
                    finding(Code::NeverFires, format!("`{name}` is attached to no unit, so its blocks never fire"))
                        .help("name it in a unit's or placement's `attached_script`")
                }
                Mention::HasBody if has(Mention::Attaches, name) && !has(Mention::Runs, name) => finding(
                    Code::NeverFires,
                    format!("`{name}` is only attached, so its commands outside blocks never run"),
                )
                .help("put them in a block, such as [CMD_BEGIN]#enter_combat#"),
                Mention::NamesPlacement if !placements.1.contains(name) => {
                    let meant = nearest(
                        name,
                        SPECIAL_UNITS
                            .into_iter()
                            .chain(placements.0.nearest(name))
                            .chain(catalog.nearest(Table::Units, name)),
                    );
                    finding(Code::UnknownReference, format!("no placement or unit is called `{name}`"))
                        .suggest(name, meant)
                }
                Mention::NamesEmitter if !emitters.1.contains(name) => {
                    finding(Code::UnknownReference, format!("no encounter has an emitter `{name}`"))
                        .suggest(name, emitters.0.nearest(name))
                }
                _ => continue,
            },
        ));
    }
}
