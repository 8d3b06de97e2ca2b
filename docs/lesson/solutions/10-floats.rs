//! Solution 10: how far a blast has to go.

/// The length of a step of `rows` down and `columns` across. Each is from 0 to 26.
const fn distance(rows: f64, columns: f64) -> f64 {
    let square = rows * rows + columns * columns;
    // This guess is never too small, so each better guess is smaller, until rounding stops that.
    let mut root = rows + columns;
    while root > 0.0 {
        let better = (root + square / root) / 2.0;
        if better >= root {
            break;
        }
        root = better;
    }
    root
}

// The check. Change nothing below this line.

const fn is_near(got: f64, wanted: f64) -> bool {
    (got - wanted).abs() < 1e-9
}

const _: () = assert!(is_near(distance(3.0, 4.0), 5.0));
const _: () = assert!(is_near(distance(26.0, 26.0), 26.0 * std::f64::consts::SQRT_2));
const _: () = assert!(is_near(distance(0.0, 0.5), 0.5));
const _: () = assert!(is_near(distance(0.0, 0.0), 0.0));
