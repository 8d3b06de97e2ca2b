//! Whole numbers as people write them: `1234567`, `1,234,567`, `1 234 567`, `1_234_567`.

use super::scan::{Scan, take_while};
use super::{Read, refuse};
use crate::engine::kit::concatcp;

/// A value that is one number and nothing else.
pub(super) const fn alone(mut value: Scan<'_>) -> Read<'_, u64> {
    take(&mut value, false)
}

/// Takes a number from a list, where a blank ends it.
pub(super) const fn item<'file>(list: &mut Scan<'file>) -> Read<'file, u64> {
    take(list, true)
}

const fn take<'file>(rest: &mut Scan<'file>, listed: bool) -> Read<'file, u64> {
    let mut start = *rest;
    let place = if listed { start.take_word() } else { start };
    let negative = !rest.eat('+') && rest.eat('-');
    let (mut value, mut group) = (0_u128, take_while!(*rest, '0'..='9'));
    if place.is_empty() {
        refuse!(place, ["a number is missing here"], ["write digits, such as `30`"]);
    } else if negative && !group.is_empty() {
        refuse!(place, ["this number is negative"], ["write 0 or more"]);
    }
    while !group.is_empty() {
        let short = group.length() <= 3;
        while let Some(digit) = group.take() {
            value = value * 10 + (digit as u8 - b'0') as u128;
            if value > u64::MAX as u128 {
                let help = concatcp!("the largest is ", u64::MAX);
                refuse!(place, ["this number is too large"], [help]);
            }
        }
        let mut ahead = *rest;
        let sign = ahead.take();
        group = take_while!(ahead, '0'..='9');
        let thousands = short && group.length() == 3;
        match sign {
            Some('_') => *rest = ahead,
            Some(sign @ (',' | '\'' | ' ')) if thousands && !(listed && sign == ' ') => {
                *rest = ahead
            }
            Some(' ' | ',' | ';' | '"') if listed => return Ok(value as u64),
            None => return Ok(value as u64),
            Some(_) => break,
        }
    }
    refuse!(place, [place, " is not a whole number"], ["write digits, such as `30` or `1,500`"]);
}
