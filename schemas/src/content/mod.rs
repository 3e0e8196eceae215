//! The authoring types: content as designers write it. Doc comments here become the schemas' descriptions.

mod character;
mod charge;
mod common;
mod encounter;
mod expectation;
mod ids;
mod intent;
mod manifest;
mod play;
mod script;
mod step;
mod unit;
mod unlock;

pub use {
    character::*, charge::*, common::*, encounter::*, expectation::*, ids::*, intent::*, manifest::*, play::*,
    script::*, step::*, unit::*, unlock::*,
};
