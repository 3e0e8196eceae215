//! What a search may do to a campaign's fights, and the edits that it comes to.

use std::collections::BTreeSet;

use halfgrid_compiler::{Change, Key, Workspace};
use halfgrid_game::Side;
use halfgrid_lab::suggest::Mend;
use halfgrid_schemas::{Num, Table};
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::error::JobError;
use crate::suggest;

/// Which of a fight's own figures are scaled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Lever {
    /// Its `enemy_strength`.
    Strength,
    /// That figure of each enemy's placement.
    Attack,
    Hp,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Scaling {
    pub stage: usize,
    pub encounter: String,
    pub lever: Lever,
    /// Of what it is now.
    pub percent: f64,
}

/// Changes to the board or the cards of a fight that no figure brings to its target.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mending {
    pub stage: usize,
    pub encounter: String,
    pub mends: Vec<Mend>,
}

/// The scalings are of the fights as they are once they are mended.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Changes {
    pub mendings: Vec<Mending>,
    pub scalings: Vec<Scaling>,
}

impl Scaling {
    fn add_to(&self, change: &mut Change, workspace: &Workspace) -> Result<(), JobError> {
        let key = Key::new(Table::Encounters, &self.encounter);
        let fight = suggest::encounter(workspace, &key)?;
        let whole = |now: f64, most: f64| (now * self.percent / 100.0).round().clamp(1.0, most) as u32;
        if self.lever == Lever::Strength {
            let strength = json!(whole(fight.enemy_strength.into(), 10_000.0));
            return Ok(change.set(&key, &["enemy_strength"], Some(&strength))?);
        }
        for (index, it) in fight.placements.iter().enumerate().filter(|(_, it)| it.side == Side::Enemy) {
            let unit = workspace.definition(Table::Units, &it.unit).and_then(|it| it.body.as_ref()?.fighter());
            let (figure, now) = match self.lever {
                Lever::Hp => ("hp", it.figures.hp.or(unit.map(|it| it.hp)).map(f64::from)),
                _ => ("atk", it.figures.atk.or(unit.map(|it| it.atk))),
            };
            let Some(now) = now.filter(|&now| now > 0.0) else { continue };
            let scaled = match self.lever {
                Lever::Hp => whole(now, 1e9).into(),
                _ => (now * self.percent / 10.0).round() / 10.0,
            };
            if scaled != now {
                let path = ["placements", &index.to_string(), "figures", figure];
                change.set(&key, &path, Some(&json!(Num::from_f64(scaled))))?;
            }
        }
        Ok(())
    }
}

impl Changes {
    pub fn count(&self) -> usize {
        self.mendings.iter().map(|it| it.mends.len()).sum::<usize>() + self.scalings.len()
    }

    /// The campaigns that have a changed fight, and the fights that extend one.
    pub(super) fn users(&self, workspace: &Workspace) -> BTreeSet<Key> {
        let fights = self.mendings.iter().map(|it| &it.encounter).chain(self.scalings.iter().map(|it| &it.encounter));
        let changed = BTreeSet::from_iter(fights.map(|id| Key::new(Table::Encounters, id)));
        let (mut waiting, mut users) = (Vec::from_iter(changed.clone()), BTreeSet::new());
        while let Some(key) = waiting.pop() {
            let direct = workspace.usages(&key).into_iter().map(|it| it.user);
            let played = direct.filter(|it| matches!(it.table, Table::Encounters | Table::Campaigns));
            waiting.extend(played.filter(|it| users.insert(it.clone())));
        }
        &users - &changed
    }

    pub(super) fn extend(&mut self, more: Self) {
        self.mendings.extend(more.mendings);
        self.scalings.extend(more.scalings);
    }

    /// The workspace as it would be with them.
    pub(super) fn applied(&self, workspace: &Workspace) -> Result<Workspace, JobError> {
        let mut changed = workspace.clone();
        for it in &self.mendings {
            changed = suggest::mended(&changed, &Key::new(Table::Encounters, &it.encounter), &it.mends)?;
        }
        let mut change = changed.change();
        self.scalings.iter().try_for_each(|it| it.add_to(&mut change, &changed))?;
        let texts = change.into_texts();
        changed.set_texts(texts);
        Ok(changed)
    }

    pub fn change<'a>(&self, workspace: &'a Workspace) -> Result<Change<'a>, JobError> {
        let mut change = workspace.change();
        for source in self.applied(workspace)?.sources() {
            if workspace.source(source.path()).is_none_or(|old| old.text() != source.text()) {
                change.set_text(source.path(), source.text().into())?;
            }
        }
        Ok(change)
    }
}
