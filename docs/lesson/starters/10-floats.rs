//! Exercise 10: how far a blast has to go.
//!
//! Neither `powi` nor `sqrt` is a `const fn`. Do without them, and be right to nine decimal places.

/// The length of a step of `rows` down and `columns` across. Each is from 0 to 26.
const fn distance(rows: f64, columns: f64) -> f64 {
    (rows.powi(2) + columns.powi(2)).sqrt()
}

// The check. Change nothing below this line.

const fn is_near(got: f64, wanted: f64) -> bool {
    (got - wanted).abs() < 1e-9
}

const _: () = assert!(is_near(distance(3.0, 4.0), 5.0));
const _: () = assert!(is_near(distance(26.0, 26.0), 26.0 * std::f64::consts::SQRT_2));
const _: () = assert!(is_near(distance(0.0, 0.5), 0.5));
const _: () = assert!(is_near(distance(0.0, 0.0), 0.0));
