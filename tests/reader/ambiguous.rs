//! Files that could be misread as another board. Each is refused, at the right place.

use crate::{CLEAN, assert_reads_as, assert_refused, shown};

const PACKED: &str = "RGBY\nGBYR\nYRGB\n";

#[test]
fn a_first_row_with_typos_is_not_a_title() {
    assert_refused(&format!("R Q B Y\n{CLEAN}"), "1:3", "`Q` is not a gem");
    assert_refused(&format!("x x x x\n{CLEAN}"), "1:1", "`x` is not a gem");
    assert_refused(&format!("R GG B Y\n{CLEAN}"), "1:1", "row 1 has 5 gems");
    assert_refused(&format!("R G\n{CLEAN}"), "1:1", "row 1 has 2 gems");
    assert_refused(&format!("..\n{PACKED}"), "1:1", "row 1 has 2 gems");
    assert_refused(&format!("R G В Y\n{CLEAN}"), "1:5", "`В` is not a gem");
    for row in ["rxxy", "POPO", "0000", "····", "##RG", "#xyz"] {
        let column = if row == "rxxy" { "1:2" } else { "1:1" };
        assert_refused(&format!("{row}\n{PACKED}"), column, "is not a gem");
    }
    assert_refused(&format!("###Q\n{PACKED}> rules: saga"), "1:4", "`Q` is not a piece");
    assert_refused(&format!("# # R G\n{CLEAN}"), "1:1", "not a gem of the classic rules");
}

#[test]
fn nor_is_it_when_a_tables_rule_follows() {
    assert_refused(&format!("R | Q | B | Y\n--|---|---|--\n{CLEAN}"), "1:5", "`Q` is not a gem");
}

#[test]
fn a_first_row_is_not_dropped_with_the_prose_on_its_line() {
    assert_refused(&format!("B Y R G <- watch this row as it falls\n{CLEAN}"), "1:9", "`<`");
    assert_refused(&format!("B Y R G # this is the row that matters\n{CLEAN}"), "1:9", "`#`");
    assert_refused(&format!("# R G B <- watch it as it falls\n{CLEAN}> rules: saga"), "1:9", "`<`");
    assert_refused(&format!("let state = \"BYRG\n{PACKED}"), "1:1", "`l`");
    assert_refused(&format!("<pre>B Y R G\n{CLEAN}"), "1:1", "`<`");
    assert_refused(&format!("```BYRG\n{PACKED}"), "1:1", "is not a gem");
}

#[test]
fn dashes_that_could_be_an_empty_row_are_not_a_border() {
    for file in [
        format!("_ _ _ _\n{CLEAN}"),
        format!("- - - -\n{CLEAN}"),
        format!("| -  -  -  - |\n{CLEAN}"),
        format!("____\n{PACKED}"),
    ] {
        assert_refused(&file, "1:1", "a border or an empty row");
    }
    assert_refused(&format!("RGBY\n----\n{PACKED}"), "2:1", "a border or an empty row");
}

#[test]
fn an_empty_field_of_a_table_is_not_closed_up() {
    assert_refused("R,,B,Y\nG,,Y,R\nY,,G,B", "1:3", "a cell is missing");
    assert_refused("| R | | B | Y |\n| G | | Y | R |\n| Y | | G | B |", "1:7", "a cell is missing");
    assert_refused("| | R | B | Y |\n| | G | Y | R |\n| | Y | G | B |", "1:3", "a cell is missing");
    assert_refused(&format!(",,,\n{CLEAN}"), "1:3", "a cell is missing");
}

#[test]
fn blanks_that_may_be_cells_or_rows() {
    assert_refused("| R     B  Y |\n| G     Y  R |\n| Y     G  B |", "1:1", "are the blanks empty");
    assert_refused("|R G B|\n|     |\n|G B Y|\n|B Y R|", "2:1", "an empty row");
    let row_deleted = shown(format!("{CLEAN}B Y R G")).replace(" | G  B  Y  R |\n", "");
    assert_refused(&row_deleted, "5:2", "an empty row");
    let saga_row_blanked =
        shown(format!("{CLEAN}B Y R G\n> rules: saga")).replace("R    G    B    Y", "");
    assert_refused(&saga_row_blanked, "3:2", "an empty row");
}

