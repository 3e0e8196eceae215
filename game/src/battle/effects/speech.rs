//! Text with queries in it, and what units say.

use halfgrid_schemas::Num;
use halfgrid_schemas::pack::{Phrase, Say, Template, Voice};

use crate::EventKind;
use crate::battle::state::{BattleMut, Frame, UnitIndex};
use crate::event::Translations;

/// A long text counts as one script step for each so many bytes.
const BYTES_PER_STEP: usize = 256;

/// A template, with the value of each piece that was reached before any halt.
struct Filled<'a> {
    template: &'a Template,
    values: Vec<Option<Num>>,
}

fn joined<'a>(parts: impl Iterator<Item = (&'a String, Option<Num>)>) -> String {
    parts.map(|(text, value)| value.map_or_else(|| text.clone(), |value| format!("{text}{value}"))).collect()
}

impl Filled<'_> {
    fn text(&self) -> String {
        joined(self.template.pieces.iter().map(|piece| &piece.text).zip(self.values.iter().copied()))
    }

    fn add_translations(&self, translations: &mut Translations) {
        let value = |phrase: &Phrase| *self.values.get(phrase.piece? as usize)?;
        for wording in self.template.wordings.iter().flatten() {
            let translated = joined(wording.phrases.iter().map(|phrase| (&phrase.text, value(phrase))));
            translations.entry(wording.language.clone()).or_default().insert(self.text(), translated);
        }
    }
}

impl BattleMut<'_> {
    fn work_out<'t>(&mut self, template: &'t Template, frame: &Frame) -> Filled<'t> {
        let mut values = Vec::new();
        let translated = template.wordings.iter().flatten().flat_map(|wording| &wording.phrases);
        self.spend(translated.map(|phrase| 1 + phrase.text.len()).sum::<usize>() / BYTES_PER_STEP);
        for piece in &template.pieces {
            self.spend(1 + piece.text.len() / BYTES_PER_STEP);
            if self.state.halt.is_some() {
                break;
            }
            values.push(self.optional(&piece.value, frame));
        }
        Filled { template, values }
    }

    pub fn fill(&mut self, template: &Template, frame: &Frame) -> String {
        self.work_out(template, frame).text()
    }

    pub fn say(&mut self, say: &Say, unit: UnitIndex, frame: &Frame) {
        self.spend(say.lines.len() / 4);
        // The queries are worked out even when nobody listens, because they may roll dice.
        let filled = Vec::from_iter(say.lines.iter().map(|line| self.work_out(line, frame)));
        if self.sink.is_none() {
            return;
        }
        let name = say.speaker_name.as_deref().map(|template| Filled { template, values: vec![None] });
        let mut translations = Translations::new();
        filled.iter().chain(&name).for_each(|line| line.add_translations(&mut translations));
        let lines = Vec::from_iter(filled.iter().map(Filled::text));
        let unit = self.read().id(unit);
        let kind = match say.voice {
            Voice::Bubble => EventKind::Bubble { unit, text: lines.concat() },
            Voice::Bark => EventKind::Bark { unit, text: lines.concat() },
            Voice::Dialogue => EventKind::Dialogue { speaker: say.speaker.clone().unwrap_or(unit), lines },
        };
        self.send(kind, translations);
    }
}
