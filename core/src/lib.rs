//! Decides what a message in an app's chat means. The crate is pure: it has no I/O, clock, environment or Node.
//!
//! ```
//! use chat_arbiter_core::{Arbiter, LoadedDependencies, RouteStep, protocol::Settings};
//!
//! let arbiter = Arbiter::new(Settings::default(), 0.6)?;
//! let request = br#"{
//!     "input": "the second one",
//!     "events": [{"type": "options_shown", "options": [{"id": "a", "label": "Garden"}, {"id": "b", "label": "Taxes"}]}]
//! }"#;
//! let RouteStep::Done(result) = arbiter.route(request, 0.0, &LoadedDependencies::default(), &|_| false)? else { panic!() };
//! assert!(result.contains(r#""decision":{"type":"select_option","option":{"id":"b","label":"Taxes"}}"#));
//! # Ok::<(), chat_arbiter_core::Error>(())
//! ```

// Each module imports only modules above it. The blank lines keep rustfmt from sorting them.

mod text;

pub mod protocol;

mod blocker;

mod grammar;

mod dialogue;

mod context;

mod entities;

mod parser;

mod resolver;

mod policy;

mod response;

mod dashboard;

mod turn;

pub use grammar::Wording;
pub use protocol::Error;
pub use turn::{Arbiter, Dependency, LoadedDependencies, RouteStep, check_language, should_apply_typo_fallback};

#[cfg(test)]
mod tests;
