//! Character folding and classification.

#[cfg(target_arch = "wasm32")]
use host_unicode as unicode_normalization;
use unicode_normalization::{
    UnicodeNormalization,
    char::{decompose_compatible, is_combining_mark},
};

use super::case::to_lowercase;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum CharClass {
    Letter,
    Digit,
    CombiningMark,
    Symbol,
    Punctuation,
    Space,
    /// An invisible character, which does not end a word.
    Ignorable,
}

const APOSTROPHES: [char; 6] = ['’', '‘', 'ʼ', '´', '`', '′'];

/// A character with a longer decomposition is left undecomposed. "ﷺ" has 18 parts, and would multiply every cost.
const MAX_DECOMPOSITION_LENGTH: usize = 4;

/// Calls `emit` with each lowercase, decomposed character that `character` folds to.
#[inline]
pub(super) fn fold_char(character: char, mut emit: impl FnMut(char, CharClass)) {
    if APOSTROPHES.contains(&character) {
        emit('\'', CharClass::Punctuation);
    } else if character.is_ascii() {
        emit(character.to_ascii_lowercase(), classify_ascii(character));
    } else {
        fold_non_ascii(character, &mut emit);
    }
}

fn fold_non_ascii(character: char, emit: &mut dyn FnMut(char, CharClass)) {
    let (mut parts, mut part_count) = ([character; MAX_DECOMPOSITION_LENGTH], 0);
    decompose_compatible(character, |part| {
        if let Some(slot) = parts.get_mut(part_count) {
            *slot = part;
        }
        part_count += 1;
    });
    for lowercase in parts.get(..part_count).unwrap_or(&[character]).iter().flat_map(|part| to_lowercase(*part)) {
        match (transliterate_char(lowercase), to_ascii_digit(lowercase)) {
            (Some(replacement), _) => replacement.chars().for_each(|part| emit(part, classify_char(part))),
            (_, Some(digit)) => emit(digit, CharClass::Digit),
            _ => emit(lowercase, classify_char(lowercase)),
        }
    }
}

/// Whether users commonly omit `mark` from `base`. In kana, Thai or Hindi a mark forms a different letter.
pub(super) fn is_optional_mark(base: char, mark: char) -> bool {
    let is_latin_or_greek = base < '\u{400}';
    let is_vowel_point = matches!(mark, '\u{5b0}'..='\u{5c7}' | '\u{64b}'..='\u{652}');
    is_latin_or_greek || is_vowel_point || (base, mark) == ('е', '\u{308}')
}

/// Normalizes case, whitespace and quotation marks, and preserves accents and punctuation.
pub(crate) fn normalize_case_and_spacing(source: &str) -> String {
    let straighten_quote = |character| match character {
        '“' | '”' => '"',
        _ if APOSTROPHES.contains(&character) => '\'',
        _ => character,
    };
    let lowercase: String = source.nfkd().map(straighten_quote).flat_map(to_lowercase).collect();
    lowercase.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Returns the usual keyboard substitute for a character that Unicode does not decompose.
fn transliterate_char(character: char) -> Option<&'static str> {
    Some(match character {
        'ß' => "ss",
        'æ' => "ae",
        'œ' => "oe",
        'ø' => "o",
        'ł' => "l",
        'đ' | 'ð' => "d",
        'ı' => "i",
        'ς' => "σ",
        '‐' | '‒' | '–' | '−' => "-",
        _ => return None,
    })
}

/// Converts a digit of another script. Unicode assigns each script's digits consecutively, starting at zero.
fn to_ascii_digit(character: char) -> Option<char> {
    const ZEROS: [u32; 20] = [
        0x660, 0x6f0, 0x7c0, 0x966, 0x9e6, 0xa66, 0xae6, 0xb66, 0xbe6, 0xc66, 0xce6, 0xd66, 0xde6, 0xe50, 0xed0, 0xf20,
        0x1040, 0x1090, 0x17e0, 0x1810,
    ];
    let zero = ZEROS.iter().rev().find(|zero| **zero <= u32::from(character))?;
    char::from_digit(u32::from(character) - zero, 10)
}

#[inline]
fn classify_ascii(character: char) -> CharClass {
    match character {
        'a'..='z' | 'A'..='Z' => CharClass::Letter,
        '0'..='9' => CharClass::Digit,
        '#' | '$' | '%' | '&' | '+' | '<' | '=' | '>' | '@' => CharClass::Symbol,
        '\n' => CharClass::Punctuation,
        '\0'..=' ' | '\u{7f}' => CharClass::Space,
        _ => CharClass::Punctuation,
    }
}

fn classify_char(character: char) -> CharClass {
    match character {
        _ if character.is_ascii() => classify_ascii(character),
        // The soft hyphen, joiners and directional formatting characters.
        '\u{ad}' | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' => {
            CharClass::Ignorable
        }
        // Variation selectors, the keycap, the byte order mark and the replacement character.
        '\u{fe00}'..='\u{fe0f}' | '\u{20e3}' | '\u{feff}' | '\u{fffd}' => CharClass::Ignorable,
        _ if character.is_whitespace() || character.is_control() => CharClass::Space,
        '¡' | '¿' | '«' | '»' | '·' | '،' | '؟' | '।' | '❓' | '・' => CharClass::Punctuation,
        '\u{2010}'..='\u{205e}' | '、' | '。' | '\u{3008}'..='\u{3011}' => CharClass::Punctuation,
        _ if is_combining_mark(character) => CharClass::CombiningMark,
        _ if character.is_alphanumeric() => CharClass::Letter,
        _ => CharClass::Symbol,
    }
}
