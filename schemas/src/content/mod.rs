//! The authoring types: content as designers write it. Doc comments here become the schemas' descriptions.

mod campaign;
mod character;
mod charge;
mod common;
mod encounter;
mod expectation;
mod ids;
mod intent;
mod manifest;
mod offer;
mod party;
mod placed;
mod play;
mod player;
mod reaction;
mod script;
mod step;
mod unit;
mod unlock;

pub use {
    campaign::*, character::*, charge::*, common::*, encounter::*, expectation::*, ids::*, intent::*, manifest::*,
    offer::*, party::*, placed::*, play::*, player::*, reaction::*, script::*, step::*, unit::*, unlock::*,
};
