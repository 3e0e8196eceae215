//! Changes values in JSON text, and nothing else of it.

use std::ops::Range;

use serde_json::Value;

use super::format::{Layout, indentation, one_line};
use super::syntax::{Member, is_comment, members, root, tokens};

/// Applies replacements to a text. One that overlaps an earlier one is left out.
pub fn splice(text: &str, mut edits: Vec<(Range<usize>, String)>) -> String {
    edits.sort_by_key(|(span, _)| (span.start, span.end));
    let (mut out, mut from) = (String::with_capacity(text.len()), 0);
    for (span, replacement) in &edits {
        if let Some(kept) = text.get(from..span.start).filter(|_| text.get(span.clone()).is_some()) {
            out.extend([kept, replacement]);
            from = span.end;
        }
    }
    out + &text[from..]
}

/// Sets the value at `path`, or removes it if `value` is `None`. Missing objects on the way are made, and an index one
/// past a list's end appends. Only what differs is rewritten. `None` if the text has a syntax error.
pub fn set(text: &str, path: &[impl AsRef<str>], value: Option<&Value>) -> Option<String> {
    super::value(text)?;
    let layout = Layout::of(text);
    let Some(span) = root(text) else { return set(&format!("{text}{{}}{}", layout.newline), path, value) };
    let path: Vec<&str> = path.iter().map(AsRef::as_ref).collect();
    let edited =
        Node { text: text[span.clone()].into(), margin: String::new(), depth: 0, key: "", layout }.set(&path, value);
    Some(splice(text, vec![(span, edited)]))
}

/// The text of one value, with what is needed to lay out new parts of it.
struct Node<'a> {
    text: String,
    /// The indentation of the line that it starts on.
    margin: String,
    depth: usize,
    key: &'a str,
    layout: Layout<'a>,
}

