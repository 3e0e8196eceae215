//! Formulas, conditions, queries, and text with queries in it. Constant parts are worked out here.

use halfgrid_schemas::content::{ArgumentType, CommandKind, nfc};
use halfgrid_schemas::pack::{self, MAX_TERMS, Piece, Template, Term, TermKind};
use halfgrid_schemas::{Code, Num, Table};

use super::{Compiler, Text, constant, known_value, term};
use crate::diagnostic::excerpt;
use crate::lower::Mention;

const DEEPEST: usize = 64;

/// Each binary operator with how tightly it binds.
const OPERATORS: [(&str, TermKind, u8); 14] = [
    ("|", TermKind::Or, 1),
    ("&", TermKind::And, 2),
    ("[=]", TermKind::Equal, 3),
    ("[<>]", TermKind::NotEqual, 3),
    ("[<]", TermKind::Less, 3),
    ("[<=]", TermKind::LessOrEqual, 3),
    ("[>]", TermKind::Greater, 3),
    ("[>=]", TermKind::GreaterOrEqual, 3),
    ("+", TermKind::Add, 4),
    ("-", TermKind::Subtract, 4),
    ("*", TermKind::Multiply, 5),
    ("/", TermKind::Divide, 5),
    ("%", TermKind::Remainder, 5),
    ("^", TermKind::Power, POWER),
];
const COMPARISON: u8 = 3;
const POWER: u8 = 7;

struct Parser<'p, 'c, 'a, 't> {
    compiler: &'p mut Compiler<'c, 'a>,
    rest: Text<'t>,
    compares: bool,
}

