//! The templates of every text that users read.

use std::fmt::Display;

use serde_json::value::RawValue;

use crate::protocol::{
    StringMap,
    json::{parse_config, parse_raw_fields},
};
use ts_rs::TS;

pub(super) const ENGLISH_WORDING: &str = include_str!("../../../languages/en/wording.json");

macro_rules! wording {
    ($($name:ident,)*) => {
        /// The texts that users read. A replacement may use the `{placeholders}` that its default has.
        #[derive(Debug, TS)]
        #[ts(rename_all = "camelCase")]
        #[expect(missing_docs, reason = "each default in wording.json documents its field")]
        pub struct Wording { $(pub $name: Template,)* }

        impl Wording {
            fn from_lookup(get_template: &mut dyn FnMut(&str) -> Template) -> Self {
                Self { $($name: get_template(stringify!($name)),)* }
            }
        }
    };
}

wording! {
    ask_again, which_source, position_in_widget, position_in_chat, label_in_widget, label_in_chat, any_in_widget,
    any_in_chat, last_position, position_from_end, middle_position, ordinal, or, quote, with_sublabel,
    which_item, which_first, which_instead, which_panel, which_workspace, confirm_item, confirm_destructive,
    confirm_with_prompt, confirm_command, confirm_several, yes, no, which_target, confirm_target, one_target,
    unclear_part, confirm_instead, confirm_stop, out_of_range, only_one, not_all_shown, options_again,
    more_not_shown, notes_scope, missing_slot, opening, stopped, declined, list_closed, list_expired, answered, not_here,
    no_earlier_options, no_such_list, nothing_left, item_gone, no_workspaces, panel_not_found, no_widgets,
    one_widget, widgets, reported, and_more, open_panel, no_open_panel, answer_with_summary, open_notes,
    no_open_notes, active_note, in_workspace, on_dashboard, on_dashboard_of, untitled, in_list, not_in_list,
    you_opened, you_opened_workspace, you_opened_entry, you_created, you_renamed, you_renamed_to, you_deleted,
    you_went_to_dashboard, you_went_home, dashboard_of_one, dashboard_of_many, workspace_of_one, workspace_of_many,
    workspace_loading, screen_prompt,
}

/// A text with `{placeholders}`. It may have one form per count: `1`, `*2` (any count that ends in 2) and `*`.
#[derive(Debug, Default, TS)]
#[ts(type = "string")]
pub struct Template(Vec<(String, String)>);

/// Templates by name, in the order in which they override one another.
type TemplateTable = Vec<(String, Template)>;

impl Wording {
    /// Merges the `shipped` file, the `custom` file and the `wording` setting. Later sources take precedence.
    pub(super) fn load(
        code: &str,
        [shipped, custom]: [Option<&str>; 2],
        overrides: Option<&StringMap<String>>,
    ) -> Result<Self, String> {
        let english = parse_wording_file("wording.json", ENGLISH_WORDING)?;
        let mut templates = TemplateTable::new();
        let mut add_templates = |source: &str, additions: TemplateTable| {
            for (name, template) in additions {
                let default = english.iter().find(|(other, _)| *other == name).map(|(_, default)| default);
                template.validate_placeholders(default).map_err(|cause| format!("{source}.{name}: {cause}"))?;
                templates.push((name, template));
            }
            Ok::<_, String>(())
        };
        for (source, file) in
            [(format!("languages/{code}/wording.json"), shipped), (format!("languages.{code}.wording"), custom)]
        {
            add_templates(&source, parse_wording_file(&source, file.unwrap_or("{}"))?)?;
        }
        let overrides = overrides.into_iter().flat_map(StringMap::iter);
        add_templates("wording", overrides.map(|(name, text)| (name.clone(), Template::new(text.clone()))).collect())?;

        if let Some((name, _)) = english.iter().find(|(name, _)| templates.iter().all(|(other, _)| other != name)) {
            return Err(format!("languages.{code}.wording: the line `{name}` is missing"));
        }
        Ok(Self::from_lookup(&mut |field| {
            let key = field.replace('_', "");
            let entry = templates.iter_mut().rfind(|(name, _)| name.eq_ignore_ascii_case(&key));
            entry.map(|(_, template)| std::mem::take(template)).unwrap_or_default()
        }))
    }
}

