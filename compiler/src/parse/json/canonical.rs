//! One text for each definition, however it was typed, so that equal content gives equal packs. It is written from a
//! `Value`, or straight from a parser.

use std::ops::Range;

use halfgrid_schemas::{Size, Table, content::nfc};
use serde::Serialize;
use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess, Visitor};
use serde_json::Value;

pub const TOO_DEEP: &str = "values are nested more than 64 deep";

/// The one way of writing a definition: sorted keys, NFC, and one spelling of each size and colour.
pub fn canonical(value: &Value) -> String {
    written(value, false)
}

/// A schema keeps the order of its columns, and an own row the spelling of its strings.
pub fn canonical_in(table: Table, value: &Value) -> String {
    if table == Table::Tables { value.to_string() } else { written(value, table.is_own()) }
}

fn written(value: &Value, is_row: bool) -> String {
    let mut writer = Writer { out: Vec::with_capacity(1024), ..Writer::default() };
    let written = writer.start(is_row, usize::MAX).deserialize(value);
    written.ok().and_then(|()| String::from_utf8(writer.out).ok()).unwrap_or_default()
}

/// `None` for a number that is not whole, or too large to be sure of that. Where numbers stay as written, only `-0` is whole,
/// since one of the parsers reads it as a fraction.
pub fn whole(number: f64, as_written: bool) -> Option<i64> {
    let is_whole = if as_written { number.total_cmp(&-0.0).is_eq() } else { number.fract() == 0.0 };
    (is_whole && number.abs() < 1e15).then_some(number as i64)
}

/// Whether it is NFC and needs no escape, as nearly all keys and ids are.
fn is_plain(text: &str) -> bool {
    text.bytes().all(|byte| matches!(byte, b' ' | b'!' | b'#'..=b'[' | b']'..=b'~'))
}

/// Its memory serves one definition after another.
#[derive(Default)]
pub struct Writer {
    out: Vec<u8>,
    /// Of the objects that are open: each key without its quotes, and where its value's comma ends.
    members: Vec<(Range<usize>, usize)>,
    /// Of two equal keys the first is kept.
    pub has_duplicates: bool,
}

impl Writer {
    /// Drops the last text. The next may nest so many `levels`.
    pub fn start(&mut self, is_row: bool, levels: usize) -> Part<'_> {
        self.out.clear();
        Part(self, Style { levels, is_top: true, keeps_strings: is_row, in_extra: false, role: Role::Value })
    }

    pub fn text(&self) -> &str {
        str::from_utf8(&self.out).unwrap_or_default()
    }

    /// Sorts the members from number `first` on, which stand from the byte `start` on.
    fn sort(&mut self, first: usize, start: usize) {
        let Self { out, members, has_duplicates } = self;
        let (own, end) = (&mut members[first..], out.len());
        if !own.is_sorted_by(|a, b| out[a.0.clone()] < out[b.0.clone()]) {
            own.sort_by(|a, b| out[a.0.clone()].cmp(&out[b.0.clone()]));
            for (at, (key, end)) in own.iter().enumerate() {
                if at > 0 && out[own[at - 1].0.clone()] == out[key.clone()] {
                    *has_duplicates = true;
                } else {
                    out.extend_from_within(key.start - 1..*end);
                }
            }
            out.drain(start..end);
        }
        members.truncate(first);
    }

    fn close(&mut self, bracket: u8) {
        self.out.pop_if(|last| *last == b',');
        self.out.push(bracket);
    }
}

#[derive(Clone, Copy)]
enum Role {
    Key,
    Value,
    Size,
    Color,
}

#[derive(Clone, Copy)]
struct Style {
    levels: usize,
    is_top: bool,
    keeps_strings: bool,
    /// There keys and numbers stay as written.
    in_extra: bool,
    role: Role,
}

/// A key or a value that is about to be written.
pub struct Part<'a>(&'a mut Writer, Style);

impl Part<'_> {
    fn write<E: de::Error>(self, value: impl Serialize) -> Result<(), E> {
        serde_json::to_writer(&mut self.0.out, &value).map_err(E::custom)
    }

    fn deeper<E: de::Error>(&self) -> Result<Style, E> {
        Ok(Style { levels: self.1.levels.checked_sub(1).ok_or_else(|| E::custom(TOO_DEEP))?, is_top: false, ..self.1 })
    }
}

impl<'de> DeserializeSeed<'de> for Part<'_> {
    type Value = ();

    fn deserialize<D: de::Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_any(self)
    }
}

macro_rules! as_they_are {
    ($($method:ident: $ty:ty),*) => { $(fn $method<E: de::Error>(self, value: $ty) -> Result<(), E> { self.write(value) })* };
}

impl<'de> Visitor<'de> for Part<'_> {
    type Value = ();

    as_they_are!(visit_bool: bool, visit_i64: i64, visit_u64: u64);

    fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("JSON")
    }

    fn visit_unit<E: de::Error>(self) -> Result<(), E> {
        self.write(())
    }

    fn visit_f64<E: de::Error>(self, number: f64) -> Result<(), E> {
        match whole(number, self.1.in_extra) {
            Some(whole) => self.write(whole),
            None => self.write(number),
        }
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<(), E> {
        match self.1 {
            Style { role: Role::Key | Role::Value, .. } if is_plain(text) => {
                [b"\"", text.as_bytes(), b"\""].into_iter().for_each(|bytes| self.0.out.extend_from_slice(bytes));
                Ok(())
            }
            Style { role: Role::Key, in_extra: false, .. } => self.write(nfc(text)),
            Style { role: Role::Key, .. } | Style { keeps_strings: true, .. } => self.write(text),
            Style { role: Role::Size, .. } if let Some(size) = Size::parse(text) => self.write(size),
            Style { role: Role::Color, .. } => self.write(text.to_uppercase()),
            _ => self.write(nfc(text)),
        }
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut access: A) -> Result<(), A::Error> {
        let (inner, writer) = (self.deeper()?, self.0);
        writer.out.push(b'[');
        while access.next_element_seed(Part(writer, inner))?.is_some() {
            writer.out.push(b',');
        }
        writer.close(b']');
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut access: A) -> Result<(), A::Error> {
        let (inner, is_top, writer) = (self.deeper()?, self.1.is_top, self.0);
        writer.out.push(b'{');
        let (first, start) = (writer.members.len(), writer.out.len());
        let mut from = start;
        while access.next_key_seed(Part(writer, Style { role: Role::Key, ..inner }))?.is_some() {
            let key = from + 1..writer.out.len() - 1;
            let style = match &writer.out[key.clone()] {
                b"size" | b"sizes" => Style { role: Role::Size, ..inner },
                b"color" => Style { role: Role::Color, ..inner },
                b"extra" => {
                    Style { role: Role::Value, in_extra: true, keeps_strings: inner.keeps_strings || is_top, ..inner }
                }
                _ => Style { role: Role::Value, ..inner },
            };
            writer.out.push(b':');
            access.next_value_seed(Part(writer, style))?;
            writer.out.push(b',');
            from = writer.out.len();
            writer.members.push((key, from));
        }
        writer.sort(first, start);
        writer.close(b'}');
        Ok(())
    }
}
