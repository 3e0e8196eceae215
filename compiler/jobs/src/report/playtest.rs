//! What people played, as sentences and tables. The editor's page and every format of the command are made from these.

use halfgrid_game::Table;
use halfgrid_lab::fit::{FEWEST_FIGHTS, FEWEST_PEOPLE, Fit};
use halfgrid_lab::review::people::{CampaignPlay, Defeat, FightPlay, Loss, Taken};
use halfgrid_lab::{Estimate, Policy, percent};
use halfgrid_words::say;
use maud::html;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use super::escape::one_line;
use super::findings::Narrator;
use super::page::page;
use super::rows::Rows;
use crate::playtests::Playtest;

/// One part of a report.
pub enum Block<'a> {
    Heading(String),
    Sentence(String),
    Table(Rows),
    /// With its sentence.
    Loss(String, &'a Loss),
}

fn rate(rate: Option<Estimate>) -> String {
    rate.map_or(say!("figure-missing").into(), |it| it.to_string())
}

fn models(models: Option<[Estimate; 3]>) -> [String; 3] {
    [0, 1, 2].map(|at| models.map_or(say!("figure-missing").into(), |it| format!("{}%", it[at].percent())))
}

fn overview(report: &Playtest, narrator: Narrator) -> Rows {
    let titles = [say!("people-count"), say!("won-first-try"), say!("won-at-all"), say!("people-quit")];
    let players = [say!("column-novice"), say!("column-regular"), say!("column-expert")];
    let mut rows = Rows::new(&[&[""][..], &titles, &players, &[say!("median-seconds")]].concat());
    for it in &report.campaigns {
        let quit = it.stages.iter().map(|it| it.quit).sum::<u64>().to_string();
        let own = [
            narrator.name(Table::Campaigns, &it.campaign),
            it.people.to_string(),
            rate(it.first_try),
            rate(it.at_all),
            quit,
        ];
        rows.push(own.into_iter().chain(models(it.models)));
    }
    for it in &report.fights {
        let own = [
            narrator.name(Table::Encounters, &it.encounter),
            it.people.to_string(),
            rate(it.first_try),
            rate(it.at_all),
            it.quit.to_string(),
        ];
        let seconds = it.seconds.map_or(say!("figure-missing").into(), |it| it.to_string());
        rows.push(own.into_iter().chain(models(it.models)).chain([seconds]));
    }
    rows
}

fn disagreement(name: String, gap: f64, people: Option<Estimate>, models: Option<[Estimate; 3]>) -> Option<String> {
    let (people, regular) = (people?.to_string(), models?[1].to_string());
    Some(if gap < 0.0 {
        say!("harder-for-people", name, people, regular)
    } else {
        say!("easier-for-people", name, people, regular)
    })
}

fn taken(lists: &[(Table, &[Taken])], narrator: Narrator) -> Option<Rows> {
    let mut rows = Rows::new(&[say!("at-first-try"), say!("people-count"), say!("then-won")]);
    let all = lists.iter().flat_map(|(table, list)| list.iter().map(move |it| (*table, it)));
    all.clone()
        .for_each(|(table, it)| rows.push([narrator.name(table, &it.id), it.people.to_string(), rate(it.then_won)]));
    (all.count() > 0).then_some(rows)
}

fn loss(loss: &Loss) -> String {
    let (file, battle) = (std::path::Path::new(&loss.file).file_name().unwrap_or_default().display(), loss.battle);
    let Some(point) = loss.turning_point else { return say!("lost-from-start", file, battle) };
    let (turn, before, after, tries) = (point.turn, point.before.wins, point.after.wins, point.before.battles);
    match point.is_bad_luck() {
        true => say!("lost-to-dice", file, battle, turn, after, tries),
        false => say!("thrown-away", file, battle, turn, before, after, tries),
    }
}

fn fight<'a>(fight: &'a FightPlay, narrator: Narrator) -> Vec<Block<'a>> {
    let way = |(defeat, count): (&Defeat, &u64)| match defeat {
        Defeat::Deaths => say!("count-lost-to-deaths", count = *count),
        Defeat::TurnLimit => say!("count-lost-to-limit", count = *count),
        Defeat::Goal => say!("count-lost-to-goal", count = *count),
        Defeat::Script => say!("count-lost-to-script", count = *count),
    };
    let ways = Vec::from_iter(fight.defeats.iter().map(way)).join(", ");
    let mut blocks = vec![Block::Heading(narrator.name(Table::Encounters, &fight.encounter))];
    blocks.extend((!ways.is_empty()).then(|| Block::Sentence(say!("first-tries-lost-ways", ways))));
    blocks.extend(fight.losses.iter().map(|it| Block::Loss(loss(it), it)));
    blocks.extend(
        taken(&[(Table::Cards, &fight.cards), (Table::Characters, &fight.characters)], narrator).map(Block::Table),
    );
    if blocks.len() > 1 { blocks } else { Vec::new() }
}

