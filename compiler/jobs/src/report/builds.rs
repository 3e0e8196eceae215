//! The comparison of builds, in tables and sentences.

use halfgrid_game::Table;
use halfgrid_lab::review::{Builds, Pairing, Piece};
use halfgrid_words::say;

use super::findings::Narrator;
use super::rows::Rows;

/// The characters and the pieces of one table, in order, with the pairing of each two.
pub struct Grid<'a> {
    pub pieces: Vec<&'a Piece>,
    /// A character's own soul has no pairing.
    pub rows: Vec<(&'a str, Vec<Option<&'a Pairing>>)>,
}

impl<'a> Grid<'a> {
    pub fn of(builds: &'a Builds, table: Table) -> Self {
        let mut pieces = Vec::from_iter(builds.pairings.iter().map(|it| &it.piece).filter(|it| it.table == table));
        pieces.sort();
        pieces.dedup();
        let row = |own: &'a [Pairing]| {
            (&*own[0].character, pieces.iter().map(|&piece| own.iter().find(|it| it.piece == *piece)).collect())
        };
        Self { rows: builds.pairings.chunk_by(|a, b| a.character == b.character).map(row).collect(), pieces }
    }
}

impl Narrator<'_> {
    pub fn piece(self, piece: &Piece) -> String {
        let name = self.name(piece.table, &piece.id);
        piece.level.map_or(name.clone(), |level| say!("level-of-name", level, name))
    }

    /// What stands out, a sentence each.
    pub fn builds(self, builds: &Builds) -> Vec<String> {
        let best = builds.best_for_everyone.iter().map(|it| match it.table {
            Table::Souls => say!("best-soul-for-everyone", name = self.piece(it)),
            _ => say!("best-weapon-for-everyone", name = self.piece(it)),
        });
        best.chain(builds.change_nothing.iter().map(|it| say!("piece-changes-nothing", name = self.piece(it))))
            .collect()
    }

    /// Each table under its title. A gain within chance stands in brackets.
    pub fn build_tables(self, builds: &Builds) -> Vec<(&'static str, Rows)> {
        let mut tables = Vec::new();
        for (table, title) in [(Table::Souls, "With another soul"), (Table::Weapons, "With a second weapon")] {
            let grid = Grid::of(builds, table);
            let mut rows = Rows::new(&Vec::from_iter(
                ["character".into()].into_iter().chain(grid.pieces.iter().map(|it| it.id.clone())),
            ));
            for (character, pairings) in &grid.rows {
                let cell = |it: &Option<&Pairing>| match it.map(|it| (it.rates.gain() * 100.0, it.rates.is_clear())) {
                    Some((gain, true)) => format!("{gain:+.0}"),
                    Some((gain, false)) => format!("({gain:+.0})"),
                    None => "own".into(),
                };
                rows.push([character.to_string()].into_iter().chain(pairings.iter().map(cell)));
            }
            tables.extend((!grid.pieces.is_empty()).then_some((title, rows)));
        }
        let mut rows = Rows::new(&["table", "id", "level", "gain"]);
        for it in &builds.upgrades {
            let level = it.piece.level.map_or(String::new(), |it| it.to_string());
            rows.push([it.piece.table.to_string(), it.piece.id.clone(), level, it.rates.to_string()]);
        }
        tables.extend((!builds.upgrades.is_empty()).then_some(("Levels and relics", rows)));
        tables
    }
}
