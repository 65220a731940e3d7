//! The JSON boundary: requests, results, settings and the stored state. `wire.d.ts` is generated from these types.
#![expect(missing_docs, reason = "a field has a doc comment where its name is not enough, and wire.d.ts shows it")]

mod dashboard;
mod deserializer;
mod error;
mod event;
mod explanation;
pub mod json;
mod option;
pub mod pick;
mod request;
mod result;
mod scalars;
mod settings;
mod snapshot;
pub(crate) mod state;
mod string_map;
mod trace;

pub use dashboard::*;
pub use error::Error;
pub use event::*;
pub use explanation::*;
pub use option::*;
pub use request::*;
pub use result::*;
pub use scalars::{Millis, Str};
pub use settings::*;
pub use snapshot::*;
pub use state::RoutingState;
pub use string_map::StringMap;
pub use trace::*;