impl Node<'_> {
    fn members(&self) -> Vec<Member> {
        members(&self.text, 0..self.text.len())
    }

    fn margin_at(&self, offset: usize) -> String {
        self.text[..offset].rfind('\n').map_or(self.margin.clone(), |end| indentation(&self.text[end + 1..]).into())
    }

    fn edit(&mut self, member: &Member, edit: impl FnOnce(Node) -> String) {
        let (text, margin) = (self.text[member.value.clone()].into(), self.margin_at(member.start()));
        let edited = edit(Node { text, margin, depth: self.depth + 1, key: &member.name, layout: self.layout });
        self.text.replace_range(member.value.clone(), &edited);
    }

    fn set(mut self, path: &[&str], value: Option<&Value>) -> String {
        let Some((step, rest)) = path.split_first() else {
            return value.map_or(self.text.clone(), |value| self.update(value));
        };
        let nested = |path: &[&str], value: &Value| {
            path.iter().rev().fold(value.clone(), |inner, key| Value::from_iter([(*key, inner)]))
        };
        let list = self.members();
        match (list.iter().position(|member| member.name == *step), value) {
            (Some(index), None) if rest.is_empty() => self.remove(index),
            (Some(index), _) => self.edit(&list[index], |child| child.set(rest, value)),
            (None, None) => {}
            (None, Some(value)) if self.text.starts_with('{') => {
                self.insert(list.len(), Some(step), &nested(rest, value))
            }
            (None, Some(value)) if self.text.starts_with('[') && step.parse() == Ok(list.len()) => {
                self.insert(list.len(), None, &nested(rest, value))
            }
            (None, Some(value)) => return self.update(&nested(path, value)),
        }
        self.text
    }

    fn update(mut self, new: &Value) -> String {
        let old = super::value(&self.text).unwrap_or_default();
        match (&old, new) {
            _ if same(&old, new) => {}
            (Value::Object(old), Value::Object(new)) => {
                for (index, member) in self.members().iter().enumerate().rev() {
                    match new.get(&member.name) {
                        Some(value) => self.edit(member, |child| child.update(value)),
                        None => self.remove(index),
                    }
                }
                for (key, value) in new.iter().filter(|(key, _)| !old.contains_key(*key)) {
                    self.insert(usize::MAX, Some(key), value);
                }
            }
            (Value::Array(old), Value::Array(new)) => self.update_list(old, new),
            _ => return self.print(new, self.key, self.depth, &self.margin),
        }
        self.text
    }

    /// Elements that are the same from either end stay untouched, with their comments.
    fn update_list(&mut self, old: &[Value], new: &[Value]) {
        let mut kept = vec![true; old.len()];
        let mut wanted = new.iter().peekable();
        old.iter().zip(&mut kept).for_each(|(item, kept)| *kept = wanted.next_if(|next| same(item, next)).is_some());
        if wanted.peek().is_none() {
            return (0..old.len()).rev().filter(|&index| !kept[index]).for_each(|index| self.remove(index));
        }
        let start = old.iter().zip(new).take_while(|(a, b)| same(a, b)).count();
        let end = old[start..].iter().rev().zip(new[start..].iter().rev()).take_while(|(a, b)| same(a, b)).count();
        let shared = old.len().min(new.len()) - end;
        (shared..old.len() - end).rev().for_each(|index| self.remove(index));
        for (member, value) in self.members().iter().zip(new).take(shared).skip(start).rev() {
            self.edit(member, |child| child.update(value));
        }
        (shared..new.len() - end).for_each(|index| self.insert(index, None, &new[index]));
    }

    fn print(&self, value: &Value, key: &str, depth: usize, margin: &str) -> String {
        let text = super::value(&value.to_string()).unwrap_or_else(|| value.clone()).to_string();
        self.layout.value(&text, 0..text.len(), key, depth, margin)
    }

    /// The end of the comments that follow `offset` on its line.
    fn past_comments(&self, offset: usize) -> usize {
        let on_line = tokens(&self.text, offset..self.text.len())
            .take_while(|(token, span)| is_comment(token) && !self.text[offset..span.start].contains('\n'));
        on_line.last().map_or(offset, |(_, span)| self.text[..span.end].trim_end().len())
    }

    fn insert(&mut self, index: usize, key: Option<&str>, value: &Value) {
        let list = self.members();
        let name = key.map_or(String::new(), |key| format!("{}: ", Value::from(key)));
        if list.is_empty() && self.text[1..self.text.len() - 1].trim().is_empty() {
            let whole =
                key.map_or_else(|| Value::from(vec![value.clone()]), |key| Value::from_iter([(key, value.clone())]));
            self.text = self.print(&whole, self.key, self.depth, &self.margin);
            return;
        }
        let neighbour = list.get(index).or(list.last());
        let own_lines = neighbour
            .is_none_or(|member| self.text[..member.start()].trim_end_matches([' ', '\t']).ends_with('\n'))
            || self.text.trim_end_matches([' ', '\t', '}', ']']).ends_with('\n');
        let margin = neighbour
            .map_or_else(|| format!("{}{}", self.margin, self.layout.indent), |member| self.margin_at(member.start()));
        let (gap, item) = if own_lines {
            let key = if self.key == "placements" { "placement" } else { key.unwrap_or("") };
            (format!("{}{margin}", self.layout.newline), name + &self.print(value, key, self.depth + 1, &margin))
        } else {
            let text = self.print(value, "", self.depth + 1, "");
            (" ".into(), name + &one_line(&text, 0..text.len()))
        };
        match (list.get(index), list.last()) {
            (Some(next), _) => self.text.insert_str(next.start(), &format!("{item},{gap}")),
            (None, Some(Member { comma: Some(comma), .. })) => {
                self.text.insert_str(self.past_comments(comma + 1), &format!("{gap}{item},"))
            }
            (None, Some(last)) => {
                self.text.insert_str(
                    if own_lines { self.past_comments(last.value.end) } else { last.value.end },
                    &format!("{gap}{item}"),
                );
                self.text.insert(last.value.end, ',');
            }
            (None, None) => self.text.insert_str(1, &format!("{gap}{item}{}{}", self.layout.newline, self.margin)),
        }
    }

    fn remove(&mut self, index: usize) {
        let list = self.members();
        let member = &list[index];
        member.comma.into_iter().for_each(|comma| _ = self.text.remove(comma));
        let (before, after) = (&self.text[..member.start()], &self.text[member.value.end..]);
        let (line_start, rest) = (before.trim_end_matches([' ', '\t']), after.trim_start_matches([' ', '\t']));
        let span = match (line_start.ends_with('\n'), rest.starts_with(['\r', '\n'])) {
            (true, true) => line_start.len()..self.text.len() - rest.len() + rest.find('\n').map_or(0, |end| end + 1),
            _ if member.comma.is_none() && index > 0 && !line_start.ends_with('\n') => {
                line_start.len()..member.value.end
            }
            _ => member.start()..self.text.len() - rest.len(),
        };
        self.text.replace_range(span, "");
        if let Some(comma) =
            index.checked_sub(1).and_then(|before| list[before].comma).filter(|_| member.comma.is_none())
        {
            self.text.remove(comma);
        }
        if self.text[1..self.text.len() - 1].trim().is_empty() {
            self.text.replace_range(1..self.text.len() - 1, "");
        }
    }
}

/// Equal, with 20.0 the same as 20.
fn same(a: &Value, b: &Value) -> bool {
    a == b || a.is_number() && a.as_f64() == b.as_f64()
}
