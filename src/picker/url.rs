//! Validation and construction of provider URLs.

use reqwest::Url;

pub const EXPECTED_URL_FORMAT: &str = "an http or https URL with no user name or password";

/// Returns `None` unless `text` has the [`EXPECTED_URL_FORMAT`].
pub fn parse_base_url(text: &str) -> Option<Url> {
    let url = Url::parse(text).ok()?;
    (matches!(url.scheme(), "http" | "https") && url.username().is_empty() && url.password().is_none()).then_some(url)
}

/// Appends `segments` to the path of `base_url`. Each is percent-encoded, so a model name cannot traverse the path.
pub fn append_path<const N: usize>(base_url: &Url, segments: [&str; N]) -> Url {
    let mut url = base_url.clone();
    if let Ok(mut path) = url.path_segments_mut() {
        path.pop_if_empty().extend(segments);
    }
    url
}
