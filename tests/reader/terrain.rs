//! Fuses, portals, belts, cannons and a level's name.

use crate::{assert_reads_as, assert_refused, read, shown};

/// The lines that follow it begin at line 5.
fn with(lines: &str) -> String {
    format!("R G B #\nG B Y R\nY R G B\n> rules: saga\n{lines}")
}

#[test]
fn terrain_however_it_is_spelt() {
    let clean = with("> portal: a3-b1, b3-c1");
    for lines in
        ["portal: A3 -> B1; b3 – c1", "> portals: a3→b1 b3>c1,", "> portal: a3-b1\n> portal: b3-c1"]
    {
        assert_reads_as(with(lines), &clean);
    }
    for line in
        ["belt: a1, b1, c1", "\"belt\": [\"a1\", \"b1\", \"c1\"],", "> belt = A1 B1 C1 // top"]
    {
        assert_reads_as(with(line), &with("> belt: a1 b1 c1"));
    }
    for lines in ["cannon: C & every 3; d r/9 2", "> cannon: c & 3 in 3\n> cannon: d R/9 2"] {
        assert_reads_as(with(lines), &with("> cannon: c & 3, d R/9 2"));
    }
}

#[test]
fn without_its_sign_terrain_is_still_read_above_the_board() {
    for line in ["finale: on", "portal: a3-b1", "belt: a1 b1", "cannon: c & 3", "cannon: c R/9 2"] {
        for bare in [line, &line.replace(':', "")] {
            assert_reads_as(format!("{bare}\n{}", with("")), &with(&format!("> {line}")));
        }
    }
    assert_refused(&format!("portal: a3 b1\n{}", with("")), "1:9", "no exit");
}

#[test]
fn bad_terrain_is_refused_at_its_place() {
    for (lines, place, cause) in [
        ("> portal: a3-e1", "5:14", "cell e1 is off the 4x3 board"),
        ("> portal: a3-d1", "5:14", "d1 is a hole"),
        ("> portal: a3 b1", "5:11", "no exit"),
        ("> portal: a3-", "5:14", "a cell is missing"),
        ("> portal: a3-b1, a3-c1", "5:18", "two portals begin on a3"),
        ("> portal: a3-b1\n> portal: c3-b1", "6:14", "two portals end on b1"),
        ("> portal: a3-a1", "5:11", "ring"),
        ("> portal: a2-a2", "5:11", "ring"),
        ("> portal: a3-c1, c3-a1, b3-d2", "5:18", "ring"),
        ("> belt: a1 b1 b9", "5:15", "off the 4x3 board"),
        ("> belt: a1 b1\n> belt: b2 b1", "6:12", "b1 is on a belt already"),
        ("> belt: a1 b1 a1", "5:15", "a1 is on a belt already"),
        ("> belt: c1 d1", "5:12", "d1 is a hole"),
        ("> belt: a1", "5:9", "at least two cells"),
        ("> belt: a1-c1", "5:11", "not the name of a cell"),
        ("> belt: a1..c3", "5:9", "a1 and c3 are not in one row or column"),
        ("> belt: a1..a9", "5:13", "off the 4x3 board"),
        ("> belt: a1..", "5:13", "a cell is missing"),
        ("> belt: a1..a1", "5:9", "at least two cells"),
        ("> belt: b1 a1..c1", "5:12", "b1 is on a belt already"),
        ("> belt: a1..c1, a3..c3", "5:9", "one belt or several"),
        ("> cannon: c ?- 3", "5:13", "cannot load"),
        ("> belt: a1 b1, a3 b3", "5:9", "one belt or several"),
        ("> cannon: e & 3", "5:11", "off the 4x3 board"),
        ("> cannon: c1 & 3", "5:11", "not the letter of a column"),
        ("> cannon: c & 3, c @ 2", "5:18", "has a cannon already"),
        ("> cannon: c R 3", "5:13", "cannot load `R`"),
        ("> cannon: c R/0 3", "5:13", "cannot load"),
        ("> cannon: c", "5:12", "nothing to load"),
        ("> cannon: c &, d @ 2", "5:14", "number of swaps is missing"),
        ("> cannon: c & 0", "5:15", "cannot wait 0 swaps"),
        ("> cannon: c & 3 in 4", "5:20", "cannot wait 4 swaps"),
        ("> cannon: d & 3\n> portal: a3-d2", "5:11", "d2 is a portal's exit"),
        ("> due: chocolate", "5:8", "cannot be due"),
    ] {
        assert_refused(&with(lines), place, cause);
    }
    assert_refused("RGB\nGBR\nBRG\n> belt: a1 b1", "4:9", "the classic rules have no `belt`");
}

#[test]
fn a_range_is_each_cell_along_a_row_or_a_column() {
    for belt in ["a2..d2 d3..b3", "A2 .. D2..D3..B3", "a2…d2 d3 c3...b3", "a2..=d2 d3..d3 c3 b3"]
    {
        assert_reads_as(with(&format!("> belt: {belt}")), &with("> belt: a2 b2 c2 d2 d3 c3 b3"));
    }
    assert_reads_as(with("> belt: a3..a1 b1"), &with("> belt: a3 a2 a1 b1"));
    assert_refused(&with("> belt: a2..d2").replace("G B Y", "G # Y"), "5:9", "b2 is a hole");
}

#[test]
fn a_portal_that_leads_up_its_own_column_is_suggested_the_other_way_round() {
    assert!(shown(with("> portal: c3-c1")).contains("did you mean `c1-c3`?"));
    assert!(read(with("> portal: c1-c3")).is_ok());
    assert!(!shown(with("> portal: a3-c1, c3-a1")).contains("did you mean"));
}

#[test]
fn an_exit_in_the_way_breaks_a_ring() {
    assert!(read(with("> portal: a3-a1, b3-a2")).is_ok());
}

#[test]
fn a_row_of_fuses_is_a_row_and_no_title() {
    let rows = "R/5 G/12 B/99~\nG B Y\nY R G\nB Y R\n";
    let frame = shown(format!("My level\n{rows}> rules: saga"));
    assert!(frame.contains("| R/5     G/12    B/99~  |"), "{frame}");
    assert_reads_as(format!("{}> rules: saga", rows.replace(' ', "").to_lowercase()), &frame);
    assert_refused(rows, "1:1", "not a gem of the classic rules");
}

#[test]
fn a_fuse_has_a_number_up_to_99() {
    for fuse in ["R/", "R/100", "R/99999999999"] {
        assert_refused(&with("").replacen("G B Y", &format!("G {fuse} Y"), 1), "2:3", "fuse");
    }
}

#[test]
fn a_name_is_printed_back_and_holds_no_escape() {
    assert!(shown(with("> name: \"Crème\" #1")).contains("> name: \"Crème\" #1\n"));
    assert_refused(&with("> name: a\x1b[2J"), "5:10", "a name cannot hold the control character");
}

#[test]
fn without_its_sign_a_name_is_a_title_above_the_board_and_a_field_below() {
    assert_reads_as(format!("Name: Ada\n{}", with("")), &with(""));
    assert_reads_as(with("name: Ada\nid: my-1"), &with("> name: Ada\n> id: my-1"));
}
