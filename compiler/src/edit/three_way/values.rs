//! Merges JSON text by value. Text that only one side touched is copied as that side wrote it.

use std::ops::Range;

use halfgrid_schemas::Table;
use halfgrid_schemas::schema::{Kind, Shape};
use serde_json::Value;

use super::comments::{Output, has_more_comments};
use super::conflict::{Choice, Conflict, Site, Versions};
use super::matching::{Known, numbered, weave};
use crate::parse::json;
use crate::parse::json::container::{Container, Item, is_spacing};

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
    output.push(&merger.value(parts.map(|(text, root)| Some(&text[root.clone()])), None).unwrap_or_default());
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
    versions: Versions<Item<'a>>,
    value: String,
}

impl Merger<'_> {
    fn ask(&mut self, texts: Versions<Option<&str>>) -> Choice {
        (self.settle)(&Conflict::new(Site::Value(self.path.clone()), texts))
    }

    /// `None` if the merged text has no such value. `shape` is `None` where the schema does not tell it.
    fn value(&mut self, texts: Versions<Option<&str>>, shape: Option<Shape>) -> Option<String> {
        if let Some(text) = texts.undisputed() {
            return text.map(String::from);
        }
        if let Some(merged) = self.part_by_part(texts, shape) {
            return Some(merged);
        }
        let loses_no_comment = |choice: &Choice| {
            let loser = if *choice == Choice::Ours { texts.theirs } else { texts.ours };
            let kept = [texts.base, texts.take(*choice)].map(Option::unwrap_or_default).concat();
            !has_more_comments(loser.unwrap_or_default(), &kept)
        };
        let winner = texts.map(|text| text.and_then(json::value)).winner().filter(loses_no_comment);
        texts.take(winner.unwrap_or_else(|| self.ask(texts))).map(String::from)
    }

    /// The table, if the path is that of a definition or of a patch.
    fn table(&self) -> Option<Table> {
        match self.path.strip_prefix(&["patch".to_owned()]).unwrap_or(&self.path) {
            [table, _id] => Table::named(table),
            _ => None,
        }
    }

    /// The shape at the path, whose last step leads into `holder`. `text` is one version of that.
    fn shape(&self, holder: Option<Shape>, text: &str) -> Option<Shape> {
        let (key, before) = self.path.split_last()?;
        match holder {
            None if before.is_empty() => Shape::named(match &**key {
                "package" => "Package",
                "rules" => "Rules",
                _ => return None,
            }),
            None => self.table().map(Shape::of),
            // A list that is patched item by item.
            Some(list)
                if matches!(list.kind(), Kind::List(_)) && text.starts_with('{') && before.last()? != "change" =>
            {
                Some(list)
            }
            Some(holder) if matches!(holder.kind(), Kind::Choice(_)) => holder.child(&json::value(text)?, key),
            Some(holder) => holder.child(&Value::Null, key),
        }
    }

    /// `None` unless the versions are all objects of one kind, or all lists whose items can be told apart.
    fn part_by_part(&mut self, texts: Versions<Option<&str>>, shape: Option<Shape>) -> Option<String> {
        let (ours, theirs) = (texts.ours?, texts.theirs?);
        let empty = ["{}", "[]"].into_iter().find(|empty| ours.starts_with(&empty[..1]))?;
        // What both sides added is merged as if it had been there, empty. Two definitions that only share an id are not.
        let base = texts.base.or((self.path.len() != 2 || self.table().is_none()).then_some(empty))?;
        let (open, close) = empty.split_at(1);
        if !base.starts_with(open) || !theirs.starts_with(open) {
            return None;
        }
        if let Some(choice) = shape.filter(|it| matches!(it.kind(), Kind::Choice(_))) {
            let kinds = [texts.base.unwrap_or(ours), ours, theirs].map(|text| choice.variant_of(&json::value(text)?));
            kinds.iter().all(|it| *it == kinds[0]).then_some(())?;
        }
        let containers = Versions { base, ours, theirs }.map(Container::cut);
        let known = if open == "{" {
            Known::by_name(containers.as_ref().map(|it| numbered(it.items.iter().map(|item| &item.name))))
        } else {
            self.match_lists(containers.as_ref(), shape.map(|it| it.narrowed(&Value::Array(Vec::new()))))?
        };
        let settled = self.settle_groups(containers.as_ref(), shape);
        let kept = self.items(containers.as_ref(), &known, &settled, (shape, ours));
        Some(self.join(containers.as_ref(), &kept, open, close))
    }

    fn match_lists(&self, lists: Versions<&Container>, shape: Option<Shape>) -> Option<Known> {
        let read = |item: &Item| json::value(item.value).unwrap_or_default();
        let values = lists.map(|list| Vec::<Value>::from_iter(list.items.iter().map(read)));
        let values = values.as_ref().map(Vec::as_slice);
        if self.path.iter().any(|key| ["scripts", "script", "lines"].contains(&key.as_str())) {
            return Some(Known::of_lines(values));
        }
        // A pair of numbers, such as the two ends of a band, is one value.
        let is_pair = shape.map_or(matches!(values.ours, [Value::Number(_), _]), |it| it.fixed_length().is_some());
        Known::of_items(values, shape.and_then(|it| it.child(&Value::Null, "0"))).filter(|_| !is_pair)
    }

    /// Asks once about each set of keys that are one value, and of which each side has changed a part.
    fn settle_groups(&mut self, objects: Versions<&Container>, shape: Option<Shape>) -> Vec<(&'static str, Choice)> {
        let mut settled = Vec::new();
        for &keys in shape.map_or(&[][..], |it| it.merging().together) {
            let members =
                objects.map(|it| Vec::from_iter(keys.iter().map(|key| it.items.iter().find(|item| item.name == *key))));
            let values = members.as_ref().map(|all| Vec::from_iter(all.iter().map(|item| json::value((*item)?.value))));
            let is_changed =
                |at: &usize| [&values.ours, &values.theirs].iter().any(|side| side[*at] != values.base[*at]);
            if values.winner().is_none() && (0..keys.len()).filter(is_changed).count() > 1 {
                let texts = members
                    .map(|all| Vec::from_iter(all.iter().flatten().map(|it| [it.label, it.value].concat())).join(", "));
                let choice = self.ask(texts.as_ref().map(|text| Some(&**text)));
                settled.extend(keys.iter().map(|&key| (key, choice)));
            }
        }
        settled
    }

    fn items<'a>(
        &mut self,
        containers: Versions<&Container<'a>>,
        known: &Known,
        settled: &[(&str, Choice)],
        (shape, text): (Option<Shape>, &str),
    ) -> Vec<Kept<'a>> {
        let mut kept = Vec::new();
        for positions in weave(known) {
            let found = containers.zip(positions).map(|(container, at)| at.map(|at| &container.items[at]));
            let Some(present) = found.ours.or(found.theirs) else { continue };
            let texts = found.map(|item| item.map(|item| item.value));
            let comments = |item: &Item| [item.above, "\n", item.before_comma, "\n", item.beside].concat();
            let is_removed = found.base.filter(|_| found.ours.is_none() || found.theirs.is_none());
            self.path.push(present.name.clone());
            let value = match settled.iter().find(|(key, _)| *key == present.name) {
                Some(&(_, choice)) => texts.take(choice).map(String::from),
                None if is_removed.is_some_and(|base| has_more_comments(&comments(present), &comments(base))) => {
                    texts.take(self.ask(texts)).map(String::from)
                }
                None => {
                    let shape = texts.winner().is_none().then(|| self.shape(shape, text)).flatten();
                    self.value(texts, shape)
                }
            };
            self.path.pop();
            // A version that lacks the item has no say in its comments.
            let bare = Item { above: "", before_comma: "", beside: "", ..present.clone() };
            let versions = found.map(|item| item.or(found.base).unwrap_or(&bare).clone());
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
            let versions = versions.as_ref();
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
