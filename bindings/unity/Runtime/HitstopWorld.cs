using System;
using System.Collections.Generic;
using System.IO;
using UnityEngine;

namespace Hitstop
{
    /// <summary>A fight: it loads files, plays a tick in each <c>FixedUpdate</c>, and draws its boxes as gizmos.</summary>
    [AddComponentMenu("Hitstop/Hitstop World")]
    [DisallowMultipleComponent]
    [DefaultExecutionOrder(AfterTheGame)]
    public sealed class HitstopWorld : MonoBehaviour
    {
        /// <summary>So a tick sees where the game's own scripts have just put things.</summary>
        private const int AfterTheGame = 1000;

        [Tooltip("If not, the fight is in the plane of x and y.")]
        public bool is3D;

        [Tooltip("Move sets and levels of any format, by their paths in StreamingAssets.")]
        public string[] files = Array.Empty<string>();

        [Tooltip("The files' units in one of Unity's. For files in pixels, use the sprites' Pixels Per Unit.")]
        [Min(0.001f)]
        public float pixelsPerUnit = 1;

        private readonly Dictionary<ActorId, HitstopActor> actors = new Dictionary<ActorId, HitstopActor>();
        private World world;
        private bool isDestroyed;

        /// <summary>Each event of each tick, once every <c>Transform</c> is up to date.</summary>
        public event Action<Event> Happened;

        /// <summary>The wrapper's world, for all that has no component. It is made, and the files are loaded, on first use.</summary>
        public World World => isDestroyed ? throw new ObjectDisposedException(nameof(HitstopWorld)) : world ??= Load();

        /// <summary>The component of an actor, or null for one that has none, such as one that a cue has spawned.</summary>
        public HitstopActor Find(ActorId actor) => actors.TryGetValue(actor, out HitstopActor found) ? found : null;

        /// <summary>A point or vector of Unity's, in the files' units.</summary>
        public Vec ToVec(Vector3 point) =>
            new Vec(point.x * pixelsPerUnit, point.y * pixelsPerUnit, is3D ? point.z * pixelsPerUnit : 0);

        /// <summary>A point or vector of the fight, such as an event's, in Unity's units.</summary>
        public Vector3 ToVector(Vec point) => new Vector3(point.X, point.Y, point.Z) / pixelsPerUnit;

        /// <summary>Reads the files again. Moves and actors that are in play change at once, and levels stay as they are.</summary>
        [ContextMenu("Reload Files")]
        public void Reload()
        {
            if (world is null) return;
            foreach (string path in files)
            {
                using CombatFile file = Open(path);
                world.ReloadFile(file);
            }
        }

        internal void Add(ActorId id, HitstopActor actor) => actors[id] = actor;

        internal void Remove(ActorId id)
        {
            actors.Remove(id);
            // As a scene unloads, the world may go before its actors.
            if (world != null && world.Contains(id)) world.Remove(id);
        }

        /// <summary>Draws the boxes of one actor, or with no id those of all.</summary>
        internal void DrawBoxes(ActorId only, float opacity)
        {
            if (world is null) return;
            foreach (ref readonly PlacedBox box in world.Boxes())
            {
                if (only.IsNone || box.Actor == only) BoxGizmos.Draw(box, this, opacity);
            }
        }

        private static CombatFile Open(string path) => new CombatFile(Path.Combine(Application.streamingAssetsPath, path));

        private World Load()
        {
            var loaded = new World(new Settings(dimensions: is3D ? 3u : 2u));
            foreach (string path in files)
            {
                using CombatFile file = Open(path);
                loaded.LoadFile(file);
                loaded.AddLevelFile(file);
            }
            return loaded;
        }

        private void FixedUpdate()
        {
            foreach (HitstopActor actor in actors.Values) actor.GivePose();
            Items<Event> events = World.Step();
            foreach (HitstopActor actor in actors.Values) actor.TakePose();
            foreach (ref readonly Event happened in events)
            {
                Happened?.Invoke(happened);
                HitstopActor.Report(happened, this);
            }
        }

        private void OnDrawGizmos()
        {
            if (world is null) return;
            foreach (ref readonly PlacedBox piece in world.LevelShapes()) BoxGizmos.Draw(piece, this, opacity: 0.6f);
            DrawBoxes(default, opacity: 0.6f);
        }

        private void OnDestroy()
        {
            world?.Dispose();
            (world, isDestroyed) = (null, true);
        }
    }
}
