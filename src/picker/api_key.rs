//! A validated API key.

/// A key that is valid as an HTTP header value. It implements neither `Debug` nor `Display`, so it cannot be logged
/// by accident.
pub struct ApiKey(String);

impl ApiKey {
    pub const EXPECTED_FORMAT: &str = "ASCII with no spaces";

    /// Trims `text`, since a key read from a file often ends in a newline. Returns `None` if any remaining byte is not
    /// graphic ASCII.
    pub fn parse(text: &str) -> Option<Self> {
        let key = text.trim();
        key.bytes().all(|byte| byte.is_ascii_graphic()).then(|| Self(key.into()))
    }

    pub fn expose_secret(&self) -> &str {
        &self.0
    }
}
