//! Converts items to options that the app can execute on a click, without another turn.

use std::borrow::Cow;

use serde::{Serialize, Serializer};
use serde_json::value::{RawValue, to_raw_value};

use super::decision::create_synthetic_message;
use crate::{
    context::{Item, TurnContext},
    dialogue::{ANSWER_OPTION_TYPE, Answer},
    grammar::Wording,
    protocol::{ChatOption, OptionRole, PANEL_OPTION_TYPE, Panel, state::PendingClarification},
};

pub(crate) fn create_options<'s>(items: &[Item<'s>]) -> Vec<ChatOption<'s>> {
    let mut panel_options =
        create_panel_options(&items.iter().copied().filter_map(Item::as_panel).collect::<Vec<_>>()).into_iter();
    let create_option = |&item: &Item<'s>| {
        let option = match item {
            Item::Option { option, .. } => return Some(option.clone()),
            Item::Panel(_) => panel_options.next()?,
            Item::Row { .. } => {
                let data =
                    [("itemId", Some(item.id())), ("segmentId", item.segment_id()), ("widgetId", item.widget_id())];
                create_item_option(item, "widget_option", &data)
            }
            Item::Referent(_) => {
                create_item_option(item, "referent", &[("syntheticMessage", Some(&create_synthetic_message(item)))])
            }
        };
        Some(ChatOption { id: item.key().to_option_id()?.into(), ..option })
    };
    items.iter().filter_map(create_option).collect()
}

/// Panels with equal titles get their badge or their number as a sublabel.
pub(crate) fn create_panel_options<'s>(panels: &[&'s Panel<'s>]) -> Vec<ChatOption<'s>> {
    let create_option = |(index, &panel): (usize, &&'s Panel<'s>)| {
        let list_namesakes = |count| panels.iter().take(count).filter(|other| other.label() == panel.label());
        let is_unique =
            |badge: &&_| list_namesakes(panels.len()).filter(|other| other.badge.as_ref() == Some(*badge)).count() == 1;
        let format_number = || format!("#{}", list_namesakes(index + 1).count()).into();
        let sublabel = (list_namesakes(panels.len()).count() > 1)
            .then(|| panel.badge.as_ref().filter(is_unique).map_or_else(format_number, Clone::clone));
        let data =
            [("panelId", Some(&*panel.id)), ("panelTitle", Some(panel.label())), ("panelType", panel.kind.as_deref())];
        ChatOption {
            id: (*panel.id).into(),
            sublabel,
            badge: panel.badge.clone(),
            ..create_item_option(Item::Panel(panel), PANEL_OPTION_TYPE, &data)
        }
    };
    panels.iter().enumerate().map(create_option).collect()
}

/// Creates the options of a clarification on which a command depends.
pub(crate) fn create_answer_options<'s>(
    clarification: &PendingClarification,
    context: &'s TurnContext<'s>,
    wording: &Wording,
) -> Vec<ChatOption<'s>> {
    let targets = create_options(&context.find_items(&clarification.options));
    let create_option = |(index, (id, answer)): (usize, (String, Answer))| {
        let (label, sublabel, role) = match answer {
            Answer::Yes => (wording.yes.to_text().into(), None, Some(OptionRole::Yes)),
            Answer::No => (wording.no.to_text().into(), None, Some(OptionRole::No)),
            Answer::Target(_) => {
                targets.get(index).map(|target| (target.label.clone(), target.sublabel.clone(), None))?
            }
        };
        Some(ChatOption {
            id: id.into(),
            label,
            sublabel,
            role,
            kind: Some(ANSWER_OPTION_TYPE.into()),
            ..ChatOption::default()
        })
    };
    clarification.list_answers().into_iter().enumerate().filter_map(create_option).collect()
}

fn create_item_option<'s>(item: Item<'s>, kind: &'static str, data: &[(&str, Option<&str>)]) -> ChatOption<'s> {
    ChatOption {
        label: item.label().into(),
        sublabel: item.sublabel().or(item.list().and_then(|list| list.title)).map(Into::into),
        kind: Some(kind.into()),
        data: to_json_object(data),
        ..ChatOption::default()
    }
}

fn to_json_object<'s>(fields: &[(&str, Option<&str>)]) -> Option<Cow<'s, RawValue>> {
    struct JsonObject<'f>(&'f [(&'f str, Option<&'f str>)]);

    impl Serialize for JsonObject<'_> {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            serializer.collect_map(self.0.iter().copied())
        }
    }
    to_raw_value(&JsonObject(fields)).ok().map(Cow::Owned)
}
