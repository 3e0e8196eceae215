//! `card-cost`.

use halfgrid_schemas::{Code, content::Card};

use crate::diagnostic::Finding;
use crate::lower::{At, Cx};

pub fn check(cx: &mut Cx, card: &Card) {
    let most = cx.catalog.rules.cost.max;
    if card.cost > most {
        let message = format!("`{}` costs {}, and a player never has more than {most}", cx.id(), card.cost);
        cx.report(
            Finding::new(Code::CardCost, At::top("cost").value(), message)
                .help("lower the cost, or raise `rules.cost.max`"),
        );
    }
}
