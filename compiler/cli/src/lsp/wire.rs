//! Reads the client's messages. One that is malformed must not end the server, as it does with the library's reader.

use std::io::{self, BufRead, Read};

use lsp_server::Message;

/// JavaScript sends half of a surrogate pair as an escape, which no Rust string can hold. The replacement character is
/// one UTF-16 unit too, so positions stay right.
fn without_lone_surrogates(body: &str) -> String {
    let unit = |text: &str| u16::from_str_radix(text.strip_prefix("\\u")?.get(..4)?, 16).ok();
    let mut mended = String::with_capacity(body.len());
    let mut rest = body;
    while let Some(at) = rest.find('\\') {
        mended += &rest[..at];
        rest = &rest[at..];
        let (length, is_lone) = match unit(rest) {
            Some(0xD800..0xDC00) if matches!(unit(&rest[6..]), Some(0xDC00..0xE000)) => (12, false),
            Some(0xD800..0xE000) => (6, true),
            _ => (rest.ceil_char_boundary(2), false),
        };
        mended += if is_lone { "\u{fffd}" } else { &rest[..length] };
        rest = &rest[length..];
    }
    mended + rest
}

/// `None` at the end of the input.
pub fn read(input: &mut impl BufRead) -> io::Result<Option<serde_json::Result<Message>>> {
    let mut length = None;
    loop {
        let mut line = String::new();
        if input.read_line(&mut line)? == 0 {
            return Ok(None);
        }
        match line.split_once(':') {
            Some((name, value)) if name.eq_ignore_ascii_case("content-length") => length = value.trim().parse().ok(),
            Some(_) => {}
            None => break,
        }
    }
    let mut body = Vec::new();
    input.take(length.ok_or_else(|| io::Error::other("a message has no Content-Length"))?).read_to_end(&mut body)?;
    Ok(Some(serde_json::from_str(&without_lone_surrogates(&String::from_utf8_lossy(&body)))))
}
