//! Drawing a world. Each layer goes through the state in the order of its slots, which a restore keeps.

mod bodies;
mod contacts;
mod controllers;
mod islands;
mod joints;

use super::World;
use super::state::State;
use crate::drawing::{Canvas, DebugDrawSettings, DebugDrawing, DebugLayers, Frame, HeatMap, palette};
use crate::dynamics::BodyHandle;
use crate::error::Result;

impl World {
    /// Replaces a drawing with the lines and points that show the world as it is now. Equal worlds give equal drawings.
    pub fn debug_draw(&self, settings: &DebugDrawSettings, drawing: &mut DebugDrawing) -> Result<()> {
        let only = settings.body.map(|body| self.state.find_body(body)).transpose()?;
        let canvas = Canvas::new(settings, drawing)?;
        let heat = canvas.shows(DebugLayers::LOAD).then(|| HeatMap::new(self.state.loads(), settings.max_load));
        let mut artist = Artist { state: &self.state, canvas, only, heat };
        artist.contacts();
        artist.joints();
        artist.characters();
        artist.vehicles();
        artist.fields();
        artist.centers();
        artist.islands();
        artist.colliders();
        Ok(())
    }
}

struct Artist<'a> {
    state: &'a State,
    canvas: Canvas<'a>,
    /// The one body that is asked for.
    only: Option<u32>,
    /// If its layer is asked for.
    heat: Option<HeatMap>,
}

impl<'a> Artist<'a> {
    /// Whether something that belongs to these bodies is asked for.
    fn wants(&self, bodies: &[u32]) -> bool {
        self.only.is_none_or(|only| bodies.contains(&only))
    }

    /// The bodies that are asked for.
    fn bodies(&self) -> impl Iterator<Item = u32> + use<'a> {
        let all = self.only.is_none().then(|| self.state.bodies.indices());
        all.into_iter().flatten().chain(self.only)
    }

    /// See [`Canvas::begin`].
    #[must_use]
    fn begin(&mut self, layer: DebugLayers, body: u32, color: u32) -> bool {
        self.canvas.begin(layer, BodyHandle(self.state.bodies.handle(body)), color)
    }

    fn fields(&mut self) {
        for field in self.state.fields.indices().map(|field| self.state.fields.record(field)) {
            let color = if field.is_enabled() { palette::FIELD } else { palette::DISABLED };
            if self.wants(&[]) && self.canvas.begin(DebugLayers::FIELDS, BodyHandle::default(), color) {
                self.canvas.field(&Frame::new(field.position, field.rotation), field.field_type(), field.region());
            }
        }
    }
}
