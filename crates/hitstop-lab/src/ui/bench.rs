//! What follows from the file and the dummy. Each part is worked out again only when its inputs change.

use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;
use std::sync::mpsc::TryRecvError;

use eframe::egui::{Color32, ColorImage, Context, TextureHandle, TextureId, TextureOptions};
use glam::{Vec2, Vec3};
use hitstop_files::{Asset, Error};
use hitstop_tools::sprite::Picture;

use super::theme;
use crate::edit::{Editor, Owner};
use crate::file::Sprites;
use crate::play::{Beat, Bout, Combos, Dummy, Reach, Replay, Stance, Survey, Trial};
use crate::space::View;

/// All that a trial or a replay depends on.
#[derive(Clone)]
struct Inputs {
    asset: Arc<Asset>,
    open: Option<Owner>,
    body: Option<usize>,
    dummy: Dummy,
    explain: bool,
}

impl PartialEq for Inputs {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.asset, &other.asset)
            && (&self.open, self.body, &self.dummy, self.explain)
                == (&other.open, other.body, &other.dummy, other.explain)
    }
}

/// The shading of one view. The last finished one stays up while the next is worked out.
#[derive(Default)]
struct Shading {
    survey: Option<(Inputs, Survey)>,
    shown: Option<(Reach, TextureHandle)>,
}

pub(super) struct Bench {
    pub(super) dummy: Dummy,
    /// Until the user moves it, the dummy steps into reach of each move that is opened.
    pub(super) is_placed: bool,
    /// How many ticks after the move are shown. It is 0 but on the last frame that the move played.
    pub(super) late: u32,
    pub(super) shows_dummy: bool,
    pub(super) shows_reach: bool,
    /// The replay lists misses too.
    pub(super) explain: bool,
    pub(super) sprites: Sprites,
    pub(super) bout: Option<Bout>,
    trial: Option<Result<Trial, Error>>,
    replay: Option<Result<Replay, Error>>,
    inputs: Option<Inputs>,
    shadings: HashMap<View, Shading>,
    /// By the address of the picture, made when first drawn.
    textures: RefCell<HashMap<*const Picture, TextureHandle>>,
    pub(super) combos: Option<Combos>,
    /// Where the search for combos puts the victim, and whether that is in the corner.
    pub(super) combo_setup: (Option<f32>, bool),
}

impl Bench {
    pub(super) fn new(editor: &Editor, grid: f32) -> Self {
        Self {
            dummy: Dummy::new(editor, grid),
            is_placed: false,
            late: 0,
            shows_dummy: true,
            shows_reach: true,
            explain: false,
            sprites: Sprites::default(),
            bout: None,
            trial: None,
            replay: None,
            inputs: None,
            shadings: HashMap::new(),
            textures: RefCell::default(),
            combos: None,
            combo_setup: (None, false),
        }
    }

    fn inputs(&self, editor: &Editor) -> Inputs {
        let (asset, open) = (Arc::clone(editor.scene()), editor.open.clone());
        Inputs { asset, open, body: editor.body, dummy: self.dummy.clone(), explain: self.explain }
    }

    pub(super) fn is_current(&self, editor: &Editor) -> bool {
        self.inputs == Some(self.inputs(editor))
    }

    pub(super) fn refresh(&mut self, editor: &Editor, grid: f32) {
        if self.sprites.refresh(&editor.draft) {
            self.textures.get_mut().clear();
        }
        if !self.is_current(editor) {
            self.work_out(editor, grid);
            self.late = 0;
        }
        if self.trial().is_none_or(|trial| trial.frames != editor.frame) {
            self.late = 0;
        }
        if let Some(Ok(replay)) = &mut self.replay {
            replay.seek(editor.frame);
        }
    }

