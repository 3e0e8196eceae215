//! Changes values in JSON text, and nothing else of it.

use std::collections::BTreeMap;
use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};
use serde_json::Value;

use super::format::{Layout, indentation, one_line};
use super::parse;
use super::syntax::{Member, is_comment, members, root, tokens};

/// Applies replacements to a text. One that overlaps an earlier one is left out.
pub fn splice(text: &str, mut edits: Vec<(Range<usize>, String)>) -> String {
    edits.sort_by_key(|(span, _)| (span.start, span.end));
    let mut out = String::with_capacity(text.len());
    let mut from = 0;
    for (span, replacement) in &edits {
        if let Some(kept) = text.get(from..span.start).filter(|_| text.get(span.clone()).is_some()) {
            out.extend([kept, replacement]);
            from = span.end;
        }
    }
    out + &text[from..]
}

/// A path of keys and indices, and the value to put there or `None` to remove what is.
pub type Edit = (Vec<String>, Option<Value>);

/// Sets the value at `path`, or removes it if `value` is `None`. Missing objects on the way are made, and an index one
/// past a list's end appends. Only what differs is rewritten. `None` if the text has a syntax error.
pub fn set(text: &str, path: &[impl AsRef<str>], value: Option<&Value>) -> Option<String> {
    parse::value(text)?;
    Some(set_all(text, &[(path.iter().map(|step| step.as_ref().into()).collect(), value.cloned())]))
}

/// Does [`set`] for each edit in turn, to text that has no syntax error.
pub fn set_all(text: &str, edits: &[Edit]) -> String {
    let layout = Layout::of(text);
    let Some(span) = root(text) else {
        let gap = if text.is_empty() || text.ends_with('\n') { "" } else { layout.newline };
        return set_all(&format!("{text}{gap}{{}}{}", layout.newline), edits);
    };
    let node = Node { text: text[span.clone()].into(), margin: String::new(), depth: 0, key: "", layout };
    splice(text, vec![(span, node.set_all(&Vec::from_iter(edits)))])
}

/// A member to add: with a key to an object, and without one to a list.
struct NewMember<'a> {
    key: Option<&'a str>,
    value: Value,
}

