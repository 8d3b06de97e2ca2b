//! The making of daily levels, which goes on beside the game, one day at a time.

use jiff::civil::Date;

use crate::wait::Wait;

#[derive(Default)]
pub struct DailyMaker {
    /// The day whose level is being made, and what that is waiting for.
    pub making: Option<(Date, Wait)>,
    /// The day that starts as soon as it is made.
    pub awaited: Option<Date>,
    /// The last day that could not be made, and why. It is tried again only when it is asked for.
    pub failed: Option<(Date, String)>,
}
