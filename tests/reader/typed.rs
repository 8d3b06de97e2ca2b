//! The ways in which people write a board, each read like the clean one.

use crate::{CLEAN, assert_reads_as, shown};

#[test]
fn any_case_and_any_separators() {
    for file in [
        "r g b y\ng b y r\ny r g b",
        "RGBY\nGBYR\nYRGB",
        "rgby\nGbyr\nYR GB",
        "\tR\tG\tB\tY\n  G    B Y R  \nY R G B\t",
        "R,G,B,Y\nG, B, Y, R,\nY;R;G;B",
        "\"R\",\"G\",\"B\",\"Y\"\n'G' 'B' 'Y' 'R'\n“Y R G B”",
        "R G B Y\n\nG B Y R\n\nY R G B\n\n\n",
        "R\u{a0}G\u{3000}B\u{2009}Y\nＧ Ｂ Ｙ Ｒ\nY\u{200b} R G B",
    ] {
        assert_reads_as(file, CLEAN);
    }
}

#[test]
fn borders_and_tables() {
    for file in [
        "+----+\n|RGBY|\n|GBYR|\n|YRGB|\n+----+",
        "----\n|RGBY|\n|GBYR|\n|YRGB|\n----",
        "====\nRGBY\nGBYR\nYRGB\n====",
        "----\nR G B Y\nG B Y R\nY R G B\n----",
        "┌─────────┐\n│ R G B Y │\n│ G B Y R │\n│ Y R G B │\n└─────────┘",
        "|| R G B Y ||\n|| G B Y R ||\n|| Y R G B ||",
        "| R | G | B | Y |\n|---|---|---|---|\n| G | B | Y | R |\n| Y | R | G | B |",
        "| a | b | c | d |\n| - | - | - | - |\n|R|G|B|Y|\n|G|B|Y|R|\n|Y|R|G|B|",
        "R | G | B | Y\n:-:|:-:|:-:|:-:\nG | B | Y | R\nY | R | G | B",
        "RGBY\n-------\nG B Y R\nY R G B",
        "a b c d\nR G B Y\nG B Y R\nY R G B",
        "abcd\nRGBY\nGBYR\nYRGB",
    ] {
        assert_reads_as(file, CLEAN);
    }
}

#[test]
fn titles() {
    for title in [
        "My board",
        "Level 7",
        "Level, the first",
        "Level 7,,,",
        "My very first board",
        "Red, green and blue",
        "Red green blue",
        "TEST",
        "Тест",
        "Bug: gems by the border",
        "Big red bug (again!)",
        "Why does b2-c2 not swap?",
        "Test 3 - 2024-05-01",
        "Ruby\n=====",
        "Grüße, 盤面 🍬",
        "A long title\n\nand a paragraph\nof several lines.",
    ] {
        for rules in ["", "> rules: saga"] {
            assert_reads_as(format!("{title}\n{CLEAN}{rules}"), &format!("{CLEAN}{rules}"));
        }
    }
}

#[test]
fn comments() {
    for comment in [
        "// R G B Y",
        "//",
        "// > score: 5",
        "# a note",
        "# red green blue",
        "#",
        "## Heading",
        "# moves: 3",
        "/* R G B Y */",
        "/*\nR G B Y\n> score: 5\n*/",
        "/*/\nR G B Y\n*/",
    ] {
        for rules in ["", "> rules: saga"] {
            let file = format!(
                "{comment}\nR G B Y // top\n{comment}\nG B Y R\nY R G B\n{rules}\n{comment}"
            );
            assert_reads_as(file, &format!("{CLEAN}{rules}"));
        }
    }
    assert_reads_as(format!("# R G B Y\n{CLEAN}"), CLEAN);
}

#[test]
fn what_it_was_pasted_with() {
    let clean = format!("{CLEAN}> moves: 5");
    for (open, close) in [
        ("```\n", "\n```"),
        ("```text\n", "\n```\n"),
        ("~~~\n", "\n~~~"),
        ("<pre><code>\n", "\n</code></pre>"),
        ("R\"(\n", "\n)\""),
        ("R\"(\n", ")\";"),
        ("r#\"\n", "\"#;"),
        ("const BOARD: &str = \"\\\n", "\";"),
        ("\"", "\","),
        ("board = \"\"\"\n", "\"\"\""),
    ] {
        assert_reads_as(format!("{open}{clean}{close}"), &clean);
    }
}

#[test]
fn empty_cells_as_dots_as_autocorrect_leaves_them_or_as_blanks_in_a_frame() {
    let clean = ". . .\nR . B\nG B Y\n> refill: off";
    assert_reads_as("...\nR.B\nGBY\n> refill: off", clean);
    assert_reads_as("…\nR.B\nGBY\n> refill: off", clean);
    assert!(!shown(clean).contains('.'));
    assert_reads_as(shown(clean), clean);
    assert_reads_as("……\nRGBYRG\nGBYRGB\nRGBYRG", "......\nRGBYRG\nGBYRGB\nRGBYRG");
}

#[test]
fn an_empty_row_of_a_frame_is_kept_wherever_it_is() {
    for rows in [["....", "RGBY", "GBYR"], ["RGBY", "....", "GBYR"], ["RGBY", "GBYR", "...."]] {
        let clean = rows.join("\n");
        assert_reads_as(shown(&clean).replace(['(', ')'], " "), &clean);
    }
}

#[test]
fn marks_with_or_without_the_stars_above_and_below() {
    let clean = "G B G\n*R* (*R*) *R*\nB G B";
    assert_reads_as("GBG\n*R**R**R*\nBGB", clean);
    assert_reads_as("|G B G|\n| |\n|* * *|\n|*R*(R)*R*|\n|* * *|\n| |\n|B G B|", clean);
    assert_reads_as("G B G\nR* (R*) R*\nB G B\n> rules: saga", &format!("{clean}\n> rules: saga"));
}

#[test]
fn brackets_with_blanks_inside() {
    assert_reads_as("( R ) G B\n[ ] B Y\nB Y R", "(R) G B\n[.] B Y\nB Y R");
}

#[test]
fn a_saga_row_may_begin_with_holes_or_be_all_holes() {
    let clean = "| # # # # |\n| # R+~ 2= # |\n| # # @ & |\n> rules: saga";
    assert_reads_as("# # # #\n# r+~ 2= #\n# # @ &\n> rules: saga", clean);
    assert_reads_as("rules: saga\n####\n#R~+2=#\n##@&", clean);
}

#[test]
fn a_stones_letter_makes_no_row_of_a_title_and_no_title_of_a_row() {
    let wide = "R G B Y R G B\nG B Y R G B Y\nY R G B Y R G\n> rules: saga";
    for title in ["Box", "PROXY", "3x3", "X marks the spot", "# box"] {
        assert_reads_as(format!("{title}\n{wide}"), wide);
    }
    assert_reads_as("xxxx\nRGXB\nxbyr\n> rules: saga", "X X X X\nR G X B\nX B Y R\n> rules: saga");
}
