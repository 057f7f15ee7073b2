//! glTF models: each animation becomes a move with a track and a capsule for each limb, and the meshes of a
//! level become terrain.
//!
//! Hitstop's bones are flat, so the hierarchy is baked: a key is a bone's pose in the whole scene.

mod clip;
mod extras;
mod file;
mod keys;
mod level;
mod limbs;
mod math;
mod motion;
mod roles;
mod schema;
mod skeleton;

use std::path::Path;

use indexmap::IndexSet;

use super::budget::Budget;
use super::names::{Names, Unique, list};
use super::props::PropsBudget;
use super::{DEFAULT_RATE, Imported, Note};
use crate::document::{BoxEntry, ImportOptions, MoveEntry, Role, ShapeEntry};
use crate::source::Source;
use crate::{Error, Place, limits};
use clip::Clip;
use extras::props_of;
use file::File;
use keys::Precision;
use limbs::Capsule;
use math::{Affine, add, distance, length};
use roles::{Part, find_root, limb_role, name_or, names_and_roles};
use skeleton::Skeleton;

/// A bone whose size changes by more than this share gets a note.
const SCALE_TOLERANCE: f64 = 0.02;

struct Bone {
    node: usize,
    name: String,
    /// Its capsule, if it has one.
    limb: Option<(Role, BoxEntry)>,
}

struct Rig {
    skeleton: Skeleton,
    /// Each node's pose in the scene.
    rest: Vec<Affine>,
    bones: Vec<Bone>,
    precision: Precision,
    /// The node whose travel is root motion.
    root: Option<usize>,
}

pub(super) fn import(source: &Source<'_>, path: &Path, options: &ImportOptions) -> Result<Imported, Error> {
    let (root, inside) = file::read(source, path)?;
    let mut file = File::new(source, path, &root, inside)?;
    let mut imported = Imported::default();
    imported.document.dimensions = Some(3);
    let (skeleton, mut props) = (Skeleton::new(&file)?, PropsBudget::new());
    let (rest, (bones, elsewhere)) = (skeleton.place(&skeleton.rest), skeleton.bones(&file)?);
    let parts = names_and_roles(&file, &skeleton, &bones, options)?;
    level::add(&mut file, &parts, &rest, &mut props, &mut imported)?;
    let is_level = !imported.document.terrain.is_empty() || !imported.document.actors.is_empty();
    if !elsewhere.is_empty() {
        let names = list(elsewhere.iter().map(|&node| &parts[node].0));
        let message = format!("bones left out, since they are not in the scene: {names}");
        imported.notes.push(Note::new(Place::file(path), message));
    }
    if bones.is_empty() && !is_level {
        let whole = if elsewhere.is_empty() { "the model" } else { "the scene that the model shows" };
        let message =
            format!("{whole} has no skin and no animation, and so no bones, nor any triangles for a level");
        return Err(Error::new(Place::file(path), message));
    }
    let root_bone = options.root.as_deref().map(|name| find_root(path, name, &bones, &parts)).transpose()?;
    if is_level && bones.iter().all(|&node| limb_role(parts[node].1).is_none()) {
        return Ok(Imported { steps: file.items.spent(), companions: file.companions, ..imported });
    }
    let mut rig = Rig::new(&mut file, (skeleton, rest), (&bones, &parts), &mut props, &mut imported.notes)?;
    rig.root = root_bone;

    let rate = f64::from(options.rate.unwrap_or(DEFAULT_RATE));
    let loops = Names::loops(options);
    let mut names = Unique::default();
    let mut work = Budget::new("frames of bones", limits::SAMPLES);
    let mut boxes = Budget::new("boxes", limits::BOXES_IN_ALL);
    for index in 0..root.animations.len().max(1) {
        let (name, clip) = match root.animations.get(index) {
            Some(animation) => {
                let name = name_or(animation.name.as_deref(), "animation", index);
                let part = format!("animation {name:?}");
                let Some(clip) = Clip::new(&mut file, animation, &rig.skeleton, &part)? else {
                    let message = "left out, since it moves only the nodes of another scene";
                    imported.notes.push(Note::new(Place::file(path).part(part), message));
                    continue;
                };
                (names.name(&name), clip)
            }
            None => ("rest".to_owned(), Clip::default()),
        };
        let place = Place::file(path).part(format!("animation {name:?}"));
        // A loop's last pose is its first again.
        let looping = loops.find(&[&name]).is_some();
        let frames = ((clip.duration * rate).round() as u64).saturating_add(u64::from(!looping)).max(1);
        Budget::new("ticks in one move", limits::FRAMES as usize).spend(frames, &place)?;
        work.spend(frames * (root.nodes.len() + clip.curves()) as u64, &place)?;
        boxes.spend(rig.bones.len() as u64, &place)?;

        let mut entry = rig.bake(&clip, (frames as u32, looping), rate, &place, &mut imported.notes);
        if let Some(animation) = root.animations.get(index) {
            entry.props = props_of(&animation.extras, &place, &mut props, &mut imported.notes)?;
        }
        entry.boxes.iter().try_for_each(|(.., limb)| props.spend(&limb.props, &place))?;
        entry.loop_to = looping.then_some(1);
        entry.hold = root.animations.is_empty() && !looping;
        imported.document.moves.insert(name, entry);
    }
    loops.finish(path)?;
    Ok(Imported { steps: work.spent() + file.items.spent(), companions: file.companions, ..imported })
}

