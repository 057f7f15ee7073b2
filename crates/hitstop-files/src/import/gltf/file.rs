//! A `.gltf` or `.glb` and its buffers. Every index and range is checked where it is used, so a fault in a part
//! that is not used does not matter.

use std::fmt::Display;
use std::path::{Path, PathBuf};

use base64::prelude::{BASE64_STANDARD_NO_PAD, Engine};
use serde::Deserialize;

use super::schema::{Accessor, Index, Root};
use crate::import::budget::Budget;
use crate::import::json;
use crate::source::{self, Source};
use crate::{Error, Place, limits};

/// Extensions that keep animations in a form that is not read here.
const COMPRESSIONS: [&str; 2] = ["EXT_meshopt_compression", "KHR_meshopt_compression"];

pub(super) struct File<'a> {
    pub(super) path: &'a Path,
    pub(super) root: &'a Root,
    /// The files that buffers were read from.
    pub(super) companions: Vec<PathBuf>,
    /// Or why one cannot be read, which matters only if it is used.
    buffers: Vec<Result<Vec<u8>, Error>>,
    pub(super) items: Budget,
}

/// The type of the numbers in an accessor.
#[derive(Clone, Copy)]
enum Component {
    I8,
    U8,
    I16,
    U16,
    U32,
    F32,
}

/// The JSON, and the buffer that a `.glb` has inside it.
pub(super) fn read(source: &Source<'_>, path: &Path) -> Result<(Root, Option<Vec<u8>>), Error> {
    let too_old = || Error::new(Place::file(path), "the file is glTF 1").with_help("export it as glTF 2");
    let bytes = source.bytes(path)?;
    let (text, inside) = match bytes.strip_prefix(b"glTF") {
        None => (bytes, None),
        Some([1, 0, 0, 0, ..]) => return Err(too_old()),
        Some(_) => {
            let damaged = || Error::new(Place::file(path), "the file is damaged or cut short");
            let mut rest = bytes.get(12..).ok_or_else(damaged)?;
            let text = take_chunk(&mut rest, b"JSON").ok_or_else(damaged)?;
            let has_buffer = rest.get(4..8) == Some(b"BIN\0");
            let inside = has_buffer.then(|| take_chunk(&mut rest, b"BIN\0").ok_or_else(damaged));
            (text.to_vec(), inside.transpose()?.map(Vec::from))
        }
    };
    let text = source::text(path, text)?;
    let text = text.trim_end_matches('\0');
    let root =
        json::parse(text, path).map_err(|cause| if is_version_1(text, path) { too_old() } else { cause })?;
    Ok((root, inside))
}

/// Takes a chunk of a `.glb`, which has its length and its kind before it, off the front of `bytes`.
fn take_chunk<'a>(bytes: &mut &'a [u8], kind: &[u8; 4]) -> Option<&'a [u8]> {
    let (length, rest) = bytes.split_first_chunk()?;
    *bytes = rest.strip_prefix(kind)?;
    bytes.split_off(..usize::try_from(u32::from_le_bytes(*length)).ok()?)
}

fn is_version_1(text: &str, path: &Path) -> bool {
    #[derive(Deserialize)]
    struct Top {
        asset: About,
    }
    #[derive(Deserialize)]
    struct About {
        version: String,
    }
    json::parse::<Top>(text, path).is_ok_and(|top| top.asset.version.starts_with('1'))
}

