//! `halfgrid lsp`: the language server.

mod answers;
mod company;
mod positions;
mod projects;
mod server;
pub mod serving;
mod translation;
mod uris;
mod wire;
