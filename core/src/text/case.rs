//! Case mapping. WebAssembly uses the JavaScript runtime's tables, which keeps them out of the download.

#[cfg(target_arch = "wasm32")]
pub(crate) use host_unicode::char::{to_lowercase, to_uppercase};

#[cfg(not(target_arch = "wasm32"))]
pub(crate) fn to_lowercase(character: char) -> impl Iterator<Item = char> {
    character.to_lowercase()
}

#[cfg(not(target_arch = "wasm32"))]
fn to_uppercase(character: char) -> impl Iterator<Item = char> {
    character.to_uppercase()
}

/// Converts `text` to sentence case, with single spaces.
pub(crate) fn capitalize(text: &str) -> String {
    let spaced = text.split_whitespace().collect::<Vec<_>>().join(" ");
    let mut characters = spaced.chars().flat_map(to_lowercase);
    characters.next().into_iter().flat_map(to_uppercase).chain(characters).collect()
}
