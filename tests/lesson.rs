//! Follows `docs/const-fn.md` as a reader would, so that the page cannot drift from its programs.
//!
//! | block | is |
//! |---|---|
//! | `rust` | An excerpt of the step's file that was last linked to. `// …` leaves lines out |
//! | `diff` | A change to that file, which lasts for the next `console` block |
//! | `console` | Commands for the shell, and all that they print. `…` leaves lines out |

#![cfg(unix)]

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

const LESSON: &str = include_str!("../docs/const-fn.md");
const PIECE: &str = include_str!("../docs/add-a-piece.md");

fn docs() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("docs")
}

/// The files that the links in `prose` lead to.
fn links(prose: &str) -> impl Iterator<Item = &str> {
    let targets = prose.split("](").skip(1).filter_map(|rest| rest.split([')', '#']).next());
    targets.filter(|target| !target.is_empty() && !target.starts_with("https:"))
}

/// Whether `quoted` is `whole`, apart from indentation and from what each `gap` leaves out.
fn quotes(whole: &str, quoted: &str, gap: &str) -> bool {
    fn fits(whole: &[&str], quoted: &[&str], gap: &str) -> bool {
        match quoted {
            [] => whole.is_empty(),
            [line, rest @ ..] if *line == gap => {
                (0..=whole.len()).any(|skipped| fits(&whole[skipped..], rest, gap))
            }
            [line, rest @ ..] => whole.first() == Some(line) && fits(&whole[1..], rest, gap),
        }
    }
    let [whole, quoted] = [whole, quoted].map(|text| Vec::from_iter(text.lines().map(str::trim)));
    fits(&whole, &quoted, gap)
}

fn changed(source: &str, diff: &str) -> String {
    let (old, new) = diff.strip_prefix('-').and_then(|it| it.split_once("\n+")).expect(diff);
    assert_eq!(source.matches(old).count(), 1, "{old}");
    source.replace(old, new.trim_end())
}

fn run(session: &str, folder: &Path) {
    // The shell echoes each command, so what it prints is the session itself.
    let commands = session.lines().filter_map(|line| line.strip_prefix("$ "));
    let script: String =
        commands.map(|command| format!("cat <<'END'\n$ {command}\nEND\n{command}\n")).collect();
    let output = Command::new("sh")
        .args(["-c", &format!("exec 2>&1\n{script}")])
        .current_dir(folder)
        .env("CARGO_TARGET_DIR", folder.join("target"))
        .env("CARGO_TERM_COLOR", "never")
        .output();
    let printed = String::from_utf8(output.unwrap().stdout).unwrap();
    assert!(quotes(&printed, session, "…"), "the lesson says:\n{session}\nbut:\n{printed}");
}

fn follow(number: usize) {
    let mut sections = LESSON.split("\n## ");
    let step = sections.find(|section| section.starts_with(&format!("{number}. "))).unwrap();
    let last = step.trim_end().rsplit("\n\n").next().unwrap();
    assert!(step.contains("**In the real engine,**") && last.starts_with("**Exercise.**"));

    let folder = tempfile::tempdir().unwrap();
    let copy = |name: &str| {
        let (from, to) = (docs().join("lesson").join(name), folder.path().join(name));
        fs::create_dir_all(to.parent().unwrap()).unwrap();
        fs::copy(&from, &to).unwrap();
        (to, fs::read_to_string(from).unwrap())
    };
    let (mut file, mut source, mut sessions) = (PathBuf::new(), String::new(), 0);
    for (index, part) in step.split("```").enumerate() {
        match part.split_once('\n').filter(|_| index % 2 == 1) {
            None => {
                for name in links(part).filter_map(|link| link.strip_prefix("lesson/")) {
                    (file, source) = copy(name);
                }
            }
            Some(("rust", excerpt)) => {
                let found = quotes(&source, &format!("// …\n{excerpt}// …"), "// …");
                assert!(found, "{} does not have:\n{excerpt}", file.display());
            }
            Some(("diff", diff)) => fs::write(&file, changed(&source, diff)).unwrap(),
            Some(("console", session)) => {
                run(session, folder.path());
                fs::write(&file, &source).unwrap();
                sessions += 1;
            }
            Some((language, _)) => panic!("nothing checks a block of `{language}`"),
        }
    }
    assert!(sessions > 0, "step {number} is never run");
}

macro_rules! steps {
    ($($test:ident: $number:literal,)+) => {
        $(
            #[test]
            fn $test() {
                follow($number);
            }
        )+

        #[test]
        fn every_step_is_followed() {
            assert_eq!(LESSON.matches("**Exercise.**").count(), [$($number),+].len());
        }
    };
}

steps! {
    a_program_that_only_prints: 1,
    no_for_and_no_traits: 2,
    text_with_no_allocator: 3,
    errors_as_compile_errors: 4,
    tests_that_the_compiler_runs: 5,
    phases_as_types: 6,
    what_const_evaluation_costs: 7,
    input_through_the_build_script: 8,
}

/// Following that page would take minutes of building, so this only keeps its changes in place.
#[test]
fn each_change_that_adds_a_piece_has_its_line_to_go_below() {
    let mut file = "";
    for (index, part) in PIECE.split("```").enumerate() {
        if index % 2 == 0 {
            file = part.split('`').rfind(|it| it.ends_with(".rs")).unwrap_or(file);
        } else if let Some(change) = part.strip_prefix("diff\n ") {
            let line = change.lines().next().unwrap();
            let source = fs::read_to_string(docs().join("..").join(file)).unwrap();
            assert_eq!(source.lines().filter(|it| *it == line).count(), 1, "{file}: {line}");
        }
    }
}

#[test]
fn every_link_leads_to_a_file() {
    for link in links(LESSON).chain(links(PIECE)) {
        assert!(docs().join(link).exists(), "{link}");
    }
}
