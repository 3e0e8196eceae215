//! The results of `sim`, in each format.

use halfgrid_lab::{Policy, Totals};
use serde::{Deserialize, Serialize};

use crate::{Done, escape::html, output, rows::Rows};

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Format {
    #[value(alias = "text")]
    Human,
    Json,
    Csv,
    Html,
}

#[derive(Serialize, Deserialize)]
pub struct Report {
    pub policy: Policy,
    pub seed: u64,
    pub battles: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shard: Option<(u64, u64)>,
    pub encounters: Vec<Simulated>,
}

#[derive(Serialize, Deserialize)]
pub struct Simulated {
    pub encounter: String,
    win_rate: f64,
    interval: (f64, f64),
    mean_turns: f64,
    pub totals: Totals,
}

fn percent(share: f64) -> String {
    format!("{:.1}", share * 100.0)
}

const ENCOUNTER: [&str; 6] = ["encounter", "battles", "win %", "low %", "high %", "turns"];
const UNIT: [&str; 6] = ["id", "unit", "damage", "healing", "idle %", "survival %"];

impl Simulated {
    pub fn new(encounter: String, totals: Totals) -> Self {
        Self {
            encounter,
            win_rate: totals.win_rate(),
            interval: totals.interval(),
            mean_turns: totals.mean_turns(),
            totals,
        }
    }

    fn row(&self) -> Vec<String> {
        let (low, high) = self.interval;
        vec![
            self.encounter.clone(),
            self.totals.battles.to_string(),
            percent(self.win_rate),
            percent(low),
            percent(high),
            format!("{:.1}", self.mean_turns),
        ]
    }

    fn units(&self) -> Rows {
        let mut rows = Rows::new(&UNIT);
        let mean = |sum| format!("{:.1}", self.totals.mean(sum));
        for it in &self.totals.units {
            rows.0.push(vec![
                it.id.clone(),
                it.unit.clone(),
                mean(it.damage),
                mean(it.healing),
                percent(it.idle_share()),
                percent(self.totals.mean(it.survived)),
            ]);
        }
        rows
    }

    fn notable(&self) -> String {
        let named = [
            ("fastest win", self.totals.fastest_win),
            ("fastest loss", self.totals.fastest_loss),
            ("longest", self.totals.longest),
        ];
        named
            .iter()
            .filter_map(|(name, it)| it.map(|it| format!("{name}: seed {}, {} turns", it.seed, it.turns)))
            .collect::<Vec<_>>()
            .join("; ")
    }

    fn histogram(&self) -> String {
        let most = self.totals.turns.values().max().copied().unwrap_or(1) as f64;
        let last = self.totals.turns.keys().max().copied().unwrap_or(0);
        let width = 600.0 / f64::from(last.max(20) + 1);
        let bar = |(&turns, &count): (&u32, &u64)| {
            let x = f64::from(turns) * width;
            let height = 70.0 * count as f64 / most;
            let label = if width >= 18.0 {
                format!("<text x='{:.1}' y='88' text-anchor='middle'>{turns}</text>", x + width / 2.0)
            } else {
                String::new()
            };
            format!(
                "<rect x='{x:.1}' y='{:.1}' width='{:.1}' height='{height:.1}'><title>{count} of {turns} turns</title></rect>{label}",
                72.0 - height,
                width * 0.9
            )
        };
        format!(
            "<svg viewBox='0 0 600 92' role='img' aria-label='Battles by length in turns'>{}</svg>",
            self.totals.turns.iter().map(bar).collect::<String>()
        )
    }
}

impl Report {
    pub fn print(&self, format: Format) -> Done {
        let mut overview = Rows::new(&ENCOUNTER);
        overview.0.extend(self.encounters.iter().map(Simulated::row));
        let title = format!("Policy {}, from seed {}. Low and high are the 95% interval.", self.policy, self.seed);
        match format {
            Format::Json => output::json(self),
            Format::Human => {
                let details = self
                    .encounters
                    .iter()
                    .map(|it| format!("\n{} ({})\n{}", it.encounter, it.notable(), it.units().text()));
                output::say(&format!("{title}\n\n{}{}", overview.text(), details.collect::<String>()))
            }
            Format::Csv => {
                let mut rows = Rows::new(&[ENCOUNTER, UNIT].concat());
                rows.0.extend(
                    self.encounters
                        .iter()
                        .flat_map(|it| it.units().0.into_iter().skip(1).map(|unit| [it.row(), unit].concat())),
                );
                output::print(&rows.csv())
            }
            Format::Html => output::print(&self.page(&title, &overview)),
        }
    }

    fn page(&self, title: &str, overview: &Rows) -> String {
        let bar = |(index, it): (usize, &Simulated)| {
            let y = index * 24;
            let x = |share: f64| 160.0 + share * 380.0;
            format!(
                "<text x='152' y='{0}' text-anchor='end'>{1}</text><rect x='160' y='{2}' width='{3:.1}' height='16'/><path d='M{4:.1} {5}H{6:.1}'/><text x='548' y='{0}'>{7}%</text>\n",
                y + 16,
                html(&it.encounter),
                y + 4,
                it.win_rate * 380.0,
                x(it.interval.0),
                y + 12,
                x(it.interval.1),
                percent(it.win_rate)
            )
        };
        let section = |it: &Simulated| {
            format!(
                "<h2>{}</h2><p>{}</p>{}<p>Battles by length in turns:</p>{}\n",
                html(&it.encounter),
                it.notable(),
                it.units().html(),
                it.histogram()
            )
        };
        format!(
            "<!doctype html>\n<html lang='en'><meta charset='utf-8'><title>halfgrid sim</title>\n<style>{STYLE}</style>\n<h1>Win rates</h1><p>{title}</p>\n\
             <svg viewBox='0 0 600 {}' role='img' aria-label='Win rate of each encounter'>{}</svg>\n{}\n{}</html>\n",
            self.encounters.len() * 24,
            self.encounters.iter().enumerate().map(bar).collect::<String>(),
            overview.html(),
            self.encounters.iter().map(section).collect::<String>(),
        )
    }
}

const STYLE: &str = "body{font:15px system-ui;max-width:46rem;margin:2rem auto}td,th{padding:.15rem .8rem;text-align:right}\
    table{border-collapse:collapse}tr{border-bottom:1px solid #ddd}rect{fill:#5b9bd5}path{stroke:#222;stroke-width:2}text{font-size:12px}";