impl Rig {
    /// `nodes` are the bones, of which there is at least one.
    fn new(
        file: &mut File<'_>,
        (skeleton, rest): (Skeleton, Vec<Affine>),
        (nodes, parts): (&[usize], &[Part]),
        props: &mut PropsBudget,
        notes: &mut Vec<Note>,
    ) -> Result<Self, Error> {
        let (place, first) = (Place::file(file.path), nodes[0]);
        Budget::new("bones", limits::BOXES).spend(nodes.len() as u64, &place)?;
        let vertices = limbs::vertices(file, &rest, &skeleton.shown)?;
        let points = nodes.iter().flat_map(|&node| vertices[node].iter().chain([&rest[node].at]));
        let size = points.map(|&point| distance(point, rest[first].at)).fold(0.0, f64::max);
        let precision = Precision::new(if size > 0.0 { size } else { 1.0 });
        let has_mesh = nodes.iter().any(|&node| !vertices[node].is_empty());

        let (mut bones, mut bare) = (Vec::new(), Vec::new());
        for &node in nodes {
            let (name, Some(role)) = (parts[node].0.clone(), limb_role(parts[node].1)) else { continue };
            let part = place.clone().part(format!("node {name:?}"));
            let props = props_of(&file.root.nodes[node].extras, &part, props, notes)?;
            let pose = rest[node].rigid();
            let children = nodes.iter().filter(|&&child| skeleton.parents[child] == Some(node));
            let children: Vec<_> = children.map(|&child| pose.undo(rest[child].at)).collect();
            let capsule = if has_mesh {
                let points = vertices[node].iter().map(|&point| pose.undo(point)).collect();
                Capsule::around(points, children.first().copied().filter(|_| children.len() == 1))
            } else {
                children.first().copied().map(Capsule::toward)
            };
            let limb = capsule.and_then(|capsule| shape(&capsule, precision)).map(|shape| {
                (
                    role,
                    BoxEntry {
                        name: Some(name.clone()),
                        bone: Some(name.clone()),
                        props,
                        ..BoxEntry::new(shape)
                    },
                )
            });
            if limb.is_none() {
                bare.push(name.clone());
            }
            bones.push(Bone { node, name, limb });
        }
        let method = match has_mesh {
            true => "the capsules are a first fit to the mesh",
            false => "no mesh could be read, so each capsule runs from a bone to its first child",
        };
        notes.push(Note::new(place.clone(), method));
        if !bare.is_empty() {
            notes.push(Note::new(
                place,
                format!("bones without a capsule, having nothing to fit: {}", list(bare)),
            ));
        }
        Ok(Self { skeleton, rest, bones, precision, root: None })
    }

    fn bake(
        &self,
        clip: &Clip,
        (frames, looping): (u32, bool),
        rate: f64,
        place: &Place,
        notes: &mut Vec<Note>,
    ) -> MoveEntry {
        let mut tracks = vec![Vec::new(); self.bones.len()];
        let mut resized = IndexSet::new();
        let placed_on =
            |frame: u32| self.skeleton.place(&clip.pose(&self.skeleton.rest, f64::from(frame) / rate));
        // A loop travels on to the frame after its last.
        let travels = self.root.map_or_else(Vec::new, |root| {
            motion::travels((0..frames + u32::from(looping)).map(|frame| placed_on(frame)[root].at))
        });
        for frame in 0..frames {
            let (placed, travel) = (placed_on(frame), travels.get(frame as usize));
            for (bone, track) in self.bones.iter().zip(&mut tracks) {
                let pose = placed[bone.node].rigid();
                track.push((travel.map_or(pose.at, |&travel| add(pose.at, travel, -1.0)), pose.rotation()));
                let [now, before] = [&placed, &self.rest].map(|poses| poses[bone.node].axes.map(length));
                if bone.limb.is_some() && distance(now, before) > SCALE_TOLERANCE * length(before) {
                    resized.insert(&bone.name);
                }
            }
        }
        if !resized.is_empty() {
            let message = format!("capsules keep their size, although it scales {}", list(resized));
            notes.push(Note::new(place.clone(), message));
        }
        if clip.has_others {
            notes.push(Note::new(
                place.clone(),
                "channels left out that do not pose a node, such as morph weights",
            ));
        }
        if clip.poses_a_matrix {
            notes.push(Note::new(
                place.clone(),
                "channels left out whose node has a `matrix`, which glTF forbids",
            ));
        }

        let mut entry = MoveEntry { frames, ..MoveEntry::default() };
        if !travels.is_empty() {
            entry.motion = motion::motion_keys(&travels, self.precision);
        }
        for (bone, track) in self.bones.iter().zip(tracks) {
            entry.bones.insert(bone.name.clone(), keys::keys(track, self.precision));
            if let Some((role, limb)) = &bone.limb {
                entry.boxes.of_mut(*role).push(limb.clone());
            }
        }
        if !entry.boxes.hurt.is_empty() {
            entry.replaces.push(Role::Hurt);
        }
        entry
    }
}

/// None if it is too thin to write down.
fn shape(capsule: &Capsule, precision: Precision) -> Option<ShapeEntry> {
    let radius = Some(precision.round(capsule.radius)).filter(|&radius| radius > 0.0)?;
    let [a, b] = capsule.ends.map(|end| end.map(|part| precision.round(part)));
    Some(match a == b {
        true => ShapeEntry::Sphere([a[0], a[1], a[2], radius]),
        false => ShapeEntry::Capsule([&a[..], &b, &[radius]].concat()),
    })
}
