//! The plugin in headless apps, with one tick to an update.

mod actors;
mod assets;
#[cfg(feature = "gizmos")]
mod drawing;
mod events;
mod hierarchy;
mod levels;
mod moves;
mod reactions;
mod reflection;
#[cfg(feature = "ggrs")]
mod rollback;

use std::time::Duration;

use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use bevy_hitstop::prelude::*;
use bevy_hitstop::{BevyDimension, HitstopPlugin};

const CAST: &str = "
    moves.jab = { frames = 6, hit = [{ frames = [2, 3], rect = [8, 20, 40, 28], damage = 23, chip = 1, knockback = [3, 1], tags = ['high'] }] }
    actors = [
      { name = 'knight', health = 100, hurt = [{ rect = [-8, 0, 8, 32] }] },
      { name = 'shot', hit = [{ circle = [0, 0, 2], damage = 5, sweep = true, walls = 'end', clash = true }] },
      { name = 'zone', sensor = [{ circle = [0, 0, 20] }] },
    ]";

/// Every message of a kind so far.
#[derive(Resource)]
struct Log<M>(Vec<M>);

trait Game {
    fn ticks(&mut self, ticks: u32);
    fn move_set(&mut self, text: &str) -> Handle<MoveSet>;
    fn spawn(&mut self, bundle: impl Bundle) -> Entity;
    fn get<C: Component + Clone>(&self, entity: Entity) -> C;
    fn edit(&mut self, entity: Entity) -> EntityWorldMut<'_>;
    fn record<M: Message + Clone>(&mut self);
    /// Empties the record.
    fn take<M: Message>(&mut self) -> Vec<M>;
}

impl Game for App {
    fn ticks(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| self.update());
    }

    fn move_set(&mut self, text: &str) -> Handle<MoveSet> {
        let file = bevy_hitstop::hitstop_files::Asset::parse(&format!("format = 1\n{text}"), "test.toml");
        self.world_mut().resource_mut::<Assets<MoveSet>>().add(file.unwrap())
    }

    fn spawn(&mut self, bundle: impl Bundle) -> Entity {
        self.world_mut().spawn(bundle).id()
    }

    fn get<C: Component + Clone>(&self, entity: Entity) -> C {
        self.world().get::<C>(entity).unwrap().clone()
    }

    fn edit(&mut self, entity: Entity) -> EntityWorldMut<'_> {
        self.world_mut().entity_mut(entity)
    }

    fn record<M: Message + Clone>(&mut self) {
        let note =
            |mut messages: MessageReader<M>, mut log: ResMut<Log<M>>| log.0.extend(messages.read().cloned());
        self.insert_resource(Log::<M>(Vec::new())).add_systems(Last, note);
    }

    fn take<M: Message>(&mut self) -> Vec<M> {
        std::mem::take(&mut self.world_mut().resource_mut::<Log<M>>().0)
    }
}

/// An app whose clock advances by one tick on each update but the first.
fn bare_app(assets: AssetPlugin) -> App {
    let (mut app, tick) = (App::new(), Duration::from_nanos(1_000_000_000 / 60));
    app.add_plugins((MinimalPlugins, assets))
        .insert_resource(TimeUpdateStrategy::ManualDuration(tick))
        .insert_resource(Time::<Fixed>::from_duration(tick));
    app
}

fn unwatched() -> AssetPlugin {
    AssetPlugin { watch_for_changes_override: Some(false), ..default() }
}

/// It records hits and refusals.
fn app_with<D: BevyDimension>(assets: AssetPlugin) -> App {
    let mut app = bare_app(assets);
    app.add_plugins(HitstopPlugin::<D>::default());
    app.record::<bevy_hitstop::Hit<D>>();
    app.record::<bevy_hitstop::Refused>();
    app.update();
    app
}

/// A 2D app, and a way to name the actors of its move set.
fn stage(text: &str) -> (App, impl Fn(&'static str) -> Actor + use<>) {
    let mut app = app_with::<bevy_hitstop::hitstop::Dim2>(unwatched());
    let set = app.move_set(text);
    (app, move |name| Actor::new(set.clone(), name))
}

fn at(x: f32, y: f32) -> Transform {
    Transform::from_xyz(x, y, 0.)
}

fn combat(app: &mut App) -> Mut<'_, Combat2d> {
    app.world_mut().resource_mut()
}

fn damages(app: &mut App) -> Vec<f32> {
    app.take::<Hit2d>().iter().map(|hit| hit.damage).collect()
}
