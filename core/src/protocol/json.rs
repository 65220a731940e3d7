//! Parses JSON within the limits, with errors that name the field.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::{Error, StringMap, deserializer::deserialize_with_path};
use crate::text::{self, truncate_chars};

/// The maximum size of a request, in bytes.
pub const MAX_BYTES: usize = 4 * 1024 * 1024;
/// The maximum number of options, widget items and panels in one request.
pub const MAX_ITEMS: usize = 10_000;
/// The maximum nesting depth of arrays and objects.
pub const MAX_DEPTH: usize = 64;
/// A longer message is passed to the app without being parsed.
pub const MAX_MESSAGE_CHARS: usize = text::MAX_CHARS;

/// serde's errors quote the offending value, which may be megabytes long.
const MAX_ERROR_CHARS: usize = 300;

/// Parses a request. An error inside its `state` is [`Error::InvalidState`], because the caller's remedy differs.
pub fn parse_request<'a, T: Deserialize<'a>>(body: &'a [u8]) -> Result<T, Error> {
    parse_object(validate_body(body)?).map_err(|cause| match cause.split(['.', ':']).next() {
        Some("state") => Error::InvalidState(cause),
        _ => Error::InvalidRequest(cause),
    })
}

/// Parses settings.
pub fn parse_config<'a, T: Deserialize<'a>>(json: &'a str) -> Result<T, Error> {
    parse_object(json).map_err(Error::InvalidConfig)
}

/// Parses an object, and leaves its values as JSON text.
pub(crate) fn parse_raw_fields(json: &str) -> Result<StringMap<&RawValue>, String> {
    deserialize_with_path(json)
}

/// Serializes one of this crate's types, none of which can fail to serialize.
pub fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}

/// As [`to_json`], for a prompt. It also escapes the three Unicode line breaks that JSON leaves unescaped.
pub fn to_single_line_json(value: &impl Serialize) -> String {
    to_json(value).replace(['\u{85}', '\u{2028}', '\u{2029}'], "\\n")
}

/// Fails when `item_count` exceeds [`MAX_ITEMS`].
pub fn check_item_count(item_count: usize) -> Result<(), Error> {
    if item_count > MAX_ITEMS {
        return Err(Error::LimitExceeded(format!("the request has {item_count} items; the most is {MAX_ITEMS}")));
    }
    Ok(())
}

/// Whether `message` has more than [`MAX_MESSAGE_CHARS`] characters.
pub fn is_too_long(message: &str) -> bool {
    truncate_chars(message, MAX_MESSAGE_CHARS).len() < message.len()
}

/// Truncates `text` to `max_chars` characters, and appends an ellipsis if that removed any.
pub fn truncate_with_ellipsis(text: &str, max_chars: usize) -> Cow<'_, str> {
    let prefix = truncate_chars(text, max_chars);
    if prefix.len() < text.len() { format!("{prefix}…").into() } else { text.into() }
}

fn validate_body(body: &[u8]) -> Result<&str, Error> {
    if body.len() > MAX_BYTES {
        return Err(Error::LimitExceeded(format!("the request is {} bytes; the most is 4 MiB", body.len())));
    }
    if exceeds_max_depth(body) {
        return Err(Error::LimitExceeded(format!("the request nests more than {MAX_DEPTH} levels deep")));
    }
    simdutf8::compat::from_utf8(body).map_err(|cause| Error::InvalidRequest(format!("not UTF-8: {cause}")))
}

/// serde_json does not limit the depth of the values that it skips or keeps as raw text.
fn exceeds_max_depth(json: &[u8]) -> bool {
    // Most requests have too few brackets to exceed the limit, and counting them vectorizes. `[` is `{` without bit 5.
    let count_openers = |chunk: &[u8]| chunk.iter().fold(0_u8, |count, byte| count + u8::from(byte | 0x20 == b'{'));
    if json.chunks(128).map(|chunk| usize::from(count_openers(chunk))).sum::<usize>() <= MAX_DEPTH {
        return false;
    }
    let (mut depth, mut bytes) = (0_usize, json.iter());
    while let Some(byte) = bytes.next() {
        match byte {
            b'[' | b'{' if depth == MAX_DEPTH => return true,
            b'[' | b'{' => depth += 1,
            b']' | b'}' => depth = depth.saturating_sub(1),
            b'"' => {
                while bytes.find(|byte| matches!(byte, b'"' | b'\\')) == Some(&b'\\') {
                    bytes.next();
                }
            }
            _ => {}
        }
    }
    false
}

fn parse_object<'a, T: Deserialize<'a>>(json: &'a str) -> Result<T, String> {
    if !json.trim_ascii_start().starts_with('{') {
        return Err("expected a JSON object".into());
    }
    deserialize_with_path(json).map_err(|cause| truncate_with_ellipsis(&cause, MAX_ERROR_CHARS).into_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn brackets_and_escapes_inside_strings_do_not_affect_the_depth() {
        for text in ["", "]]]}}}", "[[[{{{", r#"\"]"#, r"\\", r#"a\\\"[b"#] {
            let opener = format!(r#"["{text}","#);
            let nest = |depth| format!("{}0{}", opener.repeat(depth), "]".repeat(depth));
            assert!(!exceeds_max_depth(nest(MAX_DEPTH).as_bytes()), "{opener}");
            assert!(exceeds_max_depth(nest(MAX_DEPTH + 1).as_bytes()), "{opener}");
        }
    }
}
