//! The labels of `forms.txt`.

use std::collections::BTreeSet;

use halfgrid_schemas::schema::{Kind, Shape};
use halfgrid_schemas::{Stat, Table};

fn unlabelled(shape: Shape, at: &str, seen: &mut BTreeSet<&'static str>, missing: &mut Vec<String>) {
    if shape.type_name().is_some_and(|name| name == "Waivers" || !seen.insert(name)) {
        return;
    }
    match shape.kind() {
        Kind::Record(fields) => {
            for field in fields.iter().filter(|field| field.key != "do") {
                let (at, form) = (format!("{at}/{}", field.key), field.shape.annotation());
                let needs_absent = !field.required && field.shape.default().is_none() && field.key != "name";
                let is_text = field.shape.type_name() == Some("Text");
                if form.label.is_none() || needs_absent && !is_text && form.absent.is_none() {
                    missing.push(at.clone());
                }
                unlabelled(field.shape, &at, seen, missing);
            }
        }
        Kind::Choice(variants) => {
            for (name, variant) in variants {
                let at = format!("{at}/{name}");
                if let Kind::Words(words) = variant.kind() {
                    let bare = words.into_iter().filter(|word| shape.word_label(word).is_none());
                    missing.extend(bare.map(|word| format!("{at}/{word}")));
                } else {
                    missing.extend(variant.annotation().label.is_none().then(|| at.clone()));
                    unlabelled(variant, &at, seen, missing);
                }
            }
        }
        Kind::Words(words) => {
            let bare = words.into_iter().filter(|word| shape.word_label(word).is_none());
            missing.extend(bare.map(|word| format!("{at}/{word}")));
        }
        Kind::List(inner) | Kind::Dict { value: inner, .. } => unlabelled(inner, at, seen, missing),
        _ => {}
    }
}

#[test]
fn every_key_shape_and_word_has_a_label_and_every_blank_a_meaning() {
    let (mut seen, mut missing) = (BTreeSet::new(), Vec::new());
    for name in Table::ALL.iter().map(|table| table.type_name()).chain(["Package", "Rules"]) {
        unlabelled(Shape::named(name).unwrap(), name, &mut seen, &mut missing);
    }
    let stats = Shape::named("StatId").unwrap();
    missing.extend(Stat::ALL.iter().filter(|it| stats.word_label(it.word()).is_none()).map(|it| it.to_string()));
    assert_eq!(missing, [""; 0]);
}
