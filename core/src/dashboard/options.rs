//! The meaning of the `data` in the dashboard app's options.

use serde_json::value::RawValue;

use crate::protocol::{ChatOption, HostEvent, json::parse_raw_fields};

/// Marks the steps of a change, which look like options that only open. An option with `pendingNewName` renames
/// immediately, and one with `pendingDelete` leads to a confirmation.
pub(crate) fn annotate_event(event: &mut HostEvent) {
    let HostEvent::OptionsShown { options, modal, .. } = event else { return };
    for option in options {
        if option.destructive.is_none() && has_data_field(option, "pendingNewName") {
            option.destructive = Some(true);
        }
        if modal.is_none() && has_data_field(option, "pendingDelete") {
            *modal = Some(true);
        }
    }
}

/// Whether the option's `data` is an object in which `field` is truthy.
fn has_data_field(option: &ChatOption, field: &str) -> bool {
    let json = option.data.as_deref().map(RawValue::get).filter(|json| json.contains(field));
    let fields = json.and_then(|json| parse_raw_fields(json).ok());
    fields
        .is_some_and(|fields| fields.get(field).is_some_and(|value| !matches!(value.get(), "null" | "false" | "\"\"")))
}
