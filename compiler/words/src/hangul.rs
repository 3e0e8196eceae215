//! What Korean needs of a program: the particle that fits a name, and a search that follows the keys as they are struck.

use unicode_normalization::UnicodeNormalization;

/// The letters that a syllable can start with, have in its middle and end with, in Unicode's order. Each is written as
/// the keys that make it.
const INITIALS: &str = "ㄱ ㄲ ㄴ ㄷ ㄸ ㄹ ㅁ ㅂ ㅃ ㅅ ㅆ ㅇ ㅈ ㅉ ㅊ ㅋ ㅌ ㅍ ㅎ";
const VOWELS: &str = "ㅏ ㅐ ㅑ ㅒ ㅓ ㅔ ㅕ ㅖ ㅗ ㅗㅏ ㅗㅐ ㅗㅣ ㅛ ㅜ ㅜㅓ ㅜㅔ ㅜㅣ ㅠ ㅡ ㅡㅣ ㅣ";
const FINALS: &str =
    " ㄱ ㄲ ㄱㅅ ㄴ ㄴㅈ ㄴㅎ ㄷ ㄹ ㄹㄱ ㄹㅁ ㄹㅂ ㄹㅅ ㄹㅌ ㄹㅍ ㄹㅎ ㅁ ㅂ ㅂㅅ ㅅ ㅆ ㅇ ㅈ ㅊ ㅋ ㅌ ㅍ ㅎ";
/// The consonants as they stand alone, from `ㄱ` to `ㅎ`. An input method joins two initials that are typed in a row.
const LONE: &str =
    "ㄱ ㄲ ㄱㅅ ㄴ ㄴㅈ ㄴㅎ ㄷ ㄸ ㄹ ㄹㄱ ㄹㅁ ㄹㅂ ㄹㅅ ㄹㅌ ㄹㅍ ㄹㅎ ㅁ ㅂ ㅃ ㅂㅅ ㅅ ㅆ ㅇ ㅈ ㅉ ㅊ ㅋ ㅌ ㅍ ㅎ";

fn nth(letters: &'static str, position: u32) -> &'static str {
    letters.split(' ').nth(position as usize).unwrap_or_default()
}

/// A syllable's initial, vowel and final. The final may be empty.
fn letters(syllable: char) -> Option<[&'static str; 3]> {
    let number = ('가'..='힣').contains(&syllable).then(|| syllable as u32 - '가' as u32)?;
    Some([nth(INITIALS, number / (21 * 28)), nth(VOWELS, number / 28 % 21), nth(FINALS, number % 28)])
}

/// The form of a pair such as `을/를` that follows `word`. After a word whose sound is not known it is both: `을(를)`.
pub fn particle(word: &str, pair: &str) -> String {
    let (after_consonant, after_vowel) = pair.split_once('/').unwrap_or((pair, pair));
    // What stands in brackets is not read out.
    let word = word.strip_suffix(')').and_then(|it| it.rsplit_once('(')).map_or(word, |(before, _)| before);
    let last = word.nfc().filter(|&c| c.is_alphanumeric() || c == '%').last().and_then(|c| match c {
        '%' => Some('트'),
        '0'..='9' => "영일이삼사오육칠팔구".chars().nth(c as usize - '0' as usize),
        _ => Some(c),
    });
    match last.and_then(letters) {
        Some([.., ""]) => after_vowel.into(),
        Some([.., "ㄹ"]) if after_vowel == "로" => after_vowel.into(),
        Some(_) => after_consonant.into(),
        None if after_vowel == "로" => "(으)로".into(),
        None => format!("{after_consonant}({after_vowel})"),
    }
}

/// Text without what a reader does not see in it: its case, and whether its syllables are stored whole, which on a Mac
/// they may not be. Such texts sort in the order of a Korean dictionary.
pub fn folded(text: &str) -> String {
    if text.is_ascii() { text.to_ascii_lowercase() } else { text.nfc().flat_map(char::to_lowercase).collect() }
}

/// The keys that type each character of a [`folded`] text.
fn keys(text: &str) -> impl Iterator<Item = String> {
    text.chars().map(|c| match letters(c) {
        Some(letters) => letters.concat(),
        None if ('ㄱ'..='ㅎ').contains(&c) => nth(LONE, c as u32 - 'ㄱ' as u32).into(),
        None => c.into(),
    })
}

/// At which character of `text` what is being `typed` begins: 도깨비 has 도깨, the half-typed 도ㄲ and 도깹, and its
/// initials ㄷㄲㅂ. Both are [`folded`].
pub fn find(text: &str, typed: &str) -> Option<usize> {
    if typed.is_ascii() || text.is_ascii() {
        return text.find(typed).map(|byte| text[..byte].chars().count());
    }
    let (struck, keys) = (String::from_iter(keys(typed)).replace(' ', ""), Vec::from_iter(keys(text)));
    let begins_at = |start: &usize| {
        let rest = keys[*start..].iter().filter(|it| *it != " ");
        let initials = rest.clone().filter_map(|it| it.chars().next());
        let matches = |it: &mut dyn Iterator<Item = char>| struck.chars().all(|key| it.next() == Some(key));
        matches(&mut rest.flat_map(|it| it.chars())) || matches(&mut { initials })
    };
    (0..keys.len()).find(begins_at)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_particle_follows_the_last_sound_that_is_read_out() {
        let cases = [
            ("도깨비", "이/가", "가"),
            ("무당", "이/가", "이"),
            ("“포졸”", "을/를", "을"),
            ("포졸", "으로/로", "로"),
            ("무당", "으로/로", "으로"),
            ("창귀 (e3)", "을/를", "를"),
            ("도깨비불 2", "이/가", "가"),
            ("10", "으로/로", "으로"),
            ("60%", "을/를", "를"),
            ("\u{1106}\u{116e}\u{1103}\u{1161}\u{11bc}", "은/는", "은"),
            ("Wisp", "을/를", "을(를)"),
            ("", "으로/로", "(으)로"),
        ];
        for (word, pair, wanted) in cases {
            assert_eq!(particle(word, pair), wanted, "{word}");
        }
    }

    #[test]
    fn a_name_is_found_at_every_key_of_its_typing_and_by_its_initials() {
        for typed in ["ㄷ", "도", "돆", "도ㄲ", "도깨", "도깹", "도깨비", "ㄷㄲㅂ", "ㄷㄲㅂㅇ", "도깨비왕"]
        {
            assert_eq!(find("도깨비 왕", typed), Some(0), "{typed}");
        }
        assert_eq!(
            [find("떠돌이 강시", "ㄳ"), find("도깨비 왕", "깨비"), find("왕", "오")],
            [Some(3), Some(1), Some(0)]
        );
        assert_eq!([find("도깨비", "ㄷㅂ"), find("도깨비", "도ㄱ"), find("포졸", "ㄹ")], [None; 3]);
    }
}
