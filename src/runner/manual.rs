//! The manual page: one page, with every command's options and the keys.

use std::io;

use clap::CommandFactory;
use clap_mangen::Man;
use clap_mangen::roff::{Roff, bold, roman};

use crate::cli::{Cli, EXIT_STATUS};
use crate::keymap::Keymap;
use crate::ui::key_table;

pub fn page() -> io::Result<Vec<u8>> {
    let mut command = Cli::command().disable_help_subcommand(true);
    command.build();
    let (man, mut page) = (Man::new(command.clone()), Vec::new());
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    man.render_synopsis_section(&mut page)?;
    man.render_options_section(&mut page)?;

    let mut roff = Roff::new();
    roff.control("SH", ["COMMANDS"]);
    for command in command.get_subcommands() {
        let about = command.get_about().map(ToString::to_string).unwrap_or_default();
        roff.control("SS", [command.get_name()]).text([roman(about)]);
        let own = command.get_arguments().filter(|it| !it.is_global_set() && it.get_id() != "help");
        for argument in own {
            let help = argument.get_help().map(ToString::to_string).unwrap_or_default();
            roff.control("TP", []).text([bold(argument.to_string())]).text([roman(help)]);
        }
    }
    roff.control("SH", ["KEYS"]);
    for (keys, effect) in key_table(&Keymap::default()) {
        roff.control("TP", []).text([bold(keys)]).text([roman(effect)]);
    }
    roff.control("SH", ["EXIT STATUS"]).text([roman(EXIT_STATUS)]);
    roff.to_writer(&mut page)?;
    Ok(page)
}
