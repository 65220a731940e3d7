//! Strings and times as JavaScript serializes them.

use std::{borrow::Cow, fmt, ops::Deref};

use serde::{Deserialize, Deserializer, Serialize, de};
use ts_rs::TS;

/// A string that borrows from the request where it can, and drops lone surrogates.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, TS)]
#[ts(type = "string")]
pub struct Str<'a>(Cow<'a, str>);

impl Deref for Str<'_> {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl<'a> From<&'a str> for Str<'a> {
    fn from(text: &'a str) -> Self {
        Self(Cow::Borrowed(text))
    }
}

impl From<String> for Str<'_> {
    fn from(text: String) -> Self {
        Self(Cow::Owned(text))
    }
}

impl<'de: 'a, 'a> Deserialize<'de> for Str<'a> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        // `deserialize_str` rejects the lone surrogate that remains when an app truncates a label inside an emoji.
        deserializer.deserialize_bytes(StrVisitor)
    }
}

struct StrVisitor;

impl<'de> de::Visitor<'de> for StrVisitor {
    type Value = Str<'de>;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a string")
    }

    fn visit_borrowed_bytes<E: de::Error>(self, bytes: &'de [u8]) -> Result<Self::Value, E> {
        simdutf8::compat::from_utf8(bytes).map(Str::from).map_err(E::custom)
    }

    fn visit_bytes<E: de::Error>(self, bytes: &[u8]) -> Result<Self::Value, E> {
        Ok(bytes.utf8_chunks().map(|chunk| chunk.valid()).collect::<String>().into())
    }
}

/// A time on the caller's clock, in milliseconds.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(from = "f64")]
#[ts(type = "number")]
pub struct Millis(i64);

impl Millis {
    /// Whether less than `duration_ms` has elapsed from `start` to this time.
    pub fn is_within(self, duration_ms: u32, start: Self) -> bool {
        self.0.saturating_sub(start.0) < i64::from(duration_ms)
    }
}

impl From<f64> for Millis {
    fn from(ms: f64) -> Self {
        Self(ms as i64)
    }
}
