//! The game's own tables of `props`, by the numbers that definitions and events carry.

use hitstop::{Dimension, Event, EveryEvent as Every, MoveFrame};
use serde::de::DeserializeOwned;

use super::Catalog;

/// The `props` of all that an event is about. Each is `None` if the event has no such part, or that has none.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct EventProps<T> {
    /// Of the hitbox.
    pub hitbox: Option<T>,
    /// Of the box struck, the opponent's hitbox in a clash, or the sensor.
    pub other_box: Option<T>,
    /// Of the cue.
    pub cue: Option<T>,
    /// Of the attacker's move, or the move that has the cue or has finished.
    pub played: Option<T>,
    /// Of the victim's move.
    pub victim_move: Option<T>,
}

impl Catalog {
    /// The `props` of an event's boxes, cue and moves, each as the game's own type.
    ///
    /// ```
    /// use hitstop::{Events, World2};
    /// use hitstop_files::{Asset, Catalog};
    ///
    /// #[derive(Default, serde::Deserialize)]
    /// #[serde(default)]
    /// struct Effects {
    ///     spark: String,
    ///     shake: f32,
    /// }
    ///
    /// let text = "format = 1
    ///     actors = [
    ///       { name = 'torch', hit = [{ circle = [0, 0, 9], props = { spark = 'fire', shake = 2 } }] },
    ///       { name = 'moth', hurt = [{ circle = [0, 0, 1] }] },
    ///     ]";
    /// let (mut world, mut catalog) = (World2::new(), Catalog::new());
    /// catalog.define(&mut world, &Asset::parse(text, "night.toml")?)?;
    /// world.spawn(catalog.actor_def_id("torch")?, [0., 0.])?;
    /// world.spawn(catalog.actor_def_id("moth")?, [5., 0.])?;
    ///
    /// let props = catalog.event_props::<Effects>(&world.step(&mut Events::new())[0])?;
    /// assert!(props.hitbox.is_some_and(|it| it.spark == "fire" && it.shake == 2.));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If one of the tables is no `T`.
    pub fn event_props<T: DeserializeOwned>(
        &self,
        event: &Event<impl Dimension>,
    ) -> Result<EventProps<T>, serde_json::Error> {
        let of_move = |played: Option<MoveFrame>| played.map_or(0, |played| played.props);
        let [hitbox, other_box, cue, played, victim_move] = match event.exhaustive() {
            Every::Hit(hit) | Every::Block(hit) | Every::Absorbed(hit, _) => {
                [hit.hitbox_props, hit.box_props, 0, of_move(hit.attacker_move), of_move(hit.victim_move)]
            }
            Every::Clash(clash) => [clash.hitbox_props, clash.other_hitbox_props, 0, 0, 0],
            Every::Wall(wall) => [wall.hitbox_props, 0, 0, 0, 0],
            Every::Miss(miss) => [miss.hitbox_props, miss.box_props, 0, 0, 0],
            Every::Enter(sensed) | Every::Exit(sensed) => [0, sensed.sensor_props, 0, 0, 0],
            Every::Cue(cue) => [0, 0, cue.props, cue.played.props, 0],
            Every::Finished(finish) => [0, 0, 0, finish.played.props, 0],
            Every::Overflow(_)
            | Every::Refused(_)
            | Every::Spawned(_)
            | Every::Dodged(_)
            | Every::Died(_)
            | Every::Landed(_)
            | Every::Bumped(_)
            | Every::Crushed(_)
            | Every::Emptied(_)
            | Every::Grabbed(_)
            | Every::Released(_)
            | Every::Recovered(_)
            | Every::Removed(_) => [0; 5],
        };
        Ok(EventProps {
            hitbox: self.props(hitbox)?,
            other_box: self.props(other_box)?,
            cue: self.props(cue)?,
            played: self.props(played)?,
            victim_move: self.props(victim_move)?,
        })
    }

    /// The table that has this number, as the game's own type. The number is from an event, or from `get_props` of
    /// a box, move, cue, window or actor definition.
    ///
    /// # Errors
    /// If the table is no `T`.
    pub fn props<T: DeserializeOwned>(&self, number: u32) -> Result<Option<T>, serde_json::Error> {
        self.props_json(number).map(serde_json::from_str).transpose()
    }

    /// The table that has this number, as JSON text. Numbers run from 1 with no gap, and a reload changes none.
    pub fn props_json(&self, number: u32) -> Option<&str> {
        self.names.props.get_index(number.checked_sub(1)? as usize).map(|json| &**json)
    }
}