impl<'a> File<'a> {
    pub(super) fn new(
        source: &Source<'_>,
        path: &'a Path,
        root: &'a Root,
        mut inside: Option<Vec<u8>>,
    ) -> Result<Self, Error> {
        if let Some(name) = root.extensions_required.iter().find(|name| COMPRESSIONS.contains(&name.as_str()))
        {
            let error = Error::new(Place::file(path), format!("the file is compressed with {name}"));
            return Err(error.with_help("export it without compression"));
        }
        Budget::new("buffers", limits::IMPORTED_FILES)
            .spend(root.buffers.len() as u64, &Place::file(path))?;
        let mut bytes = Budget::new("bytes in buffers", limits::MAX_FILE_BYTES as usize);
        let (mut buffers, mut companions) = (Vec::new(), Vec::new());
        for (index, buffer) in root.buffers.iter().enumerate() {
            let place = Place::file(path).part(format!("buffer {index}"));
            let data = match &buffer.uri {
                None => inside.take().ok_or_else(|| Error::new(place.clone(), "it has no `uri`")),
                Some(uri) => fetch(source, uri, &place, &mut companions),
            };
            bytes.spend(data.as_ref().map_or(0, Vec::len) as u64, &place)?;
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

    /// An item of one of the file's lists. `kind` is what the file calls such a thing.
    pub(super) fn get<'list, T>(
        &self,
        kind: &str,
        list: &'list [T],
        index: usize,
    ) -> Result<&'list T, Error> {
        list.get(index).ok_or_else(|| self.error(format!("{kind} {index}"), "it is used, but is not there"))
    }

    /// Whether an accessor's items are in a buffer. Those of a mesh that Draco has compressed are not.
    pub(super) fn is_stored(&self, index: Index) -> Result<bool, Error> {
        let accessor = self.get("accessor", &self.root.accessors, index.0)?;
        Ok(accessor.buffer_view.is_some() || accessor.sparse.is_some())
    }

    /// The items of an accessor, which must each have `N` finite numbers.
    pub(super) fn items<const N: usize>(&mut self, index: Index) -> Result<Vec<[f64; N]>, Error> {
        self.counted_items(index, 4)
    }

    /// The indices of a mesh. They count for less than other items, since a mesh has about six for each vertex.
    pub(super) fn indices(&mut self, index: Index) -> Result<Vec<usize>, Error> {
        Ok(self.counted_items(index, 1)?.into_iter().map(|[index]| index as usize).collect())
    }

    /// Each item of up to four numbers counts as this many `quarters` of one toward the limit.
    fn counted_items<const N: usize>(&mut self, index: Index, quarters: u64) -> Result<Vec<[f64; N]>, Error> {
        let accessor = self.get("accessor", &self.root.accessors, index.0)?;
        let place = Place::file(self.path).part(format!("accessor {}", index.0));
        if accessor.width() != Some(N) {
            return Err(Error::new(place, format!("its items should each have {N} numbers")));
        }
        self.items.spend(accessor.count.0.saturating_mul(N.div_ceil(4) as u64 * quarters) / 4, &place)?;
        let items = self.decode(accessor, &place)?;
        match items.as_flattened().iter().all(|number| number.is_finite()) {
            true => Ok(items),
            false => Err(Error::new(place, "it holds a number that is not finite")),
        }
    }

    fn decode<const N: usize>(&self, accessor: &Accessor, place: &Place) -> Result<Vec<[f64; N]>, Error> {
        let (count, component) = (accessor.count.0, Component::new(accessor.component_type.0, place)?);
        let mut items = match accessor.buffer_view {
            Some(view) => self.view(view, accessor.byte_offset.0, count, component, place)?,
            None => vec![[0.0; N]; count as usize],
        };
        if let Some(sparse) = &accessor.sparse {
            let outside = || Error::new(place.clone(), "it replaces an item that it does not have");
            let count = Some(sparse.count.0).filter(|&replaced| replaced <= count).ok_or_else(outside)?;
            let (indices, values) = (&sparse.indices, &sparse.values);
            let kind = Component::new(indices.component_type.0, place)?;
            let indices = self.view(indices.buffer_view, indices.byte_offset.0, count, kind, place)?;
            let values = self.view(values.buffer_view, values.byte_offset.0, count, component, place)?;
            for ([index], value) in indices.into_iter().zip(values) {
                *items.get_mut(index as usize).ok_or_else(outside)? = value;
            }
        }
        if let Some(greatest) = component.greatest().filter(|_| accessor.normalized) {
            items.as_flattened_mut().iter_mut().for_each(|number| *number = (*number / greatest).max(-1.0));
        }
        Ok(items)
    }

