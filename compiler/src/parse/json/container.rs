//! An object or a list, cut into pieces that can each be merged alone. Joined again, they give the same text.

use super::syntax::{is_comment, members, tokens};

/// A member of an object or an item of a list.
#[derive(Clone, Debug)]
pub struct Item<'a> {
    /// The key, or the position in digits.
    pub name: String,
    /// The space and comments that lead up to it, from the end of the line before.
    pub above: &'a str,
    /// The key as it is written, and all from there to the value.
    pub label: &'a str,
    pub value: &'a str,
    pub before_comma: &'a str,
    /// What follows it on its line.
    pub beside: &'a str,
}

#[derive(Clone, Debug, Default)]
pub struct Container<'a> {
    /// What follows the opening bracket on its line.
    pub opening: &'a str,
    pub items: Vec<Item<'a>>,
    /// What leads up to the closing bracket.
    pub closing: &'a str,
    pub has_trailing_comma: bool,
}

/// Whether a gap is only the space between two things on one line.
pub fn is_spacing(gap: &str) -> bool {
    gap.trim_start_matches([' ', '\t']).is_empty()
}

/// Cuts a gap where its first line ends. One that ends no line belongs wholly to what follows it.
fn split_gap(gap: &str) -> (&str, &str) {
    let comments: Vec<_> = tokens(gap, 0..gap.len()).filter(|(token, _)| is_comment(token)).map(|it| it.1).collect();
    let mut line_ends = gap.match_indices('\n').map(|(at, _)| at);
    let end = line_ends.find(|at| !comments.iter().any(|comment| comment.contains(at))).unwrap_or(0);
    gap.split_at(gap[..end].strip_suffix('\r').map_or(end, str::len))
}

impl<'a> Container<'a> {
    /// The text of a list with its items in another order, each with its comments. `order` has their old positions.
    pub fn reordered(&self, order: &[usize], newline: &str) -> String {
        let mut pieces = vec!["[", self.opening];
        for (index, item) in order.iter().map(|&at| &self.items[at]).enumerate() {
            let above = if index == 0 && is_spacing(item.above) { "" } else { item.above };
            let comma = if index + 1 < order.len() || self.has_trailing_comma { "," } else { "" };
            pieces.extend([above, item.value, item.before_comma, comma, item.beside]);
        }
        let mut text = String::new();
        let mut is_in_comment = false;
        for piece in pieces.into_iter().chain([self.closing, "]"]).filter(|it| !it.is_empty()) {
            if is_in_comment && !piece.starts_with(['\r', '\n']) {
                text += newline;
            }
            let last = tokens(piece, 0..piece.len()).last().map(|it| it.1).filter(|span| span.end == piece.len());
            is_in_comment = last.is_some_and(|span| piece[span].starts_with("//"));
            text += piece;
        }
        text
    }
    /// `text` is one whole object or list, with no syntax error.
    pub fn cut(text: &'a str) -> Self {
        let members = members(text, 0..text.len());
        let closing_bracket = text.len() - 1;
        let start_of = |index: usize| members.get(index).map_or(closing_bracket, |member| member.start());

        let (mut opening, mut above) = split_gap(&text[1..start_of(0)]);
        let mut items = Vec::new();
        for (index, member) in members.iter().enumerate() {
            let end = member.comma.map_or(member.value.end, |comma| comma + 1);
            let (beside, above_next) = split_gap(&text[end..start_of(index + 1)]);
            items.push(Item {
                name: member.name.clone(),
                above,
                label: &text[member.start()..member.value.start],
                value: &text[member.value.clone()],
                before_comma: member.comma.map_or("", |comma| &text[member.value.end..comma]),
                beside,
            });
            above = above_next;
        }
        // On one line, the space after the bracket is the container's, so that any item can become the first.
        let between = items.get(1).map(|second| second.above).filter(|gap| is_spacing(gap)).unwrap_or(" ");
        if let Some(first) = items.first_mut().filter(|first| is_spacing(first.above)) {
            opening = std::mem::replace(&mut first.above, between);
        }
        let has_trailing_comma = members.last().is_some_and(|last| last.comma.is_some());
        Self { opening, items, closing: above, has_trailing_comma }
    }
}
