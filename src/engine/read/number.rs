//! Whole numbers as people write them: `1234567`, `1,234,567`, `1 234 567`, `1_234_567`.

use super::scan::Scan;
use super::{Read, refuse};
use crate::engine::kit::{attempt, concatcp};

/// A value that is one number and nothing else.
pub(super) const fn alone(value: Scan<'_>) -> Read<'_, u64> {
    let mut rest = value;
    let number = attempt!(take(&mut rest, true));
    if !rest.is_empty() {
        return not_a_number(value);
    }
    Ok(number)
}

/// Takes a number from a list, where a blank ends it.
pub(super) const fn item<'file>(list: &mut Scan<'file>) -> Read<'file, u64> {
    let mut start = *list;
    let number = attempt!(take(list, false));
    if !matches!(list.peek(), None | Some(' ' | ',' | ';')) {
        return not_a_number(start.take_word());
    }
    Ok(number)
}

const fn take<'file>(rest: &mut Scan<'file>, blanks_group: bool) -> Read<'file, u64> {
    let mut start = *rest;
    if rest.eat('-') && matches!(rest.peek(), Some('0'..='9')) {
        refuse!(start.take_word(), ["this number is negative"], ["write 0 or more"]);
    }
    rest.eat('+');
    if !matches!(rest.peek(), Some('0'..='9')) {
        return not_a_number(if blanks_group { start } else { start.take_word() });
    }
    let (mut value, mut in_group) = (0_u128, 0);
    loop {
        let mut ahead = *rest;
        match ahead.take() {
            Some(digit @ '0'..='9') => {
                value = value * 10 + (digit as u8 - b'0') as u128;
                in_group += 1;
            }
            Some('_') if digits(ahead) > 0 => {}
            Some(sign @ (',' | '\'' | ' '))
                if (blanks_group || sign != ' ') && in_group <= 3 && digits(ahead) == 3 =>
            {
                in_group = 0;
            }
            _ => return Ok(value as u64),
        }
        *rest = ahead;
        if value > u64::MAX as u128 {
            refuse!(
                start.take_word(),
                ["this number is too large"],
                [concatcp!("the largest is ", u64::MAX)]
            );
        }
    }
}

const fn digits(mut ahead: Scan<'_>) -> usize {
    let mut count = 0;
    while count < 4 && matches!(ahead.take(), Some('0'..='9')) {
        count += 1;
    }
    count
}

const fn not_a_number(text: Scan<'_>) -> Read<'_, u64> {
    if text.is_empty() {
        refuse!(text, ["a number is missing here"], ["write digits, such as `30`"]);
    }
    refuse!(text, [text, " is not a whole number"], ["write digits, such as `30` or `1,500`"]);
}
