//! Times of day and dates.

use std::mem;

use super::{Agreement, ValueType};
use crate::{
    grammar::{Capture, CaptureKind, Number, SemanticTag, Slot, TokenSequence, ValueSyntax},
    text::{DIGIT_BIT, NON_ASCII_BIT},
};

/// A label without a digit is parsed as a date only up to this length, which admits "Wednesday afternoon".
const MAX_DAY_LABEL_BYTES: usize = 24;

/// The fields of a time and a date that a text specifies.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct PartialDateTime {
    hour: Option<u8>,
    minute: Option<u8>,
    /// A bit for each hour that "pm" or "in the morning" permits.
    day_period: Option<u32>,
    weekday: Option<u8>,
    day: Option<u8>,
    month: Option<u8>,
}

impl ValueType for PartialDateTime {
    const SYNTAX: ValueSyntax =
        ValueSyntax { rule: "moment", fields: &["hour", "minute", "weekday", "day", "month", "from", "until"] };

    fn from_captures(tokens: &TokenSequence, captures: &[Capture]) -> Option<Self> {
        let (mut value, mut number, mut period_start) = (Self::default(), 0, 0);
        for capture in captures {
            number = tokens.accumulate_number(number, capture);
            match capture.kind {
                CaptureKind::Slot(Slot::Clock) => {
                    let parts = tokens.get_key(capture.span().start).split_once([':', '.']);
                    let (hour, minute) = parts.filter(|(_, minute)| minute.len() == 2)?;
                    value.set_time(hour.parse().ok()?, Some(minute.parse().ok()?))?;
                }
                CaptureKind::Tag(SemanticTag::Field(field)) => {
                    let number = mem::take(&mut number);
                    let limit_to = |max: u32| (number <= max).then_some(number as u8);
                    match tokens.language.get_field_name(field) {
                        "hour" => value.set_compact_time(number, None)?,
                        "minute" => value.minute = Some(limit_to(59)?),
                        "weekday" => value.weekday = Some(limit_to(7)?),
                        "day" => value.day = Some(limit_to(31)?),
                        "month" => value.month = Some(limit_to(12)?),
                        "from" => period_start = limit_to(24)?,
                        "until" => value.day_period = Some(((1 << limit_to(24)?) - 1) >> period_start << period_start),
                        _ => {}
                    }
                }
                _ => {}
            }
        }
        Some(value)
    }

    fn merge(self, later: Self) -> Self {
        let Self { hour, minute, .. } = if self.has_hour() { self } else { later };
        Self {
            hour,
            minute,
            day_period: self.day_period.or(later.day_period),
            weekday: self.weekday.or(later.weekday),
            day: self.day.or(later.day),
            month: self.month.or(later.month),
        }
    }

    fn may_occur_in(label: &str, letter_mask: u32) -> bool {
        letter_mask & (DIGIT_BIT | NON_ASCII_BIT) != 0 || label.len() <= MAX_DAY_LABEL_BYTES
    }

    /// One date word among other words is a name: "Sun Valley".
    fn describes_label(self, covered_count: usize, token_count: usize) -> bool {
        covered_count > 1 || covered_count == token_count || self.has_hour()
    }

    fn compare_with(self, item_value: Self) -> Agreement {
        let get_minute = |value: Self| value.hour.map(|_| value.minute.unwrap_or(0));
        let fields = [
            (get_minute(self), get_minute(item_value)),
            (self.weekday, item_value.weekday),
            (self.day, item_value.day),
            (self.month, item_value.month),
        ];
        let agreements = fields.into_iter().map(|fields| match fields {
            (Some(_), None) => Agreement::Unspecified,
            (Some(field), Some(item_field)) if field != item_field => Agreement::Conflict,
            _ => Agreement::Equal,
        });
        agreements.fold(self.compare_hours(item_value), Ord::min)
    }

    /// A cardinal may be the hour, the time or the day of the month. An ordinal may only be the day.
    fn matches_number(self, number: Number) -> bool {
        let mut time = Self::default();
        let is_time = !number.is_ordinal && time.set_compact_time(number.value, self.minute).is_some();
        self.day.map(u32::from) == Some(number.value) || (is_time && time.compare_with(self) >= Agreement::Approximate)
    }
}

impl PartialDateTime {
    pub fn has_hour(self) -> bool {
        self.hour.is_some()
    }

    pub fn has_day_of_month(self) -> bool {
        self.day.is_some()
    }

    /// Whether it has a weekday or a day of the month.
    pub fn has_day(self) -> bool {
        self.weekday.or(self.day).is_some()
    }

    /// Sets the time from an hour, or from digits such as 830 for 8:30. Returns `None` if it is out of range.
    fn set_compact_time(&mut self, number: u32, default_minute: Option<u8>) -> Option<()> {
        match number {
            ..100 => self.set_time(number, default_minute.map(u32::from)),
            100..2400 => self.set_time(number / 100, Some(number % 100)),
            _ => None,
        }
    }

    fn set_time(&mut self, hour: u32, minute: Option<u32>) -> Option<()> {
        (self.hour, self.minute) = (Some((hour % 24) as u8), minute.map(|minute| minute as u8).or(self.minute));
        (hour <= 24 && minute.is_none_or(|minute| minute < 60)).then_some(())
    }

    /// Returns a bit for each hour of the day that the value may mean. An hour up to 12 may be a.m. or p.m.
    fn get_possible_hours(self) -> Option<u32> {
        let hours = self.hour.map(|hour| if (1..=12).contains(&hour) { 0x1001 << (hour % 12) } else { 1 << hour });
        hours.into_iter().chain(self.day_period).reduce(|left, right| left & right)
    }

    fn compare_hours(self, item_value: Self) -> Agreement {
        let Some(hours) = self.get_possible_hours() else { return Agreement::Equal };
        let Some(item_hours) = item_value.get_possible_hours() else { return Agreement::Unspecified };
        // A label without "am" or "pm" is on the 24-hour clock, although the suffix may have been omitted.
        let literal_hours =
            item_value.hour.filter(|_| item_value.day_period.is_none()).map_or(item_hours, |hour| 1 << hour);
        if literal_hours != 0 && literal_hours & !hours == 0 {
            Agreement::Equal
        } else if hours & item_hours != 0 {
            Agreement::Approximate
        } else {
            Agreement::Conflict
        }
    }
}
