//! `card-cost`.

use halfgrid_schemas::Code;

use super::rule::Subject;
use crate::diagnostic::at::At;
use crate::diagnostic::finding::Finding;

rule! {
    /// The cap is `rules.cost.max`.
    ///
    /// Bad:
    ///
    /// ```json
    /// { "cards": { "leap": { "cost": 11 } } }
    /// ```
    ///
    /// Good:
    ///
    /// ```json
    /// { "cards": { "leap": { "cost": 10 } } }
    /// ```
    CardCost: Definition(check)
}

fn check(subject: &Subject) -> Vec<Finding> {
    let most = subject.catalog.rules.cost.max;
    let Some(card) = subject.body.card().filter(|card| card.cost > most) else { return Vec::new() };
    let message = format!("`{}` costs {}, and a player never has more than {most}", subject.id, card.cost);
    vec![
        Finding::new(Code::CardCost, At::top("cost").value(), message)
            .help("lower the cost, or raise `rules.cost.max`"),
    ]
}
