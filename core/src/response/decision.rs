//! Creates the decisions that execute, reply and pass.

use crate::{
    context::{Item, List},
    dialogue::DialogueState,
    entities::Message,
    grammar::{Span, Template, Wording},
    policy::{AuthorizedAction, CommandArgument, CommandInvocation, PassedTarget, Purpose, Reply},
    protocol::{
        ChatOption, ChatStanding, Clarification, CommandTarget, Correction, Decision, PassReason, ReplyReason,
        Settings, Target,
    },
    text::{QUOTES, truncate_label},
};

/// The only action on a widget's item or a referent. The app parses it, so it is not translated.
pub(crate) const OPEN_ACTION: &str = "open";

/// An enumeration names this many entries, and counts the others.
const MAX_ENUMERATED_ENTRIES: usize = 20;

#[derive(Clone, Copy)]
pub(crate) struct DecisionWriter<'s> {
    pub wording: &'s Wording,
    pub settings: &'s Settings,
    /// Absent when there is no message, or it is too long to parse.
    pub message: Option<&'s Message<'s>>,
}

impl<'s> DecisionWriter<'s> {
    pub fn get_source(self, span: Span) -> &'s str {
        self.message.map_or("", |message| message.get_source(span))
    }

    pub fn get_source_from(self, span: Span) -> &'s str {
        self.message.map_or("", |message| message.get_source_from(span))
    }

    fn replace_span(self, span: Span, replacement: &str) -> String {
        self.message.map(|message| message.replace_span(span, replacement)).unwrap_or_default()
    }

    pub fn get_argument(self, command: CommandInvocation<'s>) -> Option<&'s str> {
        command.argument.map(|argument| match argument {
            CommandArgument::InMessage(span) => self.get_source_from(span),
            CommandArgument::Stored(text) => text,
        })
    }

    /// `stored_remainder` is that of the message which caused the clarification that `action` answers.
    pub fn create_execution(self, action: &AuthorizedAction<'s>, stored_remainder: Option<&'s str>) -> Decision<'s> {
        let remainder = match action.purpose {
            Purpose::Select { remainder } => remainder.map(|span| self.get_source_from(span)).or(stored_remainder),
            Purpose::PassedCommand => None,
            Purpose::DeclaredCommand(command) => {
                let targets = action.items().map(create_command_target).collect();
                return Decision::Command {
                    name: &command.phrase.command_name,
                    targets,
                    rest: self.get_argument(command),
                };
            }
        };
        match action.first_item() {
            item if item.is_in_list_where(List::allows_multiple) => {
                Decision::SelectOptions { options: action.items().filter_map(Item::as_option).collect() }
            }
            Item::Option { option, .. } => Decision::SelectOption { option, remainder },
            item @ Item::Row { .. } => Decision::ExecuteWidgetItem {
                widget_id: item.widget_id().unwrap_or_default(),
                segment_id: item.segment_id().unwrap_or_default(),
                item_id: item.id(),
                item_label: item.label(),
                action: OPEN_ACTION,
                remainder,
            },
            Item::Panel(panel) => {
                let message = self.wording.opening.format(&[("title", &truncate_label(panel.label()))]);
                Decision::OpenPanel { panel_id: &panel.id, panel_title: panel.label(), message, remainder }
            }
            item @ Item::Referent(_) => Decision::ExecuteReferent {
                synthetic_message: create_synthetic_message(item),
                candidate_id: item.id(),
                candidate_label: item.label(),
                action_hint: Some(OPEN_ACTION),
            },
        }
    }

    pub fn create_reply(self, reply: Reply) -> Decision<'s> {
        let wording = self.wording;
        let format_name =
            |template: &Template, span| template.format(&[("name", &truncate_label(self.get_source(span)))]);
        let (reason, message) = match reply {
            Reply::Stopped | Reply::StartedOver => (ReplyReason::Stopped, wording.stopped.to_text()),
            Reply::Declined => (ReplyReason::Declined, wording.declined.to_text()),
            Reply::ListExpired => (ReplyReason::ListExpired, wording.list_expired.to_text()),
            Reply::ListClosed => (ReplyReason::ListClosed, wording.list_closed.to_text()),
            Reply::AlreadyAnswered => (ReplyReason::Answered, wording.answered.to_text()),
            Reply::NoEarlierOptions => (ReplyReason::NoEarlierOptions, wording.no_earlier_options.to_text()),
            Reply::NoSuchList => (ReplyReason::NoSuchList, wording.no_such_list.to_text()),
            Reply::NoSuchPanel(name) => (ReplyReason::NoSuchList, format_name(&wording.panel_not_found, name)),
            Reply::NothingLeft => (ReplyReason::NothingLeft, wording.nothing_left.to_text()),
            Reply::ItemRemoved => (ReplyReason::ItemGone, wording.item_gone.to_text()),
            Reply::InList(items) => {
                (ReplyReason::InList, wording.in_list.format(&[("labels", &self.format_labels(&items))]))
            }
            Reply::NotInList(name) => (ReplyReason::InList, format_name(&wording.not_in_list, name)),
            Reply::FromHost { reason, message, .. } => (reason, message),
        };
        Decision::Reply { reason, message }
    }

    /// Creates a pass, with what the app's own model needs to continue the conversation.
    pub fn create_pass(
        self,
        reason: PassReason,
        target: Option<Target<'s>>,
        state: &'s DialogueState<'s>,
    ) -> Decision<'s> {
        let active_list = state.chat_list.as_ref().filter(|list| list.standing == ChatStanding::Active);
        let clarification = state.get_open_clarification(self.settings);
        let may_be_typo = matches!(reason, PassReason::Command | PassReason::Unmatched) && target.is_none();
        Decision::Pass {
            reason,
            allow_typo_fallback: may_be_typo && active_list.is_none() && clarification.is_none(),
            pending_options: active_list.filter(|list| !list.requires_consent()).map(|list| list.options.as_slice()),
            clarification: clarification
                .map(|clarification| Clarification { reason: clarification.reason, message: &clarification.message }),
            target,
            correction: None,
        }
    }

    pub fn create_correction(option: Option<&'s ChatOption<'s>>) -> Decision<'s> {
        Decision::Pass {
            reason: PassReason::Correction,
            allow_typo_fallback: false,
            pending_options: None,
            clarification: None,
            target: None,
            correction: option.map(|option| Correction { option }),
        }
    }

    pub fn create_target(self, action: &AuthorizedAction<'s>, target: &PassedTarget<'s>) -> Target<'s> {
        let CommandTarget { id, label, source, widget_id, segment_id } = create_command_target(action.first_item());
        let name = if target.has_duplicate_label { self.get_source(target.mention) } else { label };
        let message = match target.earlier_verb {
            Some(verb) => format!("{verb} {name}"),
            // The pronoun is a suffix of the verb, which must remain: "bórralo".
            None if target.is_in_verb => {
                self.replace_span(target.mention, &format!("{} ({name})", self.get_source(target.mention)))
            }
            None => self.replace_span(target.mention, name),
        };
        let new_name = target.new_name.zip(self.message).map(|(span, message)| {
            message.get_source_with_affixes(span).trim_end_matches(['.', ',', '?', '!']).trim_matches(QUOTES)
        });
        Target { id, label, source, widget_id, segment_id, message, action: target.action, new_name }
    }

    /// Enumerates the quoted labels. A label that is not unique in its list gets its sublabel, or else its position.
    pub(super) fn format_labels(self, items: &[Item]) -> String {
        let format_label = |item: &Item| {
            let is_duplicate =
                item.is_in_list_where(|list| list.items().any(|other| other != *item && other.label() == item.label()));
            let format_position = || item.index().map(|index| format!("#{}", index + 1));
            let detail = is_duplicate.then(|| item.sublabel().map(String::from).or_else(format_position)).flatten();
            self.wording.quote.format(&[("label", &self.format_with_sublabel(item.label(), detail.as_deref()))])
        };
        format_enumeration(&mut items.iter().map(format_label), self.wording)
    }

    pub(super) fn format_with_sublabel(self, label: &str, sublabel: Option<&str>) -> String {
        let (label, sublabel) = (truncate_label(label), sublabel.map(truncate_label));
        sublabel.map_or_else(
            || label.into(),
            |sublabel| self.wording.with_sublabel.format(&[("label", &label), ("sublabel", &sublabel)]),
        )
    }
}

fn create_command_target(item: Item) -> CommandTarget {
    CommandTarget {
        id: item.id(),
        label: item.label(),
        source: item.source(),
        widget_id: item.widget_id(),
        segment_id: item.segment_id(),
    }
}

pub(super) fn create_synthetic_message(referent: Item) -> String {
    format!("{OPEN_ACTION} {}", referent.label())
}

/// Joins the first [`MAX_ENUMERATED_ENTRIES`] of `entries` with commas, and appends the count of the others.
pub(crate) fn format_enumeration(entries: &mut dyn ExactSizeIterator<Item = String>, wording: &Wording) -> String {
    let omitted_count = entries.len().saturating_sub(MAX_ENUMERATED_ENTRIES);
    let titles = entries.take(MAX_ENUMERATED_ENTRIES).collect::<Vec<_>>().join(", ");
    if omitted_count == 0 { titles } else { wording.and_more.format(&[("titles", &titles), ("count", &omitted_count)]) }
}
