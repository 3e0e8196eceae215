//! Text to bytes and back.

/// A file's bytes as text.
pub struct Decoded {
    pub text: String,
    pub encoding: Encoding,
    /// Whether some bytes were not text in that encoding.
    pub is_malformed: bool,
}

/// How a text file is stored, so that it can be written back the same way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Encoding(Option<&'static encoding_rs::Encoding>);

impl Encoding {
    /// Reads UTF-8, or what a byte-order mark says.
    pub fn decode(bytes: &[u8]) -> Decoded {
        let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
        let encoding = Self(encoding_rs::Encoding::for_bom(bytes).map(|(encoding, _)| encoding));
        Decoded { text: text.into_owned(), encoding, is_malformed }
    }

    /// Refuses bytes that are not text. A log that is still being written may end half way through a character.
    pub fn text(bytes: &[u8]) -> std::io::Result<String> {
        let Decoded { text, is_malformed, .. } = Self::decode(bytes);
        if is_malformed && text.strip_suffix('\u{fffd}').is_none_or(|before| before.contains('\u{fffd}')) {
            return Err(std::io::Error::new(std::io::ErrorKind::InvalidData, "it is not UTF-8: save it again as that"));
        }
        Ok(text)
    }

    pub fn encode(self, text: &str) -> Vec<u8> {
        let units = || "\u{feff}".encode_utf16().chain(text.encode_utf16());
        match self.0 {
            None => text.into(),
            Some(encoding) if encoding == encoding_rs::UTF_16LE => units().flat_map(u16::to_le_bytes).collect(),
            Some(encoding) if encoding == encoding_rs::UTF_16BE => units().flat_map(u16::to_be_bytes).collect(),
            Some(_) => format!("\u{feff}{text}").into(),
        }
    }
}
