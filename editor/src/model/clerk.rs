//! Answers errands away from the editor, with a workspace of its own that it keeps like the editor's.

use std::any::type_name;
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use halfgrid_compiler::storage::Files;
use halfgrid_compiler::{Packages, Workspace};
use halfgrid_jobs::suggest::Wish;
use halfgrid_words::{Language, say};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::heat::Heating;
use super::host::{News, Order};
use super::job::{Errand, carry_out};
use super::journey::Surveying;
use super::odds::{Rating, Seeking};
use super::studies::{Reviewing, ReviewingCampaign, Tuning};
use super::verdicts::Verifying;

/// Takes each piece of [`News`], as JSON.
pub type Tell<'a> = &'a (dyn Fn(String) + Sync);
type Answering = fn(Value, &Workspace, Tell) -> serde_json::Result<()>;
type Texts = BTreeMap<PathBuf, String>;

fn kind<E: Errand>() -> (&'static str, Answering) {
    (type_name::<E>(), |errand, workspace, tell| {
        carry_out::<E>(serde_json::from_value(errand)?, workspace, &|| true, &|news| tell(json!(news).to_string()));
        Ok(())
    })
}

fn kinds() -> [(&'static str, Answering); 9] {
    [
        kind::<Rating>(),
        kind::<Seeking>(),
        kind::<Heating>(),
        kind::<Verifying>(),
        kind::<Surveying>(),
        kind::<Reviewing>(),
        kind::<ReviewingCampaign>(),
        kind::<Wish>(),
        kind::<Tuning>(),
    ]
}

fn own_texts(workspace: &Workspace) -> Texts {
    workspace.sources().filter(|it| workspace.owns(it)).map(|it| (it.path().into(), it.text().into())).collect()
}

/// An errand, with all that a clerk needs beside the stored files.
#[derive(Serialize, Deserialize)]
struct Letter {
    kind: String,
    errand: Value,
    language: String,
    /// The bases, and last the project.
    packages: Vec<PathBuf>,
    /// The project's files as they stand, saved or not.
    texts: Texts,
}

pub fn letter(order: &dyn Order) -> String {
    let (workspace, (kind, errand)) = (order.workspace(), order.errand());
    let (language, packages) = (Language::spoken().tag().into(), workspace.watched().map(Into::into).collect());
    json!(Letter { kind: kind.into(), errand, language, packages, texts: own_texts(workspace) }).to_string()
}

#[derive(Default)]
pub struct Clerk {
    workspace: Option<Workspace>,
}

impl Clerk {
    /// `files` are the stored ones. They come with the first letter, and again whenever they are other ones.
    pub fn answer(&mut self, letter: &str, files: Option<Arc<dyn Files>>, tell: Tell) {
        if let Err(said) = self.try_to_answer(letter, files, tell) {
            tell(json!(News::<()>::Failed(say!("halfgrid-has-fault-said", said))).to_string());
        }
    }

    fn try_to_answer(
        &mut self,
        letter: &str,
        files: Option<Arc<dyn Files>>,
        tell: Tell,
    ) -> Result<(), Box<dyn std::error::Error>> {
        let Letter { kind, errand, language, packages: mut paths, mut texts } = serde_json::from_str(letter)?;
        Language::find(&language).unwrap_or_else(Language::english).speak();
        if let Some(files) = files {
            let mut packages = Packages::new(paths.pop().unwrap_or_default());
            (packages.bases, self.workspace) = (paths, None);
            self.workspace = Some(Workspace::open_in(files, &packages)?);
        }
        let workspace = self.workspace.as_mut().ok_or("an errand came before its files")?;
        let known = own_texts(workspace);
        let gone = Vec::from_iter(known.keys().filter(|path| !texts.contains_key(*path)).map(|it| (it.clone(), None)));
        texts.retain(|path, text| known.get(path) != Some(text));
        if !gone.is_empty() || !texts.is_empty() {
            workspace.set_texts(texts.into_iter().map(|(path, text)| (path, Some(text))).chain(gone));
        }
        let (_, answer) =
            kinds().into_iter().find(|(name, _)| *name == kind).ok_or(format!("no clerk knows {kind}"))?;
        Ok(answer(errand, workspace, tell)?)
    }
}