impl<'t> Parser<'_, '_, '_, 't> {
    fn eat(&mut self, token: &str) -> Option<Text<'t>> {
        let (eaten, rest) = self.rest.starts_with(token).then(|| self.rest.cut(token.len()))?;
        self.rest = rest.trimmed();
        Some(eaten)
    }

    fn next_char(&self) -> Text<'t> {
        self.rest.cut(self.rest.chars().next().map_or(0, char::len_utf8)).0
    }

    fn expect(&mut self, token: &str) -> Option<Text<'t>> {
        self.eat(token).or_else(|| self.unexpected(&format!("`{token}`")))
    }

    fn unexpected<T>(&mut self, wanted: &str) -> Option<T> {
        let message = match self.rest.chars().next() {
            None => format!("the formula ends where {wanted} should come"),
            Some('<' | '>' | '=' | '!') => "a comparison is written in brackets: [=] [<>] [<] [<=] [>] [>=]".into(),
            Some(c)
                if wanted != "a value"
                    && (c.is_ascii_digit()
                        || "(@".contains(c)
                        || self.rest.starts_with("[%")
                        || self.rest.starts_with("[&")) =>
            {
                "two values need an operator between them, such as `*`".into()
            }
            Some(c) if wanted == "a value" && c.is_alphabetic() => "a stat is written in a query, as in [%atk%]".into(),
            Some(c) => format!("{wanted} should come here, not `{c}`"),
        };
        self.compiler.fail(Code::Formula, self.next_char(), message)
    }

    fn nested(&mut self, tightest: u8) -> Option<Vec<Term>> {
        if self.compiler.depth >= DEEPEST {
            return self.compiler.fail(Code::Formula, self.next_char(), "this formula is nested more than 64 deep");
        }
        self.compiler.depth += 1;
        let terms = self.expression(tightest);
        self.compiler.depth -= 1;
        terms
    }

    fn expression(&mut self, loosest: u8) -> Option<Vec<Term>> {
        let mut left = self.value()?;
        let mut compared = false;
        while let Some(&(token, kind, binding)) = OPERATORS.iter().find(|(token, _, binding)| {
            *binding >= loosest && self.rest.starts_with(token) && !self.rest.starts_with("&]")
        }) {
            let operator = self.eat(token)?;
            if binding <= COMPARISON && !self.compares {
                return self.compiler.fail(
                    Code::Formula,
                    operator,
                    format!("`{token}` belongs in a condition, and a number is needed here"),
                );
            }
            if binding == COMPARISON && std::mem::replace(&mut compared, true) {
                return self.compiler.fail(Code::Formula, operator, "two comparisons must be joined by `&` or `|`");
            }
            let right = if binding == POWER { self.nested(POWER) } else { self.expression(binding + 1) }?;
            left = self.join(left, right, kind, operator)?;
        }
        Some(left)
    }

    fn join(&mut self, mut left: Vec<Term>, right: Vec<Term>, kind: TermKind, operator: Text) -> Option<Vec<Term>> {
        if matches!(kind, TermKind::Divide | TermKind::Remainder) && known_value(&right).is_some_and(Num::is_zero) {
            return self.compiler.fail(Code::Formula, operator, "this divides by 0");
        }
        if left.len() + right.len() >= MAX_TERMS {
            return self.compiler.fail(Code::Formula, operator, "this formula has more than 10,000 terms");
        }
        match known_value(&left).zip(known_value(&right)).and_then(|(a, b)| kind.apply(a, b)) {
            Some(Some(value)) => Some(vec![constant(value)]),
            Some(None) => self.compiler.fail(Code::Formula, operator, "this power has no real result"),
            None => {
                left.extend(right.into_iter().chain([term(kind, 0)]));
                Some(left)
            }
        }
    }

    fn value(&mut self) -> Option<Vec<Term>> {
        if self.eat("-").is_some() {
            let terms = self.nested(POWER)?;
            return Some(
                known_value(&terms)
                    .map_or_else(|| [terms, vec![term(TermKind::Negate, 0)]].concat(), |value| vec![constant(-value)]),
            );
        }
        for (open, close) in [("(", ")"), ("[&", "&]")] {
            if self.eat(open).is_some() {
                let terms = self.nested(0)?;
                return self.expect(close).map(|_| terms);
            }
        }
        for (name, kind) in [("@min", TermKind::Min), ("@max", TermKind::Max)] {
            if let Some(function) = self.eat(name) {
                self.expect("(")?;
                let a = self.nested(0)?;
                let _ = self.expect(",")?;
                let b = self.nested(0)?;
                let _ = self.expect(")")?;
                return self.join(a, b, kind, function);
            }
        }
        if self.rest.starts_with("[%") {
            let (terms, rest) = self.compiler.query(self.rest)?;
            self.rest = rest.trimmed();
            return Some(terms);
        }
        if self.rest.starts_with('@') {
            let name = self.rest.cut(self.rest.find('(').unwrap_or(1)).0;
            return self.compiler.unknown(Code::Formula, name, "a function: there are @min and @max", ["@min", "@max"]);
        }
        let (digits, rest) =
            self.rest.cut(self.rest.find(|c: char| !c.is_ascii_digit() && c != '.').unwrap_or(self.rest.len()));
        let Some(number) = Num::parse(&digits) else {
            return if digits.is_empty() {
                self.unexpected("a value")
            } else {
                self.compiler.fail(Code::Formula, digits, "this is not a number")
            };
        };
        self.rest = rest.trimmed();
        Some(vec![constant(number)])
    }
}

impl Compiler<'_, '_> {
    fn parse(&mut self, text: Text, compares: bool) -> Option<Vec<Term>> {
        let mut parser = Parser { compiler: self, rest: text.trimmed(), compares };
        let terms = parser.expression(0)?;
        if parser.rest.is_empty() { Some(terms) } else { parser.unexpected("an operator") }
    }

    pub fn formula(&mut self, text: Text) -> Option<Vec<Term>> {
        self.parse(text, false)
    }

    pub fn condition(&mut self, text: Text) -> Option<Vec<Term>> {
        self.parse(text, true)
    }

    /// An empty argument is an empty formula, which takes its default.
    pub fn number(&mut self, text: Text) -> Option<Vec<Term>> {
        if text.is_empty() { Some(Vec::new()) } else { self.formula(text) }
    }

    pub fn template(&mut self, mut text: Text) -> Option<Template> {
        let mut pieces = Vec::new();
        while !text.is_empty() {
            let (literal, rest) = text.cut(text.find("[%").unwrap_or(text.len()));
            let (value, rest) = if rest.is_empty() { (Vec::new(), rest) } else { self.query(rest)? };
            pieces.push(Piece { text: nfc(&literal).into(), value });
            text = rest;
        }
        Some(Template { pieces })
    }

