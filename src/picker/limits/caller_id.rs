//! Identifies the user on whose behalf a pick is made.

use std::hash::{DefaultHasher, Hash, Hasher};

/// A hash of the caller name that the app supplied. The name is not stored, since it may be long or private.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct CallerId(u64);

impl CallerId {
    /// Equal names produce equal ids.
    pub fn from_name(name: &str) -> Self {
        let mut hasher = DefaultHasher::new();
        name.hash(&mut hasher);
        Self(hasher.finish())
    }
}
