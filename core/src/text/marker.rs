//! List markers and Roman numerals in labels.

/// The prefix that enumerates a label: the "2." of "2. Garden", the "B)" of "B) Taxes".
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum ListMarker {
    Number(usize),
    Letter(char),
}

/// Returns the marker that `label` starts with, and the text after it.
pub(crate) fn parse_list_marker(label: &str) -> Option<(ListMarker, &str)> {
    let label = label.trim_ascii_start();
    let label = label.strip_prefix(['(', '[']).unwrap_or(label);
    let marker_length = label.bytes().take(5).take_while(u8::is_ascii_alphanumeric).count();
    let (marker, suffix) = label.split_at_checked(marker_length)?;
    let text = suffix.strip_prefix(['.', ')', ']'])?.strip_prefix(char::is_whitespace)?;
    match marker.as_bytes() {
        // An uppercase letter before a period is an initial: "J. Smith".
        [letter] if letter.is_ascii_alphabetic() && (!suffix.starts_with('.') || letter.is_ascii_lowercase()) => {
            Some((ListMarker::Letter(letter.to_ascii_lowercase().into()), text))
        }
        _ => Some((ListMarker::Number(marker.parse().ok()?), text)),
    }
}

/// Parses a lowercase Roman numeral up to 39. Larger numerals are more often words or sizes: "mix", "XL".
pub(crate) fn parse_roman_numeral(key: &str) -> Option<usize> {
    const UNITS: [&str; 10] = ["", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"];
    if !matches!(key.as_bytes(), [b'i' | b'v' | b'x', ..]) {
        return None;
    }
    let units = key.trim_start_matches('x');
    let tens = key.len() - units.len();
    let unit = UNITS.iter().position(|numeral| *numeral == units)?;
    (tens <= 3).then_some(tens * 10 + unit)
}
