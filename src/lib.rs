//! The Node addon. JSON text crosses the boundary, which is faster than N-API objects.

#[expect(missing_docs, reason = "js/router/engine.ts documents what JavaScript calls")]
pub mod arbiter;
mod boundary;
pub mod model;
pub mod picker;
