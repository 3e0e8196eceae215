//! JSON Schemas of all that the C interface gives.

use halfgrid_ffi::replies::{About, CampaignOutline, DrillLayout, Outlook, RunState};
use halfgrid_game::campaign::{OfferView, Reward};
use halfgrid_game::{Battle, Event, Progress, UnlockStatus};
use schemars::generate::SchemaSettings;
use schemars::transform::RecursiveTransform;
use schemars::{Schema, SchemaGenerator};
use serde_json::{Map, Value, json};

/// Content's limits don't bind what a battle tells, such as the cell of a spawn that failed, and a later release may add keys.
fn loosen(schema: &mut Schema) {
    for limit in ["minimum", "maximum", "default"] {
        schema.remove(limit);
    }
    if schema.get("additionalProperties") == Some(&false.into()) {
        schema.remove("additionalProperties");
    }
}

fn generator() -> SchemaGenerator {
    SchemaSettings::draft2020_12().for_serialize().with_transform(RecursiveTransform(loosen)).into_generator()
}

pub fn definitions() -> Map<String, Value> {
    let mut generator = generator();
    generator.subschema_for::<(
        Event,
        Battle,
        Outlook,
        About,
        CampaignOutline,
        RunState,
        Reward,
        OfferView,
        Progress,
        UnlockStatus,
        DrillLayout,
    )>();
    generator.take_definitions(true)
}

pub fn files() -> [(&'static str, Value); 3] {
    let replies = json!({
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "description": "Each reply of the C interface is the definition that halfgrid.h names.",
        "$defs": definitions(),
    });
    [
        ("events", generator().root_schema_for::<Vec<Event>>().to_value()),
        ("state", generator().root_schema_for::<Battle>().to_value()),
        ("replies", replies),
    ]
}
