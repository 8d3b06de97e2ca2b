//! The level of the day, from its date alone.

use super::generate::{Design, daily_design};
use crate::bot::OnProgress;
use crate::engine::Grade::{self, Brutal, Easy, Hard, Medium};

/// From Monday to Sunday.
const WEEK: [Grade; 7] = [Easy, Easy, Medium, Medium, Medium, Hard, Brutal];

/// The generator's level for the seed YYYYMMDD, with the day's grade and an `> id:`.
pub fn daily(year: u16, month: u8, day: u8, progress: OnProgress<'_>) -> Design {
    let seed = u64::from(year) * 10_000 + u64::from(month) * 100 + u64::from(day);
    let mut design = daily_design(seed, daily_grade(year, month, day), progress);
    design.id = Some(format!("daily-{year:04}-{month:02}-{day:02}"));
    design
}

pub fn daily_grade(year: u16, month: u8, day: u8) -> Grade {
    // Zeller's congruence. Its years begin in March, so that a leap day comes last, and 400 more
    // of them change no weekday.
    let months = (usize::from(year) + 400) * 12 + usize::from(month) - 3;
    let (year, month) = (months / 12, months % 12);
    let days = year + year / 4 - year / 100 + year / 400 + (13 * month + 2) / 5 + usize::from(day);
    WEEK[(days + 1) % 7]
}
