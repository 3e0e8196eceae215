//! Where things stand in JSON text. It reads one level at a time and tolerates half-typed text.

use std::ops::Range;

use halfgrid_schemas::content::nfc;
use jsonc_parser::{Scanner, ScannerOptions, tokens::Token};
use rustc_hash::FxHashMap;

pub const MAX_DEPTH: usize = 64;

/// A member of an object or an element of an array.
#[derive(Clone, Debug)]
pub struct Member {
    /// Its key, or its index in digits.
    pub name: String,
    pub key: Option<Range<usize>>,
    /// Empty if the key has no value yet.
    pub value: Range<usize>,
    /// Where the comma after it is.
    pub comma: Option<usize>,
}

impl Member {
    pub fn start(&self) -> usize {
        self.key.as_ref().unwrap_or(&self.value).start
    }
}

/// The tokens of a stretch of text, up to its first unreadable character.
pub fn tokens(text: &str, span: Range<usize>) -> impl Iterator<Item = (Token<'_>, Range<usize>)> {
    let mut scanner = Scanner::new(&text[span.clone()], &ScannerOptions::default());
    std::iter::from_fn(move || {
        Some((scanner.scan().ok()??, span.start + scanner.token_start()..span.start + scanner.token_end()))
    })
    .fuse()
}

pub fn is_comment(token: &Token) -> bool {
    matches!(token, Token::CommentLine(_) | Token::CommentBlock(_))
}

/// Reads on to the end of the value that `first` starts.
fn value_end<'a>(
    first: &Token,
    end: usize,
    limit: usize,
    rest: &mut impl Iterator<Item = (Token<'a>, Range<usize>)>,
) -> usize {
    let step = |token: &Token| match token {
        Token::OpenBrace | Token::OpenBracket => 1,
        Token::CloseBrace | Token::CloseBracket => -1,
        _ => 0,
    };
    let mut depth = step(first);
    if depth <= 0 {
        return end;
    }
    let closes = |(token, _): &(Token, _)| {
        depth += step(token);
        depth == 0
    };
    rest.find(closes).map_or(limit, |(_, span)| span.end)
}

/// The span of the text's value.
pub fn root(text: &str) -> Option<Range<usize>> {
    let mut tokens = tokens(text, 0..text.len()).filter(|(token, _)| !is_comment(token));
    let (first, span) = tokens.next()?;
    Some(span.start..value_end(&first, span.end, text.len(), &mut tokens))
}

/// The members of the object or array at `span`; none if it is neither.
pub fn members(text: &str, span: Range<usize>) -> Vec<Member> {
    let mut tokens = tokens(text, span.clone()).filter(|(token, _)| !is_comment(token));
    let mut found = Vec::<Member>::new();
    let mut awaits_value = false;
    let is_object = match tokens.next() {
        Some((Token::OpenBrace, _)) => true,
        Some((Token::OpenBracket, _)) => false,
        _ => return found,
    };
    while let Some((token, at)) = tokens.next() {
        let awaited = std::mem::replace(&mut awaits_value, token == Token::Colon);
        match (&token, found.last_mut()) {
            (Token::CloseBrace | Token::CloseBracket, _) => break,
            (Token::Comma, Some(last)) => last.comma = Some(at.start),
            (Token::Colon, Some(last)) => last.value = at.end..at.end,
            (Token::Comma | Token::Colon, None) => {}
            (Token::String(key), _) if is_object && !awaited => {
                found.push(Member { name: nfc(key).into(), value: at.end..at.end, key: Some(at), comma: None });
            }
            (_, last) => {
                let value = at.start..value_end(&token, at.end, span.end, &mut tokens);
                match last {
                    Some(last) if is_object && awaited => last.value = value,
                    _ if is_object => {}
                    _ => found.push(Member { name: found.len().to_string(), key: None, value, comma: None }),
                }
            }
        }
    }
    found
}

/// The members that hold the byte at `offset`, outermost first.
pub fn path_at(text: &str, offset: usize) -> Vec<Member> {
    let mut path = Vec::<Member>::new();
    let mut span = root(text).unwrap_or(0..0);
    let holds = |member: &Member| {
        let unfinished =
            member.value.is_empty() && text.get(member.value.end..offset).is_some_and(|gap| gap.trim().is_empty());
        (member.start()..=member.value.end).contains(&offset) || unfinished
    };
    while let Some(member) = members(text, span).into_iter().find(holds).filter(|_| path.len() <= MAX_DEPTH) {
        span = member.value.clone();
        path.push(member);
    }
    path
}

/// For each path, the deepest member on it that exists, and whether that is its end. Each level is read once.
pub fn locate_all(text: &str, paths: &[Vec<String>]) -> Vec<(Member, bool)> {
    let top = Member { name: String::new(), key: None, value: root(text).unwrap_or(0..0), comma: None };
    let mut found: Vec<_> = paths.iter().map(|path| (top.clone(), path.is_empty())).collect();
    let mut pending = vec![(top.value, 0, (0..paths.len()).collect::<Vec<_>>())];
    while let Some((span, depth, indices)) = pending.pop() {
        let mut wanted = FxHashMap::<&str, Vec<usize>>::default();
        for index in indices {
            if let Some(step) = paths[index].get(depth) {
                wanted.entry(step).or_default().push(index);
            }
        }
        for member in if wanted.is_empty() { Vec::new() } else { members(text, span) } {
            if let Some(indices) = wanted.remove(member.name.as_str()) {
                for &index in &indices {
                    found[index] = (member.clone(), paths[index].len() == depth + 1);
                }
                pending.push((member.value, depth + 1, indices));
            }
        }
    }
    found
}

/// A string as it is written, for finding where bytes of its value stand.
pub struct Literal {
    /// The start of the value and the end of each escape, as an offset in the value and one in the text.
    marks: Vec<(usize, usize)>,
    /// Of the closing quote.
    end: usize,
}

impl Literal {
    /// `None` if what stands at `span` is not a string.
    pub fn new(text: &str, span: Range<usize>) -> Option<Self> {
        let body = text[span.clone()].strip_prefix('"')?.strip_suffix('"')?;
        let mut marks = vec![(0, span.start + 1)];
        let (mut read, mut at) = (0, 0);
        while let Some(plain) = body.get(at..).and_then(|rest| rest.find('\\')) {
            let digits = body[at + plain..].strip_prefix("\\u").and_then(|rest| rest.get(..4));
            let (written, length) = match digits.and_then(|digits| u32::from_str_radix(digits, 16).ok()) {
                Some(0xD800..=0xDBFF) => (12, 4),
                Some(unit) => (6, char::from_u32(unit).map_or(3, char::len_utf8)),
                None => (2, 1),
            };
            read += plain + length;
            at += plain + written;
            marks.push((read, span.start + 1 + at));
        }
        Some(Self { marks, end: span.end - 1 })
    }

    pub fn span(&self, text: &str, inside: &Range<usize>) -> Range<usize> {
        let raw = |wanted: usize| {
            let (read, at) = self.marks[self.marks.partition_point(|&(read, _)| read <= wanted) - 1];
            text.floor_char_boundary((at + wanted - read).min(self.end))
        };
        let start = raw(inside.start);
        start..raw(inside.end).max(start)
    }
}
