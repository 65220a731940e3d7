//! Byte-level prefilters, which reject most labels before they are normalized.

/// Set in a letter mask when the text contains an ASCII digit.
pub(crate) const DIGIT_BIT: u32 = 1 << 26;
/// Set in a letter mask when the text contains a non-ASCII character, which may fold to any letter.
pub(crate) const NON_ASCII_BIT: u32 = 1 << 27;

const BIT_BY_BYTE: [u32; 256] = {
    let (mut bits, mut byte) = ([0; 256], 0_usize);
    while let Some((_, [bit, ..])) = bits.split_at_mut_checked(byte) {
        *bit = match byte as u8 {
            letter @ (b'a'..=b'z' | b'A'..=b'Z') => 1 << (letter.to_ascii_lowercase() - b'a'),
            b'0'..=b'9' => DIGIT_BIT,
            0x80.. => NON_ASCII_BIT,
            _ => 0,
        };
        byte += 1;
    }
    bits
};

/// Returns a mask with one bit for each of the letters `a` to `z` that `text` contains, in either case.
#[inline]
pub(crate) fn compute_letter_mask(text: &str) -> u32 {
    text.bytes().fold(0, |mask, byte| mask | BIT_BY_BYTE.get(usize::from(byte)).unwrap_or(&0))
}

/// Whether `haystack` contains `needle`, ignoring ASCII case.
pub(crate) fn contains_ignoring_case(haystack: &str, needle: &str) -> bool {
    let Some(&first_byte) = needle.as_bytes().first() else { return true };
    haystack.as_bytes().windows(needle.len()).any(|window| {
        window.first().is_some_and(|byte| byte | 0x20 == first_byte | 0x20)
            && window.eq_ignore_ascii_case(needle.as_bytes())
    })
}
