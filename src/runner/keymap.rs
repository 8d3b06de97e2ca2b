//! Which keys do what: a preset, and over it the player's own `[keys]`.

use clap::ValueEnum;
use crossterm::event::KeyCode;

use crate::wire::letters::latin;

/// What a key can be given to do. Its name in `config.toml` is this one, as `new-gems`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum KeyAction {
    Up,
    Left,
    Down,
    Right,
    Select,
    Confirm,
    Back,
    Hint,
    Undo,
    Redo,
    Next,
    Restart,
    NewGems,
    Solution,
    Bot,
    Pause,
    Tick,
    Compiler,
    Saga,
    Daily,
    Endless,
    Records,
    Menu,
    Settings,
    Share,
    Clear,
    NextPage,
    PreviousPage,
    Help,
    Quit,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub enum Preset {
    #[default]
    Arrows,
    Wasd,
}

/// The most keys that one action can have.
pub const MOST_KEYS: usize = 4;

const NAMED: [(&str, KeyCode); 12] = [
    ("Up", KeyCode::Up),
    ("Down", KeyCode::Down),
    ("Left", KeyCode::Left),
    ("Right", KeyCode::Right),
    ("space", KeyCode::Char(' ')),
    ("Enter", KeyCode::Enter),
    ("Esc", KeyCode::Esc),
    ("Tab", KeyCode::Tab),
    ("BackTab", KeyCode::BackTab),
    ("PageUp", KeyCode::PageUp),
    ("PageDown", KeyCode::PageDown),
    ("Delete", KeyCode::Delete),
];

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Keymap {
    pub preset: Preset,
    /// These replace the action's usual keys, and any other action gives them up.
    own: [Option<[Option<KeyCode>; MOST_KEYS]>; KeyAction::Quit as usize + 1],
}

impl KeyAction {
    pub const DIRECTIONS: [Self; 4] = [Self::Up, Self::Left, Self::Down, Self::Right];

    pub fn name(self) -> String {
        self.to_possible_value().expect("none is skipped").get_name().into()
    }

    /// Whether a player could be stuck without it. `Share` also says yes.
    pub fn is_needed(self) -> bool {
        Self::DIRECTIONS.contains(&self)
            || [Self::Select, Self::Back, Self::Share, Self::Menu, Self::Help, Self::Quit]
                .contains(&self)
    }

    fn usual_keys(self, preset: Preset) -> &'static str {
        match (self, preset) {
            (Self::Up, Preset::Wasd) => "w Up",
            (Self::Left, Preset::Wasd) => "a Left",
            (Self::Down, Preset::Wasd) => "s Down",
            (Self::Right, Preset::Wasd) => "d Right",
            (Self::Bot, Preset::Wasd) => "z",
            (Self::Saga, Preset::Wasd) => "l",
            (Self::Daily, Preset::Wasd) => "t",
            (Self::Up, _) => "Up k",
            (Self::Left, _) => "Left h",
            (Self::Down, _) => "Down j",
            (Self::Right, _) => "Right l",
            (Self::Select, _) => "Space",
            (Self::Confirm, _) => "Enter",
            (Self::Back, _) => "Esc",
            (Self::Hint, _) => "i",
            (Self::Undo, _) => "u",
            (Self::Redo, _) => "U",
            (Self::Next, _) => "n",
            (Self::Restart, _) => "r",
            (Self::NewGems, _) => "g",
            (Self::Solution, _) => "v",
            (Self::Bot, _) => "a",
            (Self::Pause, _) => "p",
            (Self::Tick, _) => ".",
            (Self::Compiler, _) => "c",
            (Self::Saga, _) => "s",
            (Self::Daily, _) => "d",
            (Self::Endless, _) => "e",
            (Self::Records, _) => "b",
            (Self::Menu, _) => "m",
            (Self::Settings, _) => "o",
            (Self::Share, _) => "y",
            (Self::Clear, _) => "x Delete",
            (Self::NextPage, _) => "Tab PageDown",
            (Self::PreviousPage, _) => "BackTab PageUp",
            (Self::Help, _) => "?",
            (Self::Quit, _) => "q",
        }
    }
}

/// The key with this name: one character, or a word in any case.
pub fn key_named(name: &str) -> Option<KeyCode> {
    match name.parse::<char>() {
        // A capital or a Cyrillic letter is read as the small Latin one on its key.
        Ok(letter) if letter.is_control() || latin(letter) != letter => None,
        Ok(letter) => Some(KeyCode::Char(letter)),
        Err(_) => NAMED.iter().find(|it| it.0.eq_ignore_ascii_case(name)).map(|it| it.1),
    }
}

/// The words that name a key.
pub fn key_words() -> String {
    NAMED.map(|it| it.0).join(", ")
}

fn name_of(key: KeyCode) -> String {
    NAMED.iter().find(|it| it.1 == key).map_or_else(|| key.to_string(), |it| it.0.into())
}

impl Keymap {
    pub fn with_preset(self, preset: Preset) -> Self {
        Self { preset, ..self }
    }

    pub fn set(&mut self, action: KeyAction, keys: &[KeyCode]) {
        self.own[action as usize] = Some(std::array::from_fn(|index| keys.get(index).copied()));
    }

    /// The action that the player has given this key.
    pub fn owner(&self, key: KeyCode) -> Option<KeyAction> {
        let has_it =
            |it: &KeyAction| self.own[*it as usize].is_some_and(|keys| keys.contains(&Some(key)));
        KeyAction::value_variants().iter().copied().find(has_it)
    }

    pub fn keys(&self, action: KeyAction) -> Vec<KeyCode> {
        let usual = action.usual_keys(self.preset).split(' ').filter_map(key_named);
        match self.own[action as usize] {
            Some(own) => own.into_iter().flatten().collect(),
            None => usual.filter(|&key| self.owner(key).is_none()).collect(),
        }
    }

    pub fn action(&self, key: KeyCode) -> Option<KeyAction> {
        KeyAction::value_variants().iter().copied().find(|&it| self.keys(it).contains(&key))
    }

    /// The name of its first key.
    pub fn name(&self, action: KeyAction) -> String {
        match (self.keys(action).first(), action) {
            (Some(&key), _) => name_of(key),
            // They do the same.
            (None, KeyAction::Confirm) => self.name(KeyAction::Select),
            (None, _) => "(no key)".into(),
        }
    }

    /// For a list of keys, where `Up` stands for all four directions.
    pub fn label(&self, action: KeyAction) -> String {
        if action == KeyAction::Up { self.directions().swap_remove(0) } else { self.name(action) }
    }

    /// The keys that move, set by set: as "arrows" and "hjkl".
    pub fn directions(&self) -> Vec<String> {
        let keys = KeyAction::DIRECTIONS.map(|action| self.keys(action));
        let sign = |key: KeyCode| match [KeyCode::Up, KeyCode::Left, KeyCode::Down, KeyCode::Right]
            .iter()
            .position(|&it| it == key)
        {
            Some(way) => ["↑", "←", "↓", "→"][way].into(),
            None => name_of(key),
        };
        let set = |index: usize| {
            let names =
                Vec::from_iter(keys.iter().filter_map(|it| it.get(index).copied().map(sign)));
            let is_short = names.iter().all(|it| it.chars().count() == 1);
            Some(match names.join(if is_short { "" } else { "/" }).as_str() {
                "" => return None,
                "↑←↓→" => "arrows".into(),
                "khjl" => "hjkl".into(),
                other => other.into(),
            })
        };
        (0..MOST_KEYS).map_while(set).collect()
    }
}