fn campaign<'a>(campaign: &CampaignPlay, narrator: Narrator) -> Vec<Block<'a>> {
    let mut stages =
        Rows::new(&[say!("column-stage"), say!("first-runs-reach"), say!("first-runs-lost"), say!("people-quit")]);
    (1..)
        .zip(&campaign.stages)
        .for_each(|(number, it)| stages.push([number, it.reached, it.lost, it.quit].map(|it| it.to_string())));
    let mut options = Rows::new(&[
        say!("column-offer"),
        say!("column-option"),
        say!("shown-to"),
        say!("taken-by"),
        say!("then-cleared"),
    ]);
    for it in &campaign.options {
        let names = [narrator.name(Table::Offers, &it.offer), narrator.option(&it.option, &it.label)];
        options.push(names.into_iter().chain([it.shown.to_string(), it.taken.to_string(), rate(it.then_cleared)]));
    }
    let tables = [
        Some(stages),
        taken(&[(Table::Characters, &campaign.characters)], narrator),
        (!campaign.options.is_empty()).then_some(options),
    ];
    [Block::Heading(narrator.name(Table::Campaigns, &campaign.campaign))]
        .into_iter()
        .chain(tables.into_iter().flatten().map(Block::Table))
        .collect()
}

pub fn blocks<'a>(report: &'a Playtest, narrator: Narrator) -> Vec<Block<'a>> {
    let mut sentences = vec![say!("people-played-battles", people = report.people, battles = report.battles)];
    sentences.extend((report.copies > 0).then(|| say!("files-are-copies", count = report.copies)));
    sentences.extend(report.damaged.iter().map(|(file, why)| say!("file-is-damaged", file, why)));
    let aside = report.set_aside.iter();
    sentences.extend(aside.map(|(version, it)| {
        say!("set-aside-version", version, battles = it.battles, runs = it.runs, people = it.people)
    }));
    let mut blocks = Vec::from_iter(sentences.into_iter().map(Block::Sentence));
    if report.fights.is_empty() && report.campaigns.is_empty() {
        return blocks;
    }
    let of_fights =
        report.fights.iter().map(|it| (Table::Encounters, &it.encounter, it.gap(), it.first_try, it.models));
    let all = of_fights
        .chain(report.campaigns.iter().map(|it| (Table::Campaigns, &it.campaign, it.gap(), it.first_try, it.models)));
    let found =
        Vec::from_iter(all.clone().filter_map(|(table, id, gap, people, models)| {
            disagreement(narrator.name(table, id), gap?, people, models)
        }));
    if all.into_iter().any(|it| it.4.is_some()) {
        blocks.push(Block::Heading(say!("where-people-and-models-differ").into()));
        blocks.extend(
            found.is_empty().then(|| say!("nowhere-clearly").into()).into_iter().chain(found).map(Block::Sentence),
        );
    }
    blocks.push(Block::Heading(say!("people-and-models").into()));
    blocks.extend([Block::Table(overview(report, narrator)), Block::Sentence(say!("ranges-count-people").into())]);
    blocks.extend(report.campaigns.iter().flat_map(|it| campaign(it, narrator)));
    blocks.extend(report.fights.iter().flat_map(|it| fight(it, narrator)));
    blocks
}

/// `None` is a fit for which there was too little play.
pub fn of_fit<'a>(fit: Option<&Fit>, narrator: Narrator) -> Vec<Block<'a>> {
    let heading = Block::Heading(say!("player-like-testers").into());
    let Some(fit) = fit else {
        return vec![
            heading,
            Block::Sentence(say!("too-little-to-fit", people = FEWEST_PEOPLE, fights = FEWEST_FIGHTS)),
        ];
    };
    let mut rows =
        Rows::new(&[say!("fight-left-out"), say!("won-first-try"), say!("column-fitted"), say!("column-regular")]);
    for it in &fit.left_out {
        let [fitted, regular] = [it.fitted, it.regular].map(|it| format!("{}%", it.percent()));
        rows.push([narrator.name(Table::Encounters, &it.encounter), it.people.to_string(), fitted, regular]);
    }
    let [fitted, regular] = fit.mean_misses().map(percent);
    let verdict = match fit.is_better() {
        Some(true) => say!("fitted-is-better"),
        Some(false) => say!("fitted-is-worse"),
        None => say!("fitted-cant-tell"),
    };
    vec![
        heading,
        Block::Table(rows),
        Block::Sentence(format!("{} {verdict}", say!("fitted-misses-by", fitted, regular))),
    ]
}

