//! Says where a value comes from, and offers to go back to that.

use eframe::egui::{Label, RichText, Ui};
use halfgrid_compiler::{Definition, Key};
use halfgrid_words::say;

use super::rows::Row;
use super::state::Form;
use crate::kit::icons::Icon;
use crate::kit::{controls, theme, was};

/// No base's value is shown at greater length.
const LONGEST_QUOTE: usize = 40;
/// A chain of `extends` that goes round in a circle is followed no further.
const MOST_ANCESTORS: usize = 64;

enum Origin {
    Default,
    Own,
    /// From the definition with this name.
    Inherited(String),
    /// It is as another package has it.
    Base,
    /// A mod's, in place of this.
    Patched(String),
}

fn note(ui: &mut Ui, text: RichText) {
    ui.add(Label::new(text.size(theme::SMALL)).extend());
}

impl Form<'_> {
    fn ancestor_with(&self, key: &Key, pointer: &str) -> Option<String> {
        let workspace = self.cx.workspace();
        let parent = |it: &&Definition| workspace.definition(it.key.table, it.common.extends.as_ref()?);
        let mut ancestors = std::iter::successors(self.cx.project.definition(key), parent).skip(1).take(MOST_ANCESTORS);
        let writer =
            ancestors.find(|it| workspace.own_value(&it.key).is_some_and(|own| own.pointer(pointer).is_some()))?;
        Some(writer.name(self.cx.language()).into())
    }

    fn origin_of(&self, row: Row) -> Origin {
        let pointer = self.pointer();
        let is_in_list = self.path.iter().any(|step| step.parse::<usize>().is_ok());
        if let Some(patch) =
            self.patch.as_ref().filter(|patch| !is_in_list && patch.written.pointer(&pointer).is_some())
        {
            let base = patch.base.pointer(&pointer).or(row.shape.default());
            let told = base.map(|base| self.cx.teller().value(row.shape, base)).filter(|told| !told.is_empty());
            return Origin::Patched(told.unwrap_or(say!("none").into()));
        }
        let is_foreign = |key: &Key| self.cx.workspace().home(key).is_some_and(|home| !self.cx.workspace().owns(home));
        match &self.key {
            _ if row.written.is_none() => Origin::Default,
            Some(_) if is_in_list => Origin::Own,
            Some(key) if self.own_value().is_none() => {
                self.ancestor_with(key, &pointer).map_or(Origin::Default, Origin::Inherited)
            }
            Some(key) if is_foreign(key) => Origin::Base,
            None if self.own_value().is_none() => Origin::Default,
            _ => Origin::Own,
        }
    }

    /// Whether a list or record as a whole has an origin worth telling. Otherwise each of its parts tells its own.
    pub(super) fn has_foreign_origin(&self, row: Row) -> bool {
        match self.origin_of(row) {
            Origin::Inherited(_) | Origin::Patched(_) => row.written.is_some_and(|it| it.is_array()),
            Origin::Own => row.is_removable && (row.shape.default().is_none() || self.merged.get("extends").is_some()),
            Origin::Default | Origin::Base => false,
        }
    }

    pub(super) fn origin(&self, ui: &mut Ui, row: Row) {
        let name = self.name();
        let reset = |ui: &mut Ui, icon, label: String| {
            if controls::icon_button(ui, icon, &label).clicked() {
                self.cx.send(self.command(None, None));
            }
        };
        match self.origin_of(row) {
            Origin::Default if row.shape.default().is_some_and(|it| !it.is_array() && !it.is_object()) => {
                note(ui, RichText::new(say!("default")).weak())
            }
            Origin::Inherited(parent) => note(ui, RichText::new(say!("from-parent", parent)).weak().italics()),
            Origin::Patched(base) => {
                let quote = if base.chars().count() > LONGEST_QUOTE {
                    say!("patched").into()
                } else {
                    say!("patched-base-has-base", base)
                };
                note(ui, RichText::new(quote).color(theme::of(ui).accent));
                reset(ui, Icon::Undo2, say!("revert-name", name));
            }
            // Only the entries of a dictionary have no label.
            Origin::Own if row.is_removable && row.shape.annotation().label.is_none() => {
                reset(ui, Icon::X, say!("remove-name", name))
            }
            Origin::Own if row.is_removable => reset(ui, Icon::RotateCcw, say!("reset-name", name)),
            Origin::Default | Origin::Own | Origin::Base => {}
        }
        // Of the settings, only the rules are compared.
        match (&self.key, self.path.split_first()) {
            (Some(key), _) => was::show(ui, self.cx, Some(key), &self.path, &name),
            (None, Some((first, path))) if first == "rules" => was::show(ui, self.cx, None, path, &name),
            (None, _) => {}
        }
    }
}
