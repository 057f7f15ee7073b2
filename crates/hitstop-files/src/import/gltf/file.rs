//! A `.gltf` or `.glb` and its buffers. Every index and range is checked where it is used, so a
//! fault in a material or a texture does not matter, and no other can cause a panic, as it would
//! in the readers of accessors that `gltf` has.

use std::fmt::Display;
use std::path::{Path, PathBuf};

use base64::prelude::{BASE64_STANDARD, Engine};
use gltf::json::accessor::ComponentType;
use gltf::json::root::Get;
use gltf::json::validation::Checked::Valid;
use gltf::json::{Accessor, Index, Root, buffer};

use crate::import::budget::Budget;
use crate::import::json;
use crate::{Error, Place, limits, source};

/// Extensions that keep animations in a form that is not read here.
const COMPRESSIONS: [&str; 2] = ["EXT_meshopt_compression", "KHR_meshopt_compression"];

pub(super) struct File<'a> {
    pub(super) path: &'a Path,
    pub(super) root: &'a Root,
    /// The files that buffers were read from.
    pub(super) companions: Vec<PathBuf>,
    buffers: Vec<Vec<u8>>,
    items: Budget,
}

/// The JSON, and the buffer that a `.glb` has inside it.
pub(super) fn read(path: &Path) -> Result<(Root, Option<Vec<u8>>), Error> {
    let bytes = source::read_bytes(path)?;
    if !bytes.starts_with(b"glTF") {
        return Ok((json::read(path)?, None));
    }
    let damaged =
        |cause: &dyn Display| Error::new(Place::file(path), format!("the file is damaged: {cause}"));
    // The stated length must at least cover the header, which `gltf` takes for granted.
    if matches!(bytes.get(8..12), Some([0..12, 0, 0, 0])) {
        return Err(damaged(&"its header gives no length"));
    }
    let glb = gltf::Glb::from_slice(&bytes).map_err(|cause| damaged(&cause))?;
    let text = str::from_utf8(&glb.json).map_err(|cause| damaged(&cause))?;
    Ok((json::parse(text.trim_end_matches('\0'), path)?, glb.bin.map(Vec::from)))
}

impl<'a> File<'a> {
    pub(super) fn new(path: &'a Path, root: &'a Root, mut inside: Option<Vec<u8>>) -> Result<Self, Error> {
        if let Some(name) = root.extensions_required.iter().find(|name| COMPRESSIONS.contains(&name.as_str()))
        {
            let error = Error::new(Place::file(path), format!("the file is compressed with {name}"));
            return Err(error.with_help("export it without compression"));
        }
        let mut bytes = Budget::new("bytes in buffers", limits::MAX_FILE_BYTES as usize);
        let (mut buffers, mut companions) = (Vec::new(), Vec::new());
        for (index, buffer) in root.buffers.iter().enumerate() {
            let place = Place::file(path).part(format!("buffer {index}"));
            let data = match &buffer.uri {
                None => inside.take().ok_or_else(|| Error::new(place.clone(), "it has no `uri`"))?,
                Some(uri) => fetch(uri, &place, &mut companions)?,
            };
            bytes.spend(data.len() as u64, &place)?;
            buffers.push(data);
        }
        Ok(Self {
            path,
            root,
            companions,
            buffers,
            items: Budget::new("items in accessors", limits::SAMPLES),
        })
    }

    pub(super) fn error(&self, part: String, message: impl Display) -> Error {
        Error::new(Place::file(self.path).part(part), message)
    }

    /// Counts work toward the limit on items read.
    pub(super) fn spend(&mut self, amount: u64) -> Result<(), Error> {
        self.items.spend(amount, &Place::file(self.path))
    }

    /// `kind` is what the file calls such a thing.
    pub(super) fn get<T>(&self, kind: &str, index: Index<T>) -> Result<&'a T, Error>
    where
        Root: Get<T>,
    {
        self.root
            .get(index)
            .ok_or_else(|| self.error(format!("{kind} {index}"), "it is used, but is not there"))
    }

