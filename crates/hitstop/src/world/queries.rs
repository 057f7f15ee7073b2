//! Queries, which change nothing. They see the boxes that [`World::boxes`] lists.

use alloc::vec::Vec;

use super::{Phase, World};
use crate::error::Error;
use crate::fault::check_amount;
use crate::geometry::{Dimension, Shape, vector};
use crate::ids::{ActorId, AttackId};
use crate::query::{self, Filter, Query, QueryHit, Why};
use crate::scene::Scene;
use crate::sort::CompactSort;

impl<D: Dimension> World<D> {
    /// The first thing on the way from one point to another.
    ///
    /// ```
    /// # use hitstop::{ActorDef, Filter, Hurtbox, World2, circle};
    /// # let mut world = World2::new();
    /// # let soldier = world.define_actor(ActorDef::new().hurt(Hurtbox::new(circle(0., 0., 1.))))?;
    /// # let (player, enemy) = (world.spawn(soldier, [0., 0.])?, world.spawn(soldier, [30., 0.])?);
    /// let aimed_at = world.cast_ray([0., 0.], [100., 0.], Filter::new().asker(player).walls(true))?;
    /// assert_eq!(aimed_at.and_then(|hit| hit.actor()), Some(enemy));
    /// # Ok::<(), hitstop::Error>(())
    /// ```
    pub fn cast_ray(
        &self,
        from: impl Into<D::Point>,
        to: impl Into<D::Point>,
        filter: Filter,
    ) -> Result<Option<QueryHit<D>>, Error> {
        let (from, to) = (vector("from", from.into())?, vector("to", to.into())?);
        self.first(filter, |query, visit| query.cast_ray(from, to, visit))
    }

    /// Fills `hits` with every box on the way from one point to another, nearest first. If the filter takes
    /// walls, the first of those ends the list.
    pub fn cast_ray_all(
        &self,
        from: impl Into<D::Point>,
        to: impl Into<D::Point>,
        filter: Filter,
        hits: &mut Vec<QueryHit<D>>,
    ) -> Result<(), Error> {
        let (from, to) = (vector("from", from.into())?, vector("to", to.into())?);
        self.all(filter, hits, |query, visit| query.cast_ray(from, to, visit))
    }

    /// The first thing that a shape, given in world space, meets as it travels.
    pub fn cast_shape(
        &self,
        shape: Shape<D>,
        travel: impl Into<D::Point>,
        filter: Filter,
    ) -> Result<Option<QueryHit<D>>, Error> {
        shape.validate()?;
        let travel = vector("travel", travel.into())?;
        self.first(filter, |query, visit| query.cast_shape(&shape, travel, visit))
    }

    /// Fills `hits` with every box that a shape meets as it travels, nearest first. If the filter takes
    /// walls, the first of those ends the list.
    pub fn cast_shape_all(
        &self,
        shape: Shape<D>,
        travel: impl Into<D::Point>,
        filter: Filter,
        hits: &mut Vec<QueryHit<D>>,
    ) -> Result<(), Error> {
        shape.validate()?;
        let travel = vector("travel", travel.into())?;
        self.all(filter, hits, |query, visit| query.cast_shape(&shape, travel, visit))
    }

    /// Fills `hits` with the boxes that a shape in world space touches, and the walls that it goes into,
    /// nearest to its centre first.
    pub fn overlap(&self, shape: Shape<D>, filter: Filter, hits: &mut Vec<QueryHit<D>>) -> Result<(), Error> {
        shape.validate()?;
        self.all(filter, hits, |query, visit| query.overlap(&shape, visit))
    }

    /// The thing that is nearest to a point, if any is `within` a distance.
    pub fn nearest(
        &self,
        point: impl Into<D::Point>,
        within: f32,
        filter: Filter,
    ) -> Result<Option<QueryHit<D>>, Error> {
        let point = vector("point", point.into())?;
        check_amount("within", within)?;
        Ok(self.query(&self.scene(), filter)?.for_first().nearest(point, within))
    }

    /// Indexes the actors, so that until the next step a query looks only at those that can matter and not at all of
    /// them. It sorts them all, so it pays only before many queries. It changes no answer.
    ///
    /// The index is kept up to date as the game changes actors between its queries. It is dropped after a long run of
    /// changes with no query, so call this again after placing everything.
    pub fn prepare_queries(&mut self) {
        let Self { settings, definitions, state, .. } = self;
        state.level.update_index();
        let scene = &Scene { definitions, settings, state };
        self.query_index.build(scene);
        if self.phase == Phase::Between {
            self.movement.prepare_floors(scene);
        }
    }

    /// Why an attack does not hit an actor: the reason, or how far short it falls.
    ///
    /// After a step it judges the boxes where that left them, so an attack that has landed passes through
    /// as `AlreadyHit`. Ask between [`detect`](Self::detect) and [`resolve`](Self::resolve) to have it
    /// judge the step itself, with the whole of each sweep. It may allocate.
    pub fn why_missed(&self, attack: AttackId, victim: ActorId) -> Result<Why, Error> {
        let victim = self.state.actors.slot(victim)?;
        if !self.state.has_attack(attack) {
            return Err(Error::StaleAttack(attack));
        }
        Ok(query::why_missed(&self.scene(), attack, victim))
    }

    /// For how many steps a sensor of `actor` has been touching the life of `other`: 1 after the enter
    /// event, and 0 if none is or either actor is gone.
    pub fn touching_ticks(&self, actor: ActorId, other: ActorId) -> u64 {
        let Some(life) = self.life(other).filter(|_| self.contains(actor)) else { return 0 };
        let touching = &self.state.touching.0;
        let first = touching.partition_point(|pair| (pair.actor, pair.life) < (actor, life));
        let pairs = touching[first..].iter().take_while(|pair| (pair.actor, pair.life) == (actor, life));
        pairs.map(|pair| self.state.tick.saturating_sub(pair.since).saturating_add(1)).max().unwrap_or(0)
    }

    fn query<'a>(&'a self, scene: &'a Scene<'a, D>, filter: Filter) -> Result<Query<'a, D>, Error> {
        check_amount("rewind", filter.get_rewind())?;
        self.check_rewind(filter.get_rewind())?;
        Query::new(scene, self.query_index.is_kept().then_some(&self.query_index), filter)
    }

    fn first(
        &self,
        filter: Filter,
        ask: impl FnOnce(&Query<'_, D>, &mut dyn FnMut(QueryHit<D>)),
    ) -> Result<Option<QueryHit<D>>, Error> {
        let mut first = None;
        ask(&self.query(&self.scene(), filter)?.for_first(), &mut |hit| hit.keep_if_first(&mut first));
        Ok(first)
    }

    fn all(
        &self,
        filter: Filter,
        hits: &mut Vec<QueryHit<D>>,
        ask: impl FnOnce(&Query<'_, D>, &mut dyn FnMut(QueryHit<D>)),
    ) -> Result<(), Error> {
        let scene = self.scene();
        let query = self.query(&scene, filter)?;
        hits.clear();
        ask(&query, &mut |hit| hits.push(hit));
        hits.compact_sort_by(QueryHit::order);
        Ok(())
    }
}
