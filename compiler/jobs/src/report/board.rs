//! A fight's start, drawn as an image for a page, or as a table for a pull request or a terminal.

use halfgrid_game::{Battle, Cell, Footprint, Scenario, Side, Size, ZoneKind};

use super::rows::Rows;
use maud::{Markup, Render, html};

const CELL: i16 = 62;
const MIDDLE: i16 = 24;
/// A name is broken into lines of about so many columns, to fit its cell.
const NAME_WIDTH: usize = 10;

#[derive(Clone, PartialEq)]
struct Token {
    side: Side,
    at: Footprint,
    name: String,
    hp: i64,
}

/// What stands on the grids before turn 1.
#[derive(Clone, PartialEq)]
pub struct Board {
    grid: u8,
    tokens: Vec<Token>,
    zones: Vec<(Side, Cell, ZoneKind)>,
    /// The hand, and each later wave.
    pub notes: Vec<String>,
}

fn notes(battle: &Battle, language: &str) -> Vec<String> {
    let hand = Vec::from_iter(battle.cards().map(|card| card.about.name(language).to_owned()));
    let mut notes = Vec::from_iter((!hand.is_empty()).then(|| format!("Cards: {}.", hand.join(", "))));
    for wave in 1..=battle.units().map(|it| it.wave()).max().unwrap_or(0) {
        let units = battle.units().filter(|it| it.wave() == wave);
        let names = Vec::from_iter(units.map(|it| format!("{} at {}", it.name(language), it.footprint().core)));
        notes.extend((!names.is_empty()).then(|| format!("Wave {wave}: {}.", names.join("; "))));
    }
    notes
}

impl Board {
    pub fn of(scenario: &Scenario, language: &str) -> Self {
        let battle = scenario.start(1, &mut ());
        let standing = battle.units().filter(|it| it.stands());
        Self {
            grid: battle.grid(),
            tokens: standing
                .map(|it| Token { side: it.side(), at: it.footprint(), name: it.name(language), hp: it.hp() })
                .collect(),
            zones: battle.zones().map(|it| (it.side, it.cell, it.kind)).collect(),
            notes: notes(&battle, language),
        }
    }

    fn words(&self, side: Side, cell: Cell) -> String {
        let token = self.tokens.iter().find(|it| it.side == side && it.at.covers(cell));
        let token = token
            .map(|it| if it.at.core == cell { format!("{} {}", it.name, it.hp) } else { format!("({})", it.name) });
        let zones = self.zones.iter().filter(|it| (it.0, it.1) == (side, cell)).map(|it| format!("[{}]", it.2));
        Some(Vec::from_iter(token.into_iter().chain(zones)).join(" ")).filter(|it| !it.is_empty()).unwrap_or("·".into())
    }

    /// Allies on the left, enemies on the right. An arrow marks each cell that is otherwise in `older`.
    pub fn rows(&self, older: Option<&Self>) -> Rows {
        let lines = 1..=i16::from(self.grid);
        let titles = |side: Side| lines.clone().map(move |col| format!("{side} {col}"));
        let mut rows = Rows::new(&Vec::from_iter(titles(Side::Ally).chain(["row".into()]).chain(titles(Side::Enemy))));
        for row in lines.clone() {
            let cell = |side, col| {
                let words = self.words(side, Cell::new(col, row));
                let is_changed = older.is_some_and(|older| older.words(side, Cell::new(col, row)) != words);
                if is_changed { format!("→ {words}") } else { words }
            };
            let half = |side| lines.clone().map(move |col| cell(side, col));
            rows.push(half(Side::Ally).chain([row.to_string()]).chain(half(Side::Enemy)));
        }
        rows
    }

    /// The left, top, width and height of a footprint.
    fn frame(&self, side: Side, at: Footprint) -> [i16; 4] {
        let across = if side == Side::Enemy { CELL * i16::from(self.grid) + MIDDLE } else { 0 };
        [across + CELL * (at.core.col - 1), CELL * (at.core.row - 1), CELL * at.size.cols(), CELL * at.size.rows()]
    }

    fn tile(&self, side: Side, at: Footprint, class: &str, margin: i16) -> Markup {
        let [x, y, width, height] = self.frame(side, at);
        html! { rect class=(class) x=(x + margin) y=(y + margin) width=(width - 2 * margin) height=(height - 2 * margin) rx="5" {} }
    }

    fn token(&self, token: &Token) -> Markup {
        let [x, y, width, height] = self.frame(token.side, token.at);
        let mut lines = textwrap::wrap(&token.name, NAME_WIDTH * token.at.size.cols() as usize);
        lines.truncate(3);
        lines.push(token.hp.to_string().into());
        let top = y + height / 2 + 10 - 6 * lines.len() as i16;
        html! {
            g {
                title { (token.name) }
                (self.tile(token.side, token.at, token.side.word(), 4))
                @for (index, line) in (0_i16..).zip(&lines) { text x=(x + width / 2) y=(top + 12 * index) { (line) } }
            }
        }
    }
}

/// Its classes are styled by the page.
impl Render for Board {
    fn render(&self) -> Markup {
        let single = |cell| Footprint::new(cell, Size::default());
        let height = CELL * i16::from(self.grid);
        let (width, label) = (2 * height + MIDDLE, "The board: allies on the left, enemies on the right");
        html! {
            svg class="board" viewBox={ "0 0 " (width) " " (height) } width=(width) role="img" aria-label=(label) {
                @for &side in Side::ALL { @for cell in Cell::all(self.grid) { (self.tile(side, single(cell), "cell", 1)) } }
                @for &(side, cell, kind) in &self.zones { g { title { (kind) " zone" } (self.tile(side, single(cell), kind.word(), 1)) } }
                @for token in &self.tokens { (self.token(token)) }
            }
            @for note in &self.notes { p { (note) } }
        }
    }
}
