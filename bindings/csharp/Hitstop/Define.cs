// Defining actors, moves and meshes from code. The world copies what a definition points to, so its arrays are pinned
// only for the call.

using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;

namespace Hitstop
{
    public sealed unsafe partial class World
    {
        /// <summary>Checks a kind of actor, and keeps it for as long as the world lasts.</summary>
        public ActorDefId DefineActor(
            ActorDef definition, Box[] boxes = null, Hitbox[] hitboxes = null, Pose[] bones = null, Mover? mover = null,
            Take[] takes = null, Meter[] meters = null, Reaction[] reactions = null, float[] staling = null)
        {
            using var pins = new Pins();
            pins.Link(ref definition, boxes, hitboxes, bones, mover, takes, meters, reactions, staling);
            ActorDefId id;
            Native.Check(Native.hs_define_actor(handle, &definition, &id));
            return id;
        }

        /// <summary>Replaces a kind of actor during play: hot reload.</summary>
        public void RedefineActor(
            ActorDefId id, ActorDef definition, Box[] boxes = null, Hitbox[] hitboxes = null, Pose[] bones = null,
            Mover? mover = null, Take[] takes = null, Meter[] meters = null, Reaction[] reactions = null,
            float[] staling = null)
        {
            using var pins = new Pins();
            pins.Link(ref definition, boxes, hitboxes, bones, mover, takes, meters, reactions, staling);
            Native.Check(Native.hs_redefine_actor(handle, id, &definition));
        }

        /// <summary>Checks a move, and keeps it for as long as the world lasts.</summary>
        public MoveId DefineMove(
            Move definition, Hitbox[] hitboxes = null, Box[] boxes = null, Key[] keys = null, Cue[] cues = null,
            Window[] windows = null, MotionKey[] motion = null)
        {
            using var pins = new Pins();
            pins.Link(ref definition, hitboxes, boxes, keys, cues, windows, motion);
            MoveId id;
            Native.Check(Native.hs_define_move(handle, &definition, &id));
            return id;
        }

        /// <summary>Defines a move that was reserved, or replaces one during play: hot reload.</summary>
        public void RedefineMove(
            MoveId id, Move definition, Hitbox[] hitboxes = null, Box[] boxes = null, Key[] keys = null, Cue[] cues = null,
            Window[] windows = null, MotionKey[] motion = null)
        {
            using var pins = new Pins();
            pins.Link(ref definition, hitboxes, boxes, keys, cues, windows, motion);
            Native.Check(Native.hs_redefine_move(handle, id, &definition));
        }

        /// <summary>Copies a mesh into a 3D world, as terrain. Each three of <c>indices</c> name a triangle's points.</summary>
        public TerrainId AddMesh(Vec[] points, uint[] indices, bool oneWay = false, ulong data = 0)
        {
            TriMesh mesh = TriMesh.Default;
            (mesh.PointCount, mesh.IndexCount, mesh.OneWay, mesh.Data) = ((nuint)points.Length, (nuint)indices.Length, oneWay, data);
            TerrainId id;
            fixed (Vec* firstPoint = points)
            fixed (uint* firstIndex = indices)
            {
                mesh.Points = firstPoint;
                mesh.Indices = firstIndex;
                Native.Check(Native.hs_add_mesh(handle, &mesh, &id));
            }
            return id;
        }
    }

    /// <summary>Points a definition at its arrays, and holds those still until it is disposed of.</summary>
    internal sealed unsafe class Pins : IDisposable
    {
        private readonly List<GCHandle> handles = new List<GCHandle>();

        public void Dispose() => handles.ForEach(static handle => handle.Free());

        internal void Link(
            ref ActorDef actor, Box[] boxes, Hitbox[] hitboxes, Pose[] bones, Mover? mover, Take[] takes, Meter[] meters,
            Reaction[] reactions, float[] staling)
        {
            actor.Boxes = Pin<Box, RawBox>(boxes, Unwrap, out actor.BoxCount);
            actor.Hitboxes = Pin(hitboxes, out actor.HitboxCount);
            actor.Bones = Pin(bones, out actor.BoneCount);
            actor.Mover = Pin(mover.HasValue ? new[] { mover.Value } : null, out _);
            actor.Takes = Pin(takes, out actor.TakeCount);
            actor.Meters = Pin(meters, out actor.MeterCount);
            actor.Reactions = Pin(reactions, out actor.ReactionCount);
            actor.Staling = Pin(staling, out actor.StalingCount);
        }

        internal void Link(
            ref Move move, Hitbox[] hitboxes, Box[] boxes, Key[] keys, Cue[] cues, Window[] windows, MotionKey[] motion)
        {
            move.Hitboxes = Pin(hitboxes, out move.HitboxCount);
            move.Boxes = Pin<Box, RawBox>(boxes, Unwrap, out move.BoxCount);
            move.Keys = Pin(keys, out move.KeyCount);
            move.Cues = Pin(cues, out move.CueCount);
            move.Windows = Pin<Window, RawWindow>(windows, Unwrap, out move.WindowCount);
            move.Motion = Pin(motion, out move.MotionCount);
        }

        private RawBox Unwrap(Box box)
        {
            box.Raw.Takes = Pin(box.Takes, out box.Raw.TakeCount);
            return box.Raw;
        }

        private RawWindow Unwrap(Window window)
        {
            window.Raw.Cancels = Pin(window.Cancels, out window.Raw.CancelCount);
            return window.Raw;
        }

        private TRaw* Pin<T, TRaw>(T[] items, Converter<T, TRaw> unwrap, out nuint count) where TRaw : unmanaged =>
            Pin(items is null ? null : Array.ConvertAll(items, unwrap), out count);

        private T* Pin<T>(T[] items, out nuint count) where T : unmanaged
        {
            count = (nuint)(items?.Length ?? 0);
            if (count == 0) return null;
            GCHandle handle = GCHandle.Alloc(items, GCHandleType.Pinned);
            handles.Add(handle);
            return (T*)handle.AddrOfPinnedObject();
        }
    }
}
