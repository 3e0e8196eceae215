//! `halfgrid lsp`: the language server.

pub mod answers;
pub mod company;
pub mod positions;
pub mod projects;
pub mod server;
pub mod serving;
pub mod translation;
pub mod uris;
pub mod wire;
