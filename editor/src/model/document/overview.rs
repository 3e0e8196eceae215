//! The pages that are about no one definition. The menus, the content list and the header are all made from this.

use halfgrid_words::say;
use lucide_icons::Icon;

use super::place::Page;

/// A heading of the content list.
#[derive(Clone, Copy, PartialEq)]
pub enum Section {
    Fights,
    Cast,
    Abilities,
    Progress,
    Scripts,
    Drills,
    OwnData,
    Project,
}

pub struct Overview {
    pub page: Page,
    pub name: &'static str,
    pub icon: Icon,
    pub section: Section,
    pub shortcuts: &'static [&'static str],
}

pub fn all() -> impl Iterator<Item = Overview> {
    let overview = |page, name, icon, section| Overview { page, name, icon, section, shortcuts: &[] };
    [
        overview(Page::Gallery, say!("gallery"), Icon::LayoutGrid, Section::Fights),
        overview(Page::Difficulty, say!("difficulty"), Icon::ChartBar, Section::Fights),
        overview(Page::Reviews, say!("review-of-all-fights"), Icon::Scale, Section::Fights),
        overview(Page::Playtests, say!("playtests"), Icon::UserCheck, Section::Fights),
        overview(Page::Roster, say!("roster"), Icon::Users, Section::Cast),
        overview(Page::Unlocks, say!("unlock-map"), Icon::Map, Section::Progress),
        Overview {
            shortcuts: &["Ctrl+Shift+D"],
            ..overview(Page::Changes, say!("changes"), Icon::GitCompareArrows, Section::Project)
        },
        overview(Page::Translations, say!("languages"), Icon::Languages, Section::Project),
        overview(Page::Update, say!("update-check"), Icon::PackageCheck, Section::Project),
        Overview {
            shortcuts: &["Ctrl+Comma"],
            ..overview(Page::Settings, say!("settings-and-rules"), Icon::Settings, Section::Project)
        },
    ]
    .into_iter()
}

pub fn of(page: &Page) -> Option<Overview> {
    all().find(|it| it.page == *page)
}
