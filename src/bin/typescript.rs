//! Prints the TypeScript for every type that crosses the boundary. `npm run types` puts it in `wire.d.ts`.

use chat_arbiter::picker::{ModelSettings, PickLatency, PickTally, PickerStats, Provider};
use chat_arbiter_core::{
    Wording,
    protocol::{pick::*, *},
};
use ts_rs::{Config, TS};

fn format_declaration<T: TS>() -> String {
    let declaration = T::decl(&Config::default());
    // `Str`, `Template` and `Millis` are primitives in JavaScript.
    let declaration =
        declaration.split_inclusive(|c: char| !c.is_alphanumeric()).map(replace_scalar).collect::<String>();
    format!("{}export {declaration}\n", T::docs().unwrap_or_default())
}

fn replace_scalar(token: &str) -> String {
    match token.trim_end_matches(|c: char| !c.is_alphanumeric()) {
        name @ ("Str" | "Template") => token.replace(name, "string"),
        "Millis" => token.replace("Millis", "number"),
        _ => token.into(),
    }
}

macro_rules! print_types {
    ($($name:ty),* ; open: $($open:ty),* $(,)?) => {
        $(println!("{}", format_declaration::<$name>());)*
        $(println!("{} & AppFields;\n", format_declaration::<$open>().trim_end_matches([';', '\n']));)*
    };
}

fn main() {
    print_types!(
        RoutingRequest, RoutingState, ChatOption, ChatStanding, HostEvent, Snapshot, Catalog, Workspaces, CatalogPart,
        CatalogRequest, RoutingResult, Provenance, Decision, ClarifyReason, ReplyReason, PassReason, Clarification,
        Target, TargetAction, Correction, Source, TraceEvent, ListTrace, Standing, PanelRequest, PanelResolution, ScreenDescription, WidgetState,
        PickRequest, PickCandidate, PickDecision, PickAnswer, Settings, KnownPanel, Wording,
        OptionRole, CommandTarget, CommandSettings, LanguageFiles, Explanation, ExplainedWord, ExplainedList, WordRole,
        ModelSettings, Provider, PickerStats, PickTally, PickLatency;
        open: WidgetSnapshot, WidgetSegment, WidgetItem, UiContext, DashboardContext, Panel, OpenDrawer, ReportedState,
        WorkspaceContext, OpenNote, SessionState, LastAction,
    );
    println!("/** The app's own objects may have more fields, which are ignored. */");
    println!("export type AppFields = {{ [field: string]: any }};");
}
