//! The best combos and the infinites in a graph of situations.
//!
//! An infinite is a cycle with a hit, and so lies in one strongly connected component. The components form an acyclic
//! graph, in which the best combo is the longest path.

use std::cmp::Reverse;

use petgraph::algo::{astar, kosaraju_scc};
use petgraph::graph::{EdgeIndex, NodeIndex};
use petgraph::visit::{EdgeFiltered, EdgeRef};

use super::fight::Turn;
use super::search::Graph;

/// Turns from the start of the fight, and then any that can be repeated for ever.
pub(super) struct Route {
    pub(super) way_in: Vec<Turn>,
    pub(super) lap: Vec<Turn>,
}

/// What the rest of a combo is worth: its damage, then its hits, and then the fewest tries and ticks.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
struct Worth(f64, u32, Reverse<u32>, Reverse<u32>);

impl Worth {
    fn after(self, turn: &Turn) -> Self {
        let Self(damage, hits, Reverse(tries), Reverse(ticks)) = self;
        // Of the ways into an infinite, the shortest is best.
        let hits = if damage.is_finite() { hits + turn.hits } else { 0 };
        let (tries, ticks) = (tries + u32::from(turn.tried.is_some()), ticks + turn.ticks);
        Self(damage + f64::from(turn.damage), hits, Reverse(tries), Reverse(ticks))
    }
}

#[derive(Default)]
struct Component {
    /// A cycle that ends with a hit, or nothing.
    lap: Vec<EdgeIndex>,
    worth: Worth,
    /// The best edge out of it, unless it is best to stay.
    exit: Option<EdgeIndex>,
}

pub(super) struct Routes<'a> {
    graph: &'a Graph,
    start: NodeIndex,
    /// By node, an index in `components`.
    component_of: Vec<usize>,
    components: Vec<Component>,
}

impl<'a> Routes<'a> {
    pub(super) fn new(graph: &'a Graph, start: NodeIndex) -> Self {
        let mut routes =
            Self { graph, start, component_of: vec![usize::MAX; graph.node_count()], components: Vec::new() };
        // Each comes after all that it leads to.
        for (index, nodes) in kosaraju_scc(graph).into_iter().enumerate() {
            nodes.iter().for_each(|node| routes.component_of[node.index()] = index);
            let component = routes.appraise(index, &nodes);
            routes.components.push(component);
        }
        routes
    }

    fn appraise(&self, index: usize, nodes: &[NodeIndex]) -> Component {
        let edges = || nodes.iter().flat_map(|&node| self.graph.edges(node));
        let is_inside = |node: NodeIndex| self.component_of[node.index()] == index;
        let mut component = Component::default();
        let hits = edges().filter(|edge| is_inside(edge.target()) && edge.weight().hits > 0);
        if let Some(hit) = hits.min_by_key(|edge| (edge.weight().damage <= 0., edge.target(), edge.id())) {
            component.lap = self.path(hit.target(), hit.source());
            component.lap.push(hit.id());
            component.worth.0 = if hit.weight().damage > 0. { f64::INFINITY } else { 0. };
        }
        for edge in edges().filter(|edge| !is_inside(edge.target())) {
            let worth = self.component(edge.target()).worth.after(edge.weight());
            if worth > component.worth {
                (component.worth, component.exit) = (worth, Some(edge.id()));
            }
        }
        component
    }

    /// The most damaging from each first move, in the order of the moves.
    pub(super) fn best(&self) -> impl Iterator<Item = Route> {
        let mut firsts = Vec::from_iter(self.graph.edges(self.start).map(|edge| edge.id()));
        firsts.sort();
        firsts.into_iter().map(|first| {
            let (mut edges, mut at) = (vec![first], self.ends(first).1);
            while let Some(exit) = self.component(at).exit {
                edges.extend(self.path(at, self.ends(exit).0).into_iter().chain([exit]));
                at = self.ends(exit).1;
            }
            let lap = &self.component(at).lap;
            edges.extend(lap.first().into_iter().flat_map(|&edge| self.path(at, self.ends(edge).0)));
            Route { way_in: self.turns(&edges), lap: self.turns(lap) }
        })
    }

    /// One for each component that has any, in the order in which the search came to them.
    pub(super) fn infinites(&self) -> impl Iterator<Item = Route> {
        let laps = self.components.iter().filter_map(|it| Some((self.ends(*it.lap.first()?).0, &it.lap)));
        let mut laps = Vec::from_iter(laps);
        laps.sort();
        laps.into_iter().map(|(first, lap)| {
            let back = std::iter::successors(self.graph[first], |&edge| self.graph[self.ends(edge).0]);
            let mut way_in = self.turns(&Vec::from_iter(back));
            way_in.reverse();
            Route { way_in, lap: self.turns(lap) }
        })
    }

    /// The way with the fewest tries between two nodes of one component.
    fn path(&self, from: NodeIndex, to: NodeIndex) -> Vec<EdgeIndex> {
        let component = |node: NodeIndex| self.component_of[node.index()];
        let inside = EdgeFiltered::from_fn(self.graph, |edge| component(edge.target()) == component(from));
        let cost = |turn: &Turn| (u64::from(turn.tried.is_some()) << 32) + u64::from(turn.ticks);
        let found = astar(&inside, from, |node| node == to, |edge| cost(edge.weight()), |_| 0);
        let cheapest = |pair: &[NodeIndex]| {
            Some(self.graph.edges_connecting(pair[0], pair[1]).min_by_key(|edge| cost(edge.weight()))?.id())
        };
        found.unwrap_or_default().1.windows(2).filter_map(cheapest).collect()
    }

    fn component(&self, node: NodeIndex) -> &Component {
        &self.components[self.component_of[node.index()]]
    }

    fn ends(&self, edge: EdgeIndex) -> (NodeIndex, NodeIndex) {
        let edge = &self.graph.raw_edges()[edge.index()];
        (edge.source(), edge.target())
    }

    fn turns(&self, edges: &[EdgeIndex]) -> Vec<Turn> {
        edges.iter().map(|&edge| self.graph[edge]).collect()
    }
}