    /// Compiles the query that `text` starts with, and gives the text after it.
    fn query<'t>(&mut self, text: Text<'t>) -> Option<(Vec<Term>, Text<'t>)> {
        let (open, inside) = text.cut(2);
        let Some((body, rest)) = inside.find_outside("%]").map(|end| inside.cut(end)) else {
            let cause = if inside.full_width().is_some_and(|(_, plain)| "%]".contains(plain)) { inside } else { open };
            return self.fail(Code::Formula, cause, "this query is never closed with `%]`");
        };
        if self.depth >= DEEPEST {
            return self.fail(Code::Formula, open, "queries are nested more than 64 deep");
        }
        self.depth += 1;
        let (name, arguments) = body.split_at_first(":");
        let terms = self.query_terms(name, arguments);
        self.depth -= 1;
        Some((terms?, rest.cut(2).1))
    }

    fn query_terms(&mut self, name: Text, written: Option<Text>) -> Option<Vec<Term>> {
        let at = self.at;
        let field = |compiler: &mut Self, kind, field: Text| match field.full_width() {
            None if !field.is_empty() => Some(vec![term(kind, compiler.cx.stat(&field, &|| at.inside(field.span()))?)]),
            _ => compiler.fail(Code::Formula, field, "the name of a stat is missing here"),
        };
        if written.is_none() && !self.is_declared(CommandKind::Query, &name) {
            return field(self, TermKind::Stat, name);
        }
        let (declared, arguments) =
            self.arguments(CommandKind::Query, name, written.map_or(Vec::new(), |written| written.parts(",")))?;
        if let Some((_, command)) = declared {
            let types = command.args.iter().zip(&arguments);
            let preview = Num::from_f64(command.preview.unwrap_or(0.0)).into();
            let argument = |(kind, text): (&ArgumentType, &Text)| match self.host_argument(*kind, *text)? {
                pack::Argument { text: Some(text), .. } => Some(*text),
                pack::Argument { unit: Some(_), .. } => self.template(*text),
                pack::Argument { number, .. } => {
                    Some(Template { pieces: vec![Piece { text: String::new(), value: number }] })
                }
            };
            let query = pack::Query {
                name: nfc(&name).into(),
                arguments: types.map(argument).collect::<Option<_>>()?,
                preview,
            };
            self.cx.program.queries.push(query);
            return Some(vec![term(TermKind::Query, self.cx.program.queries.len() as u32 - 1)]);
        }
        if let Some(&missing) = arguments.iter().find(|argument| argument.is_empty()) {
            return self.fail(Code::Formula, missing, format!("`{}` needs another argument", excerpt(&name)));
        }
        let (kind, index) = match (name.str(), &arguments[..]) {
            ("stat", &[name]) => return field(self, TermKind::Stat, name),
            ("aim_stat", &[name]) => return field(self, TermKind::AimStat, name),
            ("rnd", &[low, high]) => {
                return Some([self.formula(low)?, self.formula(high)?, vec![term(TermKind::Random, 0)]].concat());
            }
            ("this_buff", &[id]) => (TermKind::Stacks, self.reference(Table::Buffs, id)?),
            ("aim_buff", &[id]) => (TermKind::AimStacks, self.reference(Table::Buffs, id)?),
            ("dg_int_val", &[name]) => {
                let variable = self.name(name, Mention::ReadsVariable)?;
                (TermKind::Variable, self.cx.program.variables.index(&variable))
            }
            ("unit_num", &[tag]) => {
                let tag = self.label(tag)?;
                (TermKind::UnitCount, self.cx.program.names.index(&tag))
            }
            ("this_hp_pct", _) => (TermKind::HpPercent, 0),
            ("aim_hp_pct", _) => (TermKind::AimHpPercent, 0),
            ("hit_dmg_val", _) => (TermKind::HitDamage, 0),
            ("overlay", _) => (TermKind::Overlay, 0),
            ("def_val", _) => (TermKind::AttributeValue, 0),
            _ => (TermKind::Turn, 0),
        };
        Some(vec![term(kind, index)])
    }
}