    /// The items of an accessor, which must each have `N` finite numbers.
    pub(super) fn items<const N: usize>(&mut self, index: Index<Accessor>) -> Result<Vec<[f64; N]>, Error> {
        let accessor = self.get("accessor", index)?;
        let place = Place::file(self.path).part(format!("accessor {index}"));
        let component = match (accessor.component_type, accessor.type_) {
            (Valid(component), Valid(kind)) if kind.multiplicity() == N => component.0,
            _ => return Err(Error::new(place, format!("its items should each have {N} numbers"))),
        };
        self.items.spend(accessor.count.0.saturating_mul(N.div_ceil(4) as u64), &place)?;
        let items = self.decode(accessor, component);
        let items = items.ok_or_else(|| Error::new(place.clone(), "it reaches outside its buffer"))?;
        match items.as_flattened().iter().all(|number| number.is_finite()) {
            true => Ok(items),
            false => Err(Error::new(place, "it holds a number that is not finite")),
        }
    }

    fn decode<const N: usize>(&self, accessor: &Accessor, component: ComponentType) -> Option<Vec<[f64; N]>> {
        let (count, offset) = (accessor.count.0, accessor.byte_offset.map_or(0, |offset| offset.0));
        let mut items = match accessor.buffer_view {
            Some(view) => self.view(view, offset, count, component)?,
            None => vec![[0.0; N]; count as usize],
        };
        if let Some(sparse) = &accessor.sparse {
            let (Valid(kind), true) = (sparse.indices.component_type, sparse.count.0 <= count) else {
                return None;
            };
            let (indices, values, count) = (&sparse.indices, &sparse.values, sparse.count.0);
            let indices = self.view(indices.buffer_view, indices.byte_offset.0, count, kind.0)?;
            let values = self.view(values.buffer_view, values.byte_offset.0, count, component)?;
            for ([index], value) in indices.into_iter().zip(values) {
                *items.get_mut(index as usize)? = value;
            }
        }
        let greatest = match component {
            ComponentType::I8 => 127.0,
            ComponentType::U8 => 255.0,
            ComponentType::I16 => 32_767.0,
            ComponentType::U16 => 65_535.0,
            ComponentType::U32 | ComponentType::F32 => return Some(items),
        };
        if accessor.normalized {
            items.as_flattened_mut().iter_mut().for_each(|number| *number = (*number / greatest).max(-1.0));
        }
        Some(items)
    }

    fn view<const N: usize>(
        &self,
        view: Index<buffer::View>,
        offset: u64,
        count: u64,
        component: ComponentType,
    ) -> Option<Vec<[f64; N]>> {
        let size = |bytes: u64| usize::try_from(bytes).ok();
        let view = self.root.get(view)?;
        let bytes =
            self.buffers.get(view.buffer.value())?.get(size(view.byte_offset.map_or(0, |at| at.0))?..)?;
        let bytes = bytes.get(size(offset)?..size(view.byte_length.0)?)?;
        let stride = view.byte_stride.map(|stride| stride.0).filter(|&stride| stride > 0);
        let mut items = bytes.chunks(stride.unwrap_or(N * component.size()));
        let mut next = || {
            let item = items.next()?.get(..N * component.size())?;
            Some(std::array::from_fn(|index| number(&item[index * component.size()..], component)))
        };
        (0..count).map(|_| next()).collect()
    }
}

/// The number at the start of `bytes`, which has room for one.
fn number(bytes: &[u8], component: ComponentType) -> f64 {
    match component {
        ComponentType::I8 => bytes[0].cast_signed().into(),
        ComponentType::U8 => bytes[0].into(),
        ComponentType::I16 => i16::from_le_bytes([bytes[0], bytes[1]]).into(),
        ComponentType::U16 => u16::from_le_bytes([bytes[0], bytes[1]]).into(),
        ComponentType::U32 => u32::from_le_bytes([bytes[0], bytes[1], bytes[2], bytes[3]]).into(),
        ComponentType::F32 => f32::from_le_bytes([bytes[0], bytes[1], bytes[2], bytes[3]]).into(),
    }
}

/// A buffer that is in the `uri` itself, or in a file relative to the place's.
fn fetch(uri: &str, place: &Place, companions: &mut Vec<PathBuf>) -> Result<Vec<u8>, Error> {
    if let Some((_, encoded)) = uri.strip_prefix("data:").and_then(|rest| rest.split_once(";base64,")) {
        let damaged = |cause| Error::new(place.clone(), format!("its base64 is damaged: {cause}"));
        return BASE64_STANDARD.decode(encoded).map_err(damaged);
    }
    if uri.contains("://") {
        return Err(Error::new(place.clone(), format!("it is at `{uri:.80}`, but only files are read")));
    }
    let name = percent_encoding::percent_decode_str(uri).decode_utf8_lossy();
    let path = place.file.with_file_name(&*name);
    companions.push(path.clone());
    source::read_bytes(&path)
}