/// It opens the replay in the site at `site`. What follows a `#` is never sent to the host.
pub fn link(site: &str, loss: &Loss) -> String {
    let replay = serde_json::json!(loss.at_worst_turn()).to_string();
    format!(
        "{}#replay={}",
        site.split(['#', '?']).next().unwrap_or_default(),
        utf8_percent_encode(&replay, NON_ALPHANUMERIC)
    )
}

pub fn text(blocks: &[Block], site: Option<&str>) -> String {
    let part = |block: &Block| match block {
        Block::Heading(title) => format!("\n{}\n", one_line(title)),
        Block::Sentence(sentence) => one_line(sentence) + "\n",
        Block::Table(rows) => rows.text(),
        Block::Loss(sentence, loss) => {
            one_line(sentence) + &site.map_or(String::new(), |it| format!(" {}", link(it, loss))) + "\n"
        }
    };
    blocks.iter().map(part).collect()
}

/// With no `site`, its links lead to one in the page's own folder.
pub fn html(blocks: &[Block], site: Option<&str>) -> String {
    let content = html! {
        h1 { "Playtest" }
        @for block in blocks {
            @match block {
                Block::Heading(title) => h2 { (title) },
                Block::Sentence(sentence) => p { (sentence) },
                Block::Table(rows) => (rows),
                Block::Loss(sentence, loss) => p { (sentence) " " a href=(link(site.unwrap_or("index.html"), loss)) { (say!("open-at-that-turn")) } },
            }
        }
    };
    page("halfgrid playtest", content)
}

/// One figure to a row. A figure that the files can't support has no row.
pub fn every_figure(report: &Playtest) -> Rows {
    let mut rows = Rows::new(&["table", "id", "figure", "of", "count", "out of", "low %", "high %"]);
    let mut add = |table: Table, id: &str, figure: &str, of: &str, value: Result<Option<Estimate>, Option<u64>>| {
        let cells = match value {
            Ok(rate) => rate.map(|it| vec![it.wins, it.battles, it.range()[0].into(), it.range()[1].into()]),
            Err(count) => count.map(|it| vec![it]),
        };
        cells.into_iter().for_each(|cells| {
            rows.push(
                [table.key(), id, figure, of].map(String::from).into_iter().chain(cells.iter().map(u64::to_string)),
            )
        });
    };
    let shared = |people, first_try, at_all, models: Option<[Estimate; 3]>, lists: &[(&'static str, &[Taken])]| {
        let mut figures = vec![
            ("people", String::new(), Err(Some(people))),
            ("first try", String::new(), Ok(first_try)),
            ("at all", String::new(), Ok(at_all)),
        ];
        figures.extend(
            Policy::MODELS.iter().enumerate().map(|(at, it)| ("model", it.to_string(), Ok(models.map(|it| it[at])))),
        );
        for (figure, it) in lists.iter().flat_map(|(figure, list)| list.iter().map(move |it| (*figure, it))) {
            figures
                .extend([(figure, it.id.clone(), Err(Some(it.people))), ("then won", it.id.clone(), Ok(it.then_won))]);
        }
        figures
    };
    for it in &report.fights {
        let mut figures = shared(
            it.people,
            it.first_try,
            it.at_all,
            it.models,
            &[("card", &it.cards), ("character", &it.characters)],
        );
        figures
            .extend([("quit", String::new(), Err(Some(it.quit))), ("median seconds", String::new(), Err(it.seconds))]);
        figures.extend(it.defeats.iter().map(|(how, count)| {
            ("lost to", serde_json::json!(how).as_str().unwrap_or_default().into(), Err(Some(*count)))
        }));
        figures.extend(it.losses.iter().map(|it| {
            ("worst turn", format!("{} {}", it.file, it.battle), Err(it.turning_point.map(|it| it.turn.into())))
        }));
        figures.into_iter().for_each(|(figure, of, value)| add(Table::Encounters, &it.encounter, figure, &of, value));
    }
    for it in &report.campaigns {
        let mut figures = shared(it.people, it.first_try, it.at_all, it.models, &[("character", &it.characters)]);
        for (number, stage) in (1..).zip(&it.stages) {
            let counts =
                [("reached stage", stage.reached), ("lost at stage", stage.lost), ("quit at stage", stage.quit)];
            figures.extend(counts.map(|(figure, count)| (figure, format!("{number}"), Err(Some(count)))));
        }
        for option in &it.options {
            let (of, taken) =
                (format!("{}/{}", option.offer, option.option), Estimate { wins: option.taken, battles: option.shown });
            figures.extend([("option taken", of.clone(), Ok(Some(taken))), ("then won", of, Ok(option.then_cleared))]);
        }
        figures.into_iter().for_each(|(figure, of, value)| add(Table::Campaigns, &it.campaign, figure, &of, value));
    }
    rows
}
