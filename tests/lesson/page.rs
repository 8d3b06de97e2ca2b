//! Follows `docs/const-fn.md` as a reader would, so that the page cannot drift from its programs.
//!
//! | block | is |
//! |---|---|
//! | `rust` | An excerpt of the program that was last linked to. `// …` leaves lines out |
//! | `diff` | A change to that file, which lasts for the next `console` block |
//! | `console` | Commands for the shell, and all that they print. `…` leaves lines out |

use std::fs;

use crate::reader::{Reader, docs};

pub const LESSON: &str = include_str!("../../docs/const-fn.md");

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

/// The lines of `diff` that do not start with `other`, without their signs.
fn side(diff: &str, other: char) -> String {
    diff.split_inclusive('\n')
        .filter(|line| !line.starts_with(other))
        .map(|line| &line[1..])
        .collect()
}

fn run(session: &str, reader: &Reader) {
    // The shell echoes each command, so what it prints is the session itself.
    let commands = session.lines().filter_map(|line| line.strip_prefix("$ "));
    let script: String =
        commands.map(|command| format!("cat <<'END'\n$ {command}\nEND\n{command}\n")).collect();
    let printed = reader.run(&script).printed;
    assert!(quotes(&printed, session, "…"), "the lesson says:\n{session}\nbut:\n{printed}");
}

fn follow(section: &str) {
    let reader = Reader::new();
    let (mut file, mut unchanged, mut sessions) = ("", None, 0);
    for (index, part) in section.split("```").enumerate() {
        match part.split_once('\n').filter(|_| index % 2 == 1) {
            None => {
                let names = links(part).filter_map(|link| link.strip_prefix("lesson/"));
                file = names.filter(|name| name.ends_with(".rs")).last().unwrap_or(file);
            }
            Some(("rust", excerpt)) => {
                let found = quotes(&reader.read(file), &format!("// …\n{excerpt}// …"), "// …");
                assert!(found, "{file} does not have:\n{excerpt}");
            }
            Some(("diff", diff)) => {
                unchanged = Some(reader.read(file));
                reader.edit(file, &side(diff, '+'), &side(diff, '-'));
            }
            Some(("console", session)) => {
                run(session, &reader);
                if let Some(source) = unchanged.take() {
                    reader.write(file, &source);
                }
                sessions += 1;
            }
            Some((language, _)) => panic!("nothing checks a block of `{language}`"),
        }
    }
    assert!(sessions > 0, "nothing is run in:\n{section}");
}

fn follow_step(number: usize) {
    let mut sections = LESSON.split("\n## ");
    let step = sections.find(|section| section.starts_with(&format!("{number}. "))).unwrap();
    let last = step.trim_end().rsplit("\n\n").next().unwrap();
    assert!(last.starts_with("**Exercise.**") && last.contains(&format!("/lesson {number}`")));
    follow(step);
}

#[test]
fn the_introduction() {
    follow(LESSON.split("\n## ").next().unwrap());
}

macro_rules! steps {
    ($($test:ident: $number:literal,)+) => {
        $(
            #[test]
            fn $test() {
                follow_step($number);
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
    generics_and_traits: 9,
    floats: 10,
    interior_mutability_and_unsafe: 11,
    a_rival_that_searches: 12,
}

#[test]
fn every_link_leads_to_a_file() {
    for page in ["const-fn.md", "add-a-piece.md", "lesson/errors.md", "lesson/hints.md"] {
        let page = docs().join(page);
        for link in links(&fs::read_to_string(&page).unwrap()) {
            assert!(page.with_file_name(link).exists(), "{}: {link}", page.display());
        }
    }
}
