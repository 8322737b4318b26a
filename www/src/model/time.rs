//! Moments and dates.

use time::{Date, Month, UtcDateTime};

/// Milliseconds since 1970, or on a steady clock that began at about that count.
pub type Time = u64;

pub const DAY_MS: Time = 86_400_000;

/// `2026-12-25`. The daily puzzle is chosen by this text, so it must never change.
pub fn date(time: Time) -> String {
    let moment = UtcDateTime::from_unix_timestamp((time / 1000) as i64);
    moment.map_or(Date::MAX, UtcDateTime::date).to_string()
}

/// Counted from 1970-01-01.
pub type Day = i64;

pub fn day_of(time: Time) -> Day {
    (time / DAY_MS) as Day
}

/// The day that [`date`] writes like this.
pub fn day_named(text: &str) -> Option<Day> {
    let read = || {
        let (year, rest) = text.split_once('-')?;
        let (month, day) = rest.split_once('-')?;
        let month = Month::try_from(month.parse::<u8>().ok()?).ok()?;
        Date::from_calendar_date(year.parse().ok()?, month, day.parse().ok()?).ok()
    };
    let day = read().filter(|day| day.to_string() == text)?;
    Some((day - UtcDateTime::UNIX_EPOCH.date()).whole_days())
}

#[cfg(test)]
mod tests {
    #[test]
    fn dates_follow_the_calendar() {
        let dates = [0, 951_868_799_999, 1_798_190_000_000].map(super::date);
        assert_eq!(dates, ["1970-01-01", "2000-02-29", "2026-12-25"]);
    }
}
