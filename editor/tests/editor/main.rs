//! Drives the editor as a designer does, with no display.

mod art;
mod board;
mod builds;
mod campaign;
mod changes;
mod commands;
mod desk;
mod exchange;
mod failures;
mod flows;
mod forms;
mod fresh;
mod korean;
mod merging;
mod messages;
mod sheets;
// Elsewhere, Open and New bring up the system's picker, which nobody would be there to close.
#[cfg(target_os = "linux")]
mod monkey;
mod own_tables;
mod restart;
mod runs;
mod saving;
mod site;
mod studies;
mod truth;
mod typing;
mod update;