    fn work_out(&mut self, editor: &Editor, grid: f32) {
        let document = editor.document();
        self.dummy.body = self.dummy.body.filter(|&index| index < document.actors.len());
        if matches!(&self.dummy.stance, Stance::Play(name, _) if !document.moves.contains_key(name)) {
            self.dummy.stance = Stance::Stand;
        }
        self.dummy.follow_up.take_if(|name| !document.moves.contains_key(name));
        if self.inputs.as_ref().is_some_and(|before| before.open != editor.open) {
            self.shadings.clear();
            if !self.is_placed {
                self.dummy.approach(editor, grid);
            }
        }
        self.inputs = Some(self.inputs(editor));
        self.bout = editor.open.as_ref().map(|_| Bout::new(editor, &self.dummy));
        self.trial = self.bout.as_ref().map(Trial::run);
        self.replay = editor.open.is_none().then(|| Replay::new(editor.scene(), self.explain));
    }

    pub(super) fn trial(&self) -> Option<&Trial> {
        self.trial.as_ref()?.as_ref().ok().filter(|_| self.shows_dummy)
    }

    /// The moment of the trial that is shown.
    pub(super) fn beat(&self, editor: &Editor) -> Option<&Beat> {
        self.trial()?.beat(editor.frame, self.late)
    }

    /// Where the player is on the present frame: as the bout left it, or with no dummy where its root motion leads.
    pub(super) fn player_at(&self, editor: &Editor) -> Vec3 {
        let player = self.beat(editor).and_then(|beat| beat.player.as_ref());
        player.map_or_else(|| editor.travel(editor.frame), |player| player.at)
    }

    pub(super) fn replay(&self) -> Option<&Replay> {
        self.replay.as_ref()?.as_ref().ok()
    }

    /// Why there is neither.
    pub(super) fn error(&self) -> Option<&Error> {
        let trial = self.trial.as_ref().and_then(|trial| trial.as_ref().err());
        trial.or(self.replay.as_ref().and_then(|replay| replay.as_ref().err()))
    }

    /// Keeps the shading of a view in step with the bout.
    pub(super) fn survey(&mut self, context: &Context, view: View, grid: f32) {
        let (Some(mut inputs), Some(bout)) = (self.inputs.clone(), &self.bout) else { return };
        if !(self.shows_dummy && self.shows_reach) {
            return self.shadings.clear();
        }
        let depth: Vec3 = view.lift(Vec2::ZERO, inputs.dummy.at);
        inputs.dummy.at = depth;
        let shading = self.shadings.entry(view).or_default();
        if shading.survey.as_ref().is_none_or(|(surveyed, _)| *surveyed != inputs) {
            shading.survey = Some((inputs, Survey::start(bout.clone(), view, depth, grid)));
        }
        let Some((_, survey)) = &mut shading.survey else { return };
        let with_texture = |reach: Reach| {
            let colors =
                reach.winners.iter().map(|winner| winner.map_or(Color32::TRANSPARENT, theme::winner));
            let image = ColorImage::new(reach.size, colors.collect());
            (reach, context.load_texture("reach", image, TextureOptions::NEAREST))
        };
        match survey.take() {
            Ok(reach) => shading.shown = reach.map(with_texture),
            Err(TryRecvError::Empty) => {}
            Err(TryRecvError::Disconnected) => return,
        }
        context.request_repaint_after(Survey::PACE);
    }

    pub(super) fn texture(&self, context: &Context, picture: &Arc<Picture>) -> TextureId {
        let load = || {
            let image = ColorImage::from_rgba_unmultiplied(
                picture.size.map(|side| side as usize),
                picture.rgba.as_flattened(),
            );
            context.load_texture("picture", image, TextureOptions::NEAREST)
        };
        self.textures.borrow_mut().entry(Arc::as_ptr(picture)).or_insert_with(load).id()
    }

    pub(super) fn shading(&self, view: View) -> Option<&(Reach, TextureHandle)> {
        self.shadings.get(&view)?.shown.as_ref()
    }

    /// The indices of the hitboxes that win somewhere.
    pub(super) fn winners(&self) -> BTreeSet<usize> {
        let reaches = self.shadings.values().filter_map(|shading| shading.shown.as_ref());
        reaches.flat_map(|(reach, _)| &reach.winners).flatten().copied().collect()
    }
}
