//! Which game is on the board, and where it leads.

use super::page::Question;
use super::{Control, CurrentGame, Destination, Model, Page, Show, SwapStyle, page};
use crate::engine::{Ending, Input, Key, Mode, Piece, Pointer, Rival};
use crate::levels::{GameId, Level};
use crate::save::{Origin, Record};

impl Model {
    fn id(&self) -> Option<GameId> {
        match &self.show {
            Show::Game(game) => game.record()?.id,
            Show::Replay(replay) => GameId::claimed(&replay.reel.frame().notes),
        }
    }

    pub fn mode(&self) -> Mode {
        self.game().map_or(self.show.reel().frame().position.mode, CurrentGame::mode)
    }

    /// The level on the board. The FILE of `play FILE` is none, whatever its `> id:` says.
    pub fn level(&self) -> Option<&Level> {
        let level = self.catalog.find(self.id()?)?;
        let is_copy =
            |game: &CurrentGame| game.tried_file_on_board().is_some_and(|it| it.text != level.text);
        Some(level).filter(|_| !self.game().is_some_and(is_copy))
    }

    /// The same, unless it is over or was changed.
    pub fn level_in_play(&self) -> Option<&Level> {
        let record = self.record()?;
        self.level().filter(|_| record.origin == Origin::Fair && !record.is_over())
    }

    /// What kind of game is on the board, and its name.
    pub fn heading(&self) -> (String, String) {
        let (frame, level) = (self.show.reel().frame(), self.level());
        let tried_file = self.game().and_then(|game| game.tried_file_on_board());
        let kind = match (self.id(), frame.notes.level, self.mode()) {
            (Some(GameId::Daily(day)), ..) => format!("Daily, {}", day.strftime("%-d %b")),
            (Some(GameId::Own(_)), ..) => "Your level".into(),
            (Some(GameId::Level(number)), ..) if level.is_some() => format!("Level {number}"),
            _ if tried_file.is_some() && !frame.goals.is_empty() => "Your level".into(),
            (_, Some(number), _) => format!("Level {number}"),
            (_, None, Mode::Counted) => format!("{:?}", frame.position.rules),
            (_, None, mode) => mode.facts().title.into(),
        };
        let named = Some(frame.notes.name.as_str()).filter(|name| !name.is_empty());
        if let (Mode::Duel, None) = (self.mode(), named) {
            let rival = frame.position.duel.rival;
            return (
                kind,
                if rival == Rival::Friend { "Two players".into() } else { page::rival_name(rival) },
            );
        }
        let name = named.or(level.map(Level::name)).or(tried_file.map(|it| it.name.as_str()));
        (kind, name.unwrap_or_default().into())
    }

    /// How the game ends, which is known from its last swap on.
    pub(super) fn ending(&self) -> Option<Ending> {
        self.show.reel().forecast()?.ending
    }

    /// For the keys that only a level of the saga or of the user's has, once it has been begun. A
    /// daily level is the same for everyone, and its solution would spoil it.
    pub fn offers(&self, control: &Control) -> bool {
        let level = self.level().filter(|level| level.id.day().is_none());
        let is_begun = self.record().is_some_and(|it| it.swaps() > 0)
            && self.game().is_some_and(|it| !it.is_watching());
        let is_solution = *control == Control::Go(Destination::Solution);
        is_begun
            && level.is_some_and(|level| {
                !is_solution || self.ending().is_some() && !level.solution().is_empty()
            })
    }

    /// Moves the cursor of a level that has just opened off a hole, or to the first swap to learn.
    pub(super) fn place_cursor(&mut self) {
        if self.game().is_none_or(|game| game.is_cursor_placed || !game.is_current()) {
            return;
        }
        let is_fresh =
            self.level_in_play().is_some() && self.record().is_some_and(|it| it.swaps() == 0);
        let lesson = self.lesson().map(|swap| swap.from);
        let Show::Game(game) = &mut self.show else { return };
        game.is_cursor_placed = true;
        let (board, Pointer { cursor, selection }) =
            (&game.pipeline.reel.frame().position.board, game.pipeline.reel.pointer);
        let cells = board.size().squares().filter(|&it| board.piece(it) != Piece::Hole);
        let place = lesson
            .or_else(|| cells.min_by_key(|it| it.distance(cursor)))
            .filter(|&it| it != cursor);
        if let (Some(place), None, true) =
            (place, selection, is_fresh && !game.played && game.swap_style != SwapStyle::Literal)
        {
            game.pipeline.press(Input::Key(Key::Goto(place)));
            game.keep_record();
        }
    }

    /// Where `n` leads, in words and as a control.
    pub fn way_on(&self) -> (&'static str, Control) {
        let retry = ("retry", Control::Go(Destination::Restart));
        let next = |level: &Level| ("next level", Control::Go(Destination::Level(level.clone())));
        if self.game().is_some_and(|game| game.tried_file_on_board().is_some()) {
            return retry;
        }
        match (self.level().map(|level| (level, level.id)), self.ending().map(Ending::stars)) {
            (Some((_, GameId::Level(number))), Some(Some(_))) => {
                let later = page::level_after(number, &self.progress);
                let endless = ("endless play", Control::Go(Destination::Deal(Mode::Endless)));
                later.filter(|_| !self.is_saga_over()).map_or(endless, next)
            }
            (Some((_, GameId::Daily(_))), Some(Some(_))) => match self.win_to_share() {
                Some(_) => ("share", Control::Share),
                None => retry,
            },
            (Some((level, _)), Some(Some(_))) => {
                self.catalog.next_in_pack(level).map_or(("the map", Control::Levels), next)
            }
            (_, Some(None)) if !self.show.reel().frame().goals.is_empty() => retry,
            _ => ("new game", Control::Go(Destination::Redeal)),
        }
    }

    /// Follows [`Model::way_on`], now that the keys before are played.
    pub(super) fn go_on(&mut self) {
        let offers = SwapStyle::of(self.settings) != SwapStyle::Literal;
        let like_this = self.game().map(CurrentGame::like_this);
        let usual = like_this.filter(|deal| deal.is_usual());
        let put_by = usual.map(|deal| GameId::dealt(deal.mode, deal.rival));
        let put_by = put_by.filter(|&id| offers && self.put_by(id).is_some_and(Record::counts));
        self.page = Page::Board;
        let control = self.way_on().1;
        let Control::Go(destination) = control else { return self.obey(control) };
        let is_under_way = self.record().is_some_and(Record::is_under_way);
        match (destination, put_by) {
            (Destination::Redeal, _) if is_under_way && self.guards_game() => {
                self.ask(Question::NewGame)
            }
            (Destination::Redeal, Some(id)) => self.choose(id),
            (Destination::Level(level), _) if offers => self.choose(level.id),
            (Destination::Deal(mode), _) if offers => self.choose(GameId::Dealt(mode)),
            (destination, _) => self.go(destination),
        }
    }

    /// The game that this one leads to, if it is over.
    pub(super) fn onward(&self) -> Option<Destination> {
        if let Control::Go(to) = self.ending().map(|_| self.way_on())?.1 { Some(to) } else { None }
    }

    /// Whether no level is left to win, and this win is of the last, or was the last.
    pub fn is_saga_over(&self) -> bool {
        let won = self.level().filter(|_| self.ending().and_then(Ending::stars).is_some());
        let is_last = |level: &Level| {
            Level::all().last() == Some(level) || self.last_to_fall == Some(level.id)
        };
        won.is_some_and(is_last) && page::unwon(&self.progress).next().is_none()
    }
}