/// `value` inside an object for each key of `path`.
fn nested(path: &[String], value: &Value) -> Value {
    path.iter().rev().fold(value.clone(), |inner, key| Value::from_iter([(key, inner)]))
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

impl<'a> Node<'a> {
    fn members(&self) -> Vec<Member> {
        members(&self.text, 0..self.text.len())
    }

    fn margin_at(&self, offset: usize) -> String {
        self.text[..offset].rfind('\n').map_or(self.margin.clone(), |end| indentation(&self.text[end + 1..]).into())
    }

    fn child(&self, member: &'a Member) -> Self {
        let text = self.text[member.value.clone()].into();
        Self {
            text,
            margin: self.margin_at(member.start()),
            depth: self.depth + 1,
            key: &member.name,
            layout: self.layout,
        }
    }

    fn update_member(&mut self, member: &Member, value: &Value) {
        let mut child = self.child(member);
        child.update(value);
        self.text.replace_range(member.value.clone(), &child.text);
    }

    /// Edits inside members leave this level as it is, so each run of them takes one pass however long it is.
    fn set_all(mut self, mut edits: &[&Edit]) -> String {
        while let Some(&first) = edits.first() {
            let list = self.members();
            let positions: FxHashMap<&str, usize> =
                list.iter().enumerate().rev().map(|(at, it)| (&*it.name, at)).collect();
            let mut inside = BTreeMap::<usize, Vec<&Edit>>::new();
            while let Some((&edit @ (path, value), rest)) = edits.split_first()
                && let Some(&at) = path.get(self.depth).and_then(|step| positions.get(&**step))
                && (path.len() > self.depth + 1 || value.is_some())
            {
                inside.entry(at).or_default().push(edit);
                edits = rest;
            }
            if inside.is_empty() {
                let added = self.additions(edits, &positions);
                edits = &edits[added.len().max(1)..];
                if added.is_empty() {
                    self.set_here(&list, first);
                } else {
                    self.insert_all(list.len(), &added);
                }
            } else {
                let edited =
                    |(at, edits): (usize, Vec<_>)| (list[at].value.clone(), self.child(&list[at]).set_all(&edits));
                self.text = splice(&self.text, inside.into_iter().map(edited).collect());
            }
        }
        self.text
    }

    /// The new keys of this object that the first of `edits` add. They too take one pass.
    fn additions<'e>(&self, edits: &[&'e Edit], present: &FxHashMap<&str, usize>) -> Vec<NewMember<'e>> {
        let mut seen = FxHashSet::default();
        let addition = |(path, value): &'e Edit| {
            let (key, rest) = path.get(self.depth..)?.split_first()?;
            let is_new = self.text.starts_with('{') && !present.contains_key(&**key) && seen.insert(key);
            Some(NewMember { key: Some(key), value: nested(rest, value.as_ref().filter(|_| is_new)?) })
        };
        edits.iter().copied().map_while(addition).collect()
    }

    /// Replaces this value, or adds or removes one of its members.
    fn set_here(&mut self, list: &[Member], (path, value): &Edit) {
        let path = &path[self.depth..];
        match (path, value) {
            ([step], None) => {
                if let Some(index) = list.iter().position(|member| member.name == *step) {
                    self.remove(index);
                }
            }
            (_, None) => {}
            ([step, rest @ ..], Some(value)) if self.text.starts_with('[') && step.parse() == Ok(list.len()) => {
                self.insert(list.len(), None, &nested(rest, value));
            }
            (_, Some(value)) => self.update(&nested(path, value)),
        }
    }

    fn update(&mut self, new: &Value) {
        let old = parse::value(&self.text).unwrap_or_default();
        match (&old, new) {
            _ if same(&old, new) => {}
            (Value::Object(old), Value::Object(new)) => {
                for (index, member) in self.members().iter().enumerate().rev() {
                    match new.get(&member.name) {
                        Some(value) => self.update_member(member, value),
                        None => self.remove(index),
                    }
                }
                for (key, value) in new.iter().filter(|(key, _)| !old.contains_key(*key)) {
                    self.insert(usize::MAX, Some(key), value);
                }
            }
            (Value::Array(old), Value::Array(new)) => self.update_list(old, new),
            _ => self.text = self.print(new, self.key, self.depth, &self.margin),
        }
    }

    /// Elements that are the same from either end stay untouched, with their comments.
    fn update_list(&mut self, old: &[Value], new: &[Value]) {
        let mut kept = vec![true; old.len()];
        let mut wanted = new.iter().peekable();
        for (item, kept) in old.iter().zip(&mut kept) {
            *kept = wanted.next_if(|next| same(item, next)).is_some();
        }
        if wanted.peek().is_none() {
            for index in (0..old.len()).rev().filter(|&index| !kept[index]) {
                self.remove(index);
            }
            return;
        }
        let mut left = Vec::from_iter(0..old.len());
        let take = |item| left.iter().position(|&at| same(&old[at], item)).map(|at| left.remove(at));
        if let Some(order) = new.iter().map(take).collect::<Option<Vec<_>>>().filter(|_| new.len() == old.len()) {
            self.text = super::container::Container::cut(&self.text).reordered(&order, self.layout.newline);
            return;
        }
        let start = old.iter().zip(new).take_while(|(a, b)| same(a, b)).count();
        let end = old[start..].iter().rev().zip(new[start..].iter().rev()).take_while(|(a, b)| same(a, b)).count();
        let shared = old.len().min(new.len()) - end;
        for index in (shared..old.len() - end).rev() {
            self.remove(index);
        }
        for (member, value) in self.members().iter().zip(new).take(shared).skip(start).rev() {
            self.update_member(member, value);
        }
        for (index, value) in new[..new.len() - end].iter().enumerate().skip(shared) {
            self.insert(index, None, value);
        }
    }

    fn print(&self, value: &Value, key: &str, depth: usize, margin: &str) -> String {
        let text = parse::value(&value.to_string()).unwrap_or_else(|| value.clone()).to_string();
        self.layout.value(&text, 0..text.len(), key, depth, margin)
    }

    /// The end of the comments that follow `offset` on its line.
    fn past_comments(&self, offset: usize) -> usize {
        let on_line = tokens(&self.text, offset..self.text.len())
            .take_while(|(token, span)| is_comment(token) && !self.text[offset..span.start].contains('\n'));
        on_line.last().map_or(offset, |(_, span)| self.text[..span.end].trim_end().len())
    }

    fn insert(&mut self, index: usize, key: Option<&str>, value: &Value) {
        self.insert_all(index, &[NewMember { key, value: value.clone() }]);
    }

    fn insert_all(&mut self, index: usize, new: &[NewMember]) {
        let list = self.members();
        if list.is_empty() && self.text[1..self.text.len() - 1].trim().is_empty() {
            let keyed: Option<Value> = new.iter().map(|it| Some((it.key?, it.value.clone()))).collect();
            let whole = keyed.unwrap_or_else(|| new.iter().map(|it| it.value.clone()).collect());
            self.text = self.print(&whole, self.key, self.depth, &self.margin);
            return;
        }
        let neighbour = list.get(index).or(list.last());
        let own_lines = neighbour
            .is_none_or(|member| self.text[..member.start()].trim_end_matches([' ', '\t']).ends_with('\n'))
            || self.text.trim_end_matches([' ', '\t', '}', ']']).ends_with('\n');
        let margin = neighbour
            .map_or_else(|| format!("{}{}", self.margin, self.layout.indent), |member| self.margin_at(member.start()));
        let gap = if own_lines { format!("{}{margin}", self.layout.newline) } else { " ".into() };
        let text_of = |NewMember { key, value }: &NewMember| {
            let name = key.map_or(String::new(), |key| format!("{}: ", Value::from(key)));
            if own_lines {
                let key = if self.key == "placements" { "placement" } else { key.unwrap_or("") };
                name + &self.print(value, key, self.depth + 1, &margin)
            } else {
                let text = self.print(value, "", self.depth + 1, "");
                name + &one_line(&text, 0..text.len())
            }
        };
        let item = Vec::from_iter(new.iter().map(text_of)).join(&format!(",{gap}"));
        // Only a new line may follow the comments, since the last of them may run to its line's end.
        let after = |offset: usize| if own_lines { self.past_comments(offset) } else { offset };
        match (list.get(index), list.last()) {
            (Some(next), _) => self.text.insert_str(next.start(), &format!("{item},{gap}")),
            (None, Some(Member { comma: Some(comma), .. })) => {
                self.text.insert_str(after(comma + 1), &format!("{gap}{item},"))
            }
            (None, Some(last)) => {
                self.text.insert_str(after(last.value.end), &format!("{gap}{item}"));
                self.text.insert(last.value.end, ',');
            }
            (None, None) => self.text.insert_str(1, &format!("{gap}{item}{}{}", self.layout.newline, self.margin)),
        }
    }

    fn remove(&mut self, index: usize) {
        let list = self.members();
        let member = &list[index];
        if let Some(comma) = member.comma {
            self.text.remove(comma);
        }
        let before = &self.text[..member.start()];
        let after = &self.text[member.value.end..];
        let line_start = before.trim_end_matches([' ', '\t']);
        let rest = after.trim_start_matches([' ', '\t']);
        let span = match rest.strip_prefix("\r\n").or(rest.strip_prefix('\n')) {
            Some(next_line) if line_start.ends_with('\n') => line_start.len()..self.text.len() - next_line.len(),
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
