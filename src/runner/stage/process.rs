//! A program that can be ended at any moment, together with all that it has started.

use std::io::{self, BufRead, BufReader};
use std::process::{Child, Command};
use std::sync::mpsc::{self, Receiver};
use std::thread;

/// Dropping it ends the processes.
pub struct ProcessGroup {
    parent: Child,
    /// All that they print, line by line. It closes when they have ended.
    pub lines: Receiver<String>,
    guard: Option<Child>,
}

impl ProcessGroup {
    pub fn start(mut command: Command) -> io::Result<Self> {
        let ((output, writer), (sender, lines)) = (io::pipe()?, mpsc::channel());
        let guard = guard(&mut command);
        let parent = command.stdout(writer.try_clone()?).stderr(writer).spawn()?;
        thread::spawn(move || {
            let mut lines = BufReader::new(output).split(b'\n').map_while(Result::ok);
            lines.try_for_each(|line| sender.send(String::from_utf8_lossy(&line).into()))
        });
        Ok(Self { parent, lines, guard })
    }

    pub fn succeeded(mut self) -> io::Result<bool> {
        Ok(self.parent.wait()?.success())
    }
}

impl Drop for ProcessGroup {
    fn drop(&mut self) {
        // Waiting closes the guard's input.
        _ = self.guard.as_mut().map(Child::wait);
        _ = self.parent.kill();
        _ = self.parent.wait();
    }
}

/// Puts `command` in a process group with a shell that kills the group once its input closes. The
/// system closes that however the runner ends, so not even `kill -9` leaves a compiler running.
#[cfg(unix)]
fn guard(command: &mut Command) -> Option<Child> {
    use std::os::unix::process::CommandExt;
    use std::process::Stdio;
    let mut shell = Command::new("/bin/sh");
    shell.args(["-c", "read line; kill -s KILL 0"]).env_clear().process_group(0);
    let guard =
        shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().ok()?;
    command.process_group(guard.id().cast_signed());
    Some(guard)
}

/// On Windows cargo keeps what it starts in a job, which ends when cargo does.
#[cfg(not(unix))]
fn guard(_: &mut Command) -> Option<Child> {
    None
}
