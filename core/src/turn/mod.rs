//! Runs a turn from the request to the result. This is the only module that uses every stage.

mod arbiter;
mod clarification;
mod model;
mod result_builder;
mod route;
mod state_changes;

pub use arbiter::{Arbiter, check_language, should_apply_typo_fallback};
pub use route::{Dependency, LoadedDependencies, RouteStep};