    fn view<const N: usize>(
        &self,
        view: Index,
        offset: usize,
        count: u64,
        component: Component,
        place: &Place,
    ) -> Result<Vec<[f64; N]>, Error> {
        let view = self.get("buffer view", &self.root.buffer_views, view.0)?;
        let buffer = self.get("buffer", &self.buffers, view.buffer.0)?.as_ref().map_err(Error::clone)?;
        let size = N * component.size();
        let read = || {
            let bytes = buffer.get(view.byte_offset.0..)?.get(offset..view.byte_length.0)?;
            let mut items = bytes.chunks(if view.byte_stride.0 == 0 { size } else { view.byte_stride.0 });
            let mut next = || {
                let item = items.next()?.get(..size)?;
                Some(std::array::from_fn(|index| component.read(&item[index * component.size()..])))
            };
            (0..count).map(|_| next()).collect::<Option<_>>()
        };
        read().ok_or_else(|| Error::new(place.clone(), "it reaches outside its buffer"))
    }
}

impl Component {
    /// From the number that OpenGL has for it.
    fn new(code: u32, place: &Place) -> Result<Self, Error> {
        Ok(match code {
            5120 => Self::I8,
            5121 => Self::U8,
            5122 => Self::I16,
            5123 => Self::U16,
            5125 => Self::U32,
            5126 => Self::F32,
            _ => return Err(Error::new(place.clone(), format!("{code} is not a `componentType`"))),
        })
    }

    /// In bytes.
    fn size(self) -> usize {
        match self {
            Self::I8 | Self::U8 => 1,
            Self::I16 | Self::U16 => 2,
            Self::U32 | Self::F32 => 4,
        }
    }

    /// The number that stands for 1 in a normalized accessor.
    fn greatest(self) -> Option<f64> {
        match self {
            Self::I8 => Some(i8::MAX.into()),
            Self::U8 => Some(u8::MAX.into()),
            Self::I16 => Some(i16::MAX.into()),
            Self::U16 => Some(u16::MAX.into()),
            Self::U32 | Self::F32 => None,
        }
    }

    /// The number at the start of `bytes`, which has room for one.
    fn read(self, bytes: &[u8]) -> f64 {
        match self {
            Self::I8 => bytes[0].cast_signed().into(),
            Self::U8 => bytes[0].into(),
            Self::I16 => i16::from_le_bytes([bytes[0], bytes[1]]).into(),
            Self::U16 => u16::from_le_bytes([bytes[0], bytes[1]]).into(),
            Self::U32 => u32::from_le_bytes([bytes[0], bytes[1], bytes[2], bytes[3]]).into(),
            Self::F32 => f32::from_le_bytes([bytes[0], bytes[1], bytes[2], bytes[3]]).into(),
        }
    }
}

/// A buffer that is in the `uri` itself, or in a file relative to the place's.
fn fetch(
    source: &Source<'_>,
    uri: &str,
    place: &Place,
    companions: &mut Vec<PathBuf>,
) -> Result<Vec<u8>, Error> {
    if let Some((_, encoded)) = uri.strip_prefix("data:").and_then(|rest| rest.split_once(";base64,")) {
        let damaged = |cause| Error::new(place.clone(), format!("its base64 is damaged: {cause}"));
        return BASE64_STANDARD_NO_PAD.decode(encoded.trim_end_matches('=')).map_err(damaged);
    }
    if uri.contains("://") {
        return Err(Error::new(place.clone(), format!("it is at `{uri:.80}`, but only files are read")));
    }
    let path = source::beside(&place.file, &percent_encoding::percent_decode_str(uri).decode_utf8_lossy());
    companions.push(path.clone());
    source.bytes(&path)
}
