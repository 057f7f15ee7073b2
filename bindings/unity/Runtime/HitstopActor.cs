using System;
using UnityEngine;

namespace Hitstop
{
    /// <summary>
    /// An actor of a <see cref="HitstopWorld"/>, while it is enabled. Its <c>Transform</c> places it, and follows when
    /// the fight moves it or turns it round. A negative scale of x faces it left, and the scale of y is its size.
    /// </summary>
    [AddComponentMenu("Hitstop/Hitstop Actor")]
    [DisallowMultipleComponent]
    public sealed class HitstopActor : MonoBehaviour
    {
        [Tooltip("By default the one among its parents, or else the one in the scene.")]
        public HitstopWorld world;

        [Tooltip("The name of an actor in the world's files.")]
        public string definition = "";

        // What the Transform and the fight last agreed on. Only a change is passed on, so that no rounding builds up.
        private Vector3 position;
        private Quaternion rotation;
        private Vector3 scale;
        private Vec positionInFight;

        /// <summary>Its life was hit.</summary>
        public event Action<Event> Hit;

        /// <summary>Its life stopped a blow.</summary>
        public event Action<Event> Blocked;

        /// <summary>Its life's health reached 0.</summary>
        public event Action<Event> Died;

        /// <summary>For calls on the world. It is none while the component is disabled.</summary>
        public ActorId Id { get; private set; }

        public ActorStatus Status => world.World.ActorStatus(Id);

        private Facing Facing => scale.x < 0 ? Facing.Left : Facing.Right;

        /// <summary>Starts a move, from <c>World.FindMove</c>, if the actor is free to.</summary>
        public Attempt TryPlay(MoveId move, uint? buffer = null) => world.World.TryPlay(Id, move, buffer);

        /// <summary>Ends any move, and starts this one.</summary>
        public AttackId Play(MoveId move) => world.World.Play(Id, move);

        internal static void Report(in Event happened, HitstopWorld world)
        {
            // Any handler may have disabled any actor, so each is looked up as it is needed.
            switch (happened.Kind)
            {
                case EventKind.Hit: world.Find(happened.Life)?.Hit?.Invoke(happened); break;
                case EventKind.Block: world.Find(happened.Life)?.Blocked?.Invoke(happened); break;
                case EventKind.Died: world.Find(happened.Victim)?.Died?.Invoke(happened); break;
                case EventKind.Removed when world.Find(happened.Actor) is HitstopActor gone: gone.enabled = false; break;
            }
        }

        internal void GivePose()
        {
            if (!world.World.Contains(Id)) return;
            // Unity's own == takes near values for equal.
            if (!transform.position.Equals(position))
            {
                position = transform.position;
                positionInFight = world.ToVec(position);
                world.World.SetPosition(Id, positionInFight);
            }
            if (!transform.rotation.Equals(rotation) || !transform.lossyScale.Equals(scale)) GiveAttitude();
        }

        internal void TakePose()
        {
            if (!world.World.Contains(Id)) return;
            ActorStatus status = Status;
            Vec now = status.WorldPosition;
            if ((now.X, now.Y, now.Z) != (positionInFight.X, positionInFight.Y, positionInFight.Z))
            {
                Vector3 moved = world.ToVector(now);
                transform.position = new Vector3(moved.x, moved.y, world.is3D ? moved.z : position.z);
                (position, positionInFight) = (transform.position, now);
            }
            if (status.Facing != Facing)
            {
                Vector3 local = transform.localScale;
                transform.localScale = new Vector3(-local.x, local.y, local.z);
                scale = transform.lossyScale;
            }
        }

        private void GiveAttitude()
        {
            (rotation, scale) = (transform.rotation, transform.lossyScale);
            world.World.SetFacing(Id, Facing);
            world.World.SetScale(Id, Mathf.Max(Mathf.Abs(scale.y), 0.001f));
            world.World.SetRotation(Id, world.is3D
                ? Rotation.FromQuaternion(rotation.x, rotation.y, rotation.z, rotation.w)
                : Rotation.FromDegrees(rotation.eulerAngles.z));
        }

        private void OnEnable()
        {
            if (world == null) world = GetComponentInParent<HitstopWorld>();
            if (world == null) world = FindAnyObjectByType<HitstopWorld>();
            if (world == null) throw new InvalidOperationException($"{name} needs a HitstopWorld in the scene.");
            position = transform.position;
            positionInFight = world.ToVec(position);
            Id = world.World.Spawn(world.World.FindActor(definition), positionInFight);
            world.Add(Id, this);
            GiveAttitude();
        }

        private void OnDisable()
        {
            if (!Id.IsNone) world.Remove(Id);
            Id = default;
        }

        private void OnDrawGizmosSelected()
        {
            if (!Id.IsNone) world.DrawBoxes(Id, opacity: 1);
        }
    }
}