#[test]
fn two_boards() {
    assert_refused(&format!("{CLEAN}\n{CLEAN}"), "5:1", "a second board");
    assert_refused(&format!("{CLEAN}> score: 1\nR G B Y"), "5:1", "a second board");
    assert_refused(&shown(CLEAN).repeat(2), "16:7", "a second board");
}

#[test]
fn brackets_and_stars_gone_astray() {
    assert_refused("(R) G (B)\nG B Y\nB Y R", "1:7", "a second cursor: the first is on a1");
    assert_refused("[R] G B\nG B Y\nB Y [R]", "3:5", "a second selection");
    assert_refused("R G B\nG (B] Y\nB Y R", "2:3", "not closed");
    assert_refused("R G B\nG B) Y\nB Y R", "2:4", "never opened");
    assert_refused("R G B\nG B* Y\nB Y R", "2:4", "marks no gem");
    assert_refused("R G B\nG **B** Y\nB Y R", "2:3", "marks no gem");
    assert_refused("R G B\n* * *\nG B Y\nB Y R", "2:1", "an empty row");
    assert_refused("* * *\nR G B\nG B Y\nB Y R", "1:1", "an empty row");
    assert_refused(&shown(CLEAN).replacen("|  ", "| *", 1), "3:2", "these stars");
}

#[test]
fn cells_that_no_game_has() {
    assert_refused("R G B\nG P Y\nB Y R", "2:3", "`P` is not a gem of the classic rules");
    for (cell, place, cause) in [
        ("#~", "2:3", "a hole cannot hold jelly"),
        ("R+*", "2:3", "cannot be marked"),
        (".*", "2:3", "cannot be marked"),
        ("4", "2:3", "not a piece"),
        ("@+", "2:4", "not a piece"),
        ("R-+", "2:5", "not a piece"),
        ("R~~", "2:5", "not a piece"),
    ] {
        assert_refused(&format!("R G B\nG {cell} Y\nB Y R\n> rules: saga"), place, cause);
    }
}

#[test]
fn a_comment_that_never_ends_does_not_swallow_the_fields() {
    assert_refused(&format!("{CLEAN}/* old\n> score: 5"), "4:1", "never ends");
}

#[test]
fn a_first_row_in_other_signs_is_not_a_title() {
    for row in ["blue red yellow green", "Red,Red,Pink,Blue", "\"red\" G B Y"] {
        assert_refused(&format!("{row}\n{CLEAN}"), "1:1", "colours as words");
    }
    for row in ["ZZZZ", "zzzz", "0000", "🔴🟢🔵🟡", "❤️💚💙💛", "■□■□"] {
        assert_refused(&format!("{row}\n{CLEAN}"), "1:1", "is not a gem");
    }
}

#[test]
fn a_board_in_other_signs_is_refused_for_those_signs() {
    for (board, cause) in [
        ("🔴🟢🔵\n🟢🔵🔴\n🔵🔴🟢", "`🔴` is not a gem"),
        ("🔴 🟢 🔵\n🟢 🔵 🔴\n🔵 🔴 🟢", "`🔴` is not a gem"),
        ("red green blue\ngreen blue red\nblue red red", "colours as words"),
        ("ACDA\nCDAC\nDACD", "`A` is not a gem"),
        ("1231\n2312\n3123", "`1` is not a gem"),
    ] {
        assert_refused(&format!("My first board\n{board}"), "2:1", cause);
    }
}

#[test]
fn digits_alone_are_icing_only_with_a_cursor() {
    for board in ["1 2 3 1\n2 1 3 2\n1 3 2 1", "1231\n2132\n1321", "|1|2|3|\n|2|1|3|\n|1|3|2|"] {
        assert_refused(&format!("{board}\n> rules: saga"), "1:1", "only digits");
    }
    let icing = "| 1 2 3 1 |\n| 2 (1) 3 2 |\n| 3 3 2 1 |\n> rules: saga";
    assert_reads_as(shown(icing), icing);
}

#[test]
fn a_word_with_a_stones_letter_and_a_rows_length_is_not_guessed_at() {
    for title in ["Box", "3x3"] {
        let file = format!("{title}\nR G B\nG B R\nB R G\n> rules: saga");
        assert_refused(&file, "1:1", "a title or a row");
    }
}
