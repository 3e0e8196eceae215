//! Merges JSON text by value. Text that only one side touched is copied as that side wrote it.

use std::ops::Range;

use serde_json::Value;

use super::comments::Output;
use super::conflict::{Choice, Conflict, Site, Versions};
use super::container::{Container, Item, is_spacing};
use super::matching::{Known, ListKind, numbered, weave};
use crate::parse::json;

/// `roots` are the spans of the texts' values.
pub fn merge(
    texts: Versions<&str>,
    roots: Versions<Range<usize>>,
    newline: &'static str,
    settle: &mut dyn FnMut(&Conflict) -> Choice,
) -> String {
    let parts = texts.zip(roots.as_ref());
    let mut merger = Merger { newline, path: Vec::new(), settle };
    let mut output = Output::new(newline);
    output.merge_gaps(parts.map(|(text, root)| &text[..root.start]));
    output.push(&merger.value(parts.map(|(text, root)| Some(&text[root.clone()]))).unwrap_or_default());
    output.merge_gaps(parts.map(|(text, root)| &text[root.end..]));
    output.text
}

struct Merger<'s> {
    newline: &'static str,
    path: Vec<String>,
    settle: &'s mut dyn FnMut(&Conflict) -> Choice,
}

/// An item that the merged container has.
struct Kept<'a> {
    versions: Versions<&'a Item<'a>>,
    value: String,
}

impl Merger<'_> {
    /// `None` if the merged text has no such value.
    fn value(&mut self, texts: Versions<Option<&str>>) -> Option<String> {
        if let Some(text) = texts.undisputed() {
            return text.map(String::from);
        }
        if let Some(merged) = self.part_by_part(texts) {
            return Some(merged);
        }
        let meanings = texts.map(|text| text.and_then(json::value));
        let ask = || (self.settle)(&Conflict::new(Site::Value(self.path.clone()), texts));
        let choice = meanings.winner().unwrap_or_else(ask);
        texts.take(choice).map(String::from)
    }

    /// Two definitions that only share an id must not be blended into a third.
    fn is_at_definition(&self) -> bool {
        matches!(&self.path[..], [table, _id] if halfgrid_schemas::Table::from_key(table).is_some())
    }

    /// `None` unless the versions are all objects, or all lists that one order suits.
    fn part_by_part(&mut self, texts: Versions<Option<&str>>) -> Option<String> {
        let (ours, theirs) = (texts.ours?, texts.theirs?);
        let empty = ["{}", "[]"].into_iter().find(|empty| ours.starts_with(&empty[..1]))?;
        // What both sides added is merged as if it had been there, empty. A pair of numbers is one value, though.
        let is_pair = || json::value(ours).is_some_and(|list| list[0].is_number());
        let base = texts.base.or_else(|| (!self.is_at_definition() && !is_pair()).then_some(empty))?;
        let (open, close) = empty.split_at(1);
        if !base.starts_with(open) || !theirs.starts_with(open) {
            return None;
        }
        let containers = Versions { base, ours, theirs }.map(Container::cut);
        let known = if open == "{" {
            Known::by_name(containers.as_ref().map(|it| numbered(it.items.iter().map(|item| &item.name))))
        } else {
            Some(self.match_lists(containers.as_ref())).filter(|known| !known.has_two_orders())?
        };
        let kept = self.items(containers.as_ref(), &known);
        Some(self.join(containers.as_ref(), &kept, open, close))
    }

    fn match_lists(&self, lists: Versions<&Container>) -> Known {
        let read = |item: &Item| json::value(item.value).unwrap_or_default();
        let values = lists.map(|list| Vec::<Value>::from_iter(list.items.iter().map(read)));
        let is_script = self.path.iter().any(|key| ["scripts", "script", "lines"].contains(&key.as_str()));
        let kind = if is_script { ListKind::Lines } else { ListKind::Values };
        Known::by_value(values.as_ref().map(Vec::as_slice), kind)
    }

    fn items<'a>(&mut self, containers: Versions<&'a Container<'a>>, known: &Known) -> Vec<Kept<'a>> {
        let mut kept = Vec::new();
        for positions in weave(known) {
            let found = containers.zip(positions).map(|(container, at)| at.map(|at| &container.items[at]));
            let Some(present) = found.ours.or(found.theirs) else { continue };
            self.path.push(present.name.clone());
            let value = self.value(found.map(|item| item.map(|item| item.value)));
            self.path.pop();
            // A version that lacks the item has no say in its comments.
            let versions = found.map(|item| item.or(found.base).unwrap_or(present));
            kept.extend(value.map(|value| Kept { versions, value }));
        }
        kept
    }

    fn join(&self, containers: Versions<&Container>, kept: &[Kept], open: &str, close: &str) -> String {
        let has_trailing_comma = containers.map(|it| it.has_trailing_comma).undisputed() == Some(true);
        let mut output = Output::new(self.newline);
        output.push(open);
        output.merge_gaps(containers.map(|it| it.opening));
        for (index, Kept { versions, value }) in kept.iter().enumerate() {
            let above = versions.map(|item| item.above);
            if index > 0 || !above.undisputed().is_some_and(is_spacing) {
                output.merge_gaps(above);
            }
            output.push(versions.map(|item| item.label).undisputed().unwrap_or(versions.ours.label));
            output.push(value);
            output.merge_gaps(versions.map(|item| item.before_comma));
            if index + 1 < kept.len() || has_trailing_comma {
                output.push(",");
            }
            output.merge_gaps(versions.map(|item| item.beside));
        }
        output.merge_gaps(containers.map(|it| it.closing));
        if output.text.trim_end() == open {
            output.text.truncate(open.len());
        }
        output.push(close);
        output.text
    }
}
