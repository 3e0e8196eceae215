//! Drives the editor as a designer does, with no display.

mod desk;
mod flows;
mod saving;
