//! Formulas and conditions. Constant parts are worked out here.

use halfgrid_schemas::pack::{MAX_TERMS, Term, TermKind};
use halfgrid_schemas::{Code, Num};

use super::compiler::Compiler;
use super::terms::{constant, known_value, term};
use super::text::Text;

pub const DEEPEST: usize = 64;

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
}
