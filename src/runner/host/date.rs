//! Today's date, which chooses the daily level.

use std::env;
use std::path::Path;
use std::sync::Once;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

use crate::failure::warn;

/// In the player's time zone.
pub fn today() -> Date {
    let zone = TimeZone::try_system().unwrap_or_else(|_| {
        static WARNED: Once = Once::new();
        WARNED.call_once(|| unreadable_zone().iter().for_each(|zone| {
            warn(&format!(
                "warning: today is the date in UTC, since {zone} cannot be read; set TZ to a name such as Europe/Paris"
            ));
        }));
        TimeZone::UTC
    });
    zone.to_datetime(Timestamp::now()).date()
}

/// `None` for a Unix that names no zone, which means UTC.
fn unreadable_zone() -> Option<String> {
    match env::var_os("TZ") {
        Some(name) => Some(format!("the time zone TZ={name:?}")),
        None if cfg!(unix) && Path::new("/etc/localtime").symlink_metadata().is_err() => None,
        None => Some("the system's time zone".into()),
    }
}
