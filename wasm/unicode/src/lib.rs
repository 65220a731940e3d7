//! Replaces `unicode-normalization` and case mapping in WebAssembly with calls to the JavaScript runtime, because their
//! tables would be a fifth of the download. `js/wasm/unicode.ts` implements the imports.

#![cfg(target_arch = "wasm32")]

#[expect(unsafe_code, reason = "an import needs it; only numbers cross")]
#[link(wasm_import_module = "unicode")]
unsafe extern "C" {
    /// Appends a character to the string to decompose.
    safe fn push_input(code_point: u32);
    /// Sets the output to the character's lowercase or uppercase mapping.
    safe fn map_lowercase(code_point: u32);
    safe fn map_uppercase(code_point: u32);
    /// Returns the next code point of the NFKD or of the case mapping, and an invalid code point after the last.
    safe fn read_output() -> u32;
    safe fn is_mark(code_point: u32) -> u32;
}

/// Normalizes strings.
pub trait UnicodeNormalization {
    /// The compatibility decomposition.
    fn nfkd(self) -> std::vec::IntoIter<char>;
}

impl UnicodeNormalization for &str {
    fn nfkd(self) -> std::vec::IntoIter<char> {
        if self.is_ascii() {
            return self.chars().collect::<Vec<_>>().into_iter();
        }
        self.chars().for_each(|character| push_input(character.into()));
        read_decomposition().into_iter()
    }
}

/// Operations on single characters.
pub mod char {
    /// Calls `emit` with each character of the compatibility decomposition.
    pub fn decompose_compatible(character: char, emit: impl FnMut(char)) {
        super::push_input(character.into());
        super::read_decomposition().into_iter().for_each(emit);
    }

    /// As `char::to_lowercase`.
    pub fn to_lowercase(character: char) -> impl Iterator<Item = char> {
        map_case(character.to_ascii_lowercase(), super::map_lowercase)
    }

    /// As `char::to_uppercase`.
    pub fn to_uppercase(character: char) -> impl Iterator<Item = char> {
        map_case(character.to_ascii_uppercase(), super::map_uppercase)
    }

    /// A case mapping has at most three characters.
    fn map_case(character: char, map: extern "C" fn(u32)) -> impl Iterator<Item = char> {
        let mut parts = [Some(character), None, None];
        if !character.is_ascii() {
            map(character.into());
            parts.fill_with(|| std::char::from_u32(super::read_output()));
        }
        parts.into_iter().flatten()
    }

    /// Whether its general category is Mark.
    pub fn is_combining_mark(character: char) -> bool {
        super::is_mark(character.into()) != 0
    }
}

/// Reads the whole output eagerly, because the runtime holds one string at a time.
fn read_decomposition() -> Vec<char> {
    std::iter::from_fn(|| std::char::from_u32(read_output())).collect()
}