fn parse_wording_file(source: &str, json: &str) -> Result<TemplateTable, String> {
    let values = parse_raw_fields(json.trim_start_matches('\u{feff}')).map_err(|error| format!("{source}: {error}"))?;
    let parse_entry = |(name, value): (&String, &&RawValue)| match Template::from_json(value.get()) {
        Some(template) => Ok((name.clone(), template)),
        None => Err(format!("{source}.{name}: expected a string, or an object of strings with a `*`")),
    };
    values.iter().map(parse_entry).collect()
}

fn list_placeholders(text: &str) -> impl Iterator<Item = &str> {
    text.split('{').skip(1).filter_map(|tail| Some(tail.split_once('}')?.0))
}

impl Template {
    fn new(text: String) -> Self {
        Self(vec![("*".into(), text)])
    }

    fn from_json(json: &str) -> Option<Self> {
        let parse_forms = || {
            let forms = parse_config::<StringMap<String>>(json).ok().filter(|forms| forms.contains_key("*"))?;
            Some(Self(forms.iter().map(|(count, form)| (count.clone(), form.clone())).collect()))
        };
        serde_json::from_str(json).ok().map(Self::new).or_else(parse_forms)
    }

    /// Fails unless `default` exists and has every placeholder that this template uses.
    fn validate_placeholders(&self, default: Option<&Self>) -> Result<(), String> {
        let default = default.ok_or("there is no such line")?.select_form("");
        let mut placeholders = self.0.iter().flat_map(|(_, form)| list_placeholders(form));
        let unknown = placeholders.find(|name| list_placeholders(default).all(|known| known != *name));
        unknown.map_or(Ok(()), |name| Err(format!("this line has no {{{name}}}")))
    }

    /// Returns the form for `count`. An exact count has priority over a suffix, and a longer suffix over a shorter one.
    fn select_form(&self, count: &str) -> &str {
        let get_specificity = |key: &str| match key.strip_prefix('*') {
            Some(suffix) => count.ends_with(suffix).then_some(suffix.len()),
            None => (key == count).then_some(usize::MAX),
        };
        self.0.iter().max_by_key(|(key, _)| get_specificity(key)).map_or("", |(_, form)| form)
    }

    /// Returns the text of a template that has no placeholders.
    pub(crate) fn to_text(&self) -> String {
        self.select_form("").into()
    }

    /// Fills the placeholders with `values`. The value named `count` selects the form.
    pub(crate) fn format(&self, values: &[(&str, &dyn Display)]) -> String {
        let count = values.iter().find(|(name, _)| *name == "count" && self.0.len() > 1);
        fill_placeholders(self.select_form(&count.map(|(_, count)| count.to_string()).unwrap_or_default()), values)
    }

    /// Replaces `placeholder`, with its braces, by `lines`. The caller must have escaped each line.
    pub(crate) fn insert_lines(&self, placeholder: &str, lines: &str) -> String {
        self.select_form("").replace(placeholder, lines)
    }
}

/// Fills the placeholders of `template` in one pass, so that braces in a value remain literal text. A value stays on
/// its line and in its direction, so that a label cannot imitate the end of a question.
pub(crate) fn fill_placeholders(mut template: &str, values: &[(&str, &dyn Display)]) -> String {
    use std::fmt::Write;

    let mut output = String::with_capacity(template.len() + 32);
    while let Some((literal, tail)) = template.split_once('{')
        && let Some((placeholder, tail)) = tail.split_once('}')
    {
        output.push_str(literal);
        if let Some((_, value)) = values.iter().find(|(name, _)| *name == placeholder) {
            let start = output.len();
            _ = write!(output, "{value}");
            if output.get(start..).is_some_and(|value| value.contains(is_layout_control)) {
                let value = output.split_off(start);
                output.push_str(&value.replace(is_layout_control, " "));
            }
        }
        template = tail;
    }
    output + template
}

/// Whether `character` is a control character, a line separator, or a bidirectional mark, override or isolate.
fn is_layout_control(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
