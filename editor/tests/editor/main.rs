//! Drives the editor as a designer does, with no display.

mod commands;
mod desk;
mod failures;
mod flows;
mod merging;
// Elsewhere, Open and New bring up the system's picker, which nobody would be there to close.
#[cfg(target_os = "linux")]
mod monkey;
mod restart;
mod saving;
mod typing;
