//! The core for browsers and edge runtimes. One instance is one router. JSON text crosses the boundary, as in the
//! addon. A panic is a trap, after which `js/wasm/engine.ts` creates a new instance.

#![expect(unsafe_code, reason = "an export needs `no_mangle`; there is no unsafe block")]

mod exchange;

use std::cell::RefCell;

use chat_arbiter_core::{Arbiter, Dependency, Error, LoadedDependencies, RouteStep, protocol::json};

use crate::exchange::{Status, run_call};

/// Bits of [`route`]'s `can_load`.
const PICK: u32 = 1;
const CATALOG: u32 = 2;

thread_local! {
    static ARBITER: RefCell<Option<Arbiter>> = const { RefCell::new(None) };
}

/// Takes the settings. It must precede every other call.
#[unsafe(no_mangle)]
pub extern "C" fn configure(settings: usize, _: usize, min_confidence: f64) -> Status {
    run_call((settings, 0), |settings, _| {
        ARBITER.set(Some(Arbiter::new(json::parse_config(&String::from_utf8_lossy(settings))?, min_confidence)?));
        Ok((Status::Done, String::new()))
    })
}

/// Takes a request and, when the turn is run again, its answers.
#[unsafe(no_mangle)]
pub extern "C" fn route(body: usize, answers: usize, now_ms: f64, can_load: u32) -> Status {
    run_call((body, answers), |body, answers| {
        let answers = if answers.is_empty() { LoadedDependencies::default() } else { json::parse_request(answers)? };
        let can_load = |dependency| match dependency {
            Dependency::Pick => can_load & PICK != 0,
            Dependency::Catalog => can_load & CATALOG != 0,
        };
        Ok(match with_arbiter(|arbiter| arbiter.route(body, now_ms, &answers, &can_load))? {
            RouteStep::Done(result) => (Status::Done, result),
            RouteStep::NeedsPick(pick) => (Status::NeedsPick, pick),
            RouteStep::NeedsCatalog(catalog) => (Status::NeedsCatalog, catalog),
            RouteStep::NeedsLanguage(code) => (Status::NeedsLanguage, code),
        })
    })
}

/// Takes a language's code, and the JSON of its files.
#[unsafe(no_mangle)]
pub extern "C" fn add_language(code: usize, files: usize) -> Status {
    run_call((code, files), |code, files| {
        with_arbiter(|arbiter| arbiter.add_language(&String::from_utf8_lossy(code), &String::from_utf8_lossy(files)))?;
        Ok((Status::Done, String::new()))
    })
}

/// Outputs a language code, or an empty string.
#[unsafe(no_mangle)]
pub extern "C" fn find_missing_language() -> Status {
    let find_code = |arbiter: &Arbiter| Ok(arbiter.find_missing_language().map(String::from).unwrap_or_default());
    run_call((0, 0), |_, _| Ok((Status::Done, with_arbiter(find_code)?)))
}

/// Takes a `PanelRequest`.
#[unsafe(no_mangle)]
pub extern "C" fn resolve_panel(request: usize) -> Status {
    run_call((request, 0), |request, _| Ok((Status::Done, with_arbiter(|arbiter| arbiter.resolve_panel(request))?)))
}

/// Takes a `UIContext`.
#[unsafe(no_mangle)]
pub extern "C" fn describe_screen(ui_context: usize) -> Status {
    run_call((ui_context, 0), |ui, _| Ok((Status::Done, with_arbiter(|arbiter| arbiter.describe_screen(ui))?)))
}

fn with_arbiter<T>(call: impl FnOnce(&Arbiter) -> Result<T, Error>) -> Result<T, Error> {
    ARBITER.with_borrow(|arbiter| {
        call(arbiter.as_ref().ok_or_else(|| Error::InvalidConfig("configure has not been called".into()))?)
    })
}
